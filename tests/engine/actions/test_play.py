"""Rules that span several steps of play."""

import pytest

from engine.actions import (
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
from engine.actions.answers import Confirm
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
