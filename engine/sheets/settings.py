"""What a GM may decide for a campaign."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field

from engine.sheets.sheet import STRICT, Count, Name

Game = Literal["wheel", "darkness"]
BotchRule = Literal["revised", "second"]
SpecialtyRule = Literal["reroll", "double"]

GAME_NAMES: dict[Game, str] = {"wheel": "Wheel of Time", "darkness": "Darkness"}


@dataclass(frozen=True)
class Race:
    """A Darkness race: the Stats whose ranges differ from a human's, and how fast it learns."""

    __pydantic_config__ = STRICT

    ranges: dict[Name, tuple[Count, Count]] = field(default_factory=dict)
    raises: Count | None = None
    """Skill raises a game, if they are limited."""


@dataclass(frozen=True)
class Settings:
    __pydantic_config__ = STRICT

    botch: BotchRule = "revised"
    specialty: SpecialtyRule = "reroll"
    conscience_difficulty: Annotated[int, Field(ge=2, le=10)] = 8
    open_sheets: bool = False
    points: Annotated[int, Field(ge=16, le=300)] = 70
    double_xp: bool = False
    extra_skills: Annotated[tuple[Annotated[int, Field(ge=1, le=4)], ...], Field(max_length=10)] = (
        2,
        2,
        1,
        1,
        1,
    )
    skills: dict[Name, Name] = field(default_factory=dict)
    """Skills that this campaign adds to the list, with their groups."""
    races: dict[Name, Race] = field(default_factory=dict)
