"""San checks. They serve any sheet that has a San rating."""

from typing import TypeVar

from engine.darkness.check import CheckRoll, roll_check, track_check
from engine.dice import Dice
from engine.refusal import Refusal
from engine.sheets.sheet import Sheet

S = TypeVar("S", bound=Sheet)

REACTIONS = ("charge", "curiosity", "freeze", "run away")
"""Each takes five faces of a d20, from low to high."""


def require_san(sheet: Sheet) -> None:
    if not sheet.has_san:
        raise Refusal(f"{sheet.name} has no San rating. Give one with /character set, as in: san 10.")


def check_san(sheet: S, extreme: bool, modifier: int, dice: Dice) -> tuple[S, CheckRoll, list[str]]:
    require_san(sheet)
    san = sheet.rating("San")
    roll = roll_check(track_check("San", san, modifier, "extreme san" if extreme and san else "san"), dice)
    if roll.passed:
        return sheet, roll, [str(roll)]
    (reaction,) = dice(1, 20)
    lines = [
        str(roll),
        f"Suggested reaction (rolled {reaction}): {REACTIONS[(reaction - 1) // 5].capitalize()}.",
    ]
    if roll.check.purpose == "san":
        return sheet, roll, lines
    after, consequence = adjusted(sheet, -1)
    return after, roll, [*lines, consequence]


def adjusted(sheet: S, amount: int) -> tuple[S, str]:
    require_san(sheet)
    san = sheet.rating("San")
    change = max(amount, -san)
    if not change:
        raise Refusal(f"That would leave {sheet.name} at {sheet.san_track}, so there is nothing to change.")
    after = sheet.shifted("San", change)
    text = f"{'Gains' if change > 0 else 'Loses'} {abs(change)}. San {san + change}."
    if san + change == 0:
        text += f" {sheet.name} is insane until a GM raises San."
    elif san == 0:
        text += f" {sheet.name} has recovered."
    return after, text
