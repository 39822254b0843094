"""What the vault holds."""

from dataclasses import dataclass
from datetime import datetime

from engine.wheel.sheet import Mark


@dataclass(frozen=True, kw_only=True)
class ConscienceCheck:
    character_id: int
    event: int
    actor_id: int | None
    at: datetime
    verdict: str
    working: str
    act: int | None
    note: str
    loss: int
    owes_mark: bool
    mark: Mark | None = None
    remorse: bool | None = None
    revealed_in: int | None = None
    """The number of the ledger entry that told the player."""
    mark_revealed_in: int | None = None
    id: int = 0

    @property
    def mark_is_hidden(self) -> bool:
        return self.owes_mark and self.mark_revealed_in is None

    @property
    def has_news(self) -> bool:
        return self.revealed_in is None or (self.mark_is_hidden and self.mark is not None)

    @property
    def waiting(self) -> bool:
        return self.revealed_in is None or self.mark_is_hidden
