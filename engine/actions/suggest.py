"""Autocomplete. It offers only what the caller could reach by typing."""

import re

from engine import games
from engine.actions import throwing
from engine.actions.answers import Answer, Suggestions, ToCaller
from engine.actions.calls import glances
from engine.actions.scene import Need, Scene, Who, tagged
from engine.darkness.sheet import SPECIALISATION, WEALTH, WEAPON_KINDS
from engine.store import characters, fights
from engine.words import fold

_LAST_WORDS = re.compile(r"(.*[-+*/(;]\s*|)([^-+*/(;]*)", re.S)


def _offer(choices: dict[str, str]) -> Answer:
    return [ToCaller(Suggestions(choices))]


def _holding(typed: str, names: list[str]) -> list[str]:
    key = fold(typed)
    return sorted(
        (name for name in names if key in fold(name)), key=lambda name: not fold(name).startswith(key)
    )


@glances
async def character(scene: Scene, typed: str, need: Need) -> Answer:
    anyone = scene.is_gm or need == "name" or (need == "see" and scene.settings.open_sheets)
    owner_id = None if anyone else scene.caller.user_id
    found = await characters.names(
        scene.db, scene.campaign.id, fold(typed), with_npcs=scene.is_gm, owner_id=owner_id
    )
    keys = [fold(name) for name, _ in found]
    names = [tagged(name, npc) if keys.count(fold(name)) > 1 else name for name, npc in found]
    return _offer({name: name for name in names})


@glances
async def dice(scene: Scene, typed: str, who: Who) -> Answer:
    """Completes the last trait or macro. What was typed comes first, as Enter takes the first choice."""
    as_typed = [typed] if typed.strip() else []
    roller = await throwing.roller(scene, who)
    parts = _LAST_WORDS.fullmatch(typed)
    if not roller or not parts:
        return _offer({text: text for text in as_typed})
    sheet = games.knowing(roller.sheet, scene.settings)
    traits = [name for name in sheet.trait_names() if sheet.trait(name).group not in (SPECIALISATION, WEALTH)]
    names = [*sheet.macros, *sorted(traits, key=lambda name: not sheet.rating(name))]
    key = fold(parts[2])
    completed = [parts[1] + name for name in names if fold(name).startswith(key)]
    return _offer({text: text for text in [*as_typed, *completed]})


@glances
async def purchase(scene: Scene, typed: str, who: Who) -> Answer:
    shop = games.shop((await scene.character(who)).sheet, scene.settings)
    return _offer({shop[name].label: name for name in _holding(typed, list(shop))})


@glances
async def macro(scene: Scene, typed: str, who: Who) -> Answer:
    return _offer({name: name for name in _holding(typed, list((await scene.character(who)).sheet.macros))})


@glances
async def weapon(scene: Scene, typed: str, who: Who) -> Answer:
    weapons = (await scene.character(who)).sheet.items_of(*WEAPON_KINDS)
    return _offer({name: name for name in _holding(typed, [item.name for item in weapons])})


@glances
async def fighter(scene: Scene, typed: str, _: Who) -> Answer:
    fight = await fights.get(scene.db, scene.campaign.id)
    return _offer(
        {name: name for name in _holding(typed, [one.name for one in fight.order] if fight else [])}
    )
