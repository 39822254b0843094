"""Slash commands. Each declares its options and calls one action."""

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

_COGS = (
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


def cogs() -> list[commands.Cog]:
    """In the order that /help lists them."""
    return [cog() for cog in _COGS]
