"""A character sheet as a one-page PDF. Safe to call from a worker thread."""

import io
import math
import re
import threading
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from bot.cards.charts import drawable, font_file

if TYPE_CHECKING:
    from reportlab.pdfgen.canvas import Canvas

Section = tuple[str, Sequence[str]]

# In points. The page is A4, and the foot is deep enough to lose if it is printed on Letter.
_WIDTH, _HEIGHT = 595.28, 841.89
_MARGIN, _FOOT, _GUTTER = 40, 56, 16
_ACROSS = _WIDTH - 2 * _MARGIN
_PLAIN, _BOLD = "DejaVuSans", "DejaVuSans-Bold"
_INK, _ACCENT, _FAINT, _BAND = "#22252b", "#7a2418", "#6b6b6b", "#f3efe6"
_LEADING = 1.45
_LAYOUTS = ((3, 10.0), (3, 9.0), (3, 8.0), (4, 7.0), (4, 6.0))
"""Columns and type size, from the roomiest to the tightest."""
_PROSE_SHARE = 0.25
"""How much of the page prose may claim before the traits have had their fill."""
_MOST_BAND_ROWS = 3
_GAUGE = re.compile(r"[●○■□][●○■□ ]*$")

_DRAWING = threading.Lock()
"""reportlab's fonts are shared between documents."""


class _Row(NamedTuple):
    text: str
    gauge: str = ""
    """Dots or boxes, set against the right edge."""
    heading: bool = False
    continues: bool = False


def paper(title: str, subtitle: str, sections: Sequence[Section], prose: Sequence[tuple[str, str]]) -> bytes:
    """The first section is a band across the top. What cannot fit on the page is cut, and marked so."""
    from reportlab.pdfbase import pdfmetrics, ttfonts
    from reportlab.pdfgen.canvas import Canvas

    with _DRAWING:
        for font in {_PLAIN, _BOLD}.difference(pdfmetrics.getRegisteredFontNames()):
            pdfmetrics.registerFont(ttfonts.TTFont(font, str(font_file(font))))
        file = io.BytesIO()
        page = Canvas(file, pagesize=(_WIDTH, _HEIGHT), invariant=True)
        page.setTitle(drawable(title))
        top = _masthead(page, title, subtitle)
        if sections and sections[0][1]:
            top = _band(page, sections[0][1], top)
        _body(page, [each for each in sections[1:] if each[1]], [each for each in prose if each[1]], top)
        page.showPage()
        page.save()
        return file.getvalue()


def _masthead(page: "Canvas", title: str, subtitle: str) -> float:
    title, top = drawable(title, _BOLD), _HEIGHT - _MARGIN - 22
    size = max(12, min(26, _ACROSS / (_width(title, 1, _BOLD) + 0.1)))
    _write(page, _MARGIN, top, _cut(title, _ACROSS, size, _BOLD), size, _BOLD)
    _write(page, _MARGIN, top - 19, _cut(drawable(subtitle), _ACROSS, 10), 10, colour=_FAINT)
    _rule(page, _MARGIN, top - 29, _ACROSS, 1.6)
    return top - 29


def _band(page: "Canvas", tracks: Sequence[str], top: float) -> float:
    size, step, room = 10.5, 19, _ACROSS - 24
    rows: list[list[str]] = [[]]
    for track in (_cut(drawable(each, _BOLD), room, size, _BOLD) for each in tracks):
        if rows[-1] and sum(_width(each, size, _BOLD) + 14 for each in (*rows[-1], track)) - 14 > room:
            rows.append([])
        rows[-1].append(track)
    if rows[_MOST_BAND_ROWS:]:
        rows[_MOST_BAND_ROWS:] = [["…"]]
    depth = len(rows) * step + 12
    page.setFillColor(_BAND)
    page.rect(_MARGIN, top - depth - 0.8, _ACROSS, depth, stroke=0, fill=1)
    for number, row in enumerate(rows, 1):
        widths = [_width(track, size, _BOLD) for track in row]
        gap, left = min(40, (room - sum(widths)) / max(1, len(row) - 1)), _MARGIN + 12.0
        for track, width in zip(row, widths, strict=True):
            _write(page, left, top - number * step - 1, track, size, _BOLD)
            left += width + gap
    return top - depth


def _body(page: "Canvas", sections: Sequence[Section], prose: Sequence[tuple[str, str]], top: float) -> None:
    top -= 8
    for count, size in _LAYOUTS:
        width, step = (_ACROSS - (count - 1) * _GUTTER) / count, size * _LEADING
        room = int((top - _FOOT) / step)
        blocks = [list(_rows(section, width, size)) for section in sections]
        stories = [list(_rows((name, text.splitlines()), _ACROSS, size, indent="")) for name, text in prose]
        depth = room - min(sum(len(story) + 1 for story in stories), int(room * _PROSE_SHARE))
        columns = _balanced(blocks, count, depth)
        if len(columns) <= count:
            break
    else:
        left_out = [columns[count - 1].pop(), *(row for column in columns[count:] for row in column)]
        lines = sum(bool(row.text) and not row.heading and not row.continues for row in left_out)
        columns[count - 1].append(_Row(f"… and {lines:,} more"))
        del columns[count:]
    for number, column in enumerate(columns):
        _column(page, column, _MARGIN + number * (width + _GUTTER), top, width, size)
    used = max(map(len, columns))
    _column(page, _shared(stories, room - used), _MARGIN, top - used * step, _ACROSS, size)


