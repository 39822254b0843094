"""`reckoner play --web`: the offline table in a browser, until it is stopped."""

import asyncio
import signal
import sys
import threading
import webbrowser
from contextlib import suppress

from bot.play.page import Page
from bot.play.table import Table

WELCOME = """The offline table is at {}
Type / for the commands. "Viewing as" switches between gm and the players. Ctrl-C ends it."""


async def serve(table: Table) -> bool:
    """Returns whether it ran without a fault."""
    clean = True

    def report_faults() -> None:
        nonlocal clean
        for fault in table.server.news()[2]:
            clean = False
            print(fault, file=sys.stderr, flush=True)

    async with Page(table.server, table.channel, report_faults) as page:
        with suppress(NotImplementedError):  # Windows has no such handlers, and stops on Ctrl-C.
            for number in (signal.SIGTERM, signal.SIGINT):
                asyncio.get_running_loop().add_signal_handler(
                    number, lambda: asyncio.create_task(page.close())
                )
        print(WELCOME.format(page.url), flush=True)
        if sys.stdout.isatty():
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[page.url], daemon=True).start()
        await page.wait_closed()
    report_faults()
    return clean
