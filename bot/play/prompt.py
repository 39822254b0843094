"""The prompt, with completion and history."""

from collections.abc import AsyncIterator, Iterator
from itertools import islice

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from bot.play.server import DM, MEMBERS
from bot.play.table import Table, controls


class Lines(Completer):
    def __init__(self, table: Table) -> None:
        self.table = table

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        who, colon, rest = document.text_before_cursor.partition(":")
        who, typed, offers = who.lstrip().lower(), rest.lstrip(), list[str]()
        commands = self.table.server.commands()
        command = next((name for name in commands if typed.startswith(f"/{name} ")), None)
        if not colon:
            typed, offers = who, [*(f"{name}: " for name in (*MEMBERS, "dice", "channel")), "restart", "quit"]
        elif who == "channel":
            offers = [*self.table.server.channels, DM]
        elif who in MEMBERS and typed.startswith(("press ", "pick ")):
            typed = typed.partition(" ")[2]
            recent = islice(self.table.server.visible(who), 10)
            offers = list(dict.fromkeys(label for one in recent for label, _, _ in controls(one.components)))
        elif who in MEMBERS and command:
            typed = typed.rpartition(" ")[2]
            for option in commands[command]:
                values = [choice["value"] for choice in option.get("choices", [])] if ":" in typed else [""]
                offers += [f"{option['name']}:{value}" for value in values]
        elif who in MEMBERS:
            offers = [
                *(f"/{name} " for name in commands),
                "press ",
                "pick ",
                "fill ",
                "suggest ",
                "dms off",
                "dms on",
            ]
        yield from (
            Completion(offer, -len(typed)) for offer in offers if offer.lower().startswith(typed.lower())
        )


async def typed_lines(table: Table) -> AsyncIterator[str]:
    session: PromptSession[str] = PromptSession(completer=Lines(table))
    while True:
        try:
            line = await session.prompt_async(f"#{table.channel}> ")
        except KeyboardInterrupt:
            continue
        except EOFError:
            return
        if line.strip() in ("quit", "exit"):
            return
        yield line
