"""Cards that carry a file: exports, printed sheets and charts."""

from functools import partial
from itertools import pairwise

from bot.cards.card import Card, File, card_for
from bot.cards.charts import course
from bot.cards.paper import paper
from bot.cards.sheet import hidden_section, nature, prose, trait_sections
from engine.actions.archive import Export
from engine.actions.sheet import Course, Printed
from engine.store.files import file_name
from engine.words import counted


@card_for.register
def export(result: Export) -> Card:
    return Card(result.title, [result.about], file=File(result.name, result.about, lambda: result.content))


@card_for.register
def printed(result: Printed) -> Card:
    held = result.character.sheet
    sections = [
        ("Tracks", held.tracks()),
        *((one.heading, one.lines) for one in trait_sections(held, on_paper=True)),
    ]
    draw = partial(paper, held.name, f"{result.campaign} · {nature(held)}", sections, prose(held))
    about = "A one-page sheet, with nothing hidden on it."
    return Card(held.name, [about], file=File(file_name(held.name, "pdf"), about, draw))


@card_for.register
def charted(result: Course) -> Card:
    held, track = result.character.sheet, result.track
    names = [track, "Limit"] if track == "Taint" else [track]
    series = {name: [levels.get(name) for levels in result.levels] for name in names}
    if result.hidden and track == "Humanity":
        series["True Humanity now"] = [result.hidden.true_humanity for _ in result.levels]
    counts = [levels.get("Derangements", 0) for levels in result.levels]
    marks = [place for place, (before, after) in enumerate(pairwise(counts), 1) if after > before]
    values = [value for value in series[track] if value is not None] or [held.levels()[track]]
    lines = [f"{track} began at {values[0]}, ranged from {min(values)} to {max(values)} and is {values[-1]}."]
    lines += [f"{counted(len(marks), 'derangement')} marked."] if marks else []
    title = f"{held.name}: {track}"
    sections = hidden_section(result.hidden if track == "Humanity" else None)
    return Card(
        title,
        lines,
        sections,
        file=File("chart.png", f"Line chart. {' '.join(lines)}", partial(course, title, series, marks)),
    )
