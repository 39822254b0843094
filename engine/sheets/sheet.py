"""The part of a character sheet that both games share."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, ClassVar, Self, TypeVar

from pydantic import AfterValidator, ConfigDict, Field

from engine.refusal import Refusal
from engine.words import LONGEST_NAME, one_line

BIGGEST = 10**12
LONGEST_NOTE = 4_000
MOST_OF_A_KIND = 100

TRACKS = "Tracks"
OTHER = "Other"
"""The group of a write-in that has not been given one."""
EXTRA = "extra"
"""The remark that marks a Darkness skill as an Extra Skill."""

STORY = ("Concept", "Disposition", "Sayings", "History", "Portrait")
"""Notes that change no number, so an owner may edit them at any time."""

# The bounds matter when a sheet arrives in a file.
Name = Annotated[
    str, Field(min_length=1, max_length=LONGEST_NAME, pattern=r"[^\s\x00]"), AfterValidator(one_line)
]
Text = Annotated[str, Field(max_length=LONGEST_NOTE, pattern=r"^[^\x00]*$")]
Count = Annotated[int, Field(ge=0, le=BIGGEST)]
Number = Annotated[int, Field(ge=-BIGGEST, le=BIGGEST)]
STRICT = ConfigDict(extra="forbid")
_V = TypeVar("_V")


@dataclass(frozen=True)
class Trait:
    name: str
    group: str
    start: int = 0
    least: int = 0
    most: int = 5


def catalogue(*traits: Trait) -> Mapping[str, Trait]:
    return {trait.name: trait for trait in traits}


@dataclass(frozen=True)
class Item:
    """Something named and priced that is never rolled: a Merit, a Flaw, a Talent or a weapon."""

    __pydantic_config__ = STRICT

    kind: Name
    name: Name
    points: Number
    earned: bool = False
    """Bought in play, and so no part of the starting points."""


@dataclass(frozen=True, kw_only=True)
class Sheet:
    """Everything about a character that its player may know."""

    __pydantic_config__ = STRICT

    TRAITS: ClassVar[Mapping[str, Trait]]
    ALIASES: ClassVar[Mapping[str, str]]
    OPEN_GROUPS: ClassVar[tuple[str, ...]]
    """Groups that take write-ins."""
    WRITE_IN_MOST: ClassVar[int]
    ITEM_KINDS: ClassVar[tuple[str, ...]]
    NOTES: ClassVar[Mapping[str, tuple[str, ...]]]
    """Each note, with the values it may have if they are fixed."""
    COUNTERS: ClassVar[Mapping[str, str]]
    """Fields that can be set by name, as a trait can."""
    RESERVE: ClassVar[str]
    """The trait whose points are spent and regained in play."""
    PINNED: ClassVar[tuple[str, ...]]
    """Tracks that follow other traits until the sheet is approved."""

    name: Name
    traits: dict[Name, Number] = field(default_factory=dict)
    shifts: dict[Name, Number] = field(default_factory=dict)
    """How far play has moved each trait. The rest of its rating was bought at creation."""
    write_ins: dict[Name, Name] = field(default_factory=dict)
    remarks: dict[Name, Name] = field(default_factory=dict)
    """What stands in brackets after a trait: a specialty, or that it is an Extra Skill."""
    items: tuple[Item, ...] = ()
    notes: dict[Name, Text] = field(default_factory=dict)
    macros: dict[Name, Text] = field(default_factory=dict)
    xp: Count = 0
    spent: Count = 0
    games: Count = 0
    approved: bool = False
    retired: bool = False
    closed_roll: Annotated[str, Field(pattern=r"^[0-9]{1,19}$")] = "0"
    """Rolls up to this one have had all their consequences. Text, as JSON cannot hold so large a number."""

    def trait(self, name: str) -> Trait:
        return self.TRAITS.get(name) or Trait(name, self.write_ins.get(name, OTHER), most=self.WRITE_IN_MOST)

    def trait_names(self) -> list[str]:
        return [*self.TRAITS, *self.write_ins]

    def group(self, *groups: str) -> list[str]:
        return [name for name in self.trait_names() if self.trait(name).group in groups]

    def starting(self, name: str) -> int:
        """What a trait is when the sheet does not give it."""
        return self.trait(name).start

    def rating(self, name: str) -> int:
        return self.traits[name] if name in self.traits else self.starting(name)

    def rolled(self, name: str) -> int:
        """What a trait adds to a roll."""
        return self.rating(name)

    def created(self, name: str) -> int:
        """A rating without what play has added or taken."""
        return self.rating(name) - self.shifts.get(name, 0)

    def is_extra(self, name: str) -> bool:
        return False

    def terms(self, name: str) -> tuple[object, ...]:
        """All that decides what a trait's next level costs."""
        return self.rating(name), self.trait(name).group

    def with_rating(self, name: str, rating: int) -> Self:
        return replace(self, traits=self.traits | {name: rating})

    def shifted(self, name: str, by: int) -> Self:
        """Move a trait in play. A derived trait stops following its sources from then on."""
        moved = self.with_rating(name, self.rating(name) + by)
        return replace(moved, shifts=self.shifts | {name: self.shifts.get(name, 0) + by})

    def without(self, name: str) -> Self:
        return replace(
            self.with_rating(name, 0),
            traits=_except(self.traits, name),
            shifts=_except(self.shifts, name),
            write_ins=_except(self.write_ins, name),
            remarks=_except(self.remarks, name),
        )

    def pinned(self, *names: str) -> Self:
        """Fix derived traits where they stand, so that they stop following their sources."""
        return replace(self, traits=self.traits | {name: self.rating(name) for name in names})

    def unpinned(self, *names: str) -> Self:
        """Let derived traits follow their sources again, unless play has moved them."""
        loose = set(names) - set(self.shifts)
        return replace(self, traits={name: value for name, value in self.traits.items() if name not in loose})

    def items_of(self, *kinds: str) -> list[Item]:
        return [item for item in self.items if item.kind in kinds]

    def paying(self, xp: int, what: str) -> Self:
        if xp > self.xp:
            raise Refusal(f"{what} costs {xp} XP; {self.name} has {self.xp}. A GM gives XP with /xp award.")
        return replace(self, xp=self.xp - xp)

    @property
    def reserve(self) -> int:
        """Temporary Willpower, or the Luck that is left."""
        return max(0, self.rating(self.RESERVE) - self.spent)

    @property
    def reserve_track(self) -> str:
        return f"{self.RESERVE} {self.reserve}/{self.rating(self.RESERVE)}"

    def spending(self, points: int) -> Self:
        if points > self.reserve:
            raise Refusal(f"That takes {points} {self.RESERVE}, and {self.name} has {self.reserve_track}.")
        return replace(self, spent=self.spent + points)

    @property
    def has_san(self) -> bool:
        return "San" in self.traits

    @property
    def san_track(self) -> str:
        san = self.rating("San")
        return f"San {san}" if san else "San 0 (insane)"

    @property
    def in_play(self) -> bool:
        return not self.retired

    def tracks(self) -> list[str]:
        """The numbers that move in play, in the words that every card uses."""
        raise NotImplementedError

    def levels(self) -> dict[str, int]:
        """The numbers that can be charted."""
        return {"San": self.rating("San")} if self.has_san else {}


def _except(values: Mapping[str, _V], name: str) -> dict[str, _V]:
    return {key: value for key, value in values.items() if key != name}
