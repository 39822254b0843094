"""Whether a die's faces came up as a fair die's would."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

FEWEST_A_FACE = 5
"""With fewer throws than this expected on each face, the chi-square test misleads."""


@dataclass(frozen=True)
class Fairness:
    throws: int
    mean: float
    expected: float
    """The mean of a fair die."""
    luck: float
    """How many standard errors the mean lies above what is expected."""
    p_value: float | None
    """The chance that a fair die would look at least this uneven, if there are enough throws to say."""


def fairness(counts: Sequence[int]) -> Fairness:
    """Judge one die from how often each face came up, starting with the 1."""
    sides, throws = len(counts), sum(counts)
    expected = (sides + 1) / 2
    if not throws or sides == 1:
        return Fairness(throws, expected if throws else 0.0, expected, 0.0, None)
    mean = sum(face * count for face, count in enumerate(counts, 1)) / throws
    luck = (mean - expected) / math.sqrt((sides**2 - 1) / 12 / throws)
    share = throws / sides
    statistic = sum((count - share) ** 2 for count in counts) / share
    p_value = _chi_square_tail(statistic, sides - 1) if share >= FEWEST_A_FACE else None
    return Fairness(throws, mean, expected, luck, p_value)


def _chi_square_tail(statistic: float, freedom: int) -> float:
    """The finite series for whole degrees of freedom, each term through logarithms so none overflows."""
    half = statistic / 2
    if not half:
        return 1.0
    powers = (doubled / 2 for doubled in range(freedom % 2, freedom, 2))
    series = sum(math.exp(power * math.log(half) - half - math.lgamma(power + 1)) for power in powers)
    return min(1.0, series + (math.erfc(math.sqrt(half)) if freedom % 2 else 0.0))
