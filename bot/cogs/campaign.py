"""Starting and running a campaign."""

import discord
from discord import Interaction, app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.cogs.options import DARKNESS, GM, Difficulty, Name, Traits, described
from bot.delivery.exchange import answer
from bot.delivery.uploads import upload
from engine.actions import archive, campaign, screen, session
from engine.actions.archive import CampaignFormat
from engine.sheets.settings import BotchRule, Game, SpecialtyRule
from engine.store.files import LARGEST_CAMPAIGN_FILE, read_campaign


class CampaignCog(commands.Cog, name="Campaign"):
    """Starting and running a campaign."""

    campaigns = app_commands.Group(name="campaign", description="This channel's campaign")
    sessions = app_commands.Group(name="session", description="A game session", extras=GM)

    @campaigns.command()
    @described(name="What to call it", game="wheel: Wheel of Time. darkness: Darkness")
    async def start(self, interaction: Interaction, name: Name, game: Game) -> None:
        """Start a campaign in this channel, as its GM."""
        await answer(interaction, campaign.start(name, game))

    @campaigns.command()
    @described(
        botch="Wheel of Time. revised: no success and a 1. second: more ones than successes",
        specialty="Wheel of Time. reroll: a 10 rolls again. double: a 10 counts twice",
        conscience_difficulty="Wheel of Time. Default 8",
        open_sheets="Players may read each other's sheets",
        points="Darkness: starting points. Default 70",
        double_xp="Darkness: double every XP cost",
        extra_skills="Darkness: the free Extra Skills. Default +2 +2 +1 +1 +1",
        skills="Darkness: skills to add to the list, such as Sailing (Operate), or none",
    )
    async def settings(
        self,
        interaction: Interaction,
        botch: BotchRule | None = None,
        specialty: SpecialtyRule | None = None,
        conscience_difficulty: Difficulty | None = None,
        open_sheets: bool | None = None,
        points: Range[int, 16, 300] | None = None,
        double_xp: bool | None = None,
        extra_skills: Name | None = None,
        skills: Traits | None = None,
    ) -> None:
        """See the settings, or as GM change them."""
        await answer(interaction, campaign.settings(dict(iter(interaction.namespace))))

    @campaigns.command(extras=DARKNESS | GM)
    @described(
        name="The race",
        ranges="Stats that differ from a human's, such as strength 4-12, luck 1-8",
        raises="Skill raises a game. Default: no limit",
        remove="Remove the race",
    )
    async def race(
        self,
        interaction: Interaction,
        name: Name,
        ranges: Name = "",
        raises: Range[int, 0, 99] | None = None,
        remove: bool = False,
    ) -> None:
        """Define a race."""
        await answer(interaction, campaign.race(name, ranges, raises, remove))

    @campaigns.command(extras=GM)
    @described(channel="It and its threads join this campaign", remove="Unlink it")
    async def link(
        self,
        interaction: Interaction,
        channel: discord.TextChannel | discord.VoiceChannel,
        remove: bool = False,
    ) -> None:
        """Play this campaign in another channel too."""
        await answer(interaction, campaign.link(channel.id, remove))

    @campaigns.command(extras=GM)
    @described(member="They will be able to read every secret", remove="Remove them as a GM")
    async def gm(self, interaction: Interaction, member: discord.User, remove: bool = False) -> None:
        """Add or remove a GM. Anyone with Manage Server may, too."""
        await answer(interaction, campaign.appoint(member.id, member.bot, remove))

    @campaigns.command(extras=GM)
    @app_commands.rename(kind="format")
    @described(kind="json: everything, secrets included (default). csv: the ledger")
    async def export(self, interaction: Interaction, kind: CampaignFormat = "json") -> None:
        """Download the campaign."""
        await answer(interaction, archive.export_campaign(kind))

    @campaigns.command(name="import")
    @described(file="A file from /campaign export")
    async def import_campaign(self, interaction: Interaction, file: discord.Attachment) -> None:
        """Bring an exported campaign into this channel, as its GM."""
        await answer(
            interaction,
            upload(interaction, file, LARGEST_CAMPAIGN_FILE, read_campaign, archive.import_campaign),
        )

    @campaigns.command(extras=GM)
    async def end(self, interaction: Interaction) -> None:
        """End the campaign and delete its records. It asks first."""
        await answer(interaction, campaign.end())

    @sessions.command(name="end")
    @described(xp="For each character in play. 2 to 5 is usual")
    async def end_session(self, interaction: Interaction, xp: Range[int, 0, 99]) -> None:
        """End a game: award XP, refill Luck and post a recap."""
        await answer(interaction, session.end(xp, None))

    @app_commands.command(extras=GM)
    async def screen(self, interaction: Interaction) -> None:
        """See the party at a glance, and all that awaits your decision."""
        await answer(interaction, screen.show())