def _rows(section: Section, width: float, size: float, indent: str = "   ") -> Iterator[_Row]:
    heading, lines = section
    yield _Row(_cut(drawable(heading.upper(), _BOLD), width, size * 0.9, _BOLD), heading=True)
    for line in filter(None, map(drawable, lines)):
        found = _GAUGE.search(line)
        gauge = found[0] if found else ""
        text, beside = line.removesuffix(gauge), width - _width(f" {gauge}", size)
        if beside > width / 2 or _width(text, size) <= beside:
            first, *rest = _wrapped(text, beside, size, indent)
            rows = [_Row(first, gauge), *map(_Row, rest)]
        else:
            rows = [*map(_Row, _wrapped(text, width, size, indent))]
            rows += [_Row("", part) for part in _wrapped(gauge, width, size, "")]
        yield rows[0]
        yield from (row._replace(continues=True) for row in rows[1:])


def _balanced(blocks: list[list[_Row]], count: int, deepest: int) -> list[list[_Row]]:
    """The shallowest columns that hold every block, with blocks kept whole if they can be."""
    shallowest = max(3, math.ceil(sum(map(len, blocks)) / count))
    for whole in True, False:
        for depth in range(shallowest, deepest + 1):
            if whole and any(depth < len(block) <= deepest for block in blocks):
                continue
            if len(columns := _flowed(blocks, depth, whole)) <= count:
                return columns
    return _flowed(blocks, deepest, whole=False)


def _flowed(blocks: list[list[_Row]], depth: int, whole: bool) -> list[list[_Row]]:
    columns: list[list[_Row]] = [[]]
    for block in blocks:
        together = len(block) if whole and len(block) <= depth else 2
        if len(columns[-1]) + 1 + together > depth and columns[-1]:
            columns.append([])
        elif columns[-1]:
            columns[-1].append(_Row(""))
        for row in block:
            if len(column := columns[-1]) == depth:
                # A line that wraps moves on in one piece, under its heading again.
                start = max(at for at, each in enumerate([*column, row]) if not each.continues)
                start = start if start > 1 and not column[start - 1].heading else depth
                columns[-1:] = column[:start], [block[0], *column[start:]]
            columns[-1].append(row)
    return columns


def _shared(stories: list[list[_Row]], room: int) -> list[_Row]:
    """Fit stories into `room` rows by cutting the longest first."""
    stories = stories[: room // 3]
    longest = room
    while sum(min(len(story), longest) + 1 for story in stories) > room:
        longest -= 1
    rows: list[_Row] = []
    for story in stories:
        rows += [_Row(""), *story[:longest]]
        if len(story) > longest:
            rows[-1] = _Row(rows[-1].text[:-4].rsplit(" ", 1)[0] + " …")
    return rows


def _column(page: "Canvas", rows: list[_Row], left: float, top: float, width: float, size: float) -> None:
    for number, row in enumerate(rows, 1):
        baseline = top - number * size * _LEADING
        if row.heading:
            _write(page, left, baseline + size * 0.3, row.text, size * 0.9, _BOLD, _ACCENT)
            _rule(page, left, baseline - size * 0.1, width, 0.5)
            continue
        _write(page, left, baseline, row.text, size)
        if row.gauge:
            _write(page, left + width - _width(row.gauge, size), baseline, row.gauge, size)


def _wrapped(text: str, width: float, size: float, indent: str) -> list[str]:
    lines = [""]
    for word in text.split():
        if _width(joined := f"{lines[-1]} {word}" if lines[-1] else word, size) <= width:
            lines[-1] = joined
            continue
        if lines[-1]:
            lines.append(indent)
        lines[-1] += word
        while (fits := _fitting(lines[-1], width, size)) < len(lines[-1]):
            lines[-1:] = lines[-1][:fits], indent + lines[-1][fits:]
    return lines


def _cut(text: str, width: float, size: float, font: str = _PLAIN) -> str:
    if _width(text, size, font) <= width:
        return text
    return text[: _fitting(text, width - _width("…", size, font), size, font)].rstrip() + "…"


def _fitting(text: str, width: float, size: float, font: str = _PLAIN) -> int:
    """How many characters of `text` fit in `width`."""
    for count, character in enumerate(text):
        width -= _width(character, size, font)
        if width < 0:
            return count
    return len(text)


def _width(text: str, size: float, font: str = _PLAIN) -> float:
    from reportlab.pdfbase.pdfmetrics import stringWidth

    return stringWidth(text, font, size)


def _write(
    page: "Canvas", x: float, y: float, text: str, size: float, font: str = _PLAIN, colour: str = _INK
) -> None:
    page.setFont(font, size)
    page.setFillColor(colour)
    page.drawString(x, y, text)


def _rule(page: "Canvas", x: float, y: float, width: float, thickness: float) -> None:
    page.setStrokeColor(_ACCENT)
    page.setLineWidth(thickness)
    page.line(x, y, x + width, y)
