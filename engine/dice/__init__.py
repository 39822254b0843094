"""Dice notation, rolling and odds. This package knows no game."""

from engine.dice.rolling import roll
from engine.dice.source import Cup, Dice, system_dice

__all__ = ["Cup", "Dice", "roll", "system_dice"]
