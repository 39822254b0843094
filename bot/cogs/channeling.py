"""Weaves, taint and Willpower."""

from discord import Interaction, app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.cogs.options import GM, WHEEL, Dice, Difficulty, Own, Points, Seen, described
from bot.delivery.exchange import answer
from engine.actions import roll, taint
from engine.store.rolls import Request


class ChannelingCog(commands.Cog, name="Channeling"):
    """Weaves, taint and Willpower."""

    taints = app_commands.Group(name="taint", description="The taint on saidin", extras=WHEEL)
    willpower = app_commands.Group(name="willpower", description="Temporary Willpower", extras=WHEEL)

    @app_commands.command(extras=WHEEL)
    @described(
        pool="A number of dice, traits such as fire+oneness, or a macro",
        difficulty="Default 6",
        needed="Successes the weave needs (default 1)",
        specialty="A specialty applies",
        willpower="Spend Willpower for one sure success",
    )
    async def weave(
        self,
        interaction: Interaction,
        pool: Dice,
        difficulty: Difficulty | None = None,
        needed: Points = 1,
        specialty: bool = False,
        willpower: bool = False,
        character: Own | None = None,
    ) -> None:
        """Roll a weave, and take its taint and any derangement."""
        request = Request(pool, difficulty, specialty, willpower, weave=True, needed=needed)
        await answer(interaction, roll.make(request, character))

    @taints.command()
    @described(ones="Ones on dice rolled elsewhere. Default: your latest failed /roll", botch="They botched")
    async def add(
        self,
        interaction: Interaction,
        ones: Range[int, 0, 100] | None = None,
        botch: bool | None = None,
        character: Own | None = None,
    ) -> None:
        """Add the taint of a failed weave."""
        await answer(interaction, taint.add(ones, botch, character))

    @taints.command()
    @described()
    async def show(self, interaction: Interaction, character: Seen | None = None) -> None:
        """See the count and its limit."""
        await answer(interaction, taint.show(character))

    @taints.command()
    @described()
    async def cleanse(self, interaction: Interaction, character: Own | None = None) -> None:
        """Pay 1 XP to bring the count to 0."""
        await answer(interaction, taint.cleanse(character))

    @willpower.command()
    @described(points="Default 1")
    async def spend(self, interaction: Interaction, points: Points = 1, character: Own | None = None) -> None:
        """Spend Willpower. It asks first if that would reach the taint limit."""
        await answer(interaction, taint.spend_willpower(points, character, "ask"))

    @willpower.command(extras=GM)
    @described(points="Default 1")
    async def regain(
        self, interaction: Interaction, points: Points = 1, character: Own | None = None
    ) -> None:
        """Give back Willpower."""
        await answer(interaction, taint.regain_willpower(points, character))
