"""/help, drawn from the command tree so that it cannot drift."""

from collections.abc import Iterator
from typing import Any, cast

from discord import app_commands
from discord.ext import commands

from bot.cards.card import Button, Card, Led, Markup, Menu, Section
from bot.cards.controls import Mode
from engine.actions import guide
from engine.actions.guide import Guide, Topic
from engine.sheets.settings import GAME_NAMES

Command = app_commands.Command[Any, ..., Any]

FIRST_GAME = [
    "1) The GM runs /campaign start in this channel.",
    "2) Each player runs /character create, or /character build to be guided.",
    "3) /roll. Plain dice such as /roll 2d6+3 work already.",
]
NOTATION = [
    "`2d6+3`, `4d6kh3`, `3d6!`, `2d6r1`: a total",
    "`7d10>=6f1`: count dice",
    "`7@6`, `dex+melee-1@7`: a Storyteller pool",
    "`ref+athletics-2`: a Darkness check",
    "`6x 4d6kh3`, `d20+5; 2d6 # sneaking`: repeats, several rolls, a label",
]


def commands_of(cog: commands.Cog) -> Iterator[tuple[Command, dict[Any, Any]]]:
    """Each command, with its own and its group's `extras`."""
    for command in cog.walk_app_commands():
        if isinstance(command, app_commands.Command):
            yield command, (command.parent.extras if command.parent else {}) | command.extras


def _lines(cog: commands.Cog, reader: Guide) -> list[str]:
    return [
        Markup(f"`/{command.qualified_name}` {command.description}")
        for command, extras in sorted(commands_of(cog), key=lambda pair: pair[0].parent is not None)
        if reader.game is None
        or (extras.get("game", reader.game) == reader.game and (reader.is_gm or not extras.get("gm")))
    ]


def help_card(reader: Guide, bot: commands.AutoShardedBot) -> Card:
    topics = {name: (cog, lines) for name, cog in bot.cogs.items() if (lines := _lines(cog, reader))}
    menu = Menu(
        "Choose a topic",
        [Button(name, guide.show(cast(Topic, name.lower())), Mode.REPLACE) for name in topics],
    )
    if reader.topic:
        name = reader.topic.capitalize()
        lines = (
            topics[name][1]
            if name in topics
            else ["There is nothing under this topic for this campaign's game."]
        )
        notation = (
            [Section("Notation", [Markup(line) for line in NOTATION])] if reader.topic == "dice" else []
        )
        return Card(name, lines, notation, menus=[menu])
    if reader.game is None:
        return Card("Three steps to a first game", FIRST_GAME, menus=[menu])
    lines = [Led(f"{name}:", cog.description) for name, (cog, _) in topics.items()]
    return Card(f"{GAME_NAMES[reader.game]}, for a {'GM' if reader.is_gm else 'player'}", lines, menus=[menu])
