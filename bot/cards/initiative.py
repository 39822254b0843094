"""The initiative order."""

from bot.cards.card import Button, Card, card_for
from engine.actions import initiative
from engine.actions.initiative import Order

SHOWN = 20
"""The order must stay one message, so a longer one shows the part around whoever is acting."""


@card_for.register
def order(result: Order) -> Card:
    fight = result.fight
    first = max(0, min(fight.turn - 2, len(fight.order) - SHOWN))
    everyone = [f"{place}) {one.name}: {one.shown}" for place, one in enumerate(fight.order, 1)]
    lines = [f"▶ {line}" if place == fight.turn else line for place, line in enumerate(everyone)]
    lines = lines[first : first + SHOWN]
    if len(fight.order) > SHOWN:
        lines.append(f"{len(fight.order)} in all.")
    buttons = [
        Button("Join", initiative.join(None, []), primary=not fight.order),
        Button("Next turn", initiative.advance(result.moment), primary=bool(fight.order)),
        Button("End fight", initiative.end(fight.event)),
    ]
    if not fight.order:
        return Card(
            "Roll for initiative",
            ["Players press Join. The GM adds NPCs with /initiative add."],
            buttons=buttons,
        )
    return Card(f"Round {fight.round}: {fight.order[fight.turn].name}'s turn", lines, buttons=buttons)
