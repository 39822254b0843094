"""A sheet of either game: a new one, and one from a file."""

from dataclasses import replace

from engine.darkness.sheet import ARCANA, DarknessSheet
from engine.refusal import Refusal
from engine.sheets import whole
from engine.sheets.lookup import exactly
from engine.sheets.settings import Game, Settings
from engine.sheets.sheet import MOST_OF_A_KIND
from engine.sheets.writing import new_trait_name
from engine.wheel.sheet import WheelSheet
from engine.words import listed

AnySheet = WheelSheet | DarknessSheet


def blank(game: Game, name: str) -> AnySheet:
    return WheelSheet(name=name) if game == "wheel" else DarknessSheet(name=name)


def knowing(sheet: AnySheet, settings: Settings) -> AnySheet:
    """With the campaign's added skills as write-ins."""
    write_ins = dict(sheet.write_ins)
    for name, group in settings.skills.items():
        is_new = name not in write_ins and not exactly(name, write_ins)
        if is_new and group in sheet.OPEN_GROUPS and len(write_ins) < MOST_OF_A_KIND:
            try:
                write_ins[new_trait_name(name, sheet)] = group
            except Refusal:
                continue  # Settings from a file may list a skill that the game has already.
    return sheet if write_ins == sheet.write_ins else replace(sheet, write_ins=write_ins)


def check_whole(sheet: AnySheet, by_gm: bool) -> None:
    """Refuse a sheet from a file that neither text nor play could have produced."""
    whole.check_shared(sheet, by_gm)
    if isinstance(sheet, DarknessSheet):
        held = [name for name in sheet.traits if sheet.traits[name] and sheet.trait(name).group == ARCANA]
        if sorted(sheet.arcana) != sorted(held):
            names = listed(held) if held else "there are none"
            raise whole.refuse("arcana", f"It must list each Arcana skill held, once: {names}.")
        return
    if sheet.taint and not sheet.gathers_taint:
        raise whole.refuse("taint", f"It is {sheet.taint:,}, but {sheet.name} does not channel saidin.")
    if not by_gm:
        whole.check_size("marks", sheet.marks)
    numbers = {mark.number for mark in sheet.marks}
    if len(numbers) < len(sheet.marks) or max(numbers, default=0) > sheet.marks_gained:
        raise whole.refuse(
            "marks", f"Each needs its own number, up to marks_gained ({sheet.marks_gained:,})."
        )
