"""Rules that span several steps of play."""

import pytest

from engine.actions import (
    builder,
    campaign,
    character,
    conscience,
    contest,
    experience,
    history,
    initiative,
    luck,
    roll,
    session,
    sheet,
    stats,
    taint,
    wounds,
)
from engine.actions.answers import Confirm, ToCaller
from engine.refusal import Refusal
from engine.store.rolls import Request
from tests.seats import GM, P1, P2


async def darkness(desk):
    await desk(GM, campaign.start("Undercity", "darkness"))
    await desk(
        P1, character.create("Vesna", "ref 7, luck 6, athletics 3, physical +1, social -1", None, False)
    )
    await desk(P2, character.create("Marek", "ref 6, athletics 1", None, False))


async def rolled(desk, text, *faces, user=P1, **options):
    desk.dice.faces.extend(faces)
    result = await desk(user, roll.make(Request(text, **options), None))
    assert not desk.dice.faces
    return result.roll


@pytest.mark.parametrize(
    ("text", "die", "verdict"),
    [
        ("ref+athletics", 4, "Success, SL 8"),
        ("ref+swim", 4, "Success, SL 5"),
        ("ref+athletics-2", 9, "Critical, SL 26"),
        ("ref+athletics+20", 19, "Critical, SL 46"),
        ("ref+athletics+20", 20, "Fumble"),
        ("ref+magic", 8, "Failure"),
    ],
)
async def test_a_check_counts_specialisation_as_skill_and_modifiers_only_in_the_target(
    desk, text, die, verdict
):
    await darkness(desk)
    assert (await rolled(desk, text, die)).record.throwings[0].verdict == verdict


@pytest.mark.parametrize(
    ("text", "dice"), [("dex+melee", 3), ("fire+2", 1), ("5", 5), ("conscience", 3), ("willpower", 7)]
)
async def test_wounds_hinder_attributes_abilities_and_flows_but_not_numbers_or_virtues(desk, text, dice):
    await desk.wheel("dex 3, melee 2, conscience 3, willpower 7")
    await desk(P1, wounds.take(4, None, None))
    assert f"{dice} di" in (await rolled(desk, text, *[7] * dice)).record.throwings[0].working


async def test_a_roll_made_before_a_newer_one_cannot_be_rescued(desk):
    await darkness(desk)
    stale = await rolled(desk, "ref", 9)
    await rolled(desk, "ref", 9)
    with pytest.raises(Refusal, match="no longer"):
        await desk(P1, luck.rescue(stale.character_id, stale.event, 2, False))


async def test_xp_spent_as_luck_does_not_come_back_when_the_game_ends(desk):
    await darkness(desk)
    await desk(GM, experience.award(3, "Vesna", "", False))
    await rolled(desk, "ref", 9)
    await desk(P1, luck.spend(2, "roll", True, None, None))
    await desk(P1, luck.spend(6, "magic", False, None, None))
    vesna = (await desk(GM, session.end(0, None))).changes[0].character.sheet
    assert (vesna.xp, vesna.reserve) == (1, 6)


async def test_luck_can_turn_an_opposed_roll(desk):
    await darkness(desk)
    desk.dice.faces.extend([2, 5])
    result = await desk(GM, contest.opposed(Request("ref+athletics"), "Marek", "ref+athletics", "", "Vesna"))
    assert result.verdict == "Marek holds against Vesna"
    assert (
        "That beats the defender's level of 6."
        in (await desk(P1, luck.spend(1, "roll", False, None, None))).entry.lines
    )


async def test_spending_xp_after_a_game_is_not_another_game(desk):
    await darkness(desk)
    await desk(GM, session.end(5, None))
    await desk(P1, experience.spend("swim", None, 0, None))
    assert isinstance(await desk(GM, session.end(5, None)), Confirm)
    await rolled(desk, "ref", 3)
    assert (await desk(GM, session.end(5, None))).game == 2


@pytest.mark.parametrize("secret", [None, "me", "gm", "blind"])
async def test_secret_and_open_rolls_change_state_alike(desk, secret):
    await desk.wheel()
    desk.dice.faces.extend([1, 2])
    await desk(P1, roll.make(Request("2", secret=secret), None))
    await desk(GM, taint.add(None, None, "Taren"))
    await desk(P1, roll.make(Request("2", willpower=True, secret=secret), None))
    taren = (await desk(P1, sheet.show(None, False))).character.sheet
    assert (taren.taint, taren.reserve) == (2, 6)
    assert (await desk(P1, stats.show(None))).counts["rolls"] == (0 if secret else 2)
    _, entry = (await desk(P1, history.show(None, False, None))).entries[0]
    assert ("dice at difficulty" in " ".join(entry.lines), bool(entry.dice)) == (not secret, not secret)


async def test_a_raise_moves_known_and_true_humanity_and_is_priced_on_the_known(desk):
    await desk.wheel()
    desk.dice.faces.extend([2, 2, 2])
    await desk(GM, conscience.check("Taren", None, None, False, "", False))
    await desk(GM, experience.award(12, None, "", False))
    await desk(P1, experience.spend("humanity", None, 0, None))
    shown = await desk(GM, sheet.show("Taren", False))
    assert (shown.character.sheet.xp, shown.character.sheet.humanity, shown.hidden.true_humanity) == (0, 7, 6)


