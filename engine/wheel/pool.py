"""Storyteller pools. Rolling and odds both use `hits_on` and `judge`."""

from dataclasses import dataclass
from typing import NamedTuple

from engine.dice import Dice
from engine.refusal import Refusal
from engine.sheets.settings import BotchRule, SpecialtyRule
from engine.words import counted

USUAL_DIFFICULTY = 6
LARGEST = 100
DEGREES = ("Marginal", "Moderate", "Complete", "Exceptional", "Phenomenal")
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


class Outcome(NamedTuple):
    successes: int
    ones: int
    botch: bool
    failed: bool

    def __str__(self) -> str:
        if self.failed:
            return "Botch" if self.botch else "Failure"
        return counted(self.successes, "success", "successes")


@dataclass(frozen=True)
class Pool:
    size: int
    difficulty: int = USUAL_DIFFICULTY
    botch: BotchRule = "revised"
    specialty: SpecialtyRule | None = None
    willpower: bool = False
    needed: int = 1
    source: str = ""
    """How the size was reached, if it was more than a number."""

    def __post_init__(self) -> None:
        if self.size < 1:
            made = f" ({self.source})" if self.source else ""
            raise Refusal(f"A pool of {self.size} dice{made} cannot be rolled. It needs at least one die.")
        if self.size > LARGEST:
            raise Refusal(f"A pool can have {LARGEST} dice, and that one has {self.size:,}. Roll fewer.")
        if not 2 <= self.difficulty <= 10:
            raise Refusal(f"Difficulty goes from 2 to 10, not {self.difficulty}.")

    def __str__(self) -> str:
        text = f"{counted(self.size, 'die', 'dice')} at difficulty {self.difficulty}"
        text += ", with specialty" if self.specialty else ""
        return f"{self.source} = {text}" if self.source else text

    def hits_on(self, face: int) -> int:
        return 2 if face == 10 and self.specialty == "double" else int(face >= self.difficulty)

    def rolls_again_on(self, face: int) -> bool:
        return face == 10 and self.specialty == "reroll"

    def judge(self, hits: int, ones: int) -> Outcome:
        botch = ones > hits if self.botch == "second" else ones > 0 == hits
        successes = max(0, hits - ones) + self.willpower
        return Outcome(successes, ones, botch and not self.willpower, successes < self.needed)


@dataclass(frozen=True)
class PoolRoll:
    pool: Pool
    faces: list[int]
    extra: list[int]
    """The dice that a specialty added. Their ones count for nothing."""

    @property
    def hits(self) -> int:
        return sum(map(self.pool.hits_on, self.faces + self.extra))

    @property
    def outcome(self) -> Outcome:
        return self.pool.judge(self.hits, self.faces.count(1))

    @property
    def verdict(self) -> str:
        return str(self.outcome)

    def __str__(self) -> str:
        outcome = self.outcome
        text = f"{self.pool}: {_sorted(self.faces)}"
        if self.extra:
            text += f", then {_sorted(self.extra)}"
        text += f". {_spelled(self.hits, 'success', 'successes').capitalize()}"
        if outcome.ones:
            text += f", {ones_in_words(outcome.ones)}"
        if self.pool.willpower:
            text += ", and a success from Willpower"
        if self.pool.needed > 1:
            text += f"; {outcome.successes} of the {self.pool.needed} needed"
        return f"{text}." if outcome.failed else f"{text}. {DEGREES[min(outcome.successes, 5) - 1]}."


def roll_pool(pool: Pool, dice: Dice) -> PoolRoll:
    faces = latest = dice(pool.size, 10)
    extra: list[int] = []
    while again := sum(map(pool.rolls_again_on, latest)):
        latest = dice(again, 10)
        extra += latest
    return PoolRoll(pool, faces, extra)


def extended(progress: int, outcome: Outcome) -> int:
    """The successes gathered toward a goal after one more roll."""
    return 0 if outcome.botch else progress + outcome.successes


def ones_in_words(ones: int) -> str:
    return "a single one" if ones == 1 else _spelled(ones, "one", "ones")


def _sorted(faces: list[int]) -> str:
    return " ".join(map(str, sorted(faces, reverse=True)))


def _spelled(number: int, one: str, many: str) -> str:
    return f"{_NUMBERS[number] if number < len(_NUMBERS) else number} {one if number == 1 else many}"
