"""Derangements and Shadow gifts, whether on the sheet or still hidden."""

from dataclasses import dataclass, replace

from engine.actions.answers import Answer, ToCaller
from engine.actions.calls import Call, reads, writes
from engine.actions.conscience import shown_check, stored_check
from engine.actions.scene import Scene, Who, told
from engine.refusal import Refusal
from engine.store.characters import Character
from engine.store.hidden import ConscienceCheck
from engine.wheel.sheet import Mark, MarkKind, WheelSheet
from engine.words import as_typed, checked_name

LARGEST = 999


@dataclass(frozen=True)
class MarkList:
    character: Character[WheelSheet]
    hidden: list[ConscienceCheck]


@dataclass(frozen=True)
class MarkShown:
    character: Character[WheelSheet]
    mark: Mark


@dataclass(frozen=True)
class Naming:
    mark: Mark
    submit: Call


async def _character(scene: Scene, who: Who) -> Character[WheelSheet]:
    scene.require_game("wheel")
    scene.require_gm("name, give or cure a derangement or gift")
    return await scene.wheel(who)


async def _known(scene: Scene, character_id: int, number: int) -> tuple[Character[WheelSheet], Mark]:
    character = await _character(scene, character_id)
    for mark in character.sheet.marks:
        if mark.number == number:
            return character, mark
    raise Refusal("That has been cured or undone. /derangement list shows what is left.")


async def _hidden(scene: Scene, check_id: int) -> tuple[ConscienceCheck, Mark]:
    check = await stored_check(scene, check_id)
    if not check.mark or not check.mark_is_hidden:
        raise Refusal("That is no longer hidden. /derangement list shows what is on the sheet.")
    return check, check.mark


def _named(mark: Mark, texts: list[str]) -> Mark:
    name, points = texts[0].strip(), as_typed(texts[1]).strip() or str(mark.points)
    if not points.isdecimal() or not 1 <= int(points) <= LARGEST:
        raise Refusal(
            f"Points is a whole number from 1 to {LARGEST}, not “{points}”. The name you gave was “{name}”."
        )
    return replace(mark, name=checked_name(name) if name else None, points=int(points))


@reads
async def listing(scene: Scene, who: Who) -> Answer:
    character = await _character(scene, who)
    waiting = await scene.vault().waiting(character.id)
    return [
        ToCaller(MarkList(character, [check for check in waiting if check.mark and check.mark_is_hidden]))
    ]


@reads
async def show(scene: Scene, character_id: int, number: int) -> Answer:
    return [ToCaller(MarkShown(*await _known(scene, character_id, number)))]


@writes
async def add(scene: Scene, who: Who, kind: MarkKind, name: str, points: int) -> Answer:
    character, mark = await _character(scene, who), Mark(kind, points, checked_name(name))
    return told(
        await scene.record(
            character, character.sheet.marked(mark), f"is given a {kind}", [f"{mark}."], tone="dire"
        )
    )


@reads
async def ask_name(scene: Scene, character_id: int, number: int) -> Answer:
    _, mark = await _known(scene, character_id, number)
    return [ToCaller(Naming(mark, name(character_id, number, [])))]


@writes
async def name(scene: Scene, character_id: int, number: int, texts: list[str]) -> Answer:
    character, old = await _known(scene, character_id, number)
    new = _named(old, texts)
    if new == old:
        raise Refusal("That is its name and size already, so nothing was changed.")
    sheet = replace(
        character.sheet, marks=tuple(new if mark is old else mark for mark in character.sheet.marks)
    )
    return told(await scene.record(character, sheet, f"has {new}", [], kind="sheet", private=old.discreet))


@writes
async def cure(scene: Scene, character_id: int, number: int) -> Answer:
    character, cured = await _known(scene, character_id, number)
    sheet = replace(character.sheet, marks=tuple(mark for mark in character.sheet.marks if mark is not cured))
    verdict = f"is rid of {cured}"
    return told(
        await scene.record(character, sheet, verdict, [], kind="sheet", private=cured.discreet, tone="good")
    )


@reads
async def ask_hidden_name(scene: Scene, check_id: int) -> Answer:
    _, mark = await _hidden(scene, check_id)
    return [ToCaller(Naming(mark, name_hidden(check_id, [])))]


@writes
async def name_hidden(scene: Scene, check_id: int, texts: list[str]) -> Answer:
    check, mark = await _hidden(scene, check_id)
    return await shown_check(scene, replace(check, mark=_named(mark, texts)))


@writes
async def cure_hidden(scene: Scene, check_id: int) -> Answer:
    check, _ = await _hidden(scene, check_id)
    return await shown_check(scene, replace(check, mark=None, owes_mark=False))
