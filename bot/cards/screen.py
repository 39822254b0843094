"""The GM's screen."""

from collections.abc import Iterator
from dataclasses import replace

from bot.cards.card import Button, Card, Menu, Section, card_for, rows
from bot.cards.controls import Mode
from engine.actions import builder, conscience, marks, questions, roll, screen
from engine.actions.screen import Screen
from engine.darkness.sheet import BASE_BOXES
from engine.store.characters import AnyCharacter
from engine.wheel.conscience import true_humanity
from engine.wheel.sheet import WheelSheet
from engine.words import counted

MOST_NAMED = 5


def _row(character: AnyCharacter, lost: int) -> Section:
    held = character.sheet
    if isinstance(held, WheelSheet):
        more = [f"True Humanity {true_humanity(held, lost)}"]
        more += [f"Room for {held.taint_limit - held.taint - 1} more taint"] if held.gathers_taint else []
    else:
        more = [held.wound_track(place) for place in BASE_BOXES if held.passes(place)] or ["No wounds"]
        more += ["Shock check due"] if held.shock_due else []
    return Section(character.name, [*rows(held.tracks()), *rows(more)])


def _waiting(result: Screen) -> Iterator[Button]:
    cast = result.characters
    for question in result.questions:
        yield Button(f"Question from {cast[question.character_id].name}", questions.show(question.id))
    for check in result.checks:
        yield Button(f"Check on {cast[check.character_id].name}: {check.verdict}", conscience.show(check.id))
    for one in cast.values():
        for mark in one.sheet.marks if isinstance(one.sheet, WheelSheet) else ():
            if not mark.name:
                yield Button(
                    f"Name the {mark.points}-point {mark.kind} of {one.name}",
                    marks.ask_name(one.id, mark.number),
                )
    for one in cast.values():
        if one.sheet.in_play and not one.npc and not one.sheet.approved:
            yield Button(f"Approve {one.name}", builder.approve(one.id, None))


@card_for.register
def shown(result: Screen) -> Card:
    waiting = list(_waiting(result))
    party = [one for one in result.characters.values() if one.sheet.in_play and not one.npc]
    listed = [choice.label for choice in waiting[:MOST_NAMED]]
    listed += [f"And {len(waiting) - MOST_NAMED} more in the menu."] if waiting[MOST_NAMED:] else []
    sections = [Section("Awaiting you", listed), *(_row(one, result.losses.get(one.id, 0)) for one in party)]
    secret = [
        Button(f"{kept.record.roller}: {kept.record.throwings[0].verdict}", roll.show(kept.event))
        for kept in result.rolls
    ]
    return Card(
        f"{result.campaign}: {counted(len(waiting), 'decision')} to make"
        if waiting
        else f"{result.campaign}: nothing awaits you",
        [] if party else ["The party has no characters yet."],
        sections,
        [
            *(replace(first, primary=True) for first in waiting[:1]),
            Button("Refresh", screen.show(), Mode.REPLACE),
        ],
        [Menu("Decide", waiting), Menu("Secret rolls", secret)],
        pager=screen.show(),
    )
