"""What /help needs to know of the channel and the caller."""

from dataclasses import dataclass
from typing import Literal

from engine.actions.answers import Answer, ToCaller
from engine.actions.calls import glances
from engine.actions.scene import Scene
from engine.sheets.settings import Game

Topic = Literal[
    "dice", "characters", "channeling", "conscience", "sanity", "combat", "records", "campaign", "about"
]


@dataclass(frozen=True)
class Guide:
    topic: Topic | None
    game: Game | None
    is_gm: bool


@glances
async def show(scene: Scene, topic: Topic | None) -> Answer:
    return [ToCaller(Guide(topic, scene.found.game if scene.found else None, scene.is_gm))]
