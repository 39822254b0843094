"""Looking at a sheet: on a card, on paper or as a chart."""

from dataclasses import dataclass
from typing import Literal

from engine.actions.answers import Answer, ToCaller, ToTable
from engine.actions.calls import labours, reads
from engine.actions.scene import Scene, Who
from engine.refusal import Refusal
from engine.store import ledger
from engine.store.characters import AnyCharacter
from engine.wheel.conscience import true_humanity
from engine.wheel.sheet import Mark, WheelSheet
from engine.words import listed

MOST_POINTS = 2_000

Track = Literal["Taint", "Humanity", "San"]


@dataclass(frozen=True)
class Hidden:
    true_humanity: int
    marks: list[Mark]
    checks: int


@dataclass(frozen=True)
class SheetShown:
    character: AnyCharacter
    hidden: Hidden | None
    public: bool = False
    editable: bool = False


@dataclass(frozen=True)
class Printed:
    character: AnyCharacter
    campaign: str


@dataclass(frozen=True)
class Course:
    character: AnyCharacter
    track: str
    levels: list[dict[str, int]]
    hidden: Hidden | None


async def _hidden(scene: Scene, character: AnyCharacter) -> Hidden | None:
    if not scene.is_gm or not isinstance(character.sheet, WheelSheet):
        return None
    waiting = await scene.vault().waiting(character.id)
    unrevealed = [check for check in waiting if check.revealed_in is None]
    humanity = true_humanity(character.sheet, sum(check.loss for check in unrevealed))
    return Hidden(
        humanity, [check.mark for check in waiting if check.mark and check.mark_is_hidden], len(unrevealed)
    )


@reads
async def show(scene: Scene, who: Who, public: bool) -> Answer:
    character = await scene.character(who, "own" if public and not scene.settings.open_sheets else "see")
    if not public:
        editable = scene.controls(character) and not character.sheet.approved
        return [ToCaller(SheetShown(character, await _hidden(scene, character), editable=editable))]
    if character.npc:
        raise Refusal("An NPC's sheet is for GMs. Leave out public to see it yourself.")
    return [ToTable(SheetShown(character, None, public=True))]


@labours
async def paper(scene: Scene, who: Who) -> Answer:
    """Paper gets handed round, so even a GM's copy holds nothing hidden."""
    return [ToCaller(Printed(await scene.character(who, "see"), scene.campaign.name))]


@labours
async def chart(scene: Scene, track: Track | None, who: Who) -> Answer:
    character = await scene.character(who, "see")
    tracks = [name for name in ("Taint", "Humanity", "San") if name in character.sheet.levels()]
    if track and track not in tracks:
        raise Refusal(f"{character.name} has no {track} to chart. Choose {listed(tracks, 'or')}.")
    levels = await ledger.course(scene.db, character.id, MOST_POINTS)
    return [ToCaller(Course(character, track or tracks[0], levels, await _hidden(scene, character)))]
