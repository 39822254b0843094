"""Wounds, Shock, contests and initiative."""

from discord import Interaction, app_commands
from discord.ext import commands

from bot.cogs.options import (
    DARKNESS,
    GM,
    WHEEL,
    Anyone,
    Dice,
    Difficulty,
    Fighter,
    Modifier,
    Name,
    Own,
    Points,
    Weapon,
    described,
)
from bot.delivery.exchange import answer
from engine.actions import contest, initiative, roll, wounds
from engine.darkness.sheet import Location
from engine.store.rolls import Request

HELPERS = "Darkness: characters who add their Skill, separated by commas"


class CombatCog(commands.Cog, name="Combat"):
    """Wounds, Shock, contests and initiative."""

    wound = app_commands.Group(name="wound", description="Wounds and health levels")
    shock = app_commands.Group(name="shock", description="Shock", extras=DARKNESS)
    contests = app_commands.Group(name="contest", description="Rolls against someone or something")
    order = app_commands.Group(name="initiative", description="Who acts when")

    @wound.command()
    @described(amount="Wounds, or health levels", location="Darkness. Default: torso")
    async def take(
        self,
        interaction: Interaction,
        amount: Points,
        location: Location | None = None,
        character: Own | None = None,
    ) -> None:
        """Take damage."""
        await answer(interaction, wounds.take(amount, location, character))

    @wound.command(extras=GM)
    @described(amount="Default: all", location="Darkness. Default: the last place hit, then the worst")
    async def heal(
        self,
        interaction: Interaction,
        amount: Points | None = None,
        location: Location | None = None,
        character: Own | None = None,
    ) -> None:
        """Heal damage."""
        await answer(interaction, wounds.heal(amount, location, character))

    @shock.command()
    @described(modifier="Added to SHK for this check")
    async def check(
        self, interaction: Interaction, character: Own | None = None, modifier: Modifier = 0
    ) -> None:
        """Make a Shock check. Passing clears the penalty."""
        await answer(interaction, wounds.shock_check(modifier, character, False))

    @shock.command()
    @described(points="Default 1")
    async def penalty(
        self, interaction: Interaction, points: Points = 1, character: Own | None = None
    ) -> None:
        """Lower SHK for exertion or damage."""
        await answer(interaction, wounds.shock_penalty(points, character))

    @shock.command(extras=GM)
    @described(points="Default: all")
    async def recover(
        self, interaction: Interaction, points: Points | None = None, character: Own | None = None
    ) -> None:
        """Recover SHK with time."""
        await answer(interaction, wounds.shock_recovery(points, character))

    @contests.command()
    @described(
        dice="The aggressor's roll",
        opponent="Who resists",
        against="The opponent's roll, if they are yours to roll for. Otherwise their player is asked",
        helpers=HELPERS,
        weave="Wheel of Time: the aggressor's roll is a weave",
    )
    async def opposed(
        self,
        interaction: Interaction,
        dice: Dice,
        opponent: Anyone,
        against: Name | None = None,
        helpers: Name = "",
        weave: bool = False,
        character: Own | None = None,
    ) -> None:
        """Make an opposed or resisted roll."""
        await answer(
            interaction, contest.opposed(Request(dice, weave=weave), opponent, against, helpers, character)
        )

    @contests.command(extras=DARKNESS)
    @described(
        dice="Such as ref+firearms",
        target="Their Defence is applied",
        weapon="Its +Damage is shown",
        far="Beyond short range",
        helpers=HELPERS,
    )
    async def attack(
        self,
        interaction: Interaction,
        dice: Dice,
        target: Anyone,
        weapon: Weapon | None = None,
        far: bool = False,
        helpers: Name = "",
        character: Own | None = None,
    ) -> None:
        """Attack someone."""
        await answer(interaction, contest.attack(dice, target, weapon, far, helpers, character))

    @contests.command(extras=DARKNESS)
    @described(dice="Such as int+mechanics", helpers=HELPERS)
    async def helped(
        self, interaction: Interaction, dice: Dice, helpers: Name, character: Own | None = None
    ) -> None:
        """Make a check with help."""
        await answer(interaction, contest.helped(dice, helpers, character))

    @contests.command(extras=WHEEL)
    @described(dice="The pool", goal="Successes to gather", difficulty="Default 6", weave="It is a weave")
    async def extended(
        self,
        interaction: Interaction,
        dice: Dice,
        goal: Points,
        difficulty: Difficulty | None = None,
        weave: bool = False,
        character: Own | None = None,
    ) -> None:
        """Gather successes over several rolls. A botch wipes them."""
        await answer(interaction, roll.make(Request(dice, difficulty, weave=weave, goal=goal), character))

    @order.command(extras=GM)
    async def start(self, interaction: Interaction) -> None:
        """Post an initiative order for players to join."""
        await answer(interaction, initiative.start())

    @order.command()
    @described(dice="Darkness: the Stat + Skill you are about to use")
    async def join(
        self, interaction: Interaction, dice: Dice | None = None, character: Own | None = None
    ) -> None:
        """Roll initiative."""
        await answer(interaction, initiative.join(character, [dice] if dice else []))

    @order.command(extras=GM)
    @described(
        name="The table will see this name",
        dice="Wheel of Time: Dexterity + Wits. Darkness: Stat + Skill. Default: from their sheet",
    )
    async def add(self, interaction: Interaction, name: Anyone, dice: Name | None = None) -> None:
        """Add an NPC, with or without a sheet."""
        await answer(interaction, initiative.add(name, dice))

    @order.command(extras=GM)
    @described(name="Who leaves the order")
    async def remove(self, interaction: Interaction, name: Fighter) -> None:
        """Take someone out of the order."""
        await answer(interaction, initiative.remove(name))

    @order.command(name="next")
    async def next_turn(self, interaction: Interaction) -> None:
        """Pass the turn."""
        await answer(interaction, initiative.advance(None))

    @order.command()
    async def show(self, interaction: Interaction) -> None:
        """Post the order again, at the foot of this channel."""
        await answer(interaction, initiative.repost())

    @order.command(extras=GM)
    async def end(self, interaction: Interaction) -> None:
        """End the fight."""
        await answer(interaction, initiative.end(None))
