"""Rolling notation that has been read."""

from typing import NamedTuple

from engine.dice.notation import parse_plain
from engine.dice.source import Cup, Dice, system_dice
from engine.dice.tree import ARITHMETIC, Group, Line, Named, Node, Sum
from engine.refusal import Refusal

# Turning numbers into text is most of the cost of a large roll, so common faces are looked up.
_NUMERALS = {face: str(face) for face in range(-1, 101)}


def _spoken(faces: list[int]) -> str:
    return " ".join([_NUMERALS.get(face) or str(face) for face in faces])


class Thrown:
    """What became of one group of dice."""

    __slots__ = ("dropped", "kept", "rerolled")

    def __init__(self, kept: list[int], dropped: list[int], rerolled: list[int]) -> None:
        self.kept, self.dropped, self.rerolled = kept, dropped, rerolled

    def __str__(self) -> str:
        text = _spoken(self.kept)
        if self.dropped:
            text += f", dropped {_spoken(self.dropped)}"
        if self.rerolled:
            text += f", rerolled {_spoken(self.rerolled)}"
        return f" ({text})"


class Roll:
    """One line, rolled once. It remembers every face, and str() is the working."""

    __slots__ = ("line", "thrown", "total")

    def __init__(self, line: Line, cup: Cup) -> None:
        self.line = line
        self.thrown: list[Thrown] = []
        self.total = self._value(line.node, cup)

    def __str__(self) -> str:
        return f"{self.line.working.format(*self.thrown)} = {self.total}"

    def _value(self, node: Node, cup: Cup) -> int:
        if type(node) is Group:
            thrown = _throw(node, cup)
            self.thrown.append(thrown)
            return sum(thrown.kept if node.hit is None else map(node.worth, thrown.kept))
        if type(node) is Sum:
            return ARITHMETIC[node.sign](self._value(node.left, cup), self._value(node.right, cup))
        assert isinstance(node, int | Named)
        return node if isinstance(node, int) else node.value


class Rolls(NamedTuple):
    """Every roll that one text asked for."""

    each: list[Roll]

    @property
    def total(self) -> int:
        return sum(one.total for one in self.each)

    def __str__(self) -> str:
        return "\n".join(map(str, self.each))


def roll(text: str, dice: Dice = system_dice) -> Roll | Rolls:
    """Roll plain notation, such as 4d6kh3."""
    cup, rolls = Cup(dice), []
    for line in parse_plain(text):
        if line.difficulty is not None:
            raise Refusal("A pool needs a game's rules. To count dice, write it like 7d10>=6f1.")
        for _ in range(line.repeats):
            rolls.append(Roll(line, cup))
    return rolls[0] if len(rolls) == 1 else Rolls(rolls)


def constant(line: Line) -> int:
    """The value of a line that has no dice."""
    return Roll(line, Cup(system_dice, room=0)).total


def _throw(group: Group, cup: Cup) -> Thrown:
    rerolled: list[int] = []
    faces = latest = _settled(group, group.number, cup, rerolled)
    while group.explode and (more := len([face for face in latest if face in group.explode])):
        latest = _settled(group, more, cup, rerolled)
        faces = faces + latest
    if group.keep is None:
        return Thrown(faces, [], rerolled)
    faces = sorted(faces, reverse=True)
    kept = group.keep.of(len(faces))
    return Thrown(faces[kept], faces[: kept.start] + faces[kept.stop :], rerolled)


def _settled(group: Group, count: int, cup: Cup, rerolled: list[int]) -> list[int]:
    """`count` faces that are not to be rerolled."""
    faces = _faces(group, count, cup)
    while group.reroll and (again := [face for face in faces if face in group.reroll]):
        rerolled += again
        faces = [face for face in faces if face not in group.reroll] + _faces(group, len(again), cup)
        if group.once:
            break
    return faces


def _faces(group: Group, count: int, cup: Cup) -> list[int]:
    faces = cup.throw(count, len(group.faces))
    return faces if group.faces.start == 1 else [group.faces[face - 1] for face in faces]
