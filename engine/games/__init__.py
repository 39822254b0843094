"""The one place that picks between the two games."""

from engine.games.advancement import game_ended, paid, purchase, shop
from engine.games.creation import approved, at_random, audit, choices, chosen, filled, pages, reopened
from engine.games.harm import healed, wounded
from engine.games.rewriting import rewritten
from engine.games.sheets import AnySheet, blank, check_whole, knowing

__all__ = [
    "AnySheet",
    "approved",
    "at_random",
    "audit",
    "blank",
    "check_whole",
    "choices",
    "chosen",
    "filled",
    "game_ended",
    "healed",
    "knowing",
    "pages",
    "paid",
    "purchase",
    "reopened",
    "rewritten",
    "shop",
    "wounded",
]
