"""A Wheel of Time character sheet."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field

from engine.sheets.sheet import OTHER, STORY, STRICT, TRACKS, Count, Name, Sheet, Trait, catalogue

ATTRIBUTES = {
    "Physical": ("Strength", "Dexterity", "Stamina"),
    "Social": ("Charisma", "Manipulation", "Appearance"),
    "Mental": ("Perception", "Intelligence", "Wits"),
}
ABILITIES = {
    "Talents": (
        "Alertness,Athletics,Brawl,Dodge,Empathy,Expression,Intimidation,Kaensada,Leadership,Subterfuge"
    ),
    "Skills": "Animal Ken,Archery,Crafts,Etiquette,Melee,Oneness,Performance,Ride,Stealth,Survival",
    "Knowledges": "Academics,Geography,Herbalism,Investigation,Law,Lore,Medicine,Occult,Old Tongue,Politics",
}
VIRTUES, BACKGROUNDS, FLOWS = "Virtues", "Backgrounds", "Flows"
POWER, CHANNELING_TALENTS, SWORD_FORMS = "Power", "Channeling Talents", "Sword Forms"
ELEMENTS = ("Air", "Earth", "Fire", "Water")
USUAL_PRIMARY = {"saidin": "Earth and Fire", "saidar": "Air and Water"}

HEALTH = (
    ("Unhurt", 0),
    ("Bruised", 0),
    ("Hurt", 1),
    ("Injured", 1),
    ("Wounded", 2),
    ("Mauled", 2),
    ("Crippled", 5),
    ("Incapacitated", None),
)
TAINT_MARGIN = 10
SPECIALTY_FROM = 4
POWER_PRICES = {"Spirit": 5, "Power Strength": 7}
PRIMARY_PRICE, SECONDARY_PRICE = 4, 6

Channeler = Literal["saidin", "saidar"]
MarkKind = Literal["derangement", "Shadow gift"]


@dataclass(frozen=True)
class Mark:
    """A derangement or a gift from the Shadow. It starts unnamed."""

    __pydantic_config__ = STRICT

    kind: MarkKind
    points: Count = 1
    name: Name | None = None
    number: Count = 0
    discreet: bool = False
    """Revealed to its player alone, so the table is not told what becomes of it."""

    def __str__(self) -> str:
        size = f"{self.points}-point {self.kind}"
        return f"{self.name}, a {size}" if self.name else f"an unnamed {size}"


def _traits(group: str, names: str, start: int = 0) -> list[Trait]:
    return [Trait(name, group, start, least=start) for name in names.split(",")]


@dataclass(frozen=True, kw_only=True)
class WheelSheet(Sheet):
    TRAITS: ClassVar[Mapping[str, Trait]] = catalogue(
        *(Trait(name, group, 1, 1) for group, names in ATTRIBUTES.items() for name in names),
        *(trait for group, names in ABILITIES.items() for trait in _traits(group, names)),
        *_traits(VIRTUES, "Conscience,Self-Control,Courage", start=1),
        *_traits(BACKGROUNDS, "Allies,Angreal,Contacts,Fame,Influence,Mentor,Resources,Status"),
        *_traits(FLOWS, "Air,Earth,Fire,Spirit,Water"),
        Trait("Power Strength", POWER, most=15),
        *_traits(CHANNELING_TALENTS, "Cloud Dancing,Dreaming,Earth Singing,Foretelling,Healing,Traveling"),
        Trait("Sword Form", SWORD_FORMS),
        Trait("Humanity", TRACKS, least=1, most=10),
        Trait("Willpower", TRACKS, least=1, most=10),
        Trait("San", TRACKS, most=30),
    )
    ALIASES: ClassVar[Mapping[str, str]] = {
        "str": "Strength",
        "sta": "Stamina",
        "per": "Perception",
        "int": "Intelligence",
        "wp": "Willpower",
        "sp": "Study Points",
        "sanity": "San",
        "experience": "XP",
    }
    OPEN_GROUPS: ClassVar[tuple[str, ...]] = (*ABILITIES, BACKGROUNDS, CHANNELING_TALENTS, SWORD_FORMS)
    WRITE_IN_MOST: ClassVar[int] = 5
    ITEM_KINDS: ClassVar[tuple[str, ...]] = ("Merit", "Flaw")
    NOTES: ClassVar[Mapping[str, tuple[str, ...]]] = {
        "Channeler": tuple(USUAL_PRIMARY),
        "Primary Flows": tuple(f"{one} and {other}" for one in ELEMENTS for other in ELEMENTS if one < other),
        "Gear": (),
        **dict.fromkeys(STORY, ()),
    }
    COUNTERS: ClassVar[Mapping[str, str]] = {"XP": "xp", "Taint": "taint", "Study Points": "study"}
    RESERVE: ClassVar[str] = "Willpower"
    PINNED: ClassVar[tuple[str, ...]] = ("Humanity", "Willpower")

    game: Literal["wheel"] = "wheel"
    taint: Count = 0
    study: Count = 0
    wounds: Annotated[int, Field(ge=0, lt=len(HEALTH))] = 0
    marks: tuple[Mark, ...] = field(default=())
    marks_gained: Count = 0

    def starting(self, name: str) -> int:
        if name == "Humanity":
            return min(10, self.created("Conscience") + self.created("Self-Control"))
        if name == "Willpower":
            return self.created("Courage")
        if self.channeler and self.trait(name).group in (FLOWS, POWER):
            return 1
        return super().starting(name)

    def terms(self, name: str) -> tuple[object, ...]:
        return *super().terms(name), name in self.primary_flows

    @property
    def channeler(self) -> str | None:
        return self.notes.get("Channeler")

    @property
    def gathers_taint(self) -> bool:
        return self.channeler == "saidin"

    @property
    def primary_flows(self) -> list[str]:
        return self.notes.get("Primary Flows", USUAL_PRIMARY.get(self.channeler or "", "")).split(" and ")

    def power_price(self, name: str) -> int:
        """A Flow's or Power Strength's price in freebie points, which is also its XP multiplier."""
        return POWER_PRICES.get(name, PRIMARY_PRICE if name in self.primary_flows else SECONDARY_PRICE)

    @property
    def taint_limit(self) -> int:
        return self.reserve + TAINT_MARGIN

    @property
    def taint_track(self) -> str:
        return f"Taint {self.taint}/{self.taint_limit}"

    @property
    def humanity(self) -> int:
        """The Humanity that the player knows of."""
        return self.rating("Humanity")

    @property
    def in_play(self) -> bool:
        return super().in_play and self.humanity > 0

    @property
    def health_track(self) -> str:
        level, penalty = HEALTH[self.wounds]
        return f"{level} -{penalty}" if penalty else level

    def is_hindered_by_wounds(self, name: str) -> bool:
        return self.trait(name).group in (*ATTRIBUTES, *ABILITIES, OTHER, FLOWS)

    def marked(self, mark: Mark) -> Self:
        number = self.marks_gained + 1
        return replace(self, marks=(*self.marks, replace(mark, number=number)), marks_gained=number)

    def tracks(self) -> list[str]:
        return [
            *([self.taint_track] if self.gathers_taint else []),
            self.reserve_track,
            f"Humanity {self.humanity}",
            *([self.san_track] if self.has_san else []),
            f"Health: {self.health_track}",
            f"XP {self.xp}",
            *([f"Study Points {self.study}"] if self.study else []),
        ]

    def levels(self) -> dict[str, int]:
        taint = {"Taint": self.taint, "Limit": self.taint_limit} if self.gathers_taint else {}
        derangements = sum(mark.kind == "derangement" for mark in self.marks)
        return taint | {"Humanity": self.humanity, "Derangements": derangements} | super().levels()
