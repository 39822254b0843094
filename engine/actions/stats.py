"""Statistics of open rolls."""

from collections import Counter
from dataclasses import dataclass

from engine.actions.answers import Answer, ToCaller
from engine.actions.calls import labours
from engine.actions.scene import Scene, Who
from engine.actions.throwing import TALLIED_SIDES
from engine.dice.fairness import Fairness, fairness
from engine.store import rolls


@dataclass(frozen=True)
class Stats:
    name: str
    counts: Counter[str]
    dice: dict[int, tuple[list[int], Fairness]]
    """How often each face came up, by number of sides. The most thrown die is first."""


@labours
async def show(scene: Scene, who: Who) -> Answer:
    character = None if who is None else await scene.character(who, "name")
    counts = await rolls.tally(scene.db, scene.campaign.id, character.id if character else None)
    faces = {sides: [counts[f"d{sides}:{face}"] for face in range(1, sides + 1)] for sides in TALLIED_SIDES}
    thrown = sorted((sides for sides in faces if any(faces[sides])), key=lambda sides: -sum(faces[sides]))
    dice = {sides: (faces[sides], fairness(faces[sides])) for sides in thrown}
    return [ToCaller(Stats((character or scene.campaign).name, counts, dice))]
