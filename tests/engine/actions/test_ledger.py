"""One ledger: nothing lost, nothing twice, and everything undone exactly."""

import asyncio
import contextlib
import random

import pytest

from engine.actions import (
    campaign,
    character,
    conscience,
    experience,
    history,
    luck,
    roll,
    sanity,
    session,
    sheet,
    taint,
    wounds,
)
from engine.actions.books import Repeated
from engine.refusal import Refusal
from engine.store import schema
from engine.store.rolls import Request
from tests.seats import GM, P1, P2, assert_state_equals_ledger, rows


async def sheet_of(desk, name=None, user=P1):
    return (await desk(user, sheet.show(name, False))).character.sheet


async def test_50_concurrent_taint_additions_lose_nothing(desk):
    await desk.wheel()
    await asyncio.gather(*(desk(P1, taint.add(1, False, None)) for _ in range(50)))
    taren = await sheet_of(desk)
    assert (taren.taint, len(taren.marks)) == (50 % 17, 50 // 17)
    assert len(rows(desk.url, schema.entries)) == 51
    assert_state_equals_ledger(desk.url)


async def test_a_repeated_event_does_nothing_twice(desk):
    await desk.wheel()
    caller = desk.caller(P1)
    results = await asyncio.gather(
        *(desk.books.run(caller, taint.add(2, False, None)) for _ in range(3)), return_exceptions=True
    )
    assert sum(isinstance(result, Repeated) for result in results) == 2
    assert (await sheet_of(desk)).taint == 2


async def test_a_refusal_half_way_through_the_party_changes_nobody(desk):
    await desk.wheel()
    await desk(GM, experience.award(5, "Taren", "", False))
    await desk(P2, character.create("Elin", "", None, False))
    with pytest.raises(Refusal, match="Elin has only 0 XP"):
        await desk(GM, experience.award(-2, None, "", False))
    assert (await sheet_of(desk)).xp == 5


async def test_an_entry_holds_who_when_why_the_dice_and_before_and_after(desk):
    await desk.wheel("willpower 7, taint 3")
    desk.dice.faces.extend([1, 2])
    await desk(P1, roll.make(Request("2", weave=True), None))
    entry = rows(desk.url, schema.entries)[-1]
    assert (entry.actor_id, entry.at.year, entry.verdict) == (P1, 2027, "weaves: Botch")
    assert (entry.dice, entry.before, entry.after) == ([[10, [1, 2]]], {"taint": 3}, {"taint": 5})


def any_play(rng):
    points = rng.randint(1, 4)
    return rng.choice(
        [
            roll.make(Request(str(points), 9, willpower=rng.random() < 0.3, weave=True), "Ash"),
            taint.add(points, rng.random() < 0.5, "Ash"),
            taint.cleanse("Ash"),
            taint.spend_willpower(1, "Ash", "spend"),
            sanity.check("Ash", True, -3, False),
            luck.spend(points, rng.choice(["roll", "wounds", "magic"]), rng.random() < 0.3, None, "Ash"),
            wounds.take(points * 2, None, "Ash"),
            wounds.heal(points, None, "Ash"),
            wounds.shock_check(0, "Ash", False),
            experience.award(points * 3, "Ash", "", False),
            experience.spend(rng.choice(["athletics", "strength", "magic", "humanity"]), "Ash", 0, None),
            character.rewrite(f"stealth {points}", "Ash"),
            conscience.check("Ash", None, None, False, "", False),
            conscience.reveal("Ash", "player", None),
            session.end(points, None),
        ]
    )


@pytest.mark.parametrize("game", ["wheel", "darkness"])
@pytest.mark.parametrize("seed", range(3))
async def test_undo_walks_back_through_every_state_hidden_ones_included(desk, game, seed):
    async def state():
        shown = await desk(GM, sheet.show("Ash", False))
        return shown.character.sheet, shown.hidden

    def written():
        return len(rows(desk.url, schema.entries)) + len(rows(desk.url, schema.checks))

    await desk(GM, campaign.start("Any", game))
    traits = "saidin, willpower 4, humanity 9, san 9" if game == "wheel" else "luck 9, cool 4"
    await desk(P1, character.create("Ash", traits, None, False))
    rng, states = random.Random(seed), []
    for _ in range(60):
        before, count = await state(), written()
        with contextlib.suppress(Refusal):
            await desk(GM, any_play(rng))
        states += [before] * (written() - count)
    assert len(states) > 15
    for before in reversed(states):
        await desk(GM, history.undo("Ash"))
        assert await state() == before
    with pytest.raises(Refusal, match="nothing to undo"):
        await desk(GM, history.undo("Ash"))
    assert_state_equals_ledger(desk.url)


@pytest.mark.parametrize(
    "call",
    [
        roll.make(Request("2", weave=True), None),
        taint.add(None, None, None),
        sanity.check(None, False, 0, False),
    ],
)
async def test_a_player_cannot_undo_what_the_dice_decided(desk, call):
    await desk.wheel("san 5")
    desk.dice.faces.extend([1, 2])
    await desk(P1, roll.make(Request("2"), None))
    await desk(P1, call)
    with pytest.raises(Refusal, match="the dice decided"):
        await desk(P1, history.undo(None))


async def test_a_roll_can_be_counted_again_once_its_taint_is_undone(desk):
    await desk.wheel()
    desk.dice.faces.extend([1, 2])
    await desk(P1, roll.make(Request("2"), None))
    await desk(P1, taint.add(None, None, None))
    await desk(GM, history.undo("Taren"))
    assert (await desk(P1, taint.add(None, None, None))).character.sheet.taint == 2


async def test_luck_cannot_give_back_san_that_an_undo_already_gave_back(desk):
    await desk(GM, campaign.start("Undercity", "darkness"))
    await desk(P1, character.create("Vesna", "cool 5, luck 6", None, False))
    desk.dice.faces.extend([12, 1])
    await desk(P1, sanity.check(None, True, 0, False))
    await desk(GM, history.undo("Vesna"))
    with pytest.raises(Refusal, match="no check"):
        await desk(P1, luck.spend(1, "roll", False, None, None))


async def test_undoing_a_rename_cannot_make_two_of_one_name(desk):
    await desk.wheel()
    await desk(P1, character.rename("Mat", None))
    await desk(P2, character.create("Taren", "", None, False))
    with pytest.raises(Refusal, match="already a character called Taren"):
        await desk(P1, history.undo(None))


async def test_an_undone_end_of_game_can_be_run_again_and_pays_once(desk):
    await desk.wheel()
    await desk(P2, character.create("Elin", "", None, False))
    await desk(GM, session.end(7, None))
    await desk(GM, history.undo(None))
    recap = await desk(GM, session.end(3, None))
    assert (recap.game, [change.character.sheet.xp for change in recap.changes]) == (1, [3, 3])
