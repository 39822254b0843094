"""Results as Discord messages, buttons and forms. Each module registers the cards for its results."""

from bot.cards import (  # noqa: F401
    builder,
    campaign,
    changes,
    conscience,
    files,
    history,
    initiative,
    odds,
    privacy,
    rolls,
    screen,
    sheet,
)
from bot.cards.card import Card, Form, card_for

__all__ = ["Card", "Form", "card_for"]
