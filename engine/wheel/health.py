"""Health levels and what they cost."""

from dataclasses import replace

from engine.refusal import Refusal
from engine.wheel.sheet import HEALTH, WheelSheet

WORST = len(HEALTH) - 1


def penalty(sheet: WheelSheet) -> int:
    dice = HEALTH[sheet.wounds][1]
    if dice is None:
        raise Refusal(f"{sheet.name} is Incapacitated and cannot act. A GM heals with /wound heal.")
    return dice


def wounded(sheet: WheelSheet, levels: int) -> tuple[WheelSheet, str]:
    """Take health levels, or with a negative number get them back."""
    after = replace(sheet, wounds=max(0, min(WORST, sheet.wounds + levels)))
    if after == sheet:
        raise Refusal(f"{sheet.name} is already {sheet.health_track}, so there is nothing to change.")
    return after, f"Health: {after.health_track}, with {after.wounds} of {WORST} levels lost."
