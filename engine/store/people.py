"""What is stored about one person, across every campaign."""

from sqlalchemy import delete, select, update

from engine.store import characters, rolls
from engine.store.database import Db, upsert
from engine.store.schema import campaigns, checks, entries, letters, members, no_dms, questions


async def wants_dms(db: Db, user_id: int) -> bool:
    return await db.scalar(select(no_dms.c.user_id).where(no_dms.c.user_id == user_id)) is None


async def set_dms(db: Db, user_id: int, on: bool) -> None:
    if on:
        await db.execute(delete(no_dms).where(no_dms.c.user_id == user_id))
    else:
        await db.execute(upsert(db, no_dms).values(user_id=user_id).on_conflict_do_nothing())


async def memberships(db: Db, user_id: int) -> dict[int, tuple[str, bool]]:
    """Each campaign's name, and whether they are a GM of it, by its id."""
    query = (
        select(campaigns.c.id, campaigns.c.name, members.c.gm)
        .join(members)
        .where(members.c.user_id == user_id)
    )
    return {row.id: (row.name, row.gm) for row in await db.execute(query.order_by(campaigns.c.id))}


async def erase(db: Db, user_id: int) -> None:
    """Delete what is theirs. What they did to others' characters stays, without their id."""
    # Like any other writer, it locks each campaign that it changes.
    joined = select(members.c.campaign_id).where(members.c.user_id == user_id)
    theirs = {one.campaign_id for one in await characters.owned(db, user_id)} | {*await db.scalars(joined)}
    await db.execute(
        select(campaigns.c.id).where(campaigns.c.id.in_(theirs)).order_by(campaigns.c.id).with_for_update()
    )
    for character in await characters.owned(db, user_id):
        await characters.remove(db, character)
    await rolls.forget(db, user_id)
    for column in (entries.c.actor_id, entries.c.former_owner_id, checks.c.actor_id):
        await db.execute(update(column.table).where(column == user_id).values({column.name: None}))
    for column in (questions.c.asker_id, letters.c.user_id, members.c.user_id, no_dms.c.user_id):
        await db.execute(delete(column.table).where(column == user_id))
