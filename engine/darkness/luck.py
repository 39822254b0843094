"""Spending Luck, or XP in its place."""

from dataclasses import replace

from engine.darkness.check import CheckRoll
from engine.darkness.sheet import DarknessSheet
from engine.refusal import Refusal


def pay(sheet: DarknessSheet, points: int, with_xp: bool) -> tuple[DarknessSheet, str]:
    if with_xp:
        after = sheet.paying(points, "That")
        return after, f"Spent {points} XP, for good. XP {after.xp}."
    after = sheet.spending(points)
    return after, f"Spent {points} Luck. {after.reserve_track}."


def nudge(sheet: DarknessSheet, roll: CheckRoll, points: int) -> tuple[DarknessSheet, CheckRoll, list[str]]:
    """Move a die toward its target. A rescue takes back what the failure cost."""
    if roll.check.target < 1:
        raise Refusal(f"No die can reach a target of {roll.check.target}, so Luck cannot help.")
    if not roll.passed and points != roll.distance:
        raise Refusal(
            f"The die is {roll.die}, the target {roll.check.target}. A rescue takes exactly {roll.distance}."
        )
    if roll.passed and (roll.check.purpose != "skill" or not roll.distance):
        raise Refusal("That check cannot be made any better, so keep the Luck.")
    if points > roll.distance:
        raise Refusal(f"That die is {roll.distance} from its target. Spend {roll.distance} or fewer.")

    moved = roll.nudged(points)
    lines = [str(moved)]
    if roll.check.purpose == "extreme san":
        sheet = sheet.shifted("San", 1)
        lines.append(f"The lost San comes back. {sheet.san_track}.")
    if roll.check.purpose == "shock":
        sheet = replace(sheet, shock_penalty=0)
        lines.append(f"{sheet.shock_track}.")
    if roll.check.to_beat is not None:
        lines.append(
            f"That {'beats' if moved.wins else 'does not beat'} the defender's level of {roll.check.to_beat}."
        )
    return sheet, moved, lines
