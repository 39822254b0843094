"""Rolls saved by name."""

import re
from dataclasses import dataclass, replace

from engine import games
from engine.actions.answers import Answer, ToCaller
from engine.actions.calls import reads, writes
from engine.actions.scene import Scene, Who, told
from engine.dice.groups import GROUP
from engine.dice.notation import parse
from engine.refusal import Refusal
from engine.sheets.lookup import exactly, names_of
from engine.sheets.sheet import MOST_OF_A_KIND
from engine.store.characters import AnyCharacter
from engine.words import as_typed, checked_name, one_line

_NAME = re.compile(r"[^\W\d_][\w']*(?:[ -][^\W\d_][\w']*){0,3}")


@dataclass(frozen=True)
class Macros:
    character: AnyCharacter


@writes
async def save(scene: Scene, name: str, dice: str, who: Who) -> Answer:
    character = await scene.character(who)
    name, known = checked_name(as_typed(name)), games.knowing(character.sheet, scene.settings)
    if (
        not _NAME.fullmatch(name)
        or GROUP.match(name)
        or exactly(name, [*known.trait_names(), *known.ALIASES])
    ):
        raise Refusal(
            f"“{name}” would be read as dice or a trait. Use up to four other words, such as sword cut."
        )
    parse(dice, names_of(known, with_macros=False))
    name = exactly(name, known.macros) or name
    macros = character.sheet.macros | {name: one_line(dice)}
    if len(macros) > MOST_OF_A_KIND:
        raise Refusal(f"A character can have {MOST_OF_A_KIND} macros. Remove one with /macro delete.")
    lines = [f"{name}: {macros[name]}", f"Roll it with /roll {name}."]
    sheet = replace(character.sheet, macros=macros)
    return told(await scene.record(character, sheet, "saves a macro", lines, kind="sheet", private=True))


@reads
async def show(scene: Scene, who: Who) -> Answer:
    return [ToCaller(Macros(await scene.character(who, "own")))]


@writes
async def delete(scene: Scene, name: str, who: Who) -> Answer:
    character = await scene.character(who)
    macros = dict(character.sheet.macros)
    if not (found := exactly(name, macros)):
        raise Refusal(f"{character.name} has no macro called “{name}”. /macro list shows them.")
    lines = [f"{found}: {macros.pop(found)}"]
    sheet = replace(character.sheet, macros=macros)
    return told(await scene.record(character, sheet, "deletes a macro", lines, kind="sheet", private=True))
