"""Opposed rolls, helpers and attacks."""

import re
from dataclasses import dataclass, replace

from engine import games
from engine.actions import roll, throwing
from engine.actions.answers import Answer, Notice, Prompt, ToCaller, ToTable
from engine.actions.calls import reads, writes
from engine.actions.roll import Rolled
from engine.actions.scene import Scene, Who
from engine.actions.throwing import Reading
from engine.darkness.check import Check, CheckRoll
from engine.darkness.sheet import WEAPON_KINDS, DarknessSheet
from engine.dice.notation import LONGEST
from engine.dice.tree import names_in
from engine.refusal import Refusal
from engine.sheets.lookup import find, read_dice
from engine.store import characters
from engine.store.characters import AnyCharacter
from engine.store.rolls import KeptRoll, Request
from engine.wheel.pool import Pool, PoolRoll
from engine.words import signed


@dataclass(frozen=True)
class Challenge:
    aggressor: str
    defender: str
    event: int


@dataclass(frozen=True)
class Contested:
    verdict: str
    sides: list[Rolled]
    discreet: bool = False
    """The table's copy of a contest with an NPC in it, which leaves out the working."""


def _reading(scene: Scene, request: Request, character: AnyCharacter) -> Reading:
    reading = throwing.read_one(scene, request, character.sheet)
    if isinstance(reading.plan, Check):
        return replace(reading, plan=replace(reading.plan, helped=request.helped))
    if isinstance(reading.plan, Pool) and scene.campaign.game == "wheel":
        return reading
    raise Refusal("A contest takes this game's own roll, made of traits or a number, such as str+athletics.")


async def _with_help(scene: Scene, request: Request, helpers: str, character: AnyCharacter) -> Request:
    """Each helper adds their own rating in the skill that is rolled."""
    names = [name for name in re.split(r"[,;]", helpers) if name.strip()]
    if not names:
        return request
    others = {one.id: one for one in [await scene.darkness(name, "name") for name in names]}
    if any(one.npc for one in others.values()) and not character.npc:
        raise Refusal("The table can read this command's options, so an NPC can help only another NPC.")
    if character.id in others:
        raise Refusal(f"{character.name} cannot be their own helper. Name the others.")
    line = read_dice(request.dice, games.knowing(character.sheet, scene.settings))[0]
    sheets = [games.knowing(one.sheet, scene.settings) for one in others.values()]
    rolled = [named.name for sign, named in names_in(line.node) if sign > 0]
    skills = [
        name
        for name in rolled
        if isinstance(character.sheet, DarknessSheet) and character.sheet.is_skill(name)
    ]
    if not skills:
        raise Refusal("Helpers add their Skill, and this roll names none. Write it like int+mechanics.")
    return replace(request, helped=sum(max(0, sheet.rolled(skills[0])) for sheet in sheets))


def _announced(verdict: str, sides: list[Rolled], *cast: AnyCharacter) -> Answer:
    """`verdict` has a {} for each of the cast, so that the table's copy can leave out NPCs' names."""
    whole = Contested(verdict.format(*(one.name for one in cast)), sides)
    if not any(one.npc for one in cast):
        return [ToTable(whole)]
    public = re.sub("^an NPC", "An NPC", verdict.format(*("an NPC" if one.npc else one.name for one in cast)))
    return [ToCaller(whole), ToTable(Contested(public, sides, discreet=True))]


@writes
async def helped(scene: Scene, dice: str, helpers: str, who: Who) -> Answer:
    character = await scene.darkness(who)
    request = await _with_help(scene, Request(dice), helpers, character)
    thrown = throwing.throw(scene, [_reading(scene, request, character)])
    side = await roll.settle(scene, request, character, thrown)
    return _announced("{} rolls with help", [side], character)


