"""Reading traits from text as people write or paste it."""

import functools
import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass

from engine.refusal import Refusal
from engine.sheets.lookup import exactly
from engine.sheets.sheet import TRACKS, Sheet
from engine.words import as_typed, clipped, fold, one_line

_FULL, _EMPTY = "●•⬤⚫◉", "○◦⚪◯"
_DOTS = f"[{_FULL}{_EMPTY}](?: ?[{_FULL}{_EMPTY}])*"
_GAP = r"""[\s,;:=|"*]"""
_RATING = re.compile(
    rf"""(?P<name> [^\W\d_] [^0-9()\t,;:=|"*{_FULL}{_EMPTY}+]*? )
    (?: \s*\( (?P<before>[^()]*[^\W\d][^()]*) \) )? (?:{_GAP}|-\s|\.\.+)*
    (?: \(? (?P<number> [+-]?[0-9]{{1,3}}(?:,[0-9]{{3}})+ | [+-]?[0-9]+ ) (?:\.0+)? \)? (?![0-9]|\.[0-9])
            (?: \s*/\s* (?P<of>[0-9]+) )? (?: \s*{_DOTS} )?
      | (?P<dots>{_DOTS}) )
    (?: \s*\( (?P<after>[^()]*) \) )?""",
    re.X,
)
_FILLER = re.compile(rf"(?:{_GAP}|-(?![0-9])|\.(?![0-9])|[/&]|and\b|[{_FULL}](?=\s+[^\W\d]))*")
_CELLS = re.compile(r"[\t,;|]")
_COLUMN_HEADS = "trait name value rating score dot level stat attribute ability abilities skill virtue"


@dataclass(frozen=True)
class Rated:
    """A name with a number: `Melee (swords) 4`, or `Willpower 6/7` where `of` is 7."""

    name: str
    value: int
    of: int | None = None
    remarks: tuple[str, ...] = ()


@dataclass(frozen=True)
class Noted:
    name: str
    text: str


@dataclass(frozen=True)
class Heading:
    text: str


Statement = Rated | Noted | Heading


def read_statements(text: str, sheet: Sheet) -> list[Statement]:
    statements: list[Statement] = []
    for line in _upright([one for one in as_typed(text).splitlines() if one.strip(" \t,;|\"-")]):
        opening = all(isinstance(statement, Heading) for statement in statements)
        at = 0
        for found in _keyed(type(sheet)).finditer(line):
            statements += _ratings(line[at : found.start()], sheet, opening)
            statements.append(_keyed_statement(found, sheet))
            at, opening = found.end(), False
        statements += _ratings(line[at:], sheet, opening)
    if statements and all(isinstance(statement, Heading) for statement in statements):
        raise _unrated(text)
    return statements


def _upright(lines: list[str]) -> Iterator[str]:
    """Pair a spreadsheet's row of names with the row of numbers under it."""
    rows = [[cell.strip(' "') for cell in _CELLS.split(line)] for line in lines]
    paired = False
    for line, (names, below) in zip(lines, itertools.pairwise([*rows, []]), strict=True):
        if paired:
            paired = False
        elif len(names) == len(below) and not re.search("[0-9]", line) and _all_numbers(below):
            paired = True
            yield ", ".join(f"{name} {value}" for name, value in zip(names, below, strict=True) if value)
        else:
            yield line


def _all_numbers(cells: list[str]) -> bool:
    return all(re.fullmatch(rf"[+-]?[0-9]*|{_DOTS}", cell) for cell in cells)


