"""Connections and transactions, on SQLite or PostgreSQL."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Engine, NullPool, Table, create_engine, event, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, OperationalError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

Db = AsyncConnection
READERS = 4


class StorageError(Exception):
    """The database cannot be used. The message is one sentence for whoever hosts the bot."""


def database_url(place: str) -> URL:
    """A path to an SQLite file, or an sqlite:// or postgresql:// URL."""
    try:
        url = make_url(place) if "://" in place else URL.create("sqlite", database=place)
    except (ArgumentError, ValueError) as error:
        raise StorageError("The database URL cannot be read: write postgresql://user@host/name.") from error
    if url.get_backend_name() in ("postgresql", "postgres"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() != "sqlite" or url.database in (None, "", ":memory:"):
        raise StorageError("The database must be the path of an SQLite file or a postgresql:// URL.")
    return url.set(drivername="sqlite", database=str(Path(url.database or "").expanduser()))


def sqlite_path(url: URL) -> Path | None:
    return Path(url.database or "") if url.get_backend_name() == "sqlite" else None


def _prepare_sqlite(engine: Engine, begin: str, *pragmas: str) -> None:
    @event.listens_for(engine, "connect")
    def connect(connection: Any, _: object) -> None:
        # The driver would begin late, after a transaction's first read, and lose updates.
        connection.isolation_level = None
        cursor = connection.cursor()
        for pragma in ("synchronous=FULL", "secure_delete=ON", *pragmas):
            cursor.execute(f"PRAGMA {pragma}")
        cursor.close()

    event.listen(engine, "begin", lambda connection: connection.exec_driver_sql(begin))


def maintenance_engine(url: URL, writes: bool = True) -> Engine:
    """A blocking engine, for work done before the event loop starts."""
    if not sqlite_path(url):
        isolation = "READ COMMITTED" if writes else "REPEATABLE READ"
        return create_engine(url, poolclass=NullPool, hide_parameters=True, isolation_level=isolation)
    engine = create_engine(url, poolclass=NullPool, hide_parameters=True, connect_args={"timeout": 30})
    # With foreign keys on, a migration that rebuilds a table would cascade away its children.
    _prepare_sqlite(engine, "BEGIN IMMEDIATE" if writes else "BEGIN", "foreign_keys=OFF")
    return engine


def _engine(url: URL, size: int, **options: Any) -> AsyncEngine:
    # Parameters are hidden because errors are logged, and a parameter may be a secret result.
    return create_async_engine(
        url, pool_size=size, max_overflow=0, pool_timeout=120, hide_parameters=True, **options
    )


class Database:
    def __init__(self, url: URL) -> None:
        self._turn: asyncio.Lock | nullcontext[None]
        if sqlite_path(url):
            url = url.set(drivername="sqlite+aiosqlite")
            self._writer, self._reader = _engine(url, 1), _engine(url, READERS)
            _prepare_sqlite(
                self._writer.sync_engine, "BEGIN IMMEDIATE", "foreign_keys=ON", "journal_mode=WAL"
            )
            _prepare_sqlite(self._reader.sync_engine, "BEGIN", "query_only=ON")
            # SQLite has one writer. Queueing here is fair, where its own retries starve the unlucky.
            self._turn = asyncio.Lock()
        else:
            self._writer = _engine(url, 8, pool_pre_ping=True)
            self._reader = _engine(url, READERS, pool_pre_ping=True, isolation_level="REPEATABLE READ")
            self._turn = nullcontext()

    @asynccontextmanager
    async def transaction(self, writes: bool) -> AsyncIterator[Db]:
        turn, engine = (self._turn, self._writer) if writes else (nullcontext(), self._reader)
        try:
            async with turn, engine.begin() as db:
                yield db
        except OperationalError as error:
            raise StorageError(f"The database refused a transaction: {error.orig}") from error

    async def scrub(self) -> None:
        """Empty SQLite's write-ahead log, which would otherwise keep copies of deleted rows."""
        if self._writer.dialect.name == "sqlite":
            async with self._turn, self._writer.connect() as db:
                driver: Any = (await db.get_raw_connection()).driver_connection
                await driver.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")

    async def close(self) -> None:
        await self._reader.dispose()
        await self._writer.dispose()


def upsert(db: Db, table: Table) -> sqlite.Insert | postgresql.Insert:
    """An INSERT that can take an ON CONFLICT clause."""
    return sqlite.insert(table) if db.dialect.name == "sqlite" else postgresql.insert(table)
