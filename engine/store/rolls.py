"""Rolls, kept for what can follow them: Roll again, Reveal, /taint add and Luck."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Row, delete, func, insert, or_, select, update

from engine.darkness.check import CheckRoll
from engine.sheets.sheet import STRICT, Count, Name, Text
from engine.store.database import Db, upsert
from engine.store.schema import rolls, tallies
from engine.wheel.pool import Outcome

Secret = Literal["me", "gm", "blind"]
Leaves = Literal["failed pool", "check"]
Tone = Literal["plain", "good", "bad", "dire"]


@dataclass(frozen=True)
class Request:
    """What was asked for, so that a button can ask for it again."""

    __pydantic_config__ = STRICT

    dice: Text
    difficulty: Count | None = None
    specialty: bool = False
    willpower: bool = False
    secret: Secret | None = None
    weave: bool = False
    needed: Count = 1
    goal: Count | None = None
    progress: Count = 0
    opponent_id: Count | None = None
    helped: Count = 0


@dataclass(frozen=True)
class Throwing:
    """One roll in words."""

    __pydantic_config__ = STRICT

    verdict: Text
    working: Text
    label: Text = ""
    tone: Tone = "plain"


@dataclass(frozen=True)
class Record:
    __pydantic_config__ = STRICT

    roller: Name
    request: Request | None = None
    throwings: tuple[Throwing, ...] = ()
    """Empty while the request waits for a confirmation or an opponent."""
    failure: Outcome | None = None
    check: CheckRoll | None = None


@dataclass(frozen=True)
class KeptRoll:
    campaign_id: int | None
    character_id: int | None
    event: int
    user_id: int | None
    at: datetime
    secret: Secret | None
    """None once it has been revealed."""
    record: Record


_RECORDS = TypeAdapter(Record)
_INSERT = insert(rolls)


def roll_row(roll: KeptRoll) -> dict[str, Any]:
    leaves: Leaves | None = "failed pool" if roll.record.failure else "check" if roll.record.check else None
    return vars(roll) | {"leaves": leaves, "record": _RECORDS.dump_python(roll.record, mode="json")}


def loaded(row: Row[*tuple[Any, ...]]) -> KeptRoll:
    record = _RECORDS.validate_python(row.record)
    return KeptRoll(row.campaign_id, row.character_id, row.event, row.user_id, row.at, row.secret, record)


async def add(db: Db, roll: KeptRoll) -> None:
    await db.execute(_INSERT, roll_row(roll))


async def _newest(db: Db, limit: int | None, *conditions: ColumnElement[bool]) -> list[KeptRoll]:
    query = select(rolls).where(*conditions).order_by(rolls.c.id.desc()).limit(limit)
    return [loaded(row) for row in await db.execute(query)]


async def of_event(db: Db, campaign_id: int | None, event: int) -> KeptRoll | None:
    # Picked out here, since a query on the campaign would tempt SQLite to walk all its rolls.
    found = await _newest(db, None, rolls.c.event == event)
    return next((roll for roll in found if roll.campaign_id == campaign_id), None)


async def latest(db: Db, character_id: int, leaves: Leaves | None, *, with_blind: bool) -> KeptRoll | None:
    seen = [] if with_blind else [or_(rolls.c.secret.is_(None), rolls.c.secret != "blind")]
    found = await _newest(db, 1, rolls.c.character_id == character_id, rolls.c.leaves == leaves, *seen)
    return found[0] if found else None


async def latest_open(db: Db, campaign_id: int) -> KeptRoll | None:
    found = await _newest(db, 1, rolls.c.campaign_id == campaign_id, rolls.c.secret.is_(None))
    return found[0] if found else None


async def for_gms(db: Db, campaign_id: int, limit: int) -> list[KeptRoll]:
    here = rolls.c.campaign_id == campaign_id
    found = [
        roll
        for secret in ("gm", "blind")
        for roll in await _newest(db, limit, here, rolls.c.secret == secret)
    ]
    return sorted((roll for roll in found if roll.record.throwings), key=lambda roll: -roll.event)[:limit]


async def made_by(db: Db, user_id: int) -> list[KeptRoll]:
    """Newest first. Read in batches, so that other commands get their turn in between."""
    async with db.stream(select(rolls).where(rolls.c.user_id == user_id).order_by(rolls.c.id.desc())) as rows:
        return [loaded(row) async for batch in rows.partitions(500) for row in batch]


async def sent_to_gms_since(db: Db, user_id: int, start: datetime) -> int:
    recent = (rolls.c.user_id == user_id, rolls.c.at > start, rolls.c.secret.in_(["gm", "blind"]))
    return await db.scalar(select(func.count()).where(*recent)) or 0


async def reveal(db: Db, roll: KeptRoll) -> None:
    same = (rolls.c.event == roll.event, rolls.c.campaign_id.is_not_distinct_from(roll.campaign_id))
    await db.execute(update(rolls).where(*same).values(secret=None))


async def void(db: Db, character_id: int, event: int) -> None:
    """An undone roll leaves nothing for Luck or /taint add to take up."""
    ids = [
        row.id
        for row in await db.execute(select(rolls).where(rolls.c.event == event))
        if row.character_id == character_id
    ]
    await db.execute(update(rolls).where(rolls.c.id.in_(ids)).values(leaves=None))


async def forget(db: Db, user_id: int) -> None:
    await db.execute(delete(rolls).where(rolls.c.user_id == user_id))


async def add_tally(db: Db, campaign_id: int, character_id: int | None, counts: Counter[str]) -> None:
    """Running counts, so that /stats never reads old rolls."""
    row = upsert(db, tallies)
    more = {"count": tallies.c.count + row.excluded["count"]}
    await db.execute(
        row.on_conflict_do_update(index_elements=["campaign_id", "character_id", "name"], set_=more),
        [
            {"campaign_id": campaign_id, "character_id": holder, "name": name, "count": count}
            for holder in {0, character_id or 0}
            for name, count in counts.items()
        ],
    )


async def tally(db: Db, campaign_id: int, character_id: int | None) -> Counter[str]:
    its = (tallies.c.campaign_id == campaign_id, tallies.c.character_id == (character_id or 0))
    rows = await db.execute(select(tallies.c.name, tallies.c.count).where(*its))
    return Counter({row.name: row[1] for row in rows})
