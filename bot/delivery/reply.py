"""Answering one interaction without ever changing who sees what."""

from collections.abc import Awaitable

import discord

from bot.cards.layout import Page
from bot.delivery.inbox import UNSENT, log_unsent

ALREADY_ACKNOWLEDGED = 40060


async def arrived(sending: Awaitable[object]) -> bool:
    try:
        await sending
    except UNSENT as error:
        # discord.py retries after a 5xx, and meets this code if the first try had worked after all.
        if isinstance(error, discord.HTTPException) and error.code == ALREADY_ACKNOWLEDGED:
            return True
        log_unsent(error)
        return False
    return True


class Reply:
    """The first response fixes its visibility, so a late answer is always deferred in private."""

    def __init__(self, interaction: discord.Interaction) -> None:
        self.interaction = interaction
        self.fresh = True
        self.thinking = False

    async def _first(self, sending: Awaitable[object]) -> bool:
        self.fresh = not await arrived(sending)
        return not self.fresh

    async def defer(self) -> None:
        if self.fresh:
            # Without `thinking`, a button's defer would aim the next edit at the pressed message.
            self.thinking = await self._first(self.interaction.response.defer(ephemeral=True, thinking=True))

    async def form(self, modal: discord.ui.Modal) -> bool:
        return self.fresh and await self._first(self.interaction.response.send_modal(modal))

    async def in_place(self, page: Page) -> bool:
        return self.fresh and await self._first(self.interaction.response.edit_message(**page.edit()))

    async def privately(self, page: Page) -> bool:
        if self.fresh:
            return await self._first(self.interaction.response.send_message(**page.new(), ephemeral=True))
        if self.thinking:
            self.thinking = False
            return await arrived(self.interaction.edit_original_response(**page.edit()))
        return await arrived(self.interaction.followup.send(**page.new(), ephemeral=True))

    async def publicly(self, page: Page, key: str) -> bool:
        interaction = self.interaction
        if self.fresh and await self._first(interaction.response.send_message(**page.new())):
            return True
        # A message of its own shows nobody the options that were typed.
        channel = interaction.client.get_partial_messageable(interaction.channel_id or 0)
        if await arrived(channel.send(**page.new(), nonce=key)):
            return True
        # Where the bot may not post, a follow-up still can. It must not be the first one after a defer.
        if self.thinking and await arrived(interaction.edit_original_response(content="Done.")):
            self.thinking = False
        return not self.fresh and not self.thinking and await arrived(interaction.followup.send(**page.new()))

    async def close(self, receipt: Page | None) -> None:
        """Leave no interaction unanswered, and none thinking."""
        if receipt and (self.fresh or self.thinking):
            await self.privately(receipt)
        elif self.thinking:
            await arrived(self.interaction.delete_original_response())