@writes
async def attack(
    scene: Scene, dice: str, target: str, weapon: str | None, far: bool, helpers: str, who: Who
) -> Answer:
    attacker, defender = await scene.darkness(who), await scene.darkness(target, "name")
    weapons = {item.name: item for item in attacker.sheet.items_of(*WEAPON_KINDS)}
    wielded = weapons.get(find(weapon, list(weapons)) or "") if weapon else None
    if weapon and not wielded:
        raise Refusal(
            f"{attacker.name} has no weapon called “{weapon}”. Add it with /character set: Weapon: Knife 1."
        )
    request = await _with_help(scene, Request(dice), helpers, attacker)
    reading, defence = _reading(scene, request, attacker), defender.sheet.defence
    assert isinstance(reading.plan, Check)
    plain = reading.plan
    source = f"{plain.source or plain.total}, Defence {signed(defence)}"
    thrown = throwing.throw(
        scene, [replace(reading, plan=replace(plain, total=plain.total + defence, source=source))]
    )
    side, result = await roll.settle(scene, request, attacker, thrown), thrown[0][0]
    if wielded:
        side = replace(
            side, consequences=(f"{wielded.name}: Damage {signed(attacker.sheet.damage(wielded, far))}.",)
        )
    hit = isinstance(result, CheckRoll) and result.passed
    return _announced("{} hits {}" if hit else "{} misses {}", [side], attacker, defender)


@writes
async def opposed(
    scene: Scene, request: Request, opponent: str, against: str | None, helpers: str, who: Who
) -> Answer:
    if request.weave:
        scene.require_game("wheel")
    aggressor, defender = await scene.character(who), await scene.character(opponent, "name")
    if aggressor.id == defender.id:
        raise Refusal(f"{aggressor.name} cannot contest themselves. Name another opponent.")
    request = await _with_help(scene, request, helpers, aggressor)
    _reading(scene, request, aggressor)
    if against and scene.controls(defender):
        return await _resolve(scene, aggressor, request, defender, Request(against))
    if against:
        raise Refusal(
            f"{defender.name}'s player chooses their own roll. Leave out against, and they will be asked."
        )
    if defender.npc:
        raise Refusal(f"Give {defender.name}'s roll in the against option.")
    await throwing.keep(scene, aggressor, replace(request, opponent_id=defender.id), [])
    challenge = ToTable(
        Challenge("An NPC" if aggressor.npc else aggressor.name, defender.name, scene.caller.event)
    )
    return [ToCaller(Notice(f"{defender.name} is challenged")), challenge] if aggressor.npc else [challenge]


async def _challenge(scene: Scene, event: int) -> tuple[KeptRoll, Request, AnyCharacter]:
    kept = await throwing.kept_roll(scene, event)
    assert kept.record.request
    return kept, kept.record.request, await scene.character(kept.record.request.opponent_id)


@reads
async def ask_resistance(scene: Scene, event: int) -> Answer:
    await _challenge(scene, event)
    return [
        ToCaller(
            Prompt(
                "Resist", "Roll", "Such as str+athletics, or a macro", LONGEST, resist(event, []), once=True
            )
        )
    ]


@writes
async def resist(scene: Scene, event: int, texts: list[str]) -> Answer:
    kept, request, defender = await _challenge(scene, event)
    # The aggressor's side was agreed to when the challenge was made.
    aggressor = await characters.get(scene.db, kept.character_id or 0)
    assert aggressor
    answer = await _resolve(scene, aggressor, replace(request, opponent_id=None), defender, Request(texts[0]))
    return answer if scene.is_gm else answer[-1:]


async def _resolve(
    scene: Scene, aggressor: AnyCharacter, move: Request, defender: AnyCharacter, reply: Request
) -> Answer:
    readings = [_reading(scene, move, aggressor), _reading(scene, reply, defender)]
    (ours, label), theirs = throwing.throw(scene, readings)
    if isinstance(ours, CheckRoll) and isinstance(theirs[0], CheckRoll):
        ours = replace(ours, check=replace(ours.check, to_beat=theirs[0].level))
        verdict = "{0} wins against {1}" if ours.wins else "{1} holds against {0}"
    else:
        assert isinstance(ours, PoolRoll)
        assert isinstance(theirs[0], PoolRoll)
        lead = ours.outcome.successes - theirs[0].outcome.successes
        verdict = f"{{{int(lead < 0)}}} wins by {abs(lead)}" if lead else "{0} and {1} tie"
    sides = [
        await roll.settle(scene, move, aggressor, [(ours, label)]),
        await roll.settle(scene, reply, defender, [theirs]),
    ]
    return _announced(verdict, sides, aggressor, defender)
