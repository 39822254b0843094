"""The exact odds of a total, and what they would cost to work out."""

import functools
import math
import operator
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from engine.dice.source import MOST_DICE
from engine.dice.tree import ARITHMETIC, Group, Line, Named, Node, Sum, overlap
from engine.refusal import Refusal

NEGLIGIBLE = 1e-12
"""Exploding dice are followed until what is left has less chance than this."""
MOST_SECONDS = 1.0

# Seconds that icepool's steps take on an ordinary server.
_FACE = 3e-6
_OUTCOME = 1.5e-6
_PAIR = 2.5e-7
_BIT = 3e-11
_BIT_BY_BIT = 1.5e-12
_KEEP_STATE = 2e-6
_KEEP_STEP = 1.3e-7
_KEEP_POOL = 2e-6
_LARGEST_KEEP = 200
"""To keep several dice, icepool recurses once a side, and holds on to a table that grows with the dice."""


@dataclass(frozen=True)
class TotalOdds:
    mean: float
    spread: float
    """The standard deviation."""
    least: int
    most: int
    chances: dict[int, float]
    endless: bool
    """Dice explode, so totals beyond these are possible, though negligible."""


def total_odds(line: Line) -> TotalOdds:
    """The odds of one roll of `line`, however many times it is repeated."""
    require_affordable([line])
    die = _die(line.node)
    ways, totals = die.denominator(), die.items()
    first = sum(total * quantity for total, quantity in totals)
    second = sum(total * total * quantity for total, quantity in totals)
    # Whole numbers to the last step, because a variance can be too large for a float.
    spread = math.isqrt((second * ways - first * first) << 128) / (ways << 64)
    chances = {total: quantity / ways for total, quantity in totals}
    return TotalOdds(first / ways, spread, min(chances), max(chances), chances, _is_endless(line.node))


def cost(line: Line) -> float:
    """Roughly how many seconds `total_odds` would take."""
    size = _size(line.node)
    return size.seconds + size.outcomes * (_OUTCOME + 10 * size.bits * _BIT)


def require_affordable(lines: Sequence[Line]) -> None:
    if sum(map(cost, lines)) > MOST_SECONDS:
        raise Refusal("Exact odds for that are past the limit of a second's work. Use fewer dice or sides.")


def _die(node: Node) -> Any:
    from icepool import Die

    if isinstance(node, Group):
        return _group(node)
    if isinstance(node, Sum):
        return _die(node.left).binary_operator(_die(node.right), ARITHMETIC[node.sign])
    return Die([node.value if isinstance(node, Named) else node])


def _group(group: Group) -> Any:
    """Each run of explosions ends on a calm die, so a group is `number` calm dice and some that exploded."""
    from icepool import Die, Pool

    calm, exploded = Counter[int](), Counter[int]()
    for face in group.faces:
        if ways := _ways(group, range(face, face + 1)):
            (exploded if face in group.explode else calm)[face if group.keep else group.worth(face)] += ways
    ways, most = calm.total() + exploded.total(), _most_explosions(group)
    explosions = [
        math.comb(group.number + count - 1, count) * exploded.total() ** count * ways ** (most - count)
        for count in range(most + 1)
    ]
    dice, extra = [Die(calm)] * group.number, Die(exploded)
    if group.keep:
        kept = [_kept(group, dice + [extra] * count) for count in range(most + 1)]
        Pool.clear_cache()  # It would otherwise grow for as long as the bot runs.
        return Die(kept, times=explosions)
    total = functools.reduce(operator.add, dice)
    return total + Die(dict(enumerate(explosions))) @ extra if most else total


def _kept(group: Group, dice: list[Any]) -> Any:
    from icepool import Pool

    kept = _places(group, len(dice))
    if _keeps_one(group):
        best = dice[0].lowest if kept.start else dice[0].highest
        return best(len(dice)).unary_operator(group.worth)
    if not kept:
        return 0
    # icepool sorts from low to high.
    return Pool(dice)[len(dice) - kept.stop : len(dice) - kept.start].sum(group.worth)


def _places(group: Group, count: int) -> range:
    """Which of `count` dice, sorted from high to low, are kept."""
    return range(count)[group.keep.of(count)] if group.keep else range(count)


def _keeps_one(group: Group) -> bool:
    return len(_places(group, group.number)) == 1 and not _is_endless(group)


def _ways(group: Group, faces: range) -> int:
    """In how many equally likely ways a die settles on one of `faces`, after any reroll."""
    stand = len(faces) - len(overlap(faces, group.reroll))
    return stand * len(group.faces) + len(faces) * len(group.reroll) if group.once else stand


