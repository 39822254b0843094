"""Migrations, backups and copies. These block, so they run outside the event loop."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, MetaData, Table, func, insert, select
from sqlalchemy.exc import DBAPIError

from engine.store.database import StorageError, database_url, maintenance_engine, sqlite_path

OWNER_ONLY = 0o600
_MIGRATION_LOCK = 0x5EC0


def alembic_config(connection: Connection | None = None) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "migrations:")
    return config


def revisions() -> list[str]:
    """Newest first."""
    return [script.revision for script in ScriptDirectory.from_config(alembic_config()).walk_revisions()]


@contextmanager
def _explained(url: URL) -> Iterator[None]:
    place = sqlite_path(url) or url.set(drivername="postgresql", query={})
    try:
        yield
    except ModuleNotFoundError as error:
        raise StorageError(
            "PostgreSQL needs the postgres extra: install Reckoner as '.[postgres]'."
        ) from error
    except (OSError, sqlite3.Error, DBAPIError) as error:
        cause = getattr(error, "orig", None) or getattr(error, "strerror", None) or error
        reason = str(cause).splitlines()[0]
        raise StorageError(
            f"Cannot use the database {place} ({reason}): check its place and permissions."
        ) from error


def _revision(db: Connection) -> str | None:
    revision = MigrationContext.configure(db).get_current_revision()
    if revision and revision not in revisions():
        raise StorageError("This database was written by a newer release of Reckoner: upgrade Reckoner.")
    return revision


def migrate(url: URL, to: str | None = None) -> None:
    """Bring a database to the newest revision, or to `to`, in one transaction and after a backup."""
    path, to = sqlite_path(url), to or revisions()[0]
    with _explained(url):
        if path:
            path.touch(OWNER_ONLY)
            path.chmod(OWNER_ONLY)
        with maintenance_engine(url).begin() as db:
            if not path:
                db.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            revision = _revision(db)
            if revision == to:
                return
            if revision:
                backup(url, backup_path(url, f"revision-{revision}"))
            command.upgrade(alembic_config(db), to)
            if path and db.exec_driver_sql("PRAGMA foreign_key_check").first():
                raise StorageError("A migration would have broken the database, so it was left unchanged.")


def backup_path(url: URL, reason: str = "backup") -> Path:
    path = sqlite_path(url) or Path("reckoner")
    return path.with_name(f"{path.name}.{reason}.{datetime.now(UTC):%Y%m%d-%H%M%S}.bak")


def backup(url: URL, target: Path) -> None:
    """Write a consistent copy as an SQLite file, even while the bot runs."""
    source = _existing(url)
    if target.exists():
        raise StorageError(f"{target} already exists: name a new file.")
    # Written under another name, so that a copy cut short is never taken for a backup.
    draft = target.with_name(f"{target.name}.part")
    with _explained(database_url(str(target))):
        draft.unlink(missing_ok=True)
        draft.touch(OWNER_ONLY)
        try:
            if source:
                with closing(sqlite3.connect(source, timeout=30)) as db:
                    db.execute("VACUUM INTO ?", [str(draft)])
            else:
                copy(url, database_url(str(draft)))
            draft.rename(target)
        finally:
            draft.unlink(missing_ok=True)


def _existing(url: URL) -> Path | None:
    path = sqlite_path(url)
    if path and not path.is_file():
        raise StorageError(f"There is no database at {path}: check the path.")
    return path


def copy(source: URL, target: URL) -> int:
    """Copy every row into an empty database of either kind, all or nothing. Returns how many."""
    _existing(source)
    with _explained(source), maintenance_engine(source, writes=False).begin() as reading:
        if not (revision := _revision(reading)):
            raise StorageError("The database to copy is not one of Reckoner's: check its place.")
        migrate(target, revision)
        with _explained(target), maintenance_engine(target).begin() as writing:
            old, new = _tables(reading), _tables(writing)
            if any(writing.execute(select(table).limit(1)).first() for table in new.values()):
                raise StorageError("The database to copy into is not empty: use a new one.")
            return sum(_copy_table(reading, old[name], writing, table) for name, table in new.items())


def _tables(db: Connection) -> dict[str, Table]:
    """As the database has them, which may be an older revision than ours. Parents come first."""
    found = MetaData()
    found.reflect(db)
    tables = {table.name: table for table in found.sorted_tables if table.name != "alembic_version"}
    for column in (column for table in tables.values() for column in table.c):
        if hasattr(column.type, "none_as_null"):
            column.type.none_as_null = True
    return tables


def _copy_table(reading: Connection, old: Table, writing: Connection, new: Table) -> int:
    count = 0
    for rows in reading.execute(select(old).execution_options(yield_per=2_000)).mappings().partitions():
        writing.execute(insert(new), [dict(row) for row in rows])
        count += len(rows)
    if writing.dialect.name == "postgresql" and "id" in new.c and count:
        sequence = func.pg_get_serial_sequence(new.name, "id")
        writing.execute(select(func.setval(sequence, func.max(new.c.id))))
    return count
