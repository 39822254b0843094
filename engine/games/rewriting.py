"""Writing typed traits on a sheet of either game."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from engine.darkness import races
from engine.darkness.sheet import STATS, DarknessSheet
from engine.games.sheets import AnySheet, knowing
from engine.refusal import Refusal
from engine.sheets.lookup import exactly
from engine.sheets.settings import GAME_NAMES, Game, Settings
from engine.sheets.sheet import OTHER
from engine.sheets.text import Heading, Rated, Statement, read_statements
from engine.sheets.writing import check_player_rewrite, item_kind, write
from engine.wheel import taint
from engine.wheel.sheet import ATTRIBUTES, VIRTUES, WheelSheet
from engine.words import clipped, fold, listed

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


def rewritten(sheet: AnySheet, text: str, settings: Settings, by_gm: bool) -> tuple[AnySheet, list[str]]:
    """Write typed traits on a sheet. The lines say whatever the writer may not expect."""
    known = knowing(sheet, settings)
    statements = read_statements(text, known)
    refuse_foreign(known, statements)
    after = settled(sheet, write(known, statements, by_gm), settings, by_gm)
    lines = [*_skipped(statements), *_written_in(known, after)]
    if isinstance(after, WheelSheet):
        after, derangement = taint.retested(after)
        lines += derangement
    return after, lines


def refuse_foreign(sheet: AnySheet, statements: Sequence[Statement]) -> None:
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


def settled(before: AnySheet, after: AnySheet, settings: Settings, by_gm: bool) -> AnySheet:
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
        if after.race != before.race and (race := exactly(after.race, races.race_names(settings))):
            return replace(after, notes=after.notes | {"Race": race})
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
