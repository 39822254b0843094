"""What only PostgreSQL can do to a command: make it wait beside another, or lose its connection."""

import asyncio
from contextlib import contextmanager

import pytest
from sqlalchemy import text

from engine.actions import campaign, experience, privacy, roll
from engine.refusal import Refusal
from engine.store import database, schema, upkeep
from engine.store.database import StorageError, Undecided, maintenance_engine
from engine.store.rolls import Request
from tests.faults.loopback import until
from tests.seats import GM, P1, P2, Desk, assert_state_equals_ledger, rows

OTHERS = "FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"


@pytest.fixture
async def desk(postgres):
    upkeep.migrate(postgres)
    desk = Desk(postgres)
    await desk.wheel()
    yield desk
    await desk.books.database.close()
    assert_state_equals_ledger(postgres)


@contextmanager
def holding(desk, statement):
    with maintenance_engine(desk.url).begin() as db:
        db.execute(text(statement))
        yield


def scalar(desk, query):
    with maintenance_engine(desk.url).begin() as db:
        return db.scalar(text(query))


async def queued(desk, user_id, call, **where):
    """Start a call, and wait until it is held up by a lock."""
    waiting = f"SELECT count(*) {OTHERS} AND wait_event_type = 'Lock'"
    before, task = scalar(desk, waiting), asyncio.create_task(desk(user_id, call, **where))
    await until(lambda: task.done() or scalar(desk, waiting) > before)
    return task


def award():
    return experience.award(1, "Taren", "", False)


async def test_a_gm_who_was_removed_while_waiting_is_refused(desk):
    await desk(GM, campaign.appoint(P2, False, False))
    with holding(desk, "SELECT * FROM campaigns FOR UPDATE"):
        removing = await queued(desk, GM, campaign.appoint(P2, False, True))
        awarding = await queued(desk, P2, award())
    await removing
    with pytest.raises(Refusal, match="Only a GM"):
        await awarding


async def test_erasing_from_elsewhere_waits_for_a_write_to_the_character(desk):
    # The weave has read its character when it is held up.
    with holding(desk, "LOCK entries IN SHARE MODE"):
        weaving = await queued(desk, P1, roll.make(Request("7", weave=True), None))
        erasing = await queued(desk, P1, privacy.erase(), channel_id=99)
    await asyncio.gather(weaving, erasing)
    assert rows(desk.url, schema.characters) == rows(desk.url, schema.rolls) == []
    assert [row for row in rows(desk.url, schema.tallies) if row.character_id] == []


async def test_a_write_during_an_erasure_from_elsewhere_is_refused_in_words(desk):
    with holding(desk, "LOCK no_dms"):
        erasing = await queued(desk, P1, privacy.erase(), channel_id=99)
        awarding = await queued(desk, GM, award())
    await erasing
    with pytest.raises(Refusal, match="no character called"):
        await awarding


async def test_a_lock_that_is_never_released_is_given_up_on(desk, monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT", 0.05)
    await desk.books.database.close()
    with holding(desk, "SELECT * FROM campaigns FOR UPDATE"), pytest.raises(StorageError, match="lock"):
        await desk(GM, award())
    assert (await desk(GM, award())).character.sheet.xp == 1


async def test_a_lost_connection_changes_nothing_and_is_replaced(desk):
    with holding(desk, "SELECT * FROM campaigns FOR UPDATE"):
        awarding = await queued(desk, GM, award())
        scalar(desk, f"SELECT count(pg_terminate_backend(pid)) {OTHERS} AND wait_event_type = 'Lock'")
        with pytest.raises(StorageError) as raised:
            await awarding
    assert not isinstance(raised.value, Undecided)
    scalar(desk, f"SELECT count(pg_terminate_backend(pid, 5000)) {OTHERS} AND usename = current_user")
    assert (await desk(GM, award())).character.sheet.xp == 1


async def test_a_connection_lost_during_a_commit_is_not_called_unchanged(desk):
    quit_at_commit = """
        CREATE FUNCTION quit() RETURNS trigger LANGUAGE plpgsql
            AS 'BEGIN PERFORM pg_terminate_backend(pg_backend_pid()); PERFORM pg_sleep(5); RETURN NULL; END';
        CREATE CONSTRAINT TRIGGER quit AFTER INSERT ON entries INITIALLY DEFERRED
            FOR EACH ROW EXECUTE FUNCTION quit()
    """
    with holding(desk, quit_at_commit):
        pass
    with pytest.raises(Undecided):
        await desk(GM, award())
