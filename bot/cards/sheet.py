"""A character sheet: tracks first, then traits."""

from collections.abc import Iterator

from bot.cards.campaign import status
from bot.cards.card import Button, Card, Section, card_for, rows
from engine.actions import builder, macro, sheet
from engine.actions.macro import Macros
from engine.actions.sheet import Hidden, SheetShown
from engine.darkness.sheet import BASE_BOXES, SKILLS, SPECIALISATION, STAT, WEAPON_KINDS, DarknessSheet
from engine.darkness.wounds import drawn
from engine.games import AnySheet
from engine.sheets.sheet import OTHER, TRACKS
from engine.sheets.writing import written
from engine.wheel.sheet import WheelSheet
from engine.words import capital, counted, signed


def _dots(rating: int, on_paper: bool) -> str:
    """Five full-size dots do not fit beside a name in one of Discord's columns."""
    if not 0 < rating <= 5:
        return ""
    return f" {'●' * rating}{'○' * (5 - rating)}" if on_paper else f" {'•' * rating}"


def _wheel(held: WheelSheet, on_paper: bool) -> Iterator[Section]:
    yield Section("Derangements and gifts", [capital(mark) for mark in held.marks])
    for group in dict.fromkeys(held.trait(name).group for name in held.trait_names()):
        rated = [name for name in held.group(group) if held.rating(name) and group != TRACKS]
        dotted = [
            written(held, name) + (_dots(held.rating(name), on_paper) if held.trait(name).most == 5 else "")
            for name in rated
        ]
        yield Section(group, dotted, narrow=True)


def _wounds(held: DarknessSheet, on_paper: bool) -> Iterator[str]:
    if held.shock_due:
        yield "Shock check due"
    if on_paper:
        yield from (f"{held.wound_track(place)} {drawn(held, place)}" for place in BASE_BOXES)
        return
    for place in filter(held.passes, BASE_BOXES):
        yield held.wound_track(place)
        passes = drawn(held, place).split()
        yield from (" ".join(passes[start : start + 2]) for start in range(0, len(passes), 2))
    yield from rows(held.wound_track(place) for place in BASE_BOXES if not held.passes(place))


def _darkness(held: DarknessSheet, on_paper: bool) -> Iterator[Section]:
    yield Section("Wounds", list(_wounds(held, on_paper)))
    groups = {STAT: held.group(STAT), SPECIALISATION: list(SKILLS)}
    for group, names in (groups | {group: held.group(group) for group in (*SKILLS, OTHER)}).items():
        rated = [written(held, name) for name in names if held.rating(name) or group == STAT]
        yield Section(group, rated if on_paper else rows(rated))
    weapons = []
    for weapon in held.items_of(*WEAPON_KINDS):
        far = (
            f", {signed(held.damage(weapon, far=True))} beyond short range" if weapon.kind == "Thrown" else ""
        )
        weapons.append(f"{weapon.name}: Damage {signed(held.damage(weapon))}{far}")
    yield Section("Weapons", weapons)


def trait_sections(held: AnySheet, on_paper: bool = False) -> list[Section]:
    sections = list(_wheel(held, on_paper) if isinstance(held, WheelSheet) else _darkness(held, on_paper))
    for kind in ("Merit", "Flaw", "Talent"):
        sections.append(
            Section(f"{kind}s", [f"{item.name} {item.points}" for item in held.items_of(kind)], narrow=True)
        )
    return [section for section in sections if section.lines]


def prose(held: AnySheet) -> list[tuple[str, str]]:
    apart = ("Portrait", "Channeler", "Race", "Currency")
    return [(name, held.notes[name]) for name in held.NOTES if name in held.notes and name not in apart]


def nature(held: AnySheet) -> str:
    if isinstance(held, DarknessSheet):
        return held.race
    return f"Channels {held.channeler}" if held.channeler else "Does not channel"


def hidden_section(hidden: Hidden | None) -> list[Section]:
    if hidden is None:
        return []
    lines = [f"True Humanity {hidden.true_humanity}", *map(capital, hidden.marks)]
    return [
        Section(
            "For GMs only",
            lines + ([f"{counted(hidden.checks, 'check')} not yet revealed"] if hidden.checks else []),
        )
    ]


@card_for.register
def shown(result: SheetShown) -> Card:
    character, held = result.character, result.character.sheet
    lines = [*rows(held.tracks()), f"{nature(held)}, {status(character)}."]
    notes = [Section(name, text.splitlines()) for name, text in prose(held)]
    buttons = [Button("Chart", sheet.chart(None, character.id)), Button("Print", sheet.paper(character.id))]
    if result.editable:
        buttons.append(Button("Open builder", builder.show(character.id)))
    return Card(
        character.name,
        lines,
        [*hidden_section(result.hidden), *trait_sections(held), *notes],
        [] if result.public else buttons,
        portrait=held.notes.get("Portrait"),
        pager=None if result.public else sheet.show(character.id, False),
    )


@card_for.register
def macros(result: Macros) -> Card:
    character = result.character
    lines = [f"{name}: {text}" for name, text in character.sheet.macros.items()]
    return Card(
        f"{character.name}'s macros",
        lines or ["There are none yet. Try /macro save name:sword dice:dex+melee."],
        pager=macro.show(character.id),
    )
