"""Characters and their sheets."""

import discord
from discord import Interaction, app_commands
from discord.ext import commands

from bot.cogs.options import GM, Name, Own, Seen, Traits, described
from bot.delivery.exchange import answer
from bot.delivery.uploads import upload
from engine.actions import archive, builder, sheet
from engine.actions import character as characters
from engine.actions.archive import CharacterFormat
from engine.actions.sheet import Track
from engine.store.files import LARGEST_CHARACTER_FILE, read_character
from engine.wheel.sheet import Channeler

TRAITS = "Such as: strength 3, stealth 2. Rows pasted from a spreadsheet work too"
CHANNELER = "Wheel of Time: the half of the Power they channel"
NPC = "Only GMs will see them (GM)"


class CharacterCog(commands.Cog, name="Characters"):
    """Making characters and reading their sheets."""

    group = app_commands.Group(name="character", description="Characters")

    @app_commands.command()
    @described(public="Show it to the table")
    async def sheet(
        self, interaction: Interaction, character: Seen | None = None, public: bool = False
    ) -> None:
        """Look up a character sheet."""
        await answer(interaction, sheet.show(character, public))

    @app_commands.command()
    @described(track="Default: the character's first")
    async def chart(
        self, interaction: Interaction, character: Seen | None = None, track: Track | None = None
    ) -> None:
        """Chart taint, Humanity or San over the campaign."""
        await answer(interaction, sheet.chart(track, character))

    @group.command()
    @described(name="The character's name", traits=TRAITS, channeler=CHANNELER, npc=NPC)
    async def create(
        self,
        interaction: Interaction,
        name: Name,
        traits: Traits = "",
        channeler: Channeler | None = None,
        npc: bool = False,
    ) -> None:
        """Make a playable character in one step."""
        await answer(interaction, characters.create(name, traits, channeler, npc))

    @group.command()
    @described(
        name="A new character, or one of yours. Default: your active one",
        random="Fill the sheet at random, within the rules",
        channeler=CHANNELER,
        npc=NPC,
    )
    async def build(
        self,
        interaction: Interaction,
        name: Name | None = None,
        random: bool = False,
        channeler: Channeler | None = None,
        npc: bool = False,
    ) -> None:
        """Build a character step by step, with the points counted for you."""
        await answer(interaction, builder.begin(name, random, channeler, npc))

    @group.command(name="set")
    @described(traits=TRAITS)
    async def rewrite(self, interaction: Interaction, traits: Traits, character: Own | None = None) -> None:
        """Change traits on a sheet."""
        await answer(interaction, characters.rewrite(traits, character))

    @group.command(extras=GM)
    @described(reopen="Let the player rewrite it again")
    async def approve(
        self, interaction: Interaction, character: Own | None = None, reopen: bool = False
    ) -> None:
        """Audit a sheet and approve it, or reopen it."""
        await answer(interaction, builder.reopen(character) if reopen else builder.approve(character, None))

    @group.command()
    @described(character="Your commands here will use their sheet")
    async def use(self, interaction: Interaction, character: Own) -> None:
        """Choose your active character."""
        await answer(interaction, characters.use(character))

    @group.command(name="list")
    async def roster(self, interaction: Interaction) -> None:
        """List the campaign's characters."""
        await answer(interaction, characters.roster())

    @group.command()
    @described(name="The new name")
    async def rename(self, interaction: Interaction, name: Name, character: Own | None = None) -> None:
        """Rename a character."""
        await answer(interaction, characters.rename(name, character))

    @group.command()
    @described(member="The new player")
    async def transfer(
        self, interaction: Interaction, member: discord.User, character: Own | None = None
    ) -> None:
        """Hand a character to another player."""
        await answer(interaction, characters.transfer(member.id, member.bot, character))

    @group.command()
    @described()
    async def retire(self, interaction: Interaction, character: Own | None = None) -> None:
        """Take a character out of play, keeping their history."""
        await answer(interaction, characters.retire(character))

    @group.command(extras=GM)
    @described(character="Who comes back")
    async def restore(self, interaction: Interaction, character: Own) -> None:
        """Bring back a character who retired or reached Humanity 0."""
        await answer(interaction, characters.restore(character))

    @group.command()
    @described()
    async def delete(self, interaction: Interaction, character: Own | None = None) -> None:
        """Delete a character and their history. It asks first."""
        await answer(interaction, characters.ask_delete(character))

    @group.command()
    @app_commands.rename(kind="format")
    @described(kind="json: the sheet (default). pdf: a page to print. csv: its ledger")
    async def export(
        self, interaction: Interaction, character: Own | None = None, kind: CharacterFormat = "json"
    ) -> None:
        """Download a character."""
        await answer(
            interaction,
            sheet.paper(character) if kind == "pdf" else archive.export_character(character, kind),
        )

    @group.command(name="import")
    @described(file="A file from /character export", name="Default: the name in the file", npc=NPC)
    async def import_character(
        self, interaction: Interaction, file: discord.Attachment, name: Name | None = None, npc: bool = False
    ) -> None:
        """Bring in an exported character."""
        reading = upload(
            interaction,
            file,
            LARGEST_CHARACTER_FILE,
            read_character,
            lambda read: archive.import_character(read, name, npc),
        )
        await answer(interaction, reading)
