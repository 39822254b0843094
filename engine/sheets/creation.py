"""What the builder and the XP shop need from a game."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from engine.sheets.sheet import Sheet

S_co = TypeVar("S_co", bound=Sheet, covariant=True)


@dataclass(frozen=True)
class Audit:
    spending: list[str]
    """Points spent against points allowed, the headline first: `Points 68/70`."""
    problems: list[str]
    """Each broken rule, with its numbers. A sheet with none is legal."""
    unspent: list[str]
    advice: list[str]


@dataclass(frozen=True)
class Purchase(Generic[S_co]):
    """One level of one trait, and the sheet once it is raised but before it is paid for."""

    what: str
    price: int
    raised: S_co
    takes_study: bool = False
