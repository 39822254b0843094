"""The taint on saidin, and the Willpower that holds it off."""

from dataclasses import replace

from engine.refusal import Refusal
from engine.wheel.pool import Outcome
from engine.wheel.sheet import Mark, WheelSheet

CLEANSING_PRICE = 1
NEAR = 4
"""A botch with two ones. With no more room than this, cards offer the cleansing."""


def taint_of(outcome: Outcome) -> int:
    return outcome.ones * (2 if outcome.botch else 1) if outcome.failed else 0


def require_saidin(sheet: WheelSheet) -> None:
    if not sheet.gathers_taint:
        raise Refusal(
            f"Only a man who channels gathers taint, and {sheet.name} does not channel saidin. "
            "If he does, use /character set with: channeler saidin."
        )


def breaks(sheet: WheelSheet, added: int = 0) -> bool:
    return sheet.gathers_taint and sheet.taint + added >= sheet.taint_limit


def is_near(sheet: WheelSheet) -> bool:
    return sheet.taint > 0 and breaks(sheet, NEAR)


def gather(sheet: WheelSheet, added: int) -> tuple[WheelSheet, str]:
    """Add to the count and test it against the limit. Also returns the working."""
    count = sheet.taint + added
    working = f"Taint {sheet.taint} + {added} = {count}" if added else f"Taint {count}"
    if not breaks(sheet, added):
        after = replace(sheet, taint=count)
        return after, f"{working if added else 'No new taint'}. {after.taint_track}."
    size = max(1, count - sheet.taint_limit)
    after = replace(sheet, taint=0).marked(Mark("derangement", size))
    return after, f"{working}, limit {sheet.taint_limit}: a {size}-point derangement. {after.taint_track}."


def retested(sheet: WheelSheet) -> tuple[WheelSheet, list[str]]:
    """Test the limit again, because it may have come down to the count."""
    if not breaks(sheet):
        return sheet, []
    after, working = gather(sheet, 0)
    return after, [working]


def cleanse(sheet: WheelSheet) -> tuple[WheelSheet, str]:
    require_saidin(sheet)
    if not sheet.taint:
        raise Refusal(f"{sheet.name} has no taint to cleanse ({sheet.taint_track}), so keep the XP.")
    after = replace(sheet.paying(CLEANSING_PRICE, "Cleansing the taint"), taint=0)
    return (
        after,
        f"Paid {CLEANSING_PRICE} XP to clear a count of {sheet.taint}. {after.taint_track}. XP {after.xp}.",
    )


def too_late(sheet: WheelSheet, cleared: int, outcome: Outcome) -> tuple[WheelSheet, list[str]]:
    """Take back a cleansing that was paid for after a weave had already reached the limit."""
    if not breaks(replace(sheet, taint=cleared), taint_of(outcome)):
        return sheet, []
    after = replace(sheet, taint=sheet.taint + cleared, xp=sheet.xp + CLEANSING_PRICE)
    return after, [
        f"That roll had reached the limit, so the cleansing came too late. Its XP is back: XP {after.xp}."
    ]


def spend_willpower(sheet: WheelSheet, points: int) -> tuple[WheelSheet, list[str]]:
    after, derangement = retested(sheet.spending(points))
    track = f" {after.taint_track}." if after.gathers_taint and not derangement else ""
    return after, [f"Spent {points} Willpower. {after.reserve_track}.{track}", *derangement]
