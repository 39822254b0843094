"""A campaign's initiative order."""

from dataclasses import dataclass

from sqlalchemy import delete, insert, select, update

from engine.store.database import Db
from engine.store.schema import fighters, fights


@dataclass(frozen=True)
class Fighter:
    id: int
    character_id: int | None
    name: str
    shown: str


@dataclass(frozen=True)
class Fight:
    campaign_id: int
    event: int
    round: int
    acting_id: int | None
    """None until the first turn is passed: the order is still filling, and whoever leads it acts."""
    channel_id: int
    message_id: int | None
    order: list[Fighter]

    @property
    def turn(self) -> int:
        return next((place for place, fighter in enumerate(self.order) if fighter.id == self.acting_id), 0)


async def get(db: Db, campaign_id: int) -> Fight | None:
    row = (await db.execute(select(fights).where(fights.c.campaign_id == campaign_id))).first()
    if row is None:
        return None
    query = select(fighters.c.id, fighters.c.character_id, fighters.c.name, fighters.c.shown)
    query = query.where(fighters.c.campaign_id == campaign_id)
    order = await db.execute(
        query.order_by(fighters.c.score.desc(), fighters.c.tiebreak.desc(), fighters.c.id)
    )
    return Fight(**row._asdict(), order=[Fighter(*fighter) for fighter in order])


async def start(db: Db, campaign_id: int, event: int, channel_id: int) -> None:
    await db.execute(
        insert(fights).values(campaign_id=campaign_id, event=event, round=1, channel_id=channel_id)
    )


async def change(db: Db, campaign_id: int, **changes: int | None) -> None:
    await db.execute(update(fights).where(fights.c.campaign_id == campaign_id).values(changes))


async def join(
    db: Db, campaign_id: int, character_id: int | None, name: str, rank: tuple[int, int], shown: str
) -> None:
    row = {"campaign_id": campaign_id, "character_id": character_id, "name": name, "shown": shown}
    await db.execute(insert(fighters), row | {"score": rank[0], "tiebreak": rank[1]})


async def leave(db: Db, fighter: Fighter) -> None:
    await db.execute(delete(fighters).where(fighters.c.id == fighter.id))


async def end(db: Db, campaign_id: int) -> None:
    await db.execute(delete(fighters).where(fighters.c.campaign_id == campaign_id))
    await db.execute(delete(fights).where(fights.c.campaign_id == campaign_id))
