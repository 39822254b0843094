"""What has been done, so that nothing is done twice."""

from sqlalchemy import bindparam, select, text

from engine.store.database import Db, upsert
from engine.store.schema import receipts, synced

# Both databases accept this as it stands, and it is on the path of every write.
_CLAIM = text("INSERT INTO receipts (key, event) VALUES (:key, :event) ON CONFLICT DO NOTHING")
_CLAIMANT = select(receipts.c.event).where(receipts.c.key == bindparam("key"))


async def claim(db: Db, key: str, event: int) -> int | None:
    """None if the key is new, and otherwise the event that claimed it first."""
    if (await db.execute(_CLAIM, {"key": key, "event": event})).rowcount:
        return None
    first: int | None = await db.scalar(_CLAIMANT, {"key": key})
    return first


async def synced_digest(db: Db, application_id: int) -> str | None:
    """A digest of the commands that were last sent to Discord."""
    digest: str | None = await db.scalar(
        select(synced.c.digest).where(synced.c.application_id == application_id)
    )
    return digest


async def set_synced_digest(db: Db, application_id: int, digest: str) -> None:
    row = upsert(db, synced).values(application_id=application_id, digest=digest)
    await db.execute(row.on_conflict_do_update(index_elements=["application_id"], set_={"digest": digest}))
