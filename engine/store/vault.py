"""Hidden Conscience checks. `Scene.vault()` is the only way here, and it is for GMs."""

from dataclasses import replace
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, delete, func, insert, select, update

from engine.store.database import Db
from engine.store.hidden import ConscienceCheck
from engine.store.schema import checks

_CHECKS = TypeAdapter(ConscienceCheck)
_WAITING = checks.c.waiting == True  # noqa: E712  (an equality can use the index)


class Vault:
    def __init__(self, db: Db, campaign_id: int) -> None:
        self._db = db
        self._campaign_id = campaign_id
        self.opened = False
        """Set once a secret may have left the vault. The action can then answer only a GM."""

    def _row(self, check: ConscienceCheck) -> dict[str, Any]:
        row = _CHECKS.dump_python(check, exclude={"id"})
        return {**row, "campaign_id": self._campaign_id, "waiting": check.waiting}

    def _scope(self, character_id: int | None) -> ColumnElement[bool]:
        return (
            checks.c.character_id == character_id
            if character_id
            else checks.c.campaign_id == self._campaign_id
        )

    def _unrevealed(self, character_id: int | None) -> tuple[ColumnElement[bool], ...]:
        return self._scope(character_id), _WAITING, checks.c.revealed_in.is_(None)

    async def _peek(
        self, *conditions: ColumnElement[bool], limit: int | None = None
    ) -> list[ConscienceCheck]:
        query = select(checks).where(*conditions).order_by(checks.c.id.desc()).limit(limit)
        rows = await self._db.execute(query)
        return [
            _CHECKS.validate_python(row._asdict()) for row in rows if row.campaign_id == self._campaign_id
        ]

    async def _read(
        self, *conditions: ColumnElement[bool], limit: int | None = None
    ) -> list[ConscienceCheck]:
        self.opened = True
        return await self._peek(*conditions, limit=limit)

    async def add(self, *new: ConscienceCheck) -> None:
        self.opened = True
        if new:
            await self._db.execute(insert(checks), [self._row(check) for check in new])

    async def save(self, check: ConscienceCheck) -> None:
        await self._db.execute(update(checks).where(checks.c.id == check.id).values(self._row(check)))

    async def get(self, check_id: int) -> ConscienceCheck | None:
        return next(iter(await self._read(checks.c.id == check_id)), None)

    async def of_event(self, event: int) -> list[ConscienceCheck]:
        return (await self._read(checks.c.event == event))[::-1]

    async def log(
        self, character_id: int | None, below: int | None, limit: int | None
    ) -> list[ConscienceCheck]:
        """Newest first."""
        return await self._read(
            self._scope(character_id), *([checks.c.id < below] if below else []), limit=limit
        )

    async def waiting(self, character_id: int | None, limit: int | None = None) -> list[ConscienceCheck]:
        return await self._read(self._scope(character_id), _WAITING, limit=limit)

    async def losses(self, character_id: int | None) -> dict[int, int]:
        """The Humanity that each character has lost without the player knowing."""
        self.opened = True
        hidden = self._unrevealed(character_id)
        query = select(checks.c.character_id, func.sum(checks.c.loss).label("lost")).where(*hidden)
        return {
            row.character_id: row.lost
            for row in await self._db.execute(query.group_by(checks.c.character_id))
        }

    async def remorse(self, character_id: int) -> list[bool]:
        """The last ten times on record, newest first."""
        found = await self._read(self._scope(character_id), checks.c.remorse.is_not(None), limit=10)
        return [bool(check.remorse) for check in found]

    async def reveal(self, character_id: int, check_id: int | None, entry: int) -> list[ConscienceCheck]:
        """The one way across. Returns the checks as they were, which the caller must record in `entry`."""
        waiting = await self._peek(self._scope(character_id), _WAITING)
        news = [check for check in reversed(waiting) if check.has_news and check_id in (None, check.id)]
        for check in news:
            shown = entry if check.mark and check.mark_is_hidden else check.mark_revealed_in
            await self.save(replace(check, revealed_in=check.revealed_in or entry, mark_revealed_in=shown))
        return news

    async def conceal(self, character_id: int, entry: int) -> None:
        """Hide again what an undone entry revealed."""
        # One at a time, since an OR would make SQLite walk all the character's checks.
        for told in (checks.c.revealed_in, checks.c.mark_revealed_in):
            for check in await self._peek(self._scope(character_id), told == entry):
                revealed_in = None if check.revealed_in == entry else check.revealed_in
                await self.save(replace(check, revealed_in=revealed_in, mark_revealed_in=None))

    async def take_back(self, character_id: int | None, since_event: int) -> list[ConscienceCheck]:
        """Remove the latest hidden check, or party of them, if it was made after `since_event`."""
        hidden = self._unrevealed(character_id)
        latest = await self._peek(*hidden, limit=1)
        if not latest or latest[0].event < since_event:
            return []
        taken = await self._read(*hidden, checks.c.event == latest[0].event)
        await self._db.execute(delete(checks).where(checks.c.id.in_([check.id for check in taken])))
        return taken
