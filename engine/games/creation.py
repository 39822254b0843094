"""Creation in either game: the audit, approval and the builder's pages."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import replace

from engine.darkness import creation as darkness_creation
from engine.darkness import races
from engine.darkness.sheet import DarknessSheet
from engine.games.rewriting import refuse_foreign, settled
from engine.games.sheets import AnySheet, knowing
from engine.refusal import Refusal
from engine.sheets import builder
from engine.sheets.builder import Box, Page
from engine.sheets.creation import Audit
from engine.sheets.settings import GAME_NAMES, Settings
from engine.sheets.text import Noted
from engine.sheets.writing import write
from engine.wheel import creation as wheel_creation
from engine.wheel import taint
from engine.wheel.sheet import WheelSheet


def audit(sheet: AnySheet, settings: Settings) -> Audit:
    if isinstance(sheet, WheelSheet):
        return wheel_creation.audit(sheet)
    return darkness_creation.audit(sheet, settings)


def at_random(sheet: AnySheet, settings: Settings, rng: random.Random) -> AnySheet:
    """Spend the creation points afresh. Traits that play has moved stay, so that no XP is gained."""
    known = knowing(sheet, settings)
    if isinstance(known, WheelSheet):
        made: AnySheet = taint.retested(wheel_creation.at_random(known, rng))[0]
    else:
        made = darkness_creation.at_random(known, settings, rng)
    made = settled(sheet, made, settings, by_gm=True)
    return approved(made) if sheet.approved else made


def approved(sheet: AnySheet) -> AnySheet:
    return replace(sheet.pinned(*sheet.PINNED), approved=True)


def reopened(sheet: AnySheet) -> AnySheet:
    following = [name for name in sheet.PINNED if sheet.rating(name) == sheet.starting(name)]
    return replace(sheet.unpinned(*following), approved=False)


def pages(sheet: AnySheet) -> tuple[Page, ...]:
    return wheel_creation.PAGES if isinstance(sheet, WheelSheet) else darkness_creation.PAGES


def filled(
    sheet: AnySheet, texts: Mapping[Box, str], settings: Settings, by_gm: bool
) -> tuple[AnySheet, dict[Box, str]]:
    """Apply a form. A box that is refused is left out, and returned with the reason."""
    shown_on, refused = knowing(sheet, settings), {}
    for box, text in texts.items():
        if builder.is_unchanged(shown_on, box, text):
            continue
        try:
            known = knowing(sheet, settings)
            statements = builder.read_box(known, shown_on, box, text)
            refuse_foreign(known, statements)
            after = builder.filled_box(known, shown_on, box, text, statements, by_gm)
            sheet = _still_sane(settled(sheet, after, settings, by_gm))
        except Refusal as refusal:
            refused[box] = str(refusal)
    return sheet, refused


def _still_sane(sheet: AnySheet) -> AnySheet:
    """A form has no way to announce a derangement, so it never causes one."""
    if isinstance(sheet, WheelSheet) and taint.breaks(sheet):
        raise Refusal(
            f"That would leave {sheet.name} at {sheet.taint_track} and bring a derangement. "
            "Keep Willpower higher, or use /taint cleanse first."
        )
    return sheet


def choices(sheet: AnySheet, settings: Settings) -> dict[str, Sequence[str]]:
    if isinstance(sheet, DarknessSheet):
        return {"Race": races.race_names(settings), "Currency": sheet.NOTES["Currency"]}
    flows = {"Primary Flows": sheet.NOTES["Primary Flows"]} if sheet.channeler else {}
    return {"Channeler": ("none", *sheet.NOTES["Channeler"]), **flows}


def chosen(sheet: AnySheet, note: str, value: str, by_gm: bool) -> AnySheet:
    if note not in sheet.NOTES:
        raise Refusal(f"A {GAME_NAMES[sheet.game]} sheet has no {note}.")
    return settled(sheet, write(sheet, [Noted(note, value)], by_gm), Settings(), by_gm)
