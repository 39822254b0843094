"""San checks and adjustments."""

from dataclasses import replace

from engine.actions import throwing
from engine.actions.answers import Answer, Changed, PartyChanged, ToTable
from engine.actions.calls import writes
from engine.actions.scene import Scene, Who, told
from engine.darkness import sanity
from engine.refusal import Refusal
from engine.store.characters import AnyCharacter
from engine.words import one_line


@writes
async def check(scene: Scene, who: Who, extreme: bool, modifier: int, party: bool) -> Answer:
    if not party:
        return told(await _check(scene, await scene.character(who), extreme, modifier))
    scene.require_gm("call a San check for the party")
    if who is not None:
        raise Refusal("Name one character or set party to True, not both.")
    rated = [character for character in await scene.party() if character.sheet.has_san]
    if not rated:
        raise Refusal("Nobody in the party has a San rating. Give one with /character set, as in: san 10.")
    changes = [await _check(scene, character, extreme, modifier) for character in rated]
    return [ToTable(PartyChanged(f"The party's {'extreme' if extreme else 'simple'} San check", changes))]


async def _check(scene: Scene, character: AnyCharacter, extreme: bool, modifier: int) -> Changed:
    sheet, roll, lines = sanity.check_san(character.sheet, extreme, modifier, scene.dice)
    verdict = f"makes {'an extreme' if extreme else 'a'} San check: {roll.verdict}"
    change = await scene.record(character, sheet, verdict, lines, tone=throwing.tone_of(roll))
    return replace(change, roll=await throwing.keep(scene, character, None, [(roll, "")]))


@writes
async def adjust(scene: Scene, who: Who, amount: int, reason: str) -> Answer:
    if amount > 0:
        scene.require_gm("raise San")
    character = await scene.character(who)
    sheet, working = sanity.adjusted(character.sheet, amount)
    verdict = "regains San" if amount > 0 else "loses San"
    lines = list(filter(None, [one_line(reason), working]))
    return told(await scene.record(character, sheet, verdict, lines, tone="good" if amount > 0 else "bad"))
