"""Reading one group of dice, such as 4d6kh3."""

import re
from typing import Any

from engine.dice.source import MOST_DICE, TOO_MANY_DICE
from engine.dice.tree import NO_FACES, Group, Keep, overlap
from engine.refusal import Refusal

MOST_SIDES = 1_000_000

GROUP = re.compile(r"(?:([0-9]+)\s*)?d\s*([0-9]+|%|f(?=[kd][hl]|[a-z]{1,2}[0-9<>=]|[^a-z]|$))", re.I)

_TEST = r"\s*(?:(?P<sign>>=|<=|=|>|<)\s*)?(?P<face>(?(sign)-?)[0-9]+)"
_MODIFIER = re.compile(
    rf"""
      (?P<keep> \s*(?:k[hl]?|[dp][hl]) | d(?=[0-9]) ) (?: \s*(?P<number>[0-9]+) | (?![^\W\d]) )
    | \s*(?P<kind> r[or]? | f | t | !(?![!p]) | (?=[<>=]) ) {_TEST}
    | (?P<bang> !(?![!p]) | \s+!(?=\s*(?:[-+*/);\#]|[a-z]{{1,2}}[0-9<>=]|$)) )  # " ! word" is a label.
    """,
    re.I | re.X,
)
_PURPOSE = {"r": "reroll", "rr": "reroll", "ro": "reroll", "f": "miss", "t": "hit", "": "hit", "!": "explode"}


def misread(text: str, at: int, fix: str) -> Refusal:
    """A refusal that points at a place in the notation."""
    rest = text[at:].lstrip()
    place = f"at “{rest[:20]}” (character {len(text) - len(rest) + 1})" if rest else "at its end"
    return Refusal(f"I cannot read “{text}” {place}. {fix}")


def read_group(text: str, start: re.Match[str]) -> tuple[Group, str, int]:
    """The group that `start` opens, its usual spelling, and where it ends."""
    number, sides = int(start[1] or 1), start[2].upper()
    faces = range(-1, 2) if sides == "F" else range(1, (100 if sides == "%" else int(sides)) + 1)
    if number > MOST_DICE:
        raise Refusal(TOO_MANY_DICE)
    if not 1 < faces.stop <= MOST_SIDES + 1:
        raise misread(text, start.start(), f"A die has from 1 to {MOST_SIDES:,} sides.")
    if not number:
        raise misread(text, start.start(), "Roll at least one die.")

    spelling, at = f"{number}d{sides}", start.end()
    if at == len(text) or not (found := _MODIFIER.match(text, at)):
        return Group(number, faces), spelling, at
    rules: dict[str, Any] = {}
    while found:
        added, written = _read_modifier(text, found, faces)
        if added.keys() & rules.keys():
            raise misread(text, at, "These dice already have a rule of that kind. Give each kind once.")
        if spelling.endswith("!") and "hit" in added:
            written = "t" + written.removeprefix(">=")  # !>=8 would say which faces explode.
        rules |= added
        spelling, at = spelling + written, found.end()
        found = _MODIFIER.match(text, at)
    group = Group(number, faces, **rules)
    if fault := _fault(group, "miss" in rules):
        raise misread(text, start.end(), fault)
    return group, spelling, at


def _read_modifier(text: str, found: re.Match[str], faces: range) -> tuple[dict[str, Any], str]:
    if found["bang"]:
        return {"explode": faces[-1:]}, "!"
    if found["keep"]:
        word = found["keep"].strip().lower().replace("p", "d")
        word = {"k": "kh", "d": "dl"}.get(word, word)
        keep = Keep(int(found["number"] or 1), highest=word[1] == "h", drop=word[0] == "d")
        return {"keep": keep}, f"{word}{keep.number}"

    kind, face = found["kind"].lower(), int(found["face"])
    sign, purpose = found["sign"] or (">=" if kind == "t" else "="), _PURPOSE[kind]
    word = {"t": "", "rr": "r"}.get(kind, kind)
    if sign in "<>":
        strict = face + 1 if sign == ">" else face - 1
        fix = f"Write {word}{sign}={face} to include {face}, or {word}{sign}={strict} to leave it out."
        raise misread(text, found.start(), f"Bots disagree on what {sign}{face} means. {fix}")
    agreed = face == 1 or kind == "t" or found[0] == f"!{faces[-1]}"
    if not found["sign"] and not agreed:
        wide = ">=" if kind == "!" else "<="
        fix = f"Write {word}={face} for that face alone, or {word}{wide}{face} for a range."
        raise misread(text, found.start(), f"Bots disagree on what {kind}{face} means. {fix}")
    low, high = faces.start if sign == "<=" else face, faces[-1] if sign == ">=" else face
    rule: dict[str, Any] = {purpose: overlap(range(low, high + 1), faces)}
    if kind == "ro":
        rule["once"] = True
    return rule, f"{word}{sign if found['sign'] or kind == 't' else ''}{face}"


def _fault(group: Group, subtracts: bool) -> str:
    rerolled = NO_FACES if group.once else group.reroll
    if not (standing := len(group.faces) - len(rerolled)):
        return "Every face would be rerolled, so it would never stop. Reroll fewer faces."
    if group.explode and len(group.explode) - len(overlap(rerolled, group.explode)) == standing:
        return "Every face would explode, so it would never stop. Explode fewer faces."
    if subtracts and group.hit is None:
        return "f subtracts from a count of successes. Give the target too, as in 7d10>=6f1."
    if group.keep and group.keep.number > group.number and not group.explode:
        return "That keeps or drops more dice than it rolls. Roll more, as in 2d20kh1."
    return ""
