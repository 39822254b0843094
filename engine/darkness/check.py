"""Darkness checks: a d20 at or under a target."""

from dataclasses import dataclass, replace
from typing import Literal

from engine.dice import Dice

FUMBLE = 20
HIGHEST_TARGET = 19

Purpose = Literal["skill", "san", "extreme san", "shock"]


@dataclass(frozen=True)
class Check:
    total: int
    """Stat, Skill and modifiers, before the cap."""
    skill: int = 0
    source: str = ""
    purpose: Purpose = "skill"
    helped: int = 0
    to_beat: int | None = None
    """The defender's Success Level, in an opposed roll that the defender made."""

    @property
    def target(self) -> int:
        return min(self.total, HIGHEST_TARGET)

    def __str__(self) -> str:
        if self.purpose != "skill" and self.source.partition(" ")[2] == str(self.target):
            return self.source
        target = f"target {self.target}" + (f", capped from {self.total}" if self.total > self.target else "")
        return f"{self.source} = {target}" if self.source else target.capitalize()


@dataclass(frozen=True)
class CheckRoll:
    check: Check
    rolled: int
    moved: int = 0
    """Steps that Luck has moved the die toward the target."""

    @property
    def die(self) -> int:
        return self.rolled + (self.moved if self.rolled < self.check.target else -self.moved)

    @property
    def passed(self) -> bool:
        return self.die <= self.check.target

    @property
    def critical(self) -> bool:
        return self.check.purpose == "skill" and self.rolled == self.check.target

    @property
    def distance(self) -> int:
        """The most Luck that can still be spent on this roll."""
        return abs(self.die - self.check.target) if self.check.target > 0 else 0

    @property
    def level(self) -> int | None:
        if not self.passed:
            return None
        return (self.die + self.check.skill) * (2 if self.critical else 1) + self.check.helped

    @property
    def word(self) -> str:
        if self.passed:
            return "Critical" if self.critical else "Success"
        return "Fumble" if self.die == FUMBLE and self.check.purpose == "skill" else "Failure"

    @property
    def verdict(self) -> str:
        return f"{self.word}, SL {self.level}" if self.passed and self.check.purpose == "skill" else self.word

    @property
    def wins(self) -> bool:
        """Whether an aggressor with this roll beats the defender. A tie does not."""
        return self.level is not None and (self.check.to_beat is None or self.level > self.check.to_beat)

    def nudged(self, points: int) -> "CheckRoll":
        return replace(self, moved=self.moved + points)

    def __str__(self) -> str:
        text = f"{self.check}: rolled {self.rolled}" + (f", moved to {self.die}." if self.moved else ".")
        if self.passed and self.check.purpose == "skill" and (self.check.skill or self.level != self.die):
            level = f"Die {self.die} + Skill {self.check.skill}" + (", doubled" if self.critical else "")
            level += f", + {self.check.helped} from help" if self.check.helped else ""
            text += f" {level}: SL {self.level}."
        return text


def roll_check(check: Check, dice: Dice) -> CheckRoll:
    return CheckRoll(check, dice(1, 20)[0])


def track_check(name: str, value: int, modifier: int, purpose: Purpose) -> Check:
    """A check against San or SHK."""
    source = f"{name} {value}" + (f" {'+' if modifier > 0 else '-'} {abs(modifier)}" if modifier else "")
    return Check(value + modifier, source=source, purpose=purpose)
