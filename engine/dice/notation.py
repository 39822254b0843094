"""Reading dice notation.

text    = line (";" line)*
line    = [repeats] sum [difficulty] [label]
sum     = product (("+" | "-") product)*
product = part (("*" | "/") part)*
part    = ("+" | "-")* (group | number | name | "(" sum ")")
"""

import functools
import re
from collections.abc import Callable

from engine.dice.groups import GROUP, misread, read_group
from engine.dice.tree import Line, Named, Node, Sum
from engine.refusal import Refusal
from engine.words import as_typed, one_line

LONGEST = 300
MOST_REPEATS = 20
DEEPEST = 20
MOST_DIGITS = 12

Names = Callable[[str], tuple[int, Named | Line]]
"""Reads the name that a text starts with: its length and what it stands for. Refuses if there is none."""

_DICE = r"[0-9]*d[0-9%f]"
_REPEATS = re.compile(
    rf"\s*([0-9]+)(?:\s*x\s*(?=[0-9(]|{_DICE})|\s*x\s+|x|#(?=\S)|\s*#\s*(?={_DICE}|[0-9]+\s*@)"
    r"|\s+(?=[0-9]+\s*(?:d\s*[0-9%f]|@|wod)|\((?:[0-9]|d[0-9])))",
    re.I,
)
_SIGNS = re.compile(r"[\s+-]*")
_NUMBER = re.compile(r"[0-9]+")
_OPERATOR = re.compile(r"\s*([-+*/)]?)")
_DIFFICULTY = re.compile(r"(?:\s*(?:@|wod|diff?(?:iculty)?:?)\s*|\s+)([0-9]+)(?![\w.])", re.I)
_MARKED_LABEL = re.compile(r"\s*#|\s+!(?!!)")
_NEXT_LINE = re.compile(rf";(?=\s*(?:[0-9(]|{_DICE}|[^\W\d]+\s*[+@]|$))|$", re.I)

# What people type for other bots, and what to type here. Read as a label, each would change no dice.
_HABITS = [
    (re.compile(pattern, re.I), fix)
    for pattern, fix in {
        r"\b(adv|advantage)\b": "For advantage write 2d20kh1",
        r"\b(dis|disadv|disadvantage)\b": "For disadvantage write 2d20kl1",
        r"^i?e\s*[<>=]*\s*([0-9]+|$)|^!": "To explode dice write ! or a range such as !>=8, right after them",
        r"^x\s*[0-9]": "To multiply write *2, and to repeat put 2x first",
        r"^(wp|w|willpower|spec|specialty|speciality)\b": "Use the willpower or specialty option",
        r"^[<>=]": "A target counts dice and comes right after them, as in 7d10>=6",
        r"^[.,][0-9]": "Use whole numbers",
        r"^\)": "That bracket was never opened",
        r"^(@|wod)": "A difficulty is a number from 2 to 10, as in 7@6",
        rf"\b{_DICE}[0-9]*\b|[+*]\s*\w|\s-[0-9]|^[0-9(]": "Join the parts of a roll with + and rolls with ;",
        r"^([a-z]{1,2}[<>=]*[0-9]|(k[hl]|d[hl]|r[or]|d|\^)(\s|$))": "That is not notation here: see /help",
    }.items()
]


def parse(text: str, names: Names | None = None) -> tuple[Line, ...]:
    if len(text) > LONGEST:
        raise Refusal(f"Notation can have {LONGEST} characters, and that has {len(text):,}. Shorten it.")
    reader = _Reader(as_typed(text).strip(), names)
    lines = [reader.line()]
    while reader.text[reader.at :].strip("; \t\n"):
        reader.at += 1
        lines.append(reader.line())
    if sum(line.repeats for line in lines) > MOST_REPEATS:
        raise Refusal(f"One command can make {MOST_REPEATS} rolls, repeats included. Ask for fewer.")
    return tuple(lines)


parse_plain = functools.lru_cache(maxsize=512)(parse)


