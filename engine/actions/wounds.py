"""Wounds in both games, and Shock in Darkness."""

from dataclasses import replace

from engine import games
from engine.actions import throwing
from engine.actions.answers import Answer
from engine.actions.calls import writes
from engine.actions.scene import Scene, Who, told
from engine.darkness.sheet import Location
from engine.darkness.wounds import check_shock
from engine.refusal import Refusal


def _require_locations(scene: Scene, location: Location | None) -> None:
    if location and scene.campaign.game == "wheel":
        raise Refusal("Wheel of Time has health levels, not locations. Leave the location out.")


@writes
async def take(scene: Scene, amount: int, location: Location | None, who: Who) -> Answer:
    _require_locations(scene, location)
    character = await scene.character(who)
    sheet, lines = games.wounded(character.sheet, amount, location)
    return told(await scene.record(character, sheet, "is wounded", lines, tone="bad"))


@writes
async def heal(scene: Scene, amount: int | None, location: Location | None, who: Who) -> Answer:
    scene.require_gm("heal wounds")
    _require_locations(scene, location)
    character = await scene.character(who)
    sheet, lines = games.healed(character.sheet, amount, location)
    return told(await scene.record(character, sheet, "heals", lines, tone="good"))


@writes
async def shock_check(scene: Scene, modifier: int, who: Who, only_if_due: bool) -> Answer:
    character = await scene.darkness(who)
    if only_if_due and not character.sheet.shock_due:
        raise Refusal(f"{character.name} has no Shock check due. /shock check makes one anyway.")
    sheet, roll, lines = check_shock(character.sheet, modifier, scene.dice)
    verdict = f"makes a Shock check: {roll.verdict}"
    change = await scene.record(character, sheet, verdict, lines, tone=throwing.tone_of(roll))
    return told(replace(change, roll=await throwing.keep(scene, character, None, [(roll, "")])))


@writes
async def shock_penalty(scene: Scene, points: int, who: Who) -> Answer:
    character = await scene.darkness(who)
    sheet = replace(character.sheet, shock_penalty=character.sheet.shock_penalty + points)
    return told(
        await scene.record(
            character, sheet, "tires", [f"Penalty of {points}. {sheet.shock_track}."], tone="bad"
        )
    )


@writes
async def shock_recovery(scene: Scene, points: int | None, who: Who) -> Answer:
    scene.require_game("darkness")
    scene.require_gm("grant rest")
    character = await scene.darkness(who)
    penalty = character.sheet.shock_penalty
    if not penalty:
        raise Refusal(f"{character.name} has no Shock penalty, so there is nothing to recover.")
    sheet = replace(character.sheet, shock_penalty=max(0, penalty - (points or penalty)))
    return told(await scene.record(character, sheet, "recovers", [f"{sheet.shock_track}."], tone="good"))
