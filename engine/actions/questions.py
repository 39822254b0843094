"""A player asks whether an act would call for a Conscience check."""

from dataclasses import dataclass
from datetime import timedelta

from engine.actions.answers import Answer, Notice, ToCaller
from engine.actions.calls import reads, writes
from engine.actions.conscience import Standing, require_desk, standing_of
from engine.actions.scene import Scene, Who
from engine.refusal import Refusal
from engine.store import post
from engine.store.post import Question, Reply
from engine.words import one_line

MOST_ASKED = 3
MINUTES = 10

_REPLIES: dict[Reply, str] = {
    "yes": "Yes, that would call for a check.",
    "no": "No, that would not call for a check.",
    "declined": "The GM declines to say.",
}


@dataclass(frozen=True)
class Asked:
    question: Question
    standing: Standing


@writes
async def ask(scene: Scene, text: str, who: Who) -> Answer:
    character, caller = await scene.wheel(who), scene.caller
    if not one_line(text):
        raise Refusal("That question is empty. Say what your character has in mind.")
    if (
        len(await post.asked_by(scene.db, caller.user_id, caller.at - timedelta(minutes=MINUTES)))
        >= MOST_ASKED
    ):
        raise Refusal(
            f"You can ask {MOST_ASKED} questions in {MINUTES} minutes. Wait a little, then ask again."
        )
    question = Question(
        campaign_id=scene.campaign.id,
        character_id=character.id,
        asker_id=caller.user_id,
        at=caller.at,
        text=one_line(text),
    )
    sent = Notice("Your question is with the GM", ["Any answer comes by DM, and stays in /history."])
    return [ToCaller(sent), *await scene.letters("question", await post.add_question(scene.db, question))]


async def _waiting(scene: Scene, question_id: int) -> Question:
    require_desk(scene)
    question = await post.question(scene.db, scene.campaign.id, question_id)
    if not question or question.answer:
        raise Refusal("That question has already been answered, or its character is gone.")
    return question


@reads
async def show(scene: Scene, question_id: int) -> Answer:
    question = await _waiting(scene, question_id)
    return [ToCaller(Asked(question, await standing_of(scene, await scene.wheel(question.character_id))))]


@writes
async def answer(scene: Scene, question_id: int, reply: Reply) -> Answer:
    question = await _waiting(scene, question_id)
    await post.set_answer(scene.db, question.id, reply)
    character, lines = await scene.wheel(question.character_id), [f"“{question.text}”", _REPLIES[reply]]
    change = await scene.record(
        character, character.sheet, "has an answer from the GM", lines, kind="note", private=True
    )
    return await scene.tell_owner(change, f"Answered {character.name}")
