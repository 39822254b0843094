"""The one place that picks between the two games."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from engine.darkness.sheet import ARCANA, STATS, DarknessSheet
from engine.refusal import Refusal
from engine.sheets import whole
from engine.sheets.lookup import exactly
from engine.sheets.settings import GAME_NAMES, Game, Settings
from engine.sheets.sheet import MOST_OF_A_KIND, OTHER
from engine.sheets.text import Heading, Rated, Statement, read_statements
from engine.sheets.writing import check_player_rewrite, item_kind, new_trait_name, write
from engine.wheel import taint
from engine.wheel.sheet import ATTRIBUTES, VIRTUES, WheelSheet
from engine.words import clipped, fold, listed

AnySheet = WheelSheet | DarknessSheet

_ELSEWHERE: dict[Game, tuple[Game, list[str]]] = {
    "wheel": ("darkness", [*STATS, "Ref", "SHK", "Money", "Money Points", "Defence"]),
    "darkness": (
        "wheel",
        [
            *(name for name, trait in WheelSheet.TRAITS.items() if trait.group in (*ATTRIBUTES, VIRTUES)),
            *("Dex", "Humanity", "Willpower", "WP", "Temporary Willpower", "Taint", "Study Points"),
        ],
    ),
}
"""For each game, the other one and the names that belong to it."""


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


def rewritten(sheet: AnySheet, text: str, settings: Settings, by_gm: bool) -> tuple[AnySheet, list[str]]:
    """Write typed traits on a sheet. The lines say whatever the writer may not expect."""
    known = knowing(sheet, settings)
    statements = read_statements(text, known)
    _refuse_foreign(known, statements)
    after = _settled(sheet, write(known, statements, by_gm), by_gm)
    lines = [*_skipped(statements), *_written_in(known, after)]
    if isinstance(after, WheelSheet):
        after, derangement = taint.retested(after)
        lines += derangement
    return after, lines


def _refuse_foreign(sheet: AnySheet, statements: Sequence[Statement]) -> None:
    other, names = _ELSEWHERE[sheet.game]
    for one in statements:
        if not isinstance(one, Rated) or item_kind(sheet, one) or exactly(one.name, sheet.trait_names()):
            continue
        if isinstance(sheet, DarknessSheet) and fold(one.name) in ("defence", "defense"):
            raise Refusal("Defence is worked out from Reflexes and skills, so leave it out.")
        if name := exactly(one.name, names):
            raise Refusal(
                f"{name} belongs to {GAME_NAMES[other]}, and {sheet.name} is a "
                f"{GAME_NAMES[sheet.game]} character. Leave it out; /sheet shows this game's traits."
            )


def _settled(before: AnySheet, after: AnySheet, by_gm: bool) -> AnySheet:
    """Check a rewrite, however it was made, and drop the campaign's skills that it did not take up."""
    held = {
        name: group
        for name, group in after.write_ins.items()
        if name in before.write_ins or name in after.traits
    }
    after = replace(after, write_ins=held)
    if not by_gm:
        check_player_rewrite(before, after)
    if isinstance(before, DarknessSheet) and isinstance(after, DarknessSheet):
        # The same number is worth more in another currency.
        if not by_gm and "Money" in before.shifts and before.currency != after.currency:
            raise Refusal(
                f"{before.name} has used {before.currency} in play. Ask a GM to change the currency."
            )
        return after
    if isinstance(before, WheelSheet) and isinstance(after, WheelSheet) and after.taint:
        if after.taint != before.taint:
            taint.require_saidin(after)
        if not after.gathers_taint:
            return replace(after, taint=0)
    return after


def _skipped(statements: Sequence[Statement]) -> Iterator[str]:
    headings = list(dict.fromkeys(one.text for one in statements if isinstance(one, Heading)))
    if headings:
        what = "a heading" if len(headings) == 1 else "headings"
        yield f"Skipped as {what}: {clipped(', '.join(headings), 300)}."


def _written_in(before: AnySheet, after: AnySheet) -> Iterator[str]:
    new = {name: group for name, group in after.write_ins.items() if name not in before.write_ins}
    if new:
        shown = (name if group == OTHER else f"{name} ({group})" for name, group in new.items())
        yield f"Written in: {clipped(', '.join(shown), 600)}."
    if loose := next((name for name, group in new.items() if group == OTHER), None):
        yield (
            f"To give one a group, write it as: {loose} ({after.OPEN_GROUPS[0]}) {after.rating(loose)}. "
            f"The groups are {listed(after.OPEN_GROUPS)}. To remove one, set it to 0."
        )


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
