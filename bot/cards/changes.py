"""Cards for changes to a sheet, each offering the likely next step."""

from collections.abc import Iterator

from bot.cards.card import Blank, Button, Card, Form, Menu, Section, card_for, rows
from bot.cards.controls import Mode
from engine.actions import builder, luck, marks, session, sheet, taint, wounds
from engine.actions.answers import Changed, Confirm, Notice, PartyChanged, Prompt
from engine.actions.session import Recap
from engine.actions.taint import TaintShown
from engine.darkness.sheet import DarknessSheet
from engine.sheets.sheet import Sheet
from engine.store.characters import Character
from engine.store.rolls import KeptRoll
from engine.wheel.sheet import WheelSheet
from engine.wheel.taint import is_near
from engine.words import capital

MOST_RESCUES = 5
"""More than this go in a menu."""


def cleanse_button(character: Character[Sheet]) -> Iterator[Button]:
    if isinstance(character.sheet, WheelSheet) and is_near(character.sheet):
        yield Button("Cleanse for 1 XP", taint.cleanse(character.id), Mode.ONCE, primary=True)


def luck_buttons(character: Character[Sheet], roll: KeptRoll | None) -> Iterator[Button]:
    """The exact Luck, or XP, that rescues a failed check."""
    check, held = roll.record.check if roll else None, character.sheet
    if roll and check and not check.passed and isinstance(held, DarknessSheet):
        for name, left in {"Luck": held.reserve, "XP": held.xp}.items():
            if 0 < check.distance <= left:
                rescue = luck.rescue(character.id, roll.event, check.distance, name == "XP")
                yield Button(f"Spend {check.distance} {name}", rescue, primary=name == "Luck")


def next_steps(change: Changed) -> Iterator[Button]:
    character, before, after = change.character, change.before, change.character.sheet
    if change.entry.kind == "creation":
        yield Button("Show sheet", sheet.show(character.id, False), primary=True)
        yield Button("Open builder", builder.show(character.id))
    if isinstance(after, WheelSheet) and isinstance(before, WheelSheet):
        for mark in after.marks:
            if mark.number > before.marks_gained and not mark.name:
                yield Button(f"Name the {mark.kind}", marks.ask_name(character.id, mark.number), primary=True)
        if (after.taint, after.spent) != (before.taint, before.spent):
            yield from cleanse_button(character)
    if isinstance(after, DarknessSheet) and after.shock_due and "wounds" in change.entry.after:
        yield Button("Shock check", wounds.shock_check(0, character.id, True), Mode.ONCE, primary=True)


@card_for.register
def notice(result: Notice) -> Card:
    return Card(result.title, result.lines)


@card_for.register
def confirm(result: Confirm) -> Card:
    buttons = [Button(label, call, Mode.ONE_OF) for label, call in result.ways.items()]
    return Card(result.question, [*result.lines, "Nothing has changed yet."], buttons=buttons, tone="bad")


@card_for.register
def prompt(result: Prompt) -> Form:
    blank = Blank(result.label, hint=result.hint, longest=result.longest)
    return Form(result.title, [blank], result.submit, Mode.ONCE if result.once else Mode.REPLACE)


@card_for.register
def changed(result: Changed) -> Card:
    buttons = [*luck_buttons(result.character, result.roll), *next_steps(result)]
    title = f"{result.character.name} {result.entry.verdict}"
    return Card(title, result.entry.lines, buttons=buttons, tone=result.tone)


def _share(change: Changed) -> str:
    """`Vesna: Failure`, since the party's title says what was rolled."""
    _, rolled, verdict = change.entry.verdict.rpartition(": ")
    return f"{change.character.name}{rolled or ' '}{verdict}"


@card_for.register
def party_changed(result: PartyChanged) -> Card:
    # A reason that everyone shares is said once.
    reasons = {tuple(one.entry.lines[:-1]) if not one.roll else () for one in result.changes}
    shared = reasons.pop() if len(reasons) == 1 else ()
    sections = [Section(_share(one), one.entry.lines[len(shared) :]) for one in result.changes]
    rescues = [
        Button(f"{button.label} ({one.character.name})", button.call)
        for one in result.changes
        for button in luck_buttons(one.character, one.roll)
    ]
    if len(rescues) > MOST_RESCUES:
        return Card(result.title, shared, sections, menus=[Menu("Rescue a failed check", rescues)])
    return Card(result.title, shared, sections, rescues)


@card_for.register
def taint_shown(result: TaintShown) -> Card:
    held = result.character.sheet
    lines = [
        f"{held.taint_limit - held.taint} more brings a derangement.",
        *rows([held.reserve_track, f"XP {held.xp}"]),
    ]
    buttons = [*cleanse_button(result.character), Button("Chart", sheet.chart("Taint", result.character.id))]
    sections = [Section("Derangements and gifts", [capital(mark) for mark in held.marks])]
    title = f"{held.name}: {held.taint_track}"
    return Card(title, lines, sections, buttons, tone="bad" if is_near(held) else "plain")


@card_for.register
def recap(result: Recap) -> Card:
    sections = [
        Section(change.character.name, [*result.moments.get(change.character.id, ()), *change.entry.lines])
        for change in result.changes
    ]
    points = [
        Button(one.character.name, session.memorable(one.character.id, one.entry.event))
        for one in result.changes
    ]
    lines = ["Each player may give another character 1 XP for something memorable."]
    return Card(
        f"Game {result.game} ends", lines, sections, menus=[Menu("Who was memorable?", points)], tone="good"
    )
