"""Experience, money, history and undo."""

from discord import Interaction, app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.cogs.options import DARKNESS, GM, Own, Points, Purchase, Reason, described
from bot.delivery.exchange import answer
from engine.actions import experience, history


class RecordsCog(commands.Cog, name="Records"):
    """Experience, money, history and undo."""

    xp = app_commands.Group(name="xp", description="Experience points")
    money = app_commands.Group(name="money", description="Money", extras=DARKNESS)

    @app_commands.command()
    @described(character="Default: your active character. For a GM with none, the whole campaign")
    async def history(self, interaction: Interaction, character: Own | None = None) -> None:
        """Read what has happened to a character."""
        await answer(interaction, history.show(character, False, None))

    @app_commands.command()
    @described(character="Default: your active character. For a GM with none, the latest action")
    async def undo(self, interaction: Interaction, character: Own | None = None) -> None:
        """Take back the latest change, with all its consequences."""
        await answer(interaction, history.undo(character))

    @xp.command(extras=GM)
    @described(
        amount="Below 0 takes XP away",
        character="Default: the whole party",
        reason="Why",
        study="Wheel of Time: give Study Points instead",
    )
    async def award(
        self,
        interaction: Interaction,
        amount: Range[int, -999, 999],
        character: Own | None = None,
        reason: Reason = "",
        study: bool = False,
    ) -> None:
        """Award XP."""
        await answer(interaction, experience.award(amount, character, reason, study))

    @xp.command()
    @described(
        trait="What to raise by one level",
        study="Wheel of Time: Study Points to pay with, up to half",
        price="For a Talent or Background, or to overrule the book (GM)",
    )
    async def spend(
        self,
        interaction: Interaction,
        trait: Purchase,
        character: Own | None = None,
        study: Points = 0,
        price: Range[int, 0, 999] | None = None,
    ) -> None:
        """Raise a trait with XP."""
        await answer(interaction, experience.spend(trait, character, study, price))

    @xp.command()
    @described()
    async def log(self, interaction: Interaction, character: Own | None = None) -> None:
        """See every XP earned and spent."""
        await answer(interaction, history.show(character, True, None))

    @money.command(extras=GM)
    @described(amount="In the character's currency", reason="For what")
    async def earn(
        self,
        interaction: Interaction,
        amount: Range[int, 1, 1_000_000_000],
        character: Own | None = None,
        reason: Reason = "",
    ) -> None:
        """Give a character money."""
        await answer(interaction, experience.money(amount, character, reason))

    @money.command(name="spend")
    @described(amount="In the character's currency", reason="On what")
    async def spend_money(
        self,
        interaction: Interaction,
        amount: Range[int, 1, 1_000_000_000],
        character: Own | None = None,
        reason: Reason = "",
    ) -> None:
        """Spend money."""
        await answer(interaction, experience.money(-amount, character, reason))
