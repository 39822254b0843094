"""The tables. An `event` is the id of the Discord interaction that caused a row."""

from datetime import UTC, datetime
from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    DateTime,
    Dialect,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    TypeDecorator,
    text,
)

metadata = MetaData(
    naming_convention={
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "pk": "pk_%(table_name)s",
    }
)

# SQLite numbers rows by itself only in a column that is declared INTEGER.
_Id = BigInteger().with_variant(Integer, "sqlite")
_Json = JSON(none_as_null=True)


class Moment(TypeDecorator[datetime]):
    """A time in UTC. SQLite would hand it back without its zone."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


def _numbered(name: str, *parts: Column[Any] | Index) -> Table:
    # Ids stand in buttons, so one must never pass to a new row.
    return Table(name, metadata, Column("id", _Id, primary_key=True), *parts, sqlite_autoincrement=True)


def _given(name: str, kind: Any) -> Column[Any]:
    return Column(name, kind, nullable=False)


def _part_of(parent: str, **options: Any) -> Column[int]:
    key = ForeignKey(f"{parent}s.id", ondelete="CASCADE")
    return Column(f"{parent}_id", _Id, key, **{"nullable": False, **options})


def _where(condition: str) -> dict[str, Any]:
    return {"sqlite_where": text(condition), "postgresql_where": text(condition)}


campaigns = _numbered(
    "campaigns",
    _given("name", Text),
    _given("game", Text),
    _given("settings", _Json),
    _given("guild_id", BigInteger),
    _given("home_id", BigInteger),
)

channels = Table(
    "channels",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    _part_of("campaign", index=True),
)

characters = _numbered(
    "characters",
    _part_of("campaign"),
    Column("owner_id", BigInteger, index=True),
    _given("npc", Boolean),
    _given("key", Text),
    _given("in_play", Boolean),
    _given("entries", Integer),
    _given("sheet", _Json),
    Column("drafts", _Json),
    Index(None, "campaign_id", "key"),
)

members = Table(
    "members",
    metadata,
    _part_of("campaign", primary_key=True),
    Column("user_id", BigInteger, primary_key=True, index=True),
    _given("gm", Boolean),
    _given("seen", Boolean),
    Column("active_id", _Id, ForeignKey("characters.id", ondelete="SET NULL"), index=True),
)

no_dms = Table("no_dms", metadata, Column("user_id", BigInteger, primary_key=True, autoincrement=False))

entries = _numbered(
    "entries",
    _part_of("campaign"),
    _part_of("character"),
    _given("number", Integer),
    _given("event", BigInteger),
    Column("actor_id", BigInteger, index=True),
    _given("at", Moment),
    _given("kind", Text),
    _given("verdict", Text),
    _given("lines", _Json),
    _given("dice", _Json),
    _given("before", _Json),
    _given("after", _Json),
    _given("xp", BigInteger),
    Column("levels", _Json),
    _given("undo_by", Text),
    _given("private", Boolean),
    _given("standing", Boolean),
    Column("former_owner_id", BigInteger),
    Index(None, "character_id", "id"),
    Index(None, "character_id", "standing", "id"),
    Index(None, "campaign_id", "id"),
    Index(None, "campaign_id", "kind", "id"),
    Index("ix_entries_xp", "character_id", "id", **_where("xp <> 0")),
    Index("ix_entries_levels", "character_id", "id", **_where("levels IS NOT NULL")),
    Index("ix_entries_former_owner", "former_owner_id", **_where("former_owner_id IS NOT NULL")),
)

receipts = Table("receipts", metadata, Column("key", Text, primary_key=True), _given("event", BigInteger))

rolls = _numbered(
    "rolls",
    _part_of("campaign", nullable=True),
    _part_of("character", nullable=True),
    Column("event", BigInteger, nullable=False, index=True),
    Column("user_id", BigInteger),
    _given("at", Moment),
    Column("secret", Text),
    Column("leaves", Text),
    _given("record", _Json),
    Index(None, "character_id", "leaves", "id"),
    Index(None, "campaign_id", "secret", "id"),
    Index(None, "user_id", "at"),
)

tallies = Table(
    "tallies",
    metadata,
    _part_of("campaign", primary_key=True),
    Column("character_id", BigInteger, primary_key=True),  # 0 holds the whole campaign's.
    Column("name", Text, primary_key=True),
    _given("count", BigInteger),
)

checks = _numbered(
    "checks",
    _part_of("campaign"),
    _part_of("character"),
    Column("event", BigInteger, nullable=False, index=True),
    Column("actor_id", BigInteger, index=True),
    _given("at", Moment),
    _given("verdict", Text),
    _given("working", Text),
    Column("act", Integer),
    _given("note", Text),
    _given("loss", Integer),
    _given("owes_mark", Boolean),
    Column("mark", _Json),
    Column("remorse", Boolean),
    Column("revealed_in", Integer),
    Column("mark_revealed_in", Integer),
    _given("waiting", Boolean),
    Index(None, "character_id", "id"),
    Index(None, "character_id", "waiting", "id"),
    Index(None, "campaign_id", "id"),
    Index(None, "campaign_id", "waiting", "id"),
    Index(None, "character_id", "revealed_in", "id", **_where("revealed_in IS NOT NULL")),
    Index(None, "character_id", "mark_revealed_in", "id", **_where("mark_revealed_in IS NOT NULL")),
    Index("ix_checks_remorse", "character_id", "id", **_where("remorse IS NOT NULL")),
)

questions = _numbered(
    "questions",
    _part_of("campaign"),
    _part_of("character", index=True),
    Column("asker_id", BigInteger),
    _given("at", Moment),
    _given("text", Text),
    Column("answer", Text),
    Index(None, "campaign_id", "answer"),
    Index(None, "asker_id", "at"),
)

letters = _numbered(
    "letters",
    _part_of("campaign", index=True),
    _given("user_id", BigInteger),
    _given("kind", Text),
    _given("about", BigInteger),
    _given("event", BigInteger),
)

fights = Table(
    "fights",
    metadata,
    _part_of("campaign", primary_key=True),
    _given("event", BigInteger),
    _given("round", Integer),
    Column("acting_id", BigInteger),
    _given("channel_id", BigInteger),
    Column("message_id", BigInteger),
)

fighters = _numbered(
    "fighters",
    _part_of("campaign", index=True),
    _part_of("character", nullable=True, index=True),
    _given("name", Text),
    _given("score", Integer),
    _given("tiebreak", Integer),
    _given("shown", Text),
)

synced = Table(
    "synced",
    metadata,
    Column("application_id", BigInteger, primary_key=True, autoincrement=False),
    _given("digest", Text),
)
