"""The one place that picks between the two games."""

import contextlib
import random
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from engine.darkness import advancement as darkness_advancement
from engine.darkness import creation as darkness_creation
from engine.darkness import races, wounds
from engine.darkness.sheet import ARCANA, STATS, DarknessSheet, Location
from engine.refusal import Refusal
from engine.sheets import builder, whole
from engine.sheets.builder import Box, Page
from engine.sheets.creation import Audit, Purchase, trait_to_raise
from engine.sheets.lookup import exactly, first_of
from engine.sheets.settings import GAME_NAMES, Game, Settings
from engine.sheets.sheet import MOST_OF_A_KIND, OTHER
from engine.sheets.text import Heading, Noted, Rated, Statement, read_statements
from engine.sheets.writing import check_player_rewrite, item_kind, new_trait_name, with_write_in, write
from engine.wheel import advancement as wheel_advancement
from engine.wheel import creation as wheel_creation
from engine.wheel import health, taint
from engine.wheel.sheet import ATTRIBUTES, VIRTUES, WheelSheet
from engine.words import as_typed, clipped, counted, fold, listed, one_line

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
    after = _settled(sheet, write(known, statements, by_gm), settings, by_gm)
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


def _settled(before: AnySheet, after: AnySheet, settings: Settings, by_gm: bool) -> AnySheet:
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
    made = _settled(sheet, made, settings, by_gm=True)
    return approved(made) if sheet.approved else made


def approved(sheet: AnySheet) -> AnySheet:
    return replace(sheet.pinned(*sheet.PINNED), approved=True)


def reopened(sheet: AnySheet) -> AnySheet:
    following = [name for name in sheet.PINNED if sheet.rating(name) == sheet.starting(name)]
    return replace(sheet.unpinned(*following), approved=False)


def pages(sheet: AnySheet) -> tuple[Page, ...]:
    return wheel_creation.PAGES if isinstance(sheet, WheelSheet) else darkness_creation.PAGES


def box_text(sheet: AnySheet, box: Box) -> str:
    return builder.box_text(sheet, box)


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
            _refuse_foreign(known, statements)
            after = builder.filled_box(known, shown_on, box, text, statements, by_gm)
            sheet = _still_sane(_settled(sheet, after, settings, by_gm))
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
    return _settled(sheet, write(sheet, [Noted(note, value)], by_gm), Settings(), by_gm)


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
    _refuse_foreign(known, [Rated(typed, 0)])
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


def game_ended(sheet: AnySheet, xp: int) -> tuple[AnySheet, str]:
    after = replace(sheet, xp=sheet.xp + xp, games=sheet.games + 1)
    if isinstance(after, WheelSheet):
        return after, f"Gains {xp} XP. XP {after.xp}."
    after = replace(after, spent=0, raises=0)
    return after, f"Gains {xp} XP. {after.reserve_track}. XP {after.xp}."
