"""Cards for rolls, weaves and contests."""

from collections.abc import Iterator
from dataclasses import replace

from bot.cards.card import Button, Card, Led, Section, card_for
from bot.cards.changes import luck_buttons, next_steps
from bot.cards.controls import Mode
from engine.actions import contest, roll, taint
from engine.actions.contest import Challenge, Contested
from engine.actions.roll import Glimpse, Rolled
from engine.store.rolls import Throwing
from engine.wheel.sheet import WheelSheet

_SECRECY = {
    "me": "Secret: only you see this.",
    "gm": "Secret: only the roller and the GMs see this.",
    "blind": "Blind: only the GMs see this.",
}


def _labelled(throwing: Throwing, text: str) -> str:
    return f"{throwing.label}: {text}" if throwing.label else text


def _follow_ups(result: Rolled) -> Iterator[Button]:
    kept, character = result.roll, result.character
    if character:
        yield from luck_buttons(character, kept)
        failure = kept.record.failure
        if (
            failure
            and failure.ones
            and isinstance(character.sheet, WheelSheet)
            and character.sheet.gathers_taint
        ):
            yield Button("Add taint: it was a weave", taint.add_roll(character.id, kept.event))
    if result.change:
        yield from next_steps(result.change)


@card_for.register
def rolled(result: Rolled) -> Card:
    kept, request, throwings = result.roll, result.roll.record.request, result.roll.record.throwings
    verb = "weaves" if request and request.weave else "rolls"
    if len(throwings) == 1:
        (only,) = throwings
        card = Card(
            f"{kept.record.roller} {verb}: {only.verdict}", [only.label, only.working], tone=only.tone
        )
    else:
        each = [Led(_labelled(one, f"{one.verdict}."), one.working) for one in throwings]
        card = Card(f"{kept.record.roller} {verb} {len(throwings)} times", each)

    buttons = list(_follow_ups(result))
    if kept.secret:
        buttons.append(Button("Reveal", roll.reveal(kept.event)))
    if request and request.goal is not None:
        if request.progress < request.goal:
            buttons.append(Button("Roll on", roll.again(kept.event, "ask"), Mode.ONCE, primary=True))
    elif request and not result.for_gm:
        buttons.append(Button("Roll again", roll.again(kept.event, "ask")))
    lines = [*card.lines, *result.consequences, _SECRECY.get(kept.secret or "", "")]
    return replace(card, lines=lines, buttons=buttons)


@card_for.register
def glimpse(result: Glimpse) -> Card:
    throwings = result.roll.record.throwings
    return Card(f"An NPC rolls: {', '.join(one.verdict for one in throwings)}", tone=throwings[0].tone)


@card_for.register
def challenge(result: Challenge) -> Card:
    lines = [f"{result.defender}'s player or a GM presses Resist. Then both sides roll."]
    resist = Button("Resist", contest.ask_resistance(result.event), primary=True)
    return Card(f"{result.aggressor} contests {result.defender}", lines, buttons=[resist])


@card_for.register
def contested(result: Contested) -> Card:
    sections, buttons = [], []
    for side in result.sides:
        (throwing,) = side.roll.record.throwings
        if result.discreet and side.character and side.character.npc:
            sections.append(Section("An NPC", [throwing.verdict]))
            continue
        heading = f"{side.roll.record.roller}: {throwing.verdict}"
        # An attack's working holds its target's Defence.
        working = "" if result.discreet and len(result.sides) == 1 else throwing.working
        sections.append(Section(heading, [throwing.label, working or "Against an NPC.", *side.consequences]))
        named = f" ({side.roll.record.roller})" if len(result.sides) > 1 else ""
        buttons += [replace(button, label=button.label + named) for button in _follow_ups(side)]
    return Card(result.verdict, sections=sections, buttons=buttons)
