"""Slash commands. Each declares its options and calls one action."""

from discord import app_commands
from discord.ext import commands

from bot.cogs.about import AboutCog
from bot.cogs.campaign import CampaignCog
from bot.cogs.channeling import ChannelingCog
from bot.cogs.character import CharacterCog
from bot.cogs.combat import CombatCog
from bot.cogs.conscience import ConscienceCog
from bot.cogs.dice import DiceCog
from bot.cogs.records import RecordsCog
from bot.cogs.sanity import SanityCog

COGS = (
    DiceCog,
    CharacterCog,
    ChannelingCog,
    ConscienceCog,
    SanityCog,
    CombatCog,
    RecordsCog,
    CampaignCog,
    AboutCog,
)

_usual_character = app_commands.describe(character="Default: your active character")


def cogs() -> list[commands.Cog]:
    """Every cog, with the usual description on each `character` option that has none of its own."""
    made: list[commands.Cog] = [cog() for cog in COGS]
    for command in (command for cog in made for command in cog.walk_app_commands()):
        option = command.get_parameter("character") if isinstance(command, app_commands.Command) else None
        if option and option.description == "…":
            _usual_character(command)
    return made
