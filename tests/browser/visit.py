"""The real `reckoner play --web`, and a person at it in headless Chromium."""

import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

RECKONER = shutil.which("reckoner", path=Path(sys.executable).parent)
DESKTOP, PHONE = {"width": 1000, "height": 900}, {"width": 390, "height": 844}
LOOPBACK_ONLY = ["--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]

expect.set_options(timeout=20_000)


@contextmanager
def served(folder, *arguments):
    """The running command and its address."""
    command = [RECKONER, "play", "--web", *map(str, arguments)]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as process:
        try:
            found = (re.search(r"http://127\.0\.0\.1:\S+", line) for line in process.stdout)
            yield process, next(filter(None, found))[0]
        finally:
            process.terminate()


@contextmanager
def chromium():
    path = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
    if not path:
        raise RuntimeError("Chromium is not on PATH. On Debian: apt install chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=LOOPBACK_ONLY)


class Visitor:
    def __init__(self, browser, address, size=DESKTOP, scale=1):
        self.page = browser.new_page(viewport=size, device_scale_factor=scale)
        self.timeline = self.page.locator("#channel-message-list")
        self.messages = self.timeline.locator(".channel-message")
        self.page.goto(address)
        self.settle()

    def settle(self):
        # The page's own policy forbids the script that wait_for_function would run.
        while not self.page.evaluate("window.simcordPreview?.ready && !window.simcordPreview.pendingAction"):
            self.page.wait_for_timeout(50)

    def go(self, room):
        with self.page.expect_navigation():
            self.page.locator("#rooms").get_by_role("button", name=room).click()
        self.settle()

    def become(self, who):
        self.page.get_by_label("Viewing as").select_option(label=who)
        self.settle()

    def press(self, label):
        self.timeline.get_by_role("button", name=label).last.click()
        self.settle()

    def fill(self, label, text):
        form = self.page.get_by_role("dialog")
        form.get_by_role("textbox", name=label).fill(text)
        form.get_by_role("button", name="Submit").click()
        self.settle()

    def run(self, command, text="", optional=None):
        """Choose a command in the picker, type into its first option or an optional one, and send it."""
        self.page.locator("#channel-composer-input").press_sequentially(command)
        offers = self.page.locator(".command-popup").get_by_role("option")
        offers.first.click()
        if optional:
            self.page.locator(".command-ghost").click()
            offers.filter(has_text=optional).first.click()
        self.page.keyboard.type(text)
        self.settle()
        self.page.get_by_role("button", name="Send").click()
        self.settle()
