"""The exact odds of a Storyteller pool."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from engine.dice.odds import NEGLIGIBLE
from engine.wheel.pool import Outcome, Pool
from engine.wheel.sheet import WheelSheet
from engine.wheel.taint import breaks, taint_of

_FACES = range(1, 11)
_LONGEST_RUN = 12
"""A run of tens longer than this is negligible."""


@dataclass(frozen=True)
class PoolOdds:
    botch: float
    failure: float
    """Botches not included."""
    success: float
    successes: dict[int, float]
    """The chance of each net number of successes. A botch has none."""
    expected_taint: float | None
    derangement: float | None


def pool_odds(pool: Pool, sheet: WheelSheet | None = None) -> PoolOdds:
    """`sheet` is the weaver's, with any Willpower for this roll already spent."""
    botch = failure = success = 0.0
    successes: dict[int, float] = defaultdict(float)
    taints: dict[int, float] = defaultdict(float)
    for outcome, chance in _outcomes(pool):
        if outcome.botch:
            botch += chance
        elif outcome.failed:
            failure += chance
        else:
            success += chance
        successes[outcome.successes] += chance
        taints[taint_of(outcome)] += chance

    expected_taint = derangement = None
    if sheet and sheet.gathers_taint:
        expected_taint = sum(taint * chance for taint, chance in taints.items())
        derangement = sum((chance for taint, chance in taints.items() if breaks(sheet, taint)), 0.0)
    return PoolOdds(botch, failure, success, dict(sorted(successes.items())), expected_taint, derangement)


def _outcomes(pool: Pool) -> Iterator[tuple[Outcome, float]]:
    """Every pairing of ones and hits. Given the ones, the other dice are a plain sum, which is quick."""
    from icepool import Die

    ones = pool.size @ Die([int(face == 1) for face in _FACES])
    one_more, hits = _hits_of_a_die(pool), Die([0])
    for count, chance in reversed(list(zip(ones.outcomes(), _chances(ones), strict=True))):
        for hit, given in zip(hits.outcomes(), _chances(hits), strict=True):
            yield pool.judge(hit, count), chance * given
        hits += one_more
        if any(map(pool.rolls_again_on, _FACES)):
            hits = _without_tail(hits)


def _hits_of_a_die(pool: Pool) -> Any:
    """The hits of one die that is not a 1, and of all the dice it brings."""
    from icepool import Die

    def hits(faces: range, extra: Any) -> Any:
        return Die([pool.hits_on(face) + (extra if pool.rolls_again_on(face) else 0) for face in faces])

    extra = 0
    for _ in range(_LONGEST_RUN if any(map(pool.rolls_again_on, _FACES)) else 0):
        extra = hits(_FACES, extra)
    return hits(_FACES[1:], extra)


def _chances(die: Any) -> list[float]:
    ways = die.denominator()
    return [quantity / ways for quantity in die.quantities()]


def _without_tail(die: Any) -> Any:
    from icepool import Die

    items, ways = list(die.items()), die.denominator()
    while items[-1][1] / ways < NEGLIGIBLE:
        items.pop()
    return Die(dict(items))
