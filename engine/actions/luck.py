"""Luck spent on a roll, on wounds or as Magic Points."""

from dataclasses import replace
from typing import Literal

from engine.actions.answers import Answer
from engine.actions.calls import writes
from engine.actions.scene import Scene, Who, told
from engine.darkness import luck, wounds
from engine.darkness.sheet import DarknessSheet, Location
from engine.refusal import Refusal
from engine.store import rolls
from engine.store.characters import Character
from engine.words import counted

Use = Literal["roll", "wounds", "magic"]


@writes
async def spend(
    scene: Scene, points: int, on: Use, with_xp: bool, location: Location | None, who: Who
) -> Answer:
    character = await scene.darkness(who)
    if location and on != "wounds":
        raise Refusal("A location goes with on:wounds. Add that, or leave the location out.")
    if on == "roll":
        return await _on_roll(scene, character, points, with_xp, None)
    sheet, lines = character.sheet, [f"Stands in for {counted(points, 'Magic Point')}."]
    if on == "wounds":
        taken = sheet.wounds.get(location, 0) if location else sum(sheet.wounds.values())
        if points > taken:
            raise Refusal(
                f"{character.name} has {counted(taken, 'wound')} to take back. Spend no more than that."
            )
        sheet, lines = wounds.healed(sheet, points, location)
    sheet, payment = luck.pay(sheet, points, with_xp)
    verdict = f"spends {'XP' if with_xp else 'Luck'} on {on}"
    return told(await scene.record(character, sheet, verdict, [*lines, payment], tone="good"))


@writes
async def rescue(scene: Scene, character_id: int, event: int, points: int, with_xp: bool) -> Answer:
    return await _on_roll(scene, await scene.darkness(character_id), points, with_xp, event)


async def _on_roll(
    scene: Scene, character: Character[DarknessSheet], points: int, with_xp: bool, event: int | None
) -> Answer:
    kept, sheet = await rolls.latest(scene.db, character.id, "check", with_blind=scene.is_gm), character.sheet
    if not kept or not kept.record.check or kept.event <= int(sheet.closed_roll):
        raise Refusal(f"{character.name} has made no check this game. Luck is spent after a roll.")
    if event not in (None, kept.event):
        raise Refusal(f"That is no longer {character.name}'s latest check, so it stands. Nothing was spent.")
    if kept.secret == "me" and kept.user_id != scene.caller.user_id:
        raise Refusal(f"{character.name}'s latest check is its roller's secret, so only they can move it.")
    moved = sheet.moved(kept.event)
    if event and moved:
        raise Refusal("That check has already been rescued, so nothing was spent.")
    sheet, roll, lines = luck.nudge(sheet, kept.record.check.nudged(moved), points)
    sheet, payment = luck.pay(replace(sheet, nudged=(str(kept.event), roll.moved)), points, with_xp)
    spends = f"spends {'XP' if with_xp else 'Luck'}"
    verdict, lines = f"{spends}: {roll.verdict}", [*lines, payment]
    if not kept.secret:
        return told(await scene.record(character, sheet, verdict, lines, tone="good"))
    # Both player and GM read the ledger, so only the caller's card has the die.
    change = await scene.record(
        character, sheet, f"{spends} on a secret roll", [payment], private=True, tone="good"
    )
    return told(replace(change, entry=replace(change.entry, verdict=verdict, lines=lines)))