class _Reader:
    def __init__(self, text: str, names: Names | None) -> None:
        self.text = text
        self.names = names
        self.at = 0
        self.has_dice = False
        self.macro: Line | None = None

    def line(self) -> Line:
        self.has_dice, self.macro, repeats = False, None, 1
        if found := _REPEATS.match(self.text, self.at):
            repeats, self.at = int(found[1]), found.end()
            if not repeats:
                raise misread(self.text, found.start(), "Repeat a roll at least once.")
        node, working = self._sum(0)
        difficulty = None
        if found := _DIFFICULTY.match(self.text, self.at):
            difficulty, self.at = int(found[1]), found.end()
        label = self._label(node) if self.at < len(self.text) else ""
        if macro := self._macro_used():
            difficulty = macro.difficulty if difficulty is None else difficulty
            repeats, label = repeats * macro.repeats, label or macro.label
        return Line(node, working, self.has_dice, repeats, difficulty, label)

    def _macro_used(self) -> Line | None:
        return self.macro

    def _sum(self, depth: int) -> tuple[Node, str]:
        node, working = self._product(depth)
        while sign := self._take("+-"):
            right, shown = self._product(depth)
            node, working = Sum(node, sign, right), f"{working} {sign} {shown}"
        return node, working

    def _product(self, depth: int) -> tuple[Node, str]:
        node, working = self._part(depth)
        while sign := self._take("*/"):
            right, shown = self._part(depth)
            node, working = Sum(node, sign, right), f"{working} {'×' if sign == '*' else '÷'} {shown}"
        return node, working

    def _take(self, signs: str) -> str:
        found = _OPERATOR.match(self.text, self.at)
        if found and found[1] and found[1] in signs:
            self.at = found.end()
            return found[1]
        return ""

    def _part(self, depth: int) -> tuple[Node, str]:
        signs = _SIGNS.match(self.text, self.at)
        assert signs  # The pattern also matches nothing.
        self.at = signs.end()
        node, working = self._unsigned(depth)
        return (Sum(0, "-", node), f"-{working}") if signs[0].count("-") % 2 else (node, working)

    def _unsigned(self, depth: int) -> tuple[Node, str]:
        text, at = self.text, self.at
        if found := GROUP.match(text, at):
            group, spelling, self.at = read_group(text, found)
            self.has_dice = True
            return group, spelling + "{}"
        if found := _NUMBER.match(text, at):
            if len(found[0]) > MOST_DIGITS:
                raise misread(text, at, f"A number can have {MOST_DIGITS} digits.")
            self.at = found.end()
            return int(found[0]), found[0]
        if text.startswith("(", at):
            if depth == DEEPEST:
                raise misread(text, at, f"Brackets can nest {DEEPEST} deep.")
            self.at += 1
            node, working = self._sum(depth + 1)
            if not self._take(")"):
                raise misread(text, self.at, "A closing bracket is missing. Add ).")
            return node, f"({working})"
        if self.names and text[at : at + 1].isalpha():
            return self._name(self.names)
        raise misread(text, at, "Dice or a number should come here, as in 2d6+3.")

    def _name(self, names: Names) -> tuple[Node, str]:
        length, meaning = names(self.text[self.at :])
        alone = not self.at and length == len(self.text)
        self.at += length
        if isinstance(meaning, Named):
            return meaning, f"{meaning.name} {meaning.value}".replace("{", "{{").replace("}", "}}")
        self.macro = meaning
        self.has_dice |= meaning.has_dice
        bracketed = isinstance(meaning.node, Sum) and not alone
        return meaning.node, f"({meaning.working})" if bracketed else meaning.working

    def _label(self, node: Node) -> str:
        text, start = self.text, self.at
        if marked := _MARKED_LABEL.match(text, start):
            end = _NEXT_LINE.search(text, start)
            self.at = end.start() if end else len(text)
            return one_line(text[marked.end() : self.at])
        label = text[start:].partition(";")[0]
        self.at = start + len(label)
        words, mark, comment = label.partition("#")
        if words.strip():
            self._check_label(words, start, node)
        return one_line(f"{words} {comment}" if mark else words)

    def _check_label(self, words: str, start: int, node: Node) -> None:
        for habit, fix in _HABITS:
            if found := habit.search(words.lstrip()):
                at = start + len(words) - len(words.lstrip()) + found.start()
                raise misread(self.text, at, f"{fix}. If it is a label, put # before it.")
        if not words[0].isspace():
            raise misread(self.text, start, "Put a space or # before a label.")
        if isinstance(node, Named) and self.names and words.lstrip()[0].isalpha():
            try:
                self.names(words.lstrip())
            except Refusal:
                return
            raise misread(self.text, start, "Join traits with +. If it is a label, put # before it.")
