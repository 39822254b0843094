"""The builder's panel and forms."""

from bot.cards.card import Blank, Button, Card, Form, Led, Menu, Section, card_for, rows
from bot.cards.controls import Mode
from engine.actions import builder, sheet
from engine.actions.builder import Building, PageOpened
from engine.store.rolls import Tone
from engine.words import capital, clipped, counted

MOST_LISTED = 10


def _some(lines: list[str]) -> list[str]:
    rest = len(lines) - MOST_LISTED
    return [clipped(line, 300) for line in lines[:MOST_LISTED]] + ([f"And {rest} more."] if rest > 0 else [])


@card_for.register
def building(result: Building) -> Card:
    character, audit = result.character, result.audit
    if audit.problems:
        state = f"{counted(len(audit.problems), 'thing')} to fix"
    else:
        state = "legal so far" if audit.unspent else "legal and complete"
    headline, *spending = audit.spending
    lines = [Led(headline), *rows(character.sheet.tracks()), *_some(result.remarks)]
    complete = not audit.problems and not audit.unspent
    if complete and not character.sheet.approved and not character.npc:
        lines.append("Ask a GM for /character approve. You can play meanwhile.")
    sections = [
        Section("Not saved: open the form again to mend what you typed", _some(result.unread)),
        Section("To fix", _some(audit.problems)),
        Section("Left to spend", _some(audit.unspent)),
        Section("Spent", rows(spending)),
        Section("Good to know", audit.advice),
    ]
    buttons = [
        Button(page.title, builder.open_page(character.id, place), primary=not complete and not place)
        for place, page in enumerate(builder.pages(character.sheet))
    ]
    buttons.append(Button("Random", builder.randomise(character.id), Mode.REPLACE))
    buttons.append(Button("Show sheet", sheet.show(character.id, False), primary=complete))
    menus = [
        Menu(
            f"{note}: {character.sheet.notes.get(note, 'choose')}",
            [
                Button(capital(value), builder.choose(character.id, note, place), Mode.REPLACE)
                for place, value in enumerate(values)
            ],
        )
        for note, values in result.choices.items()
    ]
    title = f"Building {character.name}: {state}"
    tone: Tone = "bad" if audit.problems or result.unread else "plain" if audit.unspent else "good"
    return Card(title, lines, sections, buttons, menus, tone, pager=builder.show(character.id))


@card_for.register
def page_opened(result: PageOpened) -> Form:
    blanks = [Blank(box.label, text, box.hint) for box, text in result.texts.items()]
    return Form(result.title, blanks, builder.save(result.character_id, result.number, []), Mode.REPLACE)
