"""The ledger: every change to a character, with who, when, why, the dice, and before and after."""

from dataclasses import dataclass, field, fields, replace
from datetime import datetime
from typing import Any, Literal, TypeVar

from sqlalchemy import ColumnElement, Row, bindparam, insert, literal_column, select, update

from engine.dice.source import Throw
from engine.games import AnySheet
from engine.sheets.sheet import Sheet
from engine.store.characters import SHEETS, AnyCharacter, Character
from engine.store.database import Db
from engine.store.schema import characters, entries
from engine.words import fold

S = TypeVar("S", bound=Sheet)

Kind = Literal[
    "creation", "sheet", "play", "advancement", "reveal", "end of game", "memorable", "note", "undo"
]
UndoBy = Literal["owner", "gm", "nobody"]
_NEVER_STANDING: tuple[Kind, ...] = ("undo", "note")


@dataclass(frozen=True, kw_only=True)
class Entry:
    event: int
    actor_id: int | None
    at: datetime
    kind: Kind
    verdict: str
    """Follows the character's name: "weaves: Botch"."""
    lines: list[str]
    dice: list[Throw]
    undo_by: UndoBy
    private: bool
    """The table was not told, and so is not told of an undo either."""
    former_owner_id: int | None = None

    # The ledger fills in the rest.
    id: int = 0
    campaign_id: int = 0
    character_id: int = 0
    number: int = 0
    before: dict[str, Any] = field(default_factory=dict)
    after: dict[str, Any] = field(default_factory=dict)
    xp: int = 0
    levels: dict[str, int] | None = None
    standing: bool = True
    """Not undone, and not itself an undo or a note."""

    @property
    def undone(self) -> bool:
        return not self.standing and self.kind not in _NEVER_STANDING


_COLUMNS = [column.name for column in fields(Entry) if column.name != "id"]
_INSERT = insert(entries)
_UPDATE = update(characters).where(characters.c.id == bindparam("character"))


def dumped(sheet: Any) -> dict[str, Any]:
    state: dict[str, Any] = SHEETS.dump_python(sheet, mode="json")
    return state


def character_row(sheet: Sheet) -> dict[str, Any]:
    """A sheet, with the columns that repeat parts of it for queries."""
    return {"sheet": dumped(sheet), "key": fold(sheet.name), "in_play": sheet.in_play}


def entry_row(entry: Entry) -> dict[str, Any]:
    return {name: getattr(entry, name) for name in _COLUMNS}


async def open_account(
    db: Db, campaign_id: int, owner_id: int | None, npc: bool, sheet: AnySheet
) -> AnyCharacter:
    """A character with no entries. The first `record` holds its whole sheet."""
    row = {"campaign_id": campaign_id, "owner_id": owner_id, "npc": npc, "entries": 0} | character_row(sheet)
    added = await db.execute(insert(characters).returning(characters.c.id), row)
    return Character(added.scalar_one(), campaign_id, owner_id, npc, 0, sheet)


async def record(db: Db, character: Character[Sheet], sheet: S, entry: Entry) -> tuple[Character[S], Entry]:
    """The one function that changes a character."""
    old, row = dumped(character.sheet) if character.entries else {}, character_row(sheet)
    changed = [name for name, value in row["sheet"].items() if name not in old or old[name] != value]
    levels = sheet.levels()
    entry = replace(
        entry,
        campaign_id=character.campaign_id,
        character_id=character.id,
        number=character.entries + 1,
        before={name: old[name] for name in changed if name in old},
        after={name: row["sheet"][name] for name in changed},
        xp=sheet.xp - old.get("xp", 0),
        levels=levels if not old or levels != character.sheet.levels() else None,
        standing=entry.kind not in _NEVER_STANDING,
    )
    if entry.former_owner_id or entry.kind == "undo":
        row["owner_id"] = character.owner_id
    await db.execute(_UPDATE, row | {"character": character.id, "entries": entry.number})
    await db.execute(_INSERT, entry_row(entry))
    changed_character = Character(
        character.id, character.campaign_id, character.owner_id, character.npc, entry.number, sheet
    )
    return changed_character, entry


async def strike(db: Db, entry: Entry, sheet: AnySheet) -> AnySheet:
    """Mark a character's latest standing entry as undone, and return the sheet as it was before it."""
    await db.execute(update(entries).where(entries.c.id == entry.id).values(standing=False))
    return SHEETS.validate_python(dumped(sheet) | entry.before)


def loaded(row: Row[*tuple[Any, ...]]) -> Entry:
    return Entry(**row._asdict())


async def _newest(db: Db, limit: int | None, *conditions: ColumnElement[bool]) -> list[Entry]:
    query = select(entries).where(*conditions).order_by(entries.c.id.desc()).limit(limit)
    return [loaded(row) for row in await db.execute(query)]


async def page(
    db: Db,
    campaign_id: int,
    character_id: int | None,
    *,
    below: int | None,
    limit: int,
    xp_only: bool = False,
) -> list[Entry]:
    """Newest first. Paging by id keeps the thousandth page as quick as the first."""
    conditions = [
        entries.c.character_id == character_id if character_id else entries.c.campaign_id == campaign_id
    ]
    if below:
        conditions.append(entries.c.id < below)
    if xp_only:
        conditions.append(entries.c.xp != literal_column("0"))  # A bound 0 would not match the partial index.
    return await _newest(db, limit, *conditions)


async def latest(db: Db, character_id: int) -> Entry | None:
    found = await _newest(db, 1, entries.c.character_id == character_id, entries.c.standing == True)  # noqa: E712
    return found[0] if found else None


async def latest_in(db: Db, campaign_id: int, *kinds: Kind) -> Entry | None:
    conditions = [entries.c.campaign_id == campaign_id, entries.c.standing]
    found = await _newest(db, 1, *conditions, *([entries.c.kind.in_(kinds)] if kinds else []))
    return found[0] if found else None


async def of_event(db: Db, last: Entry, most: int) -> list[Entry]:
    """The standing entries that one action wrote, given the last of them. They lie side by side."""
    recent = await _newest(db, most, entries.c.campaign_id == last.campaign_id, entries.c.id <= last.id)
    return [entry for entry in reversed(recent) if entry.event == last.event and entry.standing]


async def since(db: Db, campaign_id: int, entry_id: int, kind: Kind, limit: int | None = None) -> list[Entry]:
    """Standing entries of one kind, newest first."""
    here = (entries.c.campaign_id == campaign_id, entries.c.kind == kind, entries.c.id > entry_id)
    return await _newest(db, limit, *here, entries.c.standing)


async def course(db: Db, character_id: int, limit: int) -> list[dict[str, int]]:
    """A character's levels after each entry that moved one, oldest first."""
    moved = (entries.c.character_id == character_id, entries.c.levels.is_not(None))
    query = select(entries.c.levels).where(*moved).order_by(entries.c.id.desc()).limit(limit)
    return list(await db.scalars(query))[::-1]


async def whole(db: Db, campaign_id: int, character_id: int | None) -> list[Entry]:
    """Oldest first. Read in pages, so that other commands get their turn in between."""
    found: list[Entry] = []
    while more := await page(db, campaign_id, character_id, below=found[-1].id if found else None, limit=500):
        found += more
    return found[::-1]
