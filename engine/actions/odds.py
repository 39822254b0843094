"""Exact odds for any roll that /roll would make."""

from dataclasses import dataclass

from engine.actions import throwing
from engine.actions.answers import Answer, Later, ToCaller
from engine.actions.calls import labours
from engine.actions.scene import Scene, Who
from engine.darkness.check import Check
from engine.darkness.odds import CheckOdds, check_odds
from engine.dice.odds import TotalOdds, require_affordable, total_odds
from engine.refusal import Refusal
from engine.store.rolls import Request
from engine.wheel import taint
from engine.wheel.odds import PoolOdds, pool_odds
from engine.wheel.pool import Pool
from engine.wheel.sheet import WheelSheet


@dataclass(frozen=True)
class Chances:
    subject: str
    odds: PoolOdds | CheckOdds | TotalOdds


@labours
async def show(scene: Scene, request: Request, who: Who) -> Answer:
    character = await throwing.roller(scene, who)
    sheet = character.sheet if character else None
    first, *others = throwing.read(scene, request, sheet)
    if others:
        raise Refusal("/odds takes one roll at a time. Leave out the semicolons.")
    plan = first.plan
    if isinstance(plan, Check):
        return [ToCaller(Chances(str(plan), check_odds(plan)))]
    if isinstance(plan, Pool):
        weaver = sheet if isinstance(sheet, WheelSheet) else None
        if weaver and request.willpower:
            weaver, _ = taint.spend_willpower(weaver, 1)
        subject = f"{plan}, with Willpower" if plan.willpower else str(plan)
        return [ToCaller(Later(lambda: Chances(subject, pool_odds(plan, weaver))))]
    require_affordable([plan])
    spelling = plan.working.format(*[""] * plan.working.count("{}"))
    return [ToCaller(Later(lambda: Chances(spelling, total_odds(plan))))]