async def test_initiative_ties_go_to_the_quicker_and_the_round_turns_over(desk):
    await desk.wheel("dex 3, wits 3")
    await desk(GM, initiative.start())
    desk.dice.faces.extend([8, 4, 1])
    await desk(GM, initiative.add("Trolloc", "2"))
    await desk(P1, initiative.join(None, []))
    order = await desk(GM, initiative.add("Fade", "8"))
    assert [fighter.name for fighter in order.fight.order] == ["Taren", "Trolloc", "Fade"]

    await desk(P1, initiative.advance(order.moment))
    with pytest.raises(Refusal, match="already been passed"):
        await desk(GM, initiative.advance(order.moment))
    await desk(GM, initiative.remove("troll"))
    fight = (await desk(GM, initiative.advance(None))).fight
    assert (fight.round, fight.order[fight.turn].name) == (2, "Taren")


async def test_a_gm_with_an_active_character_undoes_that_characters_entry(desk):
    await desk.wheel()
    await desk(GM, character.create("Logain", "", "saidin", False))
    await desk(GM, taint.add(2, False, None))
    await desk(P1, taint.add(3, False, None))
    assert (await desk(GM, history.undo(None))).character.name == "Logain"
    await desk(GM, experience.award(1, None, "", False))
    assert len((await desk(GM, history.undo(None))).changes) == 2


@pytest.mark.parametrize(("count", "after"), [(15, (0, 1, 1)), (5, (4, 0, 0))])
async def test_a_cleansing_is_too_late_only_if_the_roll_before_it_reached_the_limit(desk, count, after):
    await desk.wheel(f"willpower 7, taint {count}")
    await desk(GM, experience.award(1, None, "", False))
    await rolled(desk, "4", 1, 1, 3, 4)
    await desk(P1, taint.cleanse(None))
    taren = (await desk(P1, taint.add(None, None, None))).character.sheet
    assert (taren.taint, len(taren.marks), taren.xp) == after


@pytest.mark.parametrize(
    "spend", [experience.spend("swim", None, 0, None), luck.spend(1, "magic", False, None, None)]
)
async def test_a_player_cannot_pay_then_roll_then_undo_the_payment(desk, spend):
    await darkness(desk)
    await desk(GM, experience.award(5, None, "", False))
    await desk(P1, spend)
    await desk(P1, history.undo(None))
    await desk(P1, spend)
    await rolled(desk, "ref+swim", 3)
    with pytest.raises(Refusal, match="has rolled since"):
        await desk(P1, history.undo(None))


async def test_luck_on_a_secret_roll_keeps_it_secret_and_shows_when_it_is_revealed(desk):
    await darkness(desk)
    kept = await rolled(desk, "ref", 9, secret="me")
    with pytest.raises(Refusal, match="secret"):
        await desk(GM, luck.spend(2, "roll", False, None, "Vesna"))
    assert "rolled 9" in (await desk(P1, luck.spend(2, "roll", False, None, None))).entry.lines[0]
    _, entry = (await desk(GM, history.show("Vesna", False, None))).entries[0]
    assert (entry.verdict, entry.lines) == ("spends Luck on a secret roll", ["Spent 2 Luck. Luck 4/6."])
    assert (await desk(P1, roll.reveal(kept.event))).roll.record.throwings[0].verdict == "Success, SL 7"


async def test_taint_from_a_secret_roll_is_not_told_to_the_table(desk):
    await desk.wheel()
    await rolled(desk, "2", 1, 2, secret="me")
    (message,) = (await desk.books.run(desk.caller(P1), taint.add(None, None, None))).answer
    assert isinstance(message, ToCaller)
    assert "Botch" not in " ".join(message.result.entry.lines)


async def test_a_player_cannot_delete_an_approved_character_or_dispose_of_a_fallen_one(desk):
    await desk.wheel()
    await desk(GM, builder.approve("Taren", 1))
    with pytest.raises(Refusal, match="Only a GM can delete"):
        await desk(P1, character.delete(1))
    await desk(GM, character.rewrite("humanity 0", "Taren"))
    for call in (character.rename("Mat", None), character.transfer(P2, False, None), character.delete(1)):
        with pytest.raises(Refusal, match="now an NPC"):
            await desk(P1, call)


@pytest.mark.parametrize(
    ("text", "fix"),
    [
        ("dex+melee vs 8", "7@8"),
        ("5 dc8", "7@8"),
        ("dex and melee", "with +"),
        ("dex, melee", "with +"),
        ("d20 minus 2", "sign"),
    ],
)
async def test_words_that_stand_for_notation_are_not_taken_for_a_label(desk, text, fix):
    await desk.wheel()
    with pytest.raises(Refusal) as refusal:
        await rolled(desk, text)
    assert fix in str(refusal.value)


async def test_a_dash_that_could_be_a_minus_is_not_guessed_at(desk):
    await darkness(desk)
    with pytest.raises(Refusal, match="could be a minus"):
        await desk(P2, character.rewrite("physical - 1", None))
    assert (await desk(P2, character.rewrite("cool - 5", None))).character.sheet.rating("Cool") == 5


@pytest.mark.parametrize("typed", ["Tarren", "aren"])
async def test_a_mistyped_name_gets_a_suggestion(desk, typed):
    await desk.wheel()
    with pytest.raises(Refusal, match="Did you mean Taren"):
        await desk(GM, sheet.show(typed, False))
