"""Kinds of option that many commands share, with their autocomplete."""

import inspect
from collections.abc import Callable
from typing import Any, TypeVar

from discord import Interaction, app_commands
from discord.app_commands import Choice, Range, Transform

from bot.delivery.exchange import suggestions
from engine.actions import suggest
from engine.actions.calls import Call
from engine.actions.scene import Who

F = TypeVar("F", bound=Callable[..., Any])

# Roomier than the engine's own limits, so that going past one gets a refusal that names it.
LONGEST_TEXT = 1_000

WHEEL, DARKNESS, GM = {"game": "wheel"}, {"game": "darkness"}, {"gm": True}
"""A command's `extras`, which say whose /help lists it."""


def described(**options: str) -> Callable[[F], F]:
    """Describe a command's options. `character` has its usual meaning unless it is given another."""

    def decorate(command: F) -> F:
        takes_one = "character" in inspect.signature(command).parameters
        usual = {"character": "Default: your active character"} if takes_one else {}
        return app_commands.describe(**usual | options)(command)

    return decorate


class Suggested(app_commands.Transformer):
    def __init__(self, call: Callable[[str, Who], Call]) -> None:
        self.call = call

    @property
    def max_value(self) -> int:
        return LONGEST_TEXT

    async def transform(self, interaction: Interaction, value: str, /) -> str:
        return value.replace("\0", "")  # PostgreSQL cannot store it.

    async def autocomplete(self, interaction: Interaction, value: Any, /) -> list[Choice[Any]]:
        return await suggestions(interaction, self.call(value, interaction.namespace.character or None))


Own = Transform[str, Suggested(lambda typed, _: suggest.character(typed, "own"))]
Seen = Transform[str, Suggested(lambda typed, _: suggest.character(typed, "see"))]
Anyone = Transform[str, Suggested(lambda typed, _: suggest.character(typed, "name"))]
Dice = Transform[str, Suggested(suggest.dice)]
Purchase = Transform[str, Suggested(suggest.purchase)]
Macro = Transform[str, Suggested(suggest.macro)]
Weapon = Transform[str, Suggested(suggest.weapon)]
Fighter = Transform[str, Suggested(suggest.fighter)]
Name = Range[str, 1, LONGEST_TEXT]
Reason = Range[str, 1, 300]
Traits = Range[str, 1, 6_000]
Difficulty = Range[int, 2, 10]
Modifier = Range[int, -99, 99]
Points = Range[int, 1, 99]
