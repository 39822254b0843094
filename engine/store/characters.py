"""Finding characters. Only the ledger changes their sheets."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Generic, TypeVar

from pydantic import Field, TypeAdapter
from sqlalchemy import Row, Select, bindparam, delete, func, select, update

from engine.games import AnySheet
from engine.sheets.sheet import Sheet
from engine.store.database import Db
from engine.store.schema import characters, tallies

S_co = TypeVar("S_co", bound=Sheet, covariant=True)
TaggedSheet = Annotated[AnySheet, Field(discriminator="game")]
SHEETS: TypeAdapter[AnySheet] = TypeAdapter(TaggedSheet)


@dataclass(frozen=True)
class Character(Generic[S_co]):
    id: int
    campaign_id: int
    owner_id: int | None
    npc: bool
    entries: int
    """The number of its latest ledger entry."""
    sheet: S_co

    @property
    def name(self) -> str:
        return self.sheet.name


AnyCharacter = Character[AnySheet]

_BY_ID = select(characters).where(characters.c.id == bindparam("id"))


def _loaded(row: Row[*tuple[Any, ...]]) -> AnyCharacter:
    sheet = SHEETS.validate_python(row.sheet)
    return Character(row.id, row.campaign_id, row.owner_id, row.npc, row.entries, sheet)


async def get(db: Db, character_id: int) -> AnyCharacter | None:
    row = (await db.execute(_BY_ID, {"id": character_id})).first()
    return _loaded(row) if row else None


async def _all(db: Db, query: Select[*tuple[Any, ...]]) -> list[AnyCharacter]:
    return [_loaded(row) for row in await db.execute(query)]


def _of(campaign_id: int, with_npcs: bool) -> Select[*tuple[Any, ...]]:
    query = select(characters).where(characters.c.campaign_id == campaign_id)
    return query if with_npcs else query.where(~characters.c.npc)


async def named(db: Db, campaign_id: int, key: str, *, with_npcs: bool) -> list[AnyCharacter]:
    """A player's character comes before an NPC of the same name."""
    return await _all(
        db, _of(campaign_id, with_npcs).where(characters.c.key == key).order_by(characters.c.npc)
    )


async def starting(db: Db, campaign_id: int, key: str, *, with_npcs: bool) -> list[AnyCharacter]:
    query = _of(campaign_id, with_npcs).where(characters.c.key.startswith(key, autoescape=True))
    return await _all(db, query.order_by(characters.c.key).limit(6))


async def names(
    db: Db, campaign_id: int, key: str, *, with_npcs: bool, owner_id: int | None
) -> list[tuple[str, bool]]:
    """Up to 25 names that hold `key`, those that start so first, each with whether it is an NPC."""
    query = _of(campaign_id, with_npcs).with_only_columns(
        characters.c.sheet["name"].as_string(), characters.c.npc
    )
    if owner_id is not None:
        query = query.where(characters.c.owner_id == owner_id)
    if key:
        first = characters.c.key.startswith(key, autoescape=True).desc()
        query = query.where(characters.c.key.contains(key, autoescape=True)).order_by(first)
    rows = await db.execute(query.order_by(characters.c.key, characters.c.npc).limit(25))
    return [(name, npc) for name, npc in rows]


async def everyone(db: Db, campaign_id: int, *, with_npcs: bool) -> list[AnyCharacter]:
    return await _all(db, _of(campaign_id, with_npcs).order_by(characters.c.id))


async def party(db: Db, campaign_id: int) -> list[AnyCharacter]:
    return await _all(db, _of(campaign_id, False).where(characters.c.in_play).order_by(characters.c.id))


async def owned(db: Db, owner_id: int, campaign_id: int | None = None) -> list[AnyCharacter]:
    query = select(characters) if campaign_id is None else _of(campaign_id, False)
    return await _all(db, query.where(characters.c.owner_id == owner_id).order_by(characters.c.id))


async def count_owned(db: Db, campaign_id: int, owner_id: int | None) -> int:
    owner = characters.c.owner_id == owner_id
    return await db.scalar(select(func.count()).where(characters.c.campaign_id == campaign_id, owner)) or 0


async def drafts(db: Db, character_id: int) -> dict[str, str]:
    """What was typed in the builder and could not be read, by box."""
    return await db.scalar(select(characters.c.drafts).where(characters.c.id == character_id)) or {}


async def set_drafts(db: Db, character_id: int, texts: Mapping[str, str]) -> None:
    await db.execute(update(characters).where(characters.c.id == character_id).values(drafts=texts or None))


async def remove(db: Db, character: AnyCharacter) -> None:
    its = (tallies.c.campaign_id == character.campaign_id, tallies.c.character_id == character.id)
    await db.execute(delete(tallies).where(*its))
    await db.execute(delete(characters).where(characters.c.id == character.id))


async def count(db: Db, campaign_id: int) -> int:
    return await db.scalar(select(func.count()).where(characters.c.campaign_id == campaign_id)) or 0
