"""San and Luck."""

from discord import Interaction, app_commands
from discord.ext import commands

from bot.cogs.options import DARKNESS, Modifier, Own, Points, Reason, described
from bot.delivery.exchange import answer
from engine.actions import luck, sanity
from engine.actions.luck import Use
from engine.darkness.sheet import Location


class SanityCog(commands.Cog, name="Sanity"):
    """San checks and Luck."""

    san = app_commands.Group(name="sanity", description="San checks")
    fortune = app_commands.Group(name="luck", description="Luck", extras=DARKNESS)

    @san.command()
    @described(
        extreme="A failure costs 1 San",
        modifier="Added to San for this check",
        party="Check everyone in play (GM)",
    )
    async def check(
        self,
        interaction: Interaction,
        character: Own | None = None,
        extreme: bool = False,
        modifier: Modifier = 0,
        party: bool = False,
    ) -> None:
        """Make a San check, with a suggested reaction if it fails."""
        await answer(interaction, sanity.check(character, extreme, modifier, party))

    @san.command()
    @described(character="Whose San", amount="Such as -2. Only a GM can raise it", reason="Why")
    async def adjust(
        self, interaction: Interaction, character: Own, amount: Modifier, reason: Reason = ""
    ) -> None:
        """Raise or lower San."""
        await answer(interaction, sanity.adjust(character, amount, reason))

    @fortune.command()
    @described(
        points="How many",
        on="Default: your latest check",
        xp="Pay with XP, which is gone for good",
        location="For wounds. Default: the last place hit",
    )
    async def spend(
        self,
        interaction: Interaction,
        points: Points,
        on: Use = "roll",
        xp: bool = False,
        location: Location | None = None,
        character: Own | None = None,
    ) -> None:
        """Spend Luck on a roll, on wounds or as Magic Points."""
        await answer(interaction, luck.spend(points, on, xp, location, character))