def _most_explosions(group: Group) -> int:
    """The number of explosions past which the rest are negligible, or the limit on dice if that is less."""
    odds = _ways(group, group.explode) / _ways(group, group.faces)
    if not odds:
        return 0
    log_chance, left = group.number * math.log1p(-odds), 1.0
    for count in range(MOST_DICE):
        left -= math.exp(log_chance)
        if left < NEGLIGIBLE:
            return max(count, 1)
        log_chance += math.log(odds * (group.number + count) / (count + 1))
    return MOST_DICE


def _is_endless(node: Node) -> bool:
    if isinstance(node, Sum):
        return _is_endless(node.left) or _is_endless(node.right)
    return isinstance(node, Group) and _ways(node, node.explode) > 0


class _Size(NamedTuple):
    """Bounds on a distribution, found without working it out."""

    low: int
    high: int
    outcomes: int
    bits: float
    """The length of the whole numbers that count its ways."""
    seconds: float


def _size(node: Node) -> _Size:
    if isinstance(node, Group):
        return _group_size(node)
    if isinstance(node, Sum):
        return _joined(_size(node.left), node.sign, _size(node.right))
    value = node.value if isinstance(node, Named) else node
    return _Size(value, value, 1, 0, 0)


def _joined(left: _Size, sign: str, right: _Size) -> _Size:
    others = [right.low, right.high]
    if sign == "/":
        others = [each for each in (*others, -1, 1) if each and right.low <= each <= right.high] or [1]
    ends = [ARITHMETIC[sign](one, other) for one in (left.low, left.high) for other in others]
    # Capped so that a long product of dice cannot overflow a float. It is far past affordable.
    pairs = min(left.outcomes * right.outcomes, 10**12)
    outcomes = min(pairs, max(ends) - min(ends) + 1)
    seconds = pairs * _pair(left.bits, right.bits) * (2 if sign in "*/" else 1) + outcomes * _OUTCOME
    seconds += left.seconds + right.seconds
    return _Size(min(ends), max(ends), outcomes, left.bits + right.bits, seconds)


def _pair(bits: float, other_bits: float) -> float:
    return _PAIR + (bits + other_bits) * _BIT + bits * other_bits * _BIT_BY_BIT


def _group_size(group: Group) -> _Size:
    most = _most_explosions(group)
    if most == MOST_DICE:
        return _Size(0, 0, 1, 0, math.inf)
    low, high = (group.faces[0], group.faces[-1]) if group.hit is None else (-bool(group.miss), 1)
    width, bits = high - low + 1, math.log2(_ways(group, group.faces))
    seconds = len(group.faces) * _FACE
    if group.keep:
        counts = range(group.number, group.number + most + 1)
        kept = len(_places(group, counts[-1]))
        seconds += sum(_keep_seconds(group, count, width) for count in counts)
        low, high = min(low, low * kept), high * kept
        return _Size(low, high, high - low + 1, counts[-1] * bits, seconds)
    calm = _repeated(_Size(low, high, width, bits, seconds), group.number)
    if not most:
        return calm
    extra = _repeated(_Size(low, high, min(width, len(group.explode)), bits, 0), most)
    outcomes = min(most * extra.outcomes, most * width + 1)
    seconds = extra.seconds + most * extra.outcomes * _pair(extra.bits, extra.bits) / 2
    return _joined(calm, "+", _Size(min(0, extra.low), extra.high, outcomes, 2 * extra.bits, seconds))


def _repeated(one: _Size, count: int) -> _Size:
    outcomes, bits = count * (one.outcomes - 1) + 1, count * one.bits
    steps = (count - 1) * outcomes / 2 * (one.outcomes * _pair(bits * 2 / 3, one.bits) + _OUTCOME)
    return _Size(one.low * count, one.high * count, outcomes, bits, one.seconds + steps)


def _keep_seconds(group: Group, count: int, width: int) -> float:
    sides, kept = len(group.faces), len(_places(group, count))
    if _keeps_one(group):
        return sides * (2 * _FACE + (count * math.log2(sides)) ** 2 * _BIT_BY_BIT)
    if max(sides, count) > _LARGEST_KEEP:
        return math.inf
    states = sides * max(width, 8) * kept**2 / 4  # A count has few sums, but measures as if it had more.
    pools = sides * (kept + 3) * count
    return states * (_KEEP_STATE + (count - kept / 2) * _KEEP_STEP) + pools * _KEEP_POOL * (1 + count / 100)
