"""Advancement in either game: the XP shop and the end of a game."""

import contextlib
import re
from dataclasses import replace

from engine.darkness import advancement as darkness_advancement
from engine.darkness.sheet import DarknessSheet
from engine.games.rewriting import refuse_foreign
from engine.games.sheets import AnySheet, knowing
from engine.refusal import Refusal
from engine.sheets.creation import Purchase, trait_to_raise
from engine.sheets.lookup import exactly, first_of
from engine.sheets.settings import Settings
from engine.sheets.text import Rated
from engine.sheets.writing import with_write_in
from engine.wheel import advancement as wheel_advancement
from engine.wheel.sheet import WheelSheet
from engine.words import as_typed, clipped, counted, one_line


def purchase(
    sheet: AnySheet, typed: str, settings: Settings, gm_price: int | None = None
) -> Purchase[AnySheet]:
    """The next level of a trait, a new `Name (Group)`, or in Darkness a `Talent: Name`."""
    if gm_price is not None and gm_price < 0:
        raise Refusal(f"A price is 0 XP or more, not {gm_price}.")
    known, typed = knowing(sheet, settings), clipped(one_line(as_typed(typed)), 200)
    if isinstance(sheet, DarknessSheet) and (talent := re.fullmatch(r"(?i)talent ?:(.*)", typed)):
        return darkness_advancement.talent(sheet, talent[1], gm_price)
    new = re.fullmatch(r"([^()]+?) ?\(([^()]+)\)", typed)
    typed, group = (new[1], first_of([new[2]], sheet.OPEN_GROUPS)) if new else (typed, None)
    refuse_foreign(known, [Rated(typed, 0)])
    # A trait that is already listed keeps its group, since the group sets the price.
    if group and not exactly(typed, known.trait_names()):
        known, name = with_write_in(known, typed, [group])
    else:
        name = trait_to_raise(known, typed)
    return _priced(sheet, known, name, settings, gm_price)


def _priced(
    sheet: AnySheet, known: AnySheet, name: str, settings: Settings, gm_price: int | None
) -> Purchase[AnySheet]:
    if name in known.write_ins:
        sheet = replace(sheet, write_ins=sheet.write_ins | {name: known.write_ins[name]})
    if isinstance(sheet, WheelSheet):
        return wheel_advancement.purchase(sheet, name, gm_price)
    return darkness_advancement.purchase(sheet, name, settings, gm_price)


def shop(sheet: AnySheet, settings: Settings) -> dict[str, Purchase[AnySheet]]:
    """All that has a fixed price and room to rise, whether or not the character can afford it."""
    known, offers = knowing(sheet, settings), {}
    for name in known.trait_names():
        with contextlib.suppress(Refusal):
            offers[name] = _priced(sheet, known, name, settings, None)
    return offers


def paid(purchase: Purchase[AnySheet], study: int) -> tuple[AnySheet, str]:
    sheet, what, xp = purchase.raised, purchase.what, purchase.price - study
    if not study:
        sheet = sheet.paying(xp, what)
        return sheet, f"{what} for {xp} XP. XP {sheet.xp}."
    if study < 0 or not purchase.takes_study or not isinstance(sheet, WheelSheet):
        raise Refusal(
            f"Study Points, 1 or more, pay only for a Flow or Power Strength. {what} takes XP alone."
        )
    points = counted(study, "Study Point")
    sheet = wheel_advancement.studied(sheet, what, purchase.price, study).paying(
        xp, f"After {points}, {what}"
    )
    return sheet, f"{what} for {points} and {xp} XP. Study Points {sheet.study}. XP {sheet.xp}."


def game_ended(sheet: AnySheet, xp: int) -> tuple[AnySheet, str]:
    after = replace(sheet, xp=sheet.xp + xp, games=sheet.games + 1)
    if isinstance(after, WheelSheet):
        return after, f"Gains {xp} XP. XP {after.xp}."
    after = replace(after, spent=0, raises=0)
    return after, f"Gains {xp} XP. {after.reserve_track}. XP {after.xp}."
