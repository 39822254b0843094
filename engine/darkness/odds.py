"""The exact odds of a Darkness check, before any Luck is spent."""

from collections import Counter
from dataclasses import dataclass

from engine.darkness.check import Check, CheckRoll

_FACES = range(1, 21)


@dataclass(frozen=True)
class CheckOdds:
    success: float
    """Criticals included."""
    critical: float
    fumble: float
    levels: dict[int, float]
    """The chance of each Success Level. Together they make up `success`."""


def check_odds(check: Check) -> CheckOdds:
    rolls = [CheckRoll(check, face) for face in _FACES]
    words = Counter(roll.word for roll in rolls)
    levels = Counter(roll.level for roll in rolls if roll.level is not None)
    return CheckOdds(
        success=sum(roll.passed for roll in rolls) / len(rolls),
        critical=words["Critical"] / len(rolls),
        fumble=words["Fumble"] / len(rolls),
        levels={level: levels[level] / len(rolls) for level in sorted(levels)},
    )
