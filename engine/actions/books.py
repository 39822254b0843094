"""Runs one call in one transaction. Nothing is announced until it has committed."""

import asyncio
from contextlib import nullcontext, suppress
from dataclasses import dataclass, field

from engine.actions.answers import Answer, Message, ToCaller, ToInbox
from engine.actions.calls import Call
from engine.actions.scene import Caller, Scene
from engine.dice import Dice, system_dice
from engine.refusal import Refusal
from engine.store import campaigns, receipts
from engine.store.campaigns import Campaign, Member
from engine.store.database import READERS, Database, Db, StorageError
from engine.store.post import Letter


class Repeated(Exception):
    """Discord sent an event twice. The first copy has the answer."""


class Leak(Exception):
    """An action that read hidden checks tried to answer someone other than the GM who called it."""


@dataclass(frozen=True)
class Done:
    answer: Answer
    campaign: Campaign | None


@dataclass(frozen=True)
class Books:
    database: Database
    dice: Dice = system_dice
    _reading: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(READERS - 1), init=False)
    """Keeps a connection free for autocomplete, which cannot be deferred and so must not queue."""

    async def run(self, caller: Caller, call: Call) -> Done:
        access = call.action.access
        writes = access == "writes"
        turn = self._reading if access in ("reads", "labours") else nullcontext()
        async with turn, self.database.transaction(writes) as db:
            found = await _campaign_of(db, caller, lock=writes)
            newcomer = found[0] if found and not found[1].seen and access != "glances" else None
            if writes:
                await _claim(db, caller)
                await _welcome(db, newcomer, caller)
            scene = Scene(db, caller, self.dice, found)
            answer = await call.action.run(scene, *call.arguments)
            if scene.holds_secrets and not all(_is_private(message, caller) for message in answer):
                raise Leak(call.action.name)
        if newcomer and not writes:
            with suppress(StorageError):  # Their read has its answer, and their next command will try again.
                async with self.database.transaction(writes=True) as db:
                    await _welcome(db, newcomer, caller)
        if scene.erased:
            await self.database.scrub()
        return Done(answer, scene.found)


def _is_private(message: Message, caller: Caller) -> bool:
    return (
        message.user_id == caller.user_id
        if isinstance(message, ToInbox)
        else isinstance(message, ToCaller | Letter)
    )


async def _campaign_of(db: Db, caller: Caller, lock: bool) -> tuple[Campaign, Member] | None:
    if caller.campaign_id:
        if found := await campaigns.find(db, caller.campaign_id, caller.user_id, by_channel=False, lock=lock):
            return found
        raise Refusal("That button belongs to a campaign that has ended.")
    for channel_id in filter(None, (caller.channel_id, caller.parent_id) if caller.guild_id else ()):
        if found := await campaigns.find(db, channel_id, caller.user_id, by_channel=True, lock=lock):
            return found
    return None


async def _claim(db: Db, caller: Caller) -> None:
    first = await receipts.claim(db, caller.once or str(caller.event), caller.event)
    if first == caller.event:
        raise Repeated
    if first is not None:
        raise Refusal("That has already been done, so nothing was changed.")


async def _welcome(db: Db, campaign: Campaign | None, caller: Caller) -> None:
    if campaign:
        await campaigns.set_member(db, campaign.id, caller.user_id, seen=True)
