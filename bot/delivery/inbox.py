"""Direct messages."""

import logging

import discord

from bot.delivery.host import Host
from bot.delivery.parcels import Parcel, packed
from bot.delivery.sending import failure_of, may_pass
from engine.actions import letters
from engine.actions.answers import ToInbox
from engine.actions.scene import Caller
from engine.refusal import Refusal
from engine.store import post
from engine.store.database import StorageError
from engine.store.post import Letter

log = logging.getLogger(__name__)


async def send(host: Host, user_id: int, parcel: Parcel, key: str) -> Exception | None:
    """Returns what went wrong, if anything. Discord drops a second message with the same `key`."""

    async def every_page() -> None:
        channel = await host.create_dm(discord.Object(user_id))
        for number, page in enumerate(parcel.pages):
            await channel.send(**page.new(), nonce=f"{number}.{key}"[:25])

    return await failure_of(every_page)


async def send_letter(host: Host, letter: Letter) -> Parcel | None:
    """Open a letter as its recipient and DM it. Returns its contents if they did not arrive."""
    reader = Caller(
        user_id=letter.user_id,
        name="",
        event=letter.event,
        at=discord.utils.utcnow(),
        campaign_id=letter.campaign_id,
    )
    try:
        (message,) = (await host.books.run(reader, letters.unseal(letter))).answer
    except Refusal:  # It was undone meanwhile, or they are no longer a GM.
        await _discard(host, letter)
        return None
    assert isinstance(message, ToInbox)
    parcel = await packed(host, message.result, letter.campaign_id)
    error = (
        await send(host, letter.user_id, parcel, f"{letter.id}.{letter.event % 10**12}")
        if message.allowed
        else None
    )
    # Closed DMs stay closed, and retrying them gets a bot banned. An outage passes.
    if error is None or not may_pass(error):
        await _discard(host, letter)
    return parcel if error or not message.allowed else None


async def _discard(host: Host, letter: Letter) -> None:
    try:
        async with host.books.database.transaction(writes=True) as db:
            await post.remove_letter(db, letter)
    except StorageError as error:
        log.error("%s", error)
