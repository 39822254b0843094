"""Conscience checks, questions, derangements and Shadow gifts."""

from discord import Interaction, app_commands
from discord.ext import commands

from bot.cogs.options import GM, WHEEL, Difficulty, Name, Own, Points, Reason, described
from bot.delivery.exchange import answer
from engine.actions import conscience, marks, questions
from engine.actions.conscience import RevealTo
from engine.wheel.conscience import LADDER


class ConscienceCog(commands.Cog, name="Conscience"):
    """Conscience checks, derangements and Shadow gifts."""

    checks = app_commands.Group(name="conscience", description="Conscience and Humanity", extras=WHEEL)
    derangement = app_commands.Group(
        name="derangement", description="Derangements and gifts", extras=WHEEL | GM
    )

    @checks.command(extras=GM)
    @app_commands.choices(
        act=[app_commands.Choice(name=f"{act}: {deed}", value=act) for act, deed in LADDER.items()]
    )
    @described(
        character="Who did it",
        act="With an act, the dice are rolled only if a check is due",
        difficulty="Default: the campaign's",
        force="Roll even if no check is due",
        note="For GMs only, even after a reveal",
        party="Check everyone in play",
    )
    async def check(
        self,
        interaction: Interaction,
        character: Own | None = None,
        act: int | None = None,
        difficulty: Difficulty | None = None,
        force: bool = False,
        note: Reason = "",
        party: bool = False,
    ) -> None:
        """Make a hidden Conscience check. The result comes to you by DM."""
        await answer(interaction, conscience.check(character, act, difficulty, force, note, party))

    @checks.command(extras=GM)
    @described(character="Whose checks", to="Default: the player, by DM")
    async def reveal(self, interaction: Interaction, character: Own, to: RevealTo = "player") -> None:
        """Reveal a character's hidden checks."""
        await answer(interaction, conscience.reveal(character, to, None))

    @checks.command(extras=GM)
    @described(character="Default: everyone")
    async def log(self, interaction: Interaction, character: Own | None = None) -> None:
        """Read past Conscience checks."""
        await answer(interaction, conscience.log(character, None))

    @checks.command()
    @described(question="What your character has in mind")
    async def ask(self, interaction: Interaction, question: Reason, character: Own | None = None) -> None:
        """Ask the GM whether an act would call for a check."""
        await answer(interaction, questions.ask(question, character))

    @derangement.command(name="list")
    @described(character="Whose")
    async def list_marks(self, interaction: Interaction, character: Own) -> None:
        """Name, resize, reveal or cure a derangement or Shadow gift."""
        await answer(interaction, marks.listing(character))

    @derangement.command()
    @described(character="Who gains it", name="What it is", points="Its size", gift="It is a Shadow gift")
    async def add(
        self, interaction: Interaction, character: Own, name: Name, points: Points = 1, gift: bool = False
    ) -> None:
        """Give a character a derangement or Shadow gift, openly."""
        await answer(
            interaction, marks.add(character, "Shadow gift" if gift else "derangement", name, points)
        )