@functools.cache
def _keyed(kind: type[Sheet]) -> re.Pattern[str]:
    """Matches what a keyword opens: `History: ...`, `Race: Elf` or `Merit: Status 2`."""
    short = "|".join(name for name, values in kind.NOTES.items() if values or name == "Race")
    notes, items = "|".join(kind.NOTES), "|".join(kind.ITEM_KINDS)
    return re.compile(
        rf"""\b(?P<short>(?-x:{short})) {_GAP}+ (?P<choice>[^\W\d][^,;\t"]*)
        | \b(?P<note>(?-x:{notes})) \s*[:=\t]\s* (?![0-9]+\s*(?:[,;\t]|$)|[\s{_FULL}{_EMPTY}])
            (?P<text>.*?) (?=;|$|,?\s+(?-x:{notes}):)
        | \b(?P<kind>{items}) (?:\s*[:\t]\s*|(?<=merit)\s+|(?<=flaw)\s+) (?P<item>[^,;\t]*?[^\W\d][^,;\t]*?)
            [\s:=]+ \(?(?P<points>[+-]?[0-9]{{1,9}})\)? (?=[\s,;]|$)""",
        re.I | re.X,
    )


def _keyed_statement(found: re.Match[str], sheet: Sheet) -> Statement:
    if found["kind"]:
        return Rated(one_line(found["item"]), int(found["points"]), remarks=(found["kind"],))
    name = exactly(found["short"] or found["note"], sheet.NOTES) or ""
    if found["short"] and re.search("[0-9]", found["choice"]):
        raise Refusal(f"I cannot tell where “{clipped(found[0], 60)}” ends. Put a comma after the {name}.")
    return Noted(name, (found["choice"] or found["text"]).strip(' ",\t'))


def _ratings(text: str, sheet: Sheet, opening: bool) -> Iterator[Statement]:
    at = 0
    while (filler := _FILLER.match(text, at)) and (at := filler.end()) < len(text):
        if found := _RATING.match(text, at):
            yield from _rating(found, sheet, opening)
            at, opening = found.end(), False
            continue
        cell = re.split(r'[\t,;|:"]', text[at:], maxsplit=1)[0]
        is_title = opening and not re.search("[0-9]", cell) and not exactly(cell, sheet.trait_names())
        if not is_title and not _is_heading(cell, sheet):
            raise _unrated(cell)
        yield Heading(cell.strip())
        at += len(cell)


def _rating(found: re.Match[str], sheet: Sheet, opening: bool) -> Iterator[Statement]:
    # Discord joins pasted rows into one line, so a heading may run into the first name.
    words = found["name"].split()
    known = [*sheet.trait_names(), *sheet.COUNTERS, f"Temporary {sheet.RESERVE}"]
    for cut in range(len(words)):
        heading, name = " ".join(words[:cut]), exactly(" ".join(words[cut:]), known)
        trait = sheet.trait(name or "")
        is_title = opening and (trait.start > 0 or trait.group == TRACKS) and cut > 1
        if name and (not cut or is_title or _is_heading(heading, sheet)):
            if cut:
                yield Heading(heading)
            words = words[cut:]
            break
    digits = (found["number"] or "").replace(",", "")
    if len(digits) > 13 or len(found["of"] or "") > 13:
        raise Refusal(f"The number after {clipped(found['name'], 64)} is too large.")
    value = int(digits) if digits else sum(dot in _FULL for dot in found["dots"])
    remarks = f"{found['before'] or ''},{found['after'] or ''}".split(",")
    of = int(found["of"]) if found["of"] else None
    yield Rated(" ".join(words).strip(" -."), value, of, tuple(filter(None, map(one_line, remarks))))


def _is_heading(text: str, sheet: Sheet) -> bool:
    groups = {trait.group for trait in sheet.TRAITS.values()}
    heads = {word.rstrip("s") for word in fold(" ".join([_COLUMN_HEADS, *groups, *sheet.ITEM_KINDS])).split()}
    return all(word.rstrip("s") in heads for word in fold(text).split())


def _unrated(text: str) -> Refusal:
    return Refusal(
        f"I cannot read “{clipped(one_line(text), 60)}”. Write each name with a whole number after it, "
        "as in: strength 3, stealth 2."
    )
