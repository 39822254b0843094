"""Wounds and healing in either game."""

from engine.darkness import wounds
from engine.darkness.sheet import DarknessSheet, Location
from engine.games.sheets import AnySheet
from engine.refusal import Refusal
from engine.wheel import health


def wounded(sheet: AnySheet, amount: int, location: Location | None) -> tuple[AnySheet, list[str]]:
    _check_amount(amount)
    if isinstance(sheet, DarknessSheet):
        return wounds.wounded(sheet, amount, location)
    after, line = health.wounded(sheet, amount)
    return after, [line]


def healed(sheet: AnySheet, amount: int | None, location: Location | None) -> tuple[AnySheet, list[str]]:
    """With no amount, heal everything."""
    _check_amount(amount)
    if isinstance(sheet, DarknessSheet):
        return wounds.healed(sheet, amount, location)
    after, line = health.wounded(sheet, -(amount or health.WORST))
    return after, [line]


def _check_amount(amount: int | None) -> None:
    if amount is not None and amount < 1:
        raise Refusal(f"The amount is 1 or more, not {amount}.")
