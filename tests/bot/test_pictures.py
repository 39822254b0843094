"""Charts and the printed sheet."""

import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas

from bot.cards.charts import bars, course, drawable
from bot.cards.paper import paper

pytestmark = pytest.mark.filterwarnings("error")

PNG = b"\x89PNG\r\n\x1a\n"
AWKWARD = "_Élaïda $\\oops{$ <b>&amp; 龍 🎲 do Avriny a'Roihan of the Red Ajah"
TRACKS = ("Tracks", ["Taint 15/17", "Willpower 6/7"])
TRAITS = [
    (f"Group {group}", [f"Trait {group}.{number} (swords and knives) ●●●●○" for number in range(8)])
    for group in range(9)
]
HISTORY = ("History", "She was born in Murandy. " * 160)


@pytest.fixture
def printed(monkeypatch):
    """The text put on the page, which must stay inside the margins."""
    texts, draw = [], Canvas.drawString

    def record(page, x, y, text):
        assert 39 < x <= x + stringWidth(text, page._fontname, page._fontsize) < 556
        assert 50 < y < 802
        texts.append(text)
        draw(page, x, y, text)

    monkeypatch.setattr(Canvas, "drawString", record)
    return texts


def pages(pdf):
    return len(re.findall(rb"/Type /Page\b", pdf))


@pytest.mark.parametrize(
    "heights",
    [{}, {"0": 0.0}, {AWKWARD: 0.5, "$\\oops{$": 0.5}, {str(total): 1e-4 for total in range(-5_000, 5_000)}],
    ids=["none", "flat", "awkward", "thousands"],
)
def test_bars_are_drawn_whatever_their_labels(heights):
    assert bars(AWKWARD, heights, percent=True).startswith(PNG)


@pytest.mark.parametrize("levels", [[3], [None], [None, 1, 2, None, 0] * 400], ids=len)
def test_a_course_is_drawn_at_any_length_and_with_gaps(levels):
    assert course(AWKWARD, {AWKWARD: levels, "$\\oops{$": levels}, [0]).startswith(PNG)


def test_the_same_picture_is_the_same_bytes_on_any_thread():
    def draw(_):
        chart = bars("Faces", {"1": 4, "2": 6}, percent=False, expected=5)
        return chart, paper("Taren", "", [TRACKS, *TRAITS], [])

    with ThreadPoolExecutor(2) as threads:
        assert len(set(threads.map(draw, range(2)))) == 1


def test_accents_are_kept_and_missing_glyphs_have_a_stand_in():
    assert drawable("E\u0301laïda\n龍\u200d") == "Élaïda \ufffd"


def test_a_full_sheet_keeps_every_trait_and_shortens_its_prose(printed):
    boxes = ("Wounds", ["Torso 0/40 " + " ".join(["□" * 10] * 4)])
    assert pages(paper(AWKWARD, AWKWARD, [TRACKS, *TRAITS, boxes], [HISTORY, ("Gear", "<b>Sword")])) == 1
    text = " ".join(printed)
    assert (text.count("Trait "), text.count("●●●●○"), text.count("□")) == (72, 72, 40)
    assert "<b>Sword" in printed
    assert "…" in text


def test_an_overfull_sheet_is_one_page_and_says_what_is_missing(printed):
    crowded = [("Tracks", [AWKWARD] * 9), ("W" * 64, ["W" * 4_000]), *TRAITS * 4]
    assert pages(paper("W" * 64, "W" * 200, crowded, [HISTORY] * 3)) == 1
    assert any(re.fullmatch(r"… and \d+ more", text) for text in printed)


def test_an_empty_sheet_is_one_page():
    assert pages(paper("", "", [], [])) == 1


def test_the_heavy_libraries_load_on_first_use(pytestconfig):
    code = (
        "import sys, bot.cards.paper, engine.wheel.odds;"
        "sys.exit(bool({'matplotlib', 'reportlab', 'icepool'} & set(sys.modules)))"
    )
    subprocess.run([sys.executable, "-c", code], check=True, cwd=pytestconfig.rootpath)
