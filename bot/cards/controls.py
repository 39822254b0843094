"""A call written into a button's id, so that the button needs no memory and outlives a restart.

Everyone who sees a button can read its id and press it. So an id holds no secret, and its action
checks the person who pressed it, as it would for a command.
"""

import json
from dataclasses import dataclass
from enum import StrEnum

from engine.actions.calls import ACTIONS, Call


class Mode(StrEnum):
    NEW = "+"
    """Answers with a new message."""
    REPLACE = "="
    """A private answer replaces the private message that was pressed."""
    ONCE = "1"
    ONE_OF = "?"
    """Of a message's buttons in this mode, only the first to be pressed works."""


@dataclass(frozen=True)
class Press:
    call: Call
    mode: Mode
    campaign_id: int | None
    page: int = 0

    @property
    def replaces(self) -> bool:
        return self.mode is Mode.REPLACE

    def once_key(self, message_id: int) -> str | None:
        if self.mode is Mode.ONCE:
            return f"{message_id} {self}"
        return f"{message_id} choice" if self.mode is Mode.ONE_OF else None

    def __str__(self) -> str:
        arguments = json.dumps(self.call.arguments, separators=(",", ":"))
        return f"{self.mode} {self.campaign_id or 0} {self.page} {self.call.action.name} {arguments}"


def decode(text: str) -> Press | None:
    """None for an id that this release does not know."""
    try:
        mode, campaign_id, page, name, arguments = text.split(" ", 4)
        return Press(
            Call(ACTIONS[name], tuple(json.loads(arguments))), Mode(mode), int(campaign_id) or None, int(page)
        )
    except (ValueError, KeyError):
        return None
