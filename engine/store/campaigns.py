"""Campaigns, their channels and their members."""

from dataclasses import dataclass
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import and_, bindparam, delete, insert, select, update

from engine.sheets.settings import Game, Settings
from engine.store.database import Db, upsert
from engine.store.schema import campaigns, channels, members, no_dms

_SETTINGS = TypeAdapter(Settings)


@dataclass(frozen=True)
class Campaign:
    id: int
    name: str
    game: Game
    settings: Settings
    guild_id: int
    home_id: int
    """The channel where it began."""


@dataclass(frozen=True)
class Member:
    gm: bool = False
    seen: bool = False
    """Has used a command in the campaign, and so may be sent DMs about it."""
    active_id: int | None = None


# Every command starts with one of these, so they are built once.
_WITH_MEMBER = select(campaigns, members.c.gm, members.c.seen, members.c.active_id).outerjoin(
    members, and_(members.c.campaign_id == campaigns.c.id, members.c.user_id == bindparam("user"))
)
_BY_ID = _WITH_MEMBER.where(campaigns.c.id == bindparam("key"))
_BY_CHANNEL = _WITH_MEMBER.where(
    campaigns.c.id
    == select(channels.c.campaign_id).where(channels.c.id == bindparam("key")).scalar_subquery()
)
# On PostgreSQL the campaign's row is the lock that puts its writers in order.
_LOCKING = {query: query.with_for_update(of=campaigns) for query in (_BY_ID, _BY_CHANNEL)}


async def find(
    db: Db, key: int, user_id: int, *, by_channel: bool, lock: bool = False
) -> tuple[Campaign, Member] | None:
    query = _BY_CHANNEL if by_channel else _BY_ID
    keys = {"key": key, "user": user_id}
    if lock and db.dialect.name == "postgresql":
        # A statement sees other tables as they were before it waited, so the member is read in the next.
        await db.execute(_LOCKING[query], keys)
    row = (await db.execute(query, keys)).first()
    if row is None:
        return None
    settings = _SETTINGS.validate_python(row.settings)
    campaign = Campaign(row.id, row.name, row.game, settings, row.guild_id, row.home_id)
    return campaign, Member(bool(row.gm), bool(row.seen), row.active_id)


async def add(db: Db, name: str, game: Game, settings: Settings, guild_id: int, home_id: int) -> Campaign:
    row = {"name": name, "game": game, "guild_id": guild_id, "home_id": home_id}
    added = await db.execute(
        insert(campaigns).returning(campaigns.c.id), row | {"settings": _dumped(settings)}
    )
    return Campaign(added.scalar_one(), name, game, settings, guild_id, home_id)


def _dumped(settings: Settings) -> Any:
    return _SETTINGS.dump_python(settings, mode="json")


async def set_settings(db: Db, campaign_id: int, settings: Settings) -> None:
    await db.execute(
        update(campaigns).where(campaigns.c.id == campaign_id).values(settings=_dumped(settings))
    )


async def remove(db: Db, campaign_id: int) -> None:
    await db.execute(delete(campaigns).where(campaigns.c.id == campaign_id))


async def link(db: Db, campaign_id: int, channel_id: int) -> bool:
    """False if the channel already belongs to a campaign."""
    claim = upsert(db, channels).values(id=channel_id, campaign_id=campaign_id).on_conflict_do_nothing()
    return await db.scalar(claim.returning(channels.c.id)) is not None


async def unlink(db: Db, campaign_id: int, channel_id: int) -> bool:
    gone = delete(channels).where(channels.c.id == channel_id, channels.c.campaign_id == campaign_id)
    return (await db.execute(gone)).rowcount > 0


async def set_member(db: Db, campaign_id: int, user_id: int, **changes: int | None) -> None:
    row = {"campaign_id": campaign_id, "user_id": user_id, "gm": False, "seen": False} | changes
    await db.execute(
        upsert(db, members)
        .values(row)
        .on_conflict_do_update(index_elements=["campaign_id", "user_id"], set_=changes)
    )


async def gms(db: Db, campaign_id: int) -> list[int]:
    query = select(members.c.user_id).where(members.c.campaign_id == campaign_id, members.c.gm)
    return list(await db.scalars(query.order_by(members.c.user_id)))


async def may_dm(db: Db, campaign_id: int, user_id: int) -> bool:
    seen = select(members.c.seen).where(members.c.campaign_id == campaign_id, members.c.user_id == user_id)
    return bool(await db.scalar(seen.where(~select(no_dms).where(no_dms.c.user_id == user_id).exists())))
