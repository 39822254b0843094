"""Actions as values. `taint.cleanse(7)` does nothing yet: it is a call for a command or a button to run."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Concatenate, Literal, ParamSpec

if TYPE_CHECKING:
    from engine.actions.answers import Answer
    from engine.actions.scene import Scene

P = ParamSpec("P")
Access = Literal["writes", "reads", "glances", "labours"]


@dataclass(frozen=True)
class Action:
    name: str
    run: "Callable[..., Awaitable[Answer]]"
    access: Access


@dataclass(frozen=True)
class Call:
    action: Action
    arguments: tuple[Any, ...]


ACTIONS: dict[str, Action] = {}
"""By the name that buttons store. Renaming an action retires the buttons already sent for it."""


class _Declaration:
    def __init__(self, access: Access) -> None:
        self.access = access

    def __call__(self, run: "Callable[Concatenate[Scene, P], Awaitable[Answer]]") -> Callable[P, Call]:
        name = f"{run.__module__.rpartition('.')[2]}.{run.__name__}"
        action = ACTIONS[name] = Action(name, run, self.access)

        def call(*arguments: P.args, **named: P.kwargs) -> Call:
            if named:
                raise TypeError("A button stores arguments by position, so an action takes them that way.")
            return Call(action, arguments)

        return call


writes = _Declaration("writes")
reads = _Declaration("reads")
glances = _Declaration("glances")
"""A read that does not count as using the campaign, so it never waits for a write."""
labours = _Declaration("labours")
"""A read whose result is slow to work out or draw. A person may have one under way at a time."""
