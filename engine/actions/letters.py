"""Opening a letter: the same read that its GM could make by hand, with the same checks."""

from engine.actions import conscience, questions, roll
from engine.actions.answers import Answer, ToCaller
from engine.actions.calls import glances
from engine.actions.scene import Scene
from engine.store.post import Letter

_READS = {"checks": conscience.of_event, "roll": roll.show, "question": questions.show}


@glances
async def unseal(scene: Scene, letter: Letter) -> Answer:
    scene.require_gm("read that")
    (message,) = await _READS[letter.kind](letter.about).action.run(scene, letter.about)
    assert isinstance(message, ToCaller)
    return [await scene.inbox(scene.caller.user_id, message.result, "")]
