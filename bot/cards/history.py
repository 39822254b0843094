"""Cards that read the ledger."""

from bot.cards.card import Button, Card, Section, card_for, stamp
from bot.cards.controls import Mode
from engine.actions import history
from engine.actions.history import History
from engine.store.ledger import Entry
from engine.words import clipped


def _section(name: str, entry: Entry, xp_only: bool) -> Section:
    undone = " (undone)" if entry.undone else ""
    heading = f"{entry.number}. {name} {entry.verdict}{undone}"
    if xp_only:
        heading = f"{entry.xp:+} XP, leaving {entry.after['xp']}{undone}"
    return Section(heading, [clipped("\n".join(entry.lines), 320), stamp(entry.at, entry.actor_id)])


@card_for.register
def entries(result: History) -> Card:
    character = result.character
    character_id = character.id if character else None
    if character and result.xp_only:
        title = f"{character.name}'s XP log: XP {character.sheet.xp}"
    else:
        title = f"{character.name}'s history" if character else "The campaign's history"
    buttons = []
    if result.more:
        older = history.show(character_id, result.xp_only, result.entries[-1][1].id)
        buttons.append(Button("Older", older, Mode.REPLACE))
    if result.paged:
        buttons.append(Button("Newest", history.show(character_id, result.xp_only, None), Mode.REPLACE))
    sections = [_section(name, entry, result.xp_only) for name, entry in result.entries]
    return Card(title, [] if sections else ["Nothing has been recorded yet."], sections, buttons)
