import shutil

import pytest
import pytest_asyncio

from engine.store.database import database_url
from tests.faults.game import Game
from tests.faults.loopback import TOKEN, Loopback
from tests.seats import assert_state_equals_ledger


@pytest.fixture
async def discord():
    async with Loopback() as discord:
        yield discord


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def served(migrated, tmp_path_factory):
    """One bot on SQLite for a whole module. Whatever was done to it, it must end cleanly and discreetly."""
    url = database_url(shutil.copy(migrated, tmp_path_factory.mktemp("served")))
    async with Loopback() as discord:
        bot = await discord.start(url, RECKONER_LOG_LEVEL="debug")
        yield discord, url, bot
        assert await bot.terminate() == 0
    assert_state_equals_ledger(url)
    for secret in (TOKEN, "interaction-token", "bandit", "Humanity"):
        assert secret not in bot.log


@pytest_asyncio.fixture(loop_scope="module")
async def game(served):
    discord, url, _ = served
    yield await Game(discord, url).begin()
    for fault in discord.rest.faults:
        fault.lift()
