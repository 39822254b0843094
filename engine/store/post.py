"""Players' questions, and the letters that carry secrets to GMs."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from sqlalchemy import ColumnElement, delete, insert, select, update

from engine.store.database import Db
from engine.store.schema import campaigns, letters, questions

LetterKind = Literal["checks", "roll", "question"]
Reply = Literal["yes", "no", "declined"]


@dataclass(frozen=True)
class Letter:
    """A DM that is owed. It holds no secret: it is opened as its recipient when it is sent."""

    id: int
    campaign_id: int
    user_id: int
    kind: LetterKind
    about: int
    event: int


@dataclass(frozen=True, kw_only=True)
class Question:
    campaign_id: int
    character_id: int
    asker_id: int | None
    at: datetime
    text: str
    answer: Reply | None = None
    id: int = 0


async def add_letter(
    db: Db, campaign_id: int, user_id: int, kind: LetterKind, about: int, event: int
) -> Letter:
    row = {"campaign_id": campaign_id, "user_id": user_id, "kind": kind, "about": about, "event": event}
    added = await db.execute(insert(letters).returning(letters.c.id), row)
    return Letter(added.scalar_one(), campaign_id, user_id, kind, about, event)


async def unsent(db: Db) -> list[tuple[Letter, int]]:
    """Each with the id of its campaign's server."""
    rows = await db.execute(select(letters, campaigns.c.guild_id).join(campaigns).order_by(letters.c.id))
    return [(Letter(*row[:-1]), row.guild_id) for row in rows]


async def remove_letter(db: Db, letter: Letter) -> None:
    await db.execute(delete(letters).where(letters.c.id == letter.id))


async def add_question(db: Db, question: Question) -> int:
    row = {name: value for name, value in vars(question).items() if name != "id"}
    question_id: int = (await db.execute(insert(questions).returning(questions.c.id), row)).scalar_one()
    return question_id


async def _questions(db: Db, *conditions: ColumnElement[bool]) -> list[Question]:
    rows = await db.execute(select(questions).where(*conditions).order_by(questions.c.id))
    return [Question(**row._asdict()) for row in rows]


async def question(db: Db, campaign_id: int, question_id: int) -> Question | None:
    found = await _questions(db, questions.c.id == question_id, questions.c.campaign_id == campaign_id)
    return found[0] if found else None


async def questions_in(db: Db, campaign_id: int, *, waiting: bool) -> list[Question]:
    unanswered = [questions.c.answer.is_(None)] if waiting else []
    return await _questions(db, questions.c.campaign_id == campaign_id, *unanswered)


async def asked_by(db: Db, user_id: int, since: datetime | None = None) -> list[Question]:
    return await _questions(db, questions.c.asker_id == user_id, *([questions.c.at > since] if since else []))


async def set_answer(db: Db, question_id: int, answer: Reply) -> None:
    await db.execute(update(questions).where(questions.c.id == question_id).values(answer=answer))
