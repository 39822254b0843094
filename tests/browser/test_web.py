"""`reckoner play --web`, as a person uses it."""

import re
import signal

import pytest

pytest.importorskip("playwright")
from playwright.sync_api import expect

from tests.browser.visit import PHONE, Visitor, chromium, served

pytestmark = pytest.mark.browser

SECRETS = re.compile("bandit|True Humanity|Conscience check: |Humanity 5", re.I)


@pytest.fixture
def visitor(tmp_path):
    # Not shared between tests: while Playwright is open, no async test can run.
    with served(tmp_path) as (process, address), chromium() as browser:
        yield Visitor(browser, address)
    assert process.returncode == 0, "The bot logged an error, or left an interaction unanswered."


def test_a_player_rolls_from_the_picker_and_presses_a_button(visitor):
    visitor.become("p1")
    visitor.run("/roll", "2d1+3")
    expect(visitor.messages.last).to_contain_text("rolls: Total 5")
    expect(visitor.messages.last).to_be_in_viewport(ratio=0.9)
    visitor.press("Cleanse for 1 XP")
    expect(visitor.messages.last).to_contain_text("Taint 0/17")

    visitor.go("#undercity")  # Still as p1.
    visitor.run("/sheet")
    expect(visitor.messages.last).to_contain_text("Vesna")


def test_a_secret_is_in_the_gms_dms_and_reaches_no_player_until_revealed(visitor):
    visitor.run("/screen")
    expect(visitor.messages.last).to_contain_text("True Humanity 5")
    expect(visitor.messages.last).to_be_in_viewport(ratio=0.9)
    visitor.become("p1")
    sent = []
    visitor.page.route(
        "**/api/pages", lambda route: sent.append(reply := route.fetch()) or route.fulfill(response=reply)
    )
    for room in ("p1's DMs", "#undercity", "#two-rivers"):
        visitor.go(room)
        assert not SECRETS.search(visitor.page.content())
        assert not SECRETS.search(sent.pop().text())
    expect(visitor.messages.last).to_contain_text("Humanity 6")

    visitor.go("gm's DMs")
    expect(visitor.messages.last).to_contain_text("The bandit had yielded")
    visitor.press("Reveal to player")
    visitor.go("p1's DMs")
    expect(visitor.messages.last).to_contain_text("Humanity 5")


def test_a_character_is_made_through_forms_on_a_phone(visitor):
    visitor.page.set_viewport_size(PHONE)
    visitor.become("p3")
    visitor.press("Make a character")
    visitor.fill("Name", "Mat")
    visitor.press("Paste a sheet")
    visitor.fill("Sheet", "willpower 3")
    expect(visitor.messages.last).to_contain_text("Willpower 3/3")
    assert visitor.page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


def test_a_second_run_on_one_database_carries_on(tmp_path):
    with chromium() as browser:
        for stop, taint in {signal.SIGINT: "Taint 16/17", signal.SIGTERM: "derangement"}.items():
            with served(tmp_path, "--database", "kept.db") as (process, address):
                visitor = Visitor(browser, address)
                visitor.become("p1")
                visitor.run("/taint add", "1", optional="ones")
                expect(visitor.messages.last).to_contain_text(taint)
                process.send_signal(stop)
                assert process.wait(10) == 0
