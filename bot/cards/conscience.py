"""The GM's Conscience desk."""

from collections.abc import Iterator

from bot.cards.card import Blank, Button, Card, Form, Menu, Section, card_for, stamp
from bot.cards.controls import Mode
from engine.actions import conscience, marks, questions
from engine.actions.conscience import Checked, Log, Standing
from engine.actions.marks import MarkList, MarkShown, Naming
from engine.actions.questions import Asked
from engine.store.rolls import Tone
from engine.wheel.conscience import LADDER, advice, forbidden
from engine.words import LONGEST_NAME, capital, listed


def _humanity(standing: Standing) -> str:
    known, true = standing.character.sheet.humanity, standing.true_humanity
    text = f"True Humanity {true}." + (f" The player knows Humanity {known}." if known != true else "")
    return text + (
        f" {standing.character.name} becomes an NPC when this is revealed." if known > true == 0 else ""
    )


def _working(result: Checked) -> Iterator[str]:
    check = result.check
    if check.act:
        yield f"Act {check.act}: {LADDER[check.act]}."
    if check.note:
        yield f"Note: {check.note}"
    yield check.working


def _effects(result: Checked) -> Iterator[str]:
    check = result.check
    yield "Loses 1 Humanity." if check.loss else "Loses no Humanity."
    if check.mark:
        yield f"Gains {check.mark}{', still hidden' if check.mark_is_hidden else ''}."
    elif check.owes_mark:
        yield "Choose a derangement or a gift from the Shadow."
    if check.remorse is not None:
        yield "Showed remorse." if check.remorse else "Showed no remorse."
    yield "Not yet revealed." if check.revealed_in is None else "Revealed."


def _decisions(result: Checked) -> Iterator[Button]:
    check = result.check
    if check.has_news:
        yield Button(
            "Reveal to player", conscience.reveal(check.character_id, "player", check.id), primary=True
        )
        yield Button("Reveal to table", conscience.reveal(check.character_id, "table", check.id))
    if check.mark and check.mark_is_hidden:
        yield Button(f"Name the {check.mark.kind}", marks.ask_hidden_name(check.id))
        yield Button("Cure", marks.cure_hidden(check.id), Mode.REPLACE)
    elif check.mark_is_hidden:
        yield Button("Derangement", conscience.choose(check.id, "derangement"), Mode.REPLACE)
        yield Button("Shadow gift", conscience.choose(check.id, "Shadow gift"), Mode.REPLACE)
    if not check.loss:
        yield Button("Remorse", conscience.remorse(check.id, True), Mode.REPLACE)
        yield Button("No remorse", conscience.remorse(check.id, False), Mode.REPLACE)


@card_for.register
def checked(result: Checked) -> Card:
    check, standing = result.check, result.standing
    tone: Tone = "dire" if check.verdict == "Botch" else "bad" if check.loss else "good"
    title = f"{standing.character.name}'s Conscience check: {check.verdict}"
    loss, *effects = _effects(result)
    sections = [
        Section(loss, [_humanity(standing), *effects]),
        Section("Remorse", [advice(standing.remorse)]),
    ]
    return Card(title, list(_working(result)), sections, list(_decisions(result)), tone=tone)


@card_for.register
def log(result: Log) -> Card:
    sections, choices, met = [], [], set()
    for place, one in enumerate(result.checks, 1):
        heading = f"{one.standing.character.name}: {one.check.verdict}"
        lines = [
            *_working(one),
            " ".join(_effects(one)),
            # It is the Humanity of today, so it goes with each character's newest check alone.
            "" if one.check.character_id in met else _humanity(one.standing),
            stamp(one.check.at, one.check.actor_id),
        ]
        met.add(one.check.character_id)
        sections.append(Section(heading, lines))
        choices.append(Button(f"{heading} ({place})", conscience.show(one.check.id)))
    older = (
        [Button("Older", conscience.log(result.character_id, result.checks[-1].check.id), Mode.REPLACE)]
        if result.more
        else []
    )
    lines = [] if sections else ["No checks have been made."]
    return Card(result.title, lines, sections, older, [Menu("Open a check", choices)], pager=result.pager)


@card_for.register
def asked(result: Asked) -> Card:
    question, standing = result.question, result.standing
    acts = forbidden(standing.true_humanity)
    sections = [
        Section("Humanity", [_humanity(standing), f"A check is due for {listed(acts)}." if acts else ""]),
        Section("Remorse", [advice(standing.remorse)]),
    ]
    buttons = [
        Button("Yes", questions.answer(question.id, "yes"), primary=True),
        Button("No", questions.answer(question.id, "no")),
        Button("Decline to say", questions.answer(question.id, "declined")),
    ]
    title = f"{standing.character.name} asks: would this call for a check?"
    return Card(title, [f"“{question.text}”"], sections, buttons)


@card_for.register
def mark_list(result: MarkList) -> Card:
    character = result.character
    known = {
        f"{mark.number}. {capital(mark)}": marks.show(character.id, mark.number)
        for mark in character.sheet.marks
    }
    hidden = {
        f"Hidden {place}. {capital(check.mark)}": conscience.show(check.id)
        for place, check in enumerate(result.hidden, 1)
    }
    choices = [Button(label, call) for label, call in (known | hidden).items()]
    lines = [choice.label for choice in choices] or ["There are none."]
    menus = [Menu("Name, resize, reveal or cure", choices)]
    return Card(
        f"{character.name}'s derangements and gifts", lines, menus=menus, pager=marks.listing(character.id)
    )


@card_for.register
def mark_shown(result: MarkShown) -> Card:
    buttons = [
        Button("Name or resize", marks.ask_name(result.character.id, result.mark.number), primary=True),
        Button("Cure", marks.cure(result.character.id, result.mark.number)),
    ]
    return Card(f"{result.character.name} has {result.mark}", buttons=buttons)


@card_for.register
def naming(result: Naming) -> Form:
    blanks = [
        Blank("Name", result.mark.name or "", longest=LONGEST_NAME),
        Blank("Points", str(result.mark.points), "Its size, as if it were a Flaw", longest=4),
    ]
    return Form(f"Name the {result.mark.kind}", blanks, result.submit, Mode.REPLACE)
