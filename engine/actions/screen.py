"""The GM's screen."""

from dataclasses import dataclass

from engine.actions.answers import Answer, ToCaller
from engine.actions.calls import reads
from engine.actions.scene import Scene
from engine.store import characters, post, rolls
from engine.store.characters import AnyCharacter
from engine.store.hidden import ConscienceCheck
from engine.store.post import Question
from engine.store.rolls import KeptRoll

MOST_CHECKS = 50
MOST_ROLLS = 25


@dataclass(frozen=True)
class Screen:
    campaign: str
    characters: dict[int, AnyCharacter]
    losses: dict[int, int]
    checks: list[ConscienceCheck]
    questions: list[Question]
    rolls: list[KeptRoll]


@reads
async def show(scene: Scene) -> Answer:
    scene.require_gm("see the screen")
    campaign, vault = scene.campaign, scene.vault()
    screen = Screen(
        campaign.name,
        {one.id: one for one in await characters.everyone(scene.db, campaign.id, with_npcs=True)},
        await vault.losses(None),
        await vault.waiting(None, MOST_CHECKS),
        await post.questions_in(scene.db, campaign.id, waiting=True),
        await rolls.for_gms(scene.db, campaign.id, MOST_ROLLS),
    )
    return [ToCaller(screen)]
