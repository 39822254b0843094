"""Rolls, odds, macros and statistics."""

from discord import Interaction, app_commands
from discord.ext import commands

from bot.cogs.options import Dice, Difficulty, Macro, Name, Own, Seen, described
from bot.delivery.exchange import answer
from engine.actions import macro, odds, roll, stats
from engine.store.rolls import Request, Secret

in_any_channel = app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)
for_users_too = app_commands.allowed_installs(guilds=True, users=True)
ROLL_OPTIONS = {
    "dice": "2d6+3, 4d6kh3, 7@6, dex+melee, or a macro",
    "difficulty": "For a Storyteller pool (default 6)",
    "specialty": "A specialty applies to the pool",
    "willpower": "Spend Willpower for one sure success",
}


class DiceCog(commands.Cog, name="Dice"):
    """Rolls, odds, macros and statistics."""

    macros = app_commands.Group(name="macro", description="Rolls saved by name")

    @app_commands.command()
    @in_any_channel
    @for_users_too
    @described(**ROLL_OPTIONS, secret="me: only you. gm: you and the GM. blind: only the GM")
    async def roll(
        self,
        interaction: Interaction,
        dice: Dice,
        difficulty: Difficulty | None = None,
        specialty: bool = False,
        willpower: bool = False,
        character: Own | None = None,
        secret: Secret | None = None,
    ) -> None:
        """Roll dice, a Storyteller pool or a Darkness check."""
        await answer(
            interaction, roll.make(Request(dice, difficulty, specialty, willpower, secret), character)
        )

    @app_commands.command()
    @in_any_channel
    @for_users_too
    @described(**ROLL_OPTIONS)
    async def odds(
        self,
        interaction: Interaction,
        dice: Dice,
        difficulty: Difficulty | None = None,
        specialty: bool = False,
        willpower: bool = False,
        character: Own | None = None,
    ) -> None:
        """Work out the exact odds of a roll."""
        await answer(interaction, odds.show(Request(dice, difficulty, specialty, willpower), character))

    @app_commands.command()
    @described(character="Default: the whole campaign")
    async def stats(self, interaction: Interaction, character: Seen | None = None) -> None:
        """Count rolls and botches, and see whether the dice are fair."""
        await answer(interaction, stats.show(character))

    @macros.command()
    @described(name="What you will type in /roll", dice="It follows the sheet as it changes")
    async def save(
        self, interaction: Interaction, name: Name, dice: Dice, character: Own | None = None
    ) -> None:
        """Save a roll under a name."""
        await answer(interaction, macro.save(name, dice, character))

    @macros.command(name="list")
    @described()
    async def list_macros(self, interaction: Interaction, character: Own | None = None) -> None:
        """List a character's macros."""
        await answer(interaction, macro.show(character))

    @macros.command()
    @described(name="The macro")
    async def delete(self, interaction: Interaction, name: Macro, character: Own | None = None) -> None:
        """Delete a macro."""
        await answer(interaction, macro.delete(name, character))
