"""Help and privacy."""

from discord import Interaction, app_commands
from discord.ext import commands

from bot.cogs.dice import in_any_channel
from bot.cogs.options import described
from bot.delivery.exchange import answer
from engine.actions import guide, privacy
from engine.actions.guide import Topic


class AboutCog(commands.Cog, name="About"):
    """Help, and what is stored about you."""

    @app_commands.command(name="help")
    @in_any_channel
    @described(topic="Default: the list of topics")
    async def show_help(self, interaction: Interaction, topic: Topic | None = None) -> None:
        """See the commands for this channel's game."""
        await answer(interaction, guide.show(topic))

    @app_commands.command()
    @in_any_channel
    @app_commands.allowed_installs(guilds=True, users=True)
    async def privacy(self, interaction: Interaction) -> None:
        """See what is stored about you, turn DMs off, export it or erase it."""
        await answer(interaction, privacy.show())
