"""One message that keeps the order, the turn and the round."""

from dataclasses import dataclass

from engine.actions import throwing
from engine.actions.answers import Answer, Notice, Prompt, ToCaller, ToTracker
from engine.actions.calls import writes
from engine.actions.scene import Scene, Who
from engine.darkness.check import Check, roll_check
from engine.dice.notation import LONGEST
from engine.refusal import Refusal
from engine.sheets.lookup import find
from engine.store import characters, fights
from engine.store.characters import AnyCharacter
from engine.store.fights import Fight
from engine.store.rolls import Request
from engine.wheel import health
from engine.wheel.sheet import WheelSheet
from engine.words import as_typed, checked_name, counted, fold

MOST_FIGHTERS = 250
FAILED, FUMBLED = -1_000, -2_000
"""Scores that put a failure after every success, and a fumble last."""


@dataclass(frozen=True)
class Order:
    fight: Fight

    @property
    def moment(self) -> str:
        """Stands in the Next turn button, so that two presses pass one turn."""
        return f"{self.fight.event % 10**9}.{self.fight.round}.{self.fight.acting_id}"


async def _fight(scene: Scene) -> Fight:
    if fight := await fights.get(scene.db, scene.campaign.id):
        return fight
    raise Refusal("No fight is under way. A GM starts one with /initiative start.")


async def _updated(scene: Scene) -> Answer:
    fight = await _fight(scene)
    return [ToTracker(Order(fight), fight.channel_id, fight.message_id)]


@writes
async def start(scene: Scene) -> Answer:
    scene.require_gm("start a fight")
    if await fights.get(scene.db, scene.campaign.id):
        raise Refusal(
            "A fight is already under way. See it with /initiative show, or finish it with /initiative end."
        )
    await fights.start(scene.db, scene.campaign.id, scene.caller.event, scene.caller.channel_id)
    return await _updated(scene)


@writes
async def posted(scene: Scene, message_id: int) -> Answer:
    await fights.change(scene.db, scene.campaign.id, message_id=message_id)
    return []


@writes
async def repost(scene: Scene) -> Answer:
    await fights.change(scene.db, scene.campaign.id, channel_id=scene.caller.channel_id, message_id=None)
    return await _updated(scene)


@writes
async def join(scene: Scene, who: Who, texts: list[str]) -> Answer:
    fight, character = await _fight(scene), await scene.character(who)
    if character.npc:
        raise Refusal("The table would see this NPC's name. If you mean it to, use /initiative add.")
    _require_room(fight, character.name, character)
    if scene.campaign.game == "darkness" and not texts:
        hint = "The Stat + Skill you are about to use, such as ref+firearms"
        return [ToCaller(Prompt("Roll initiative", "Roll", hint, LONGEST, join(character.id, [])))]
    return await _enter(scene, character.name, character, texts[0] if texts else None)


@writes
async def add(scene: Scene, name: str, dice: str | None) -> Answer:
    scene.require_gm("add an NPC to the order")
    character = await scene.exactly(name)
    name = character.name if character else checked_name(name)
    _require_room(await _fight(scene), name, character)
    return await _enter(scene, name, character, dice)


def _require_room(fight: Fight, name: str, character: AnyCharacter | None) -> None:
    for fighter in fight.order:
        if fold(fighter.name) == fold(name) or (character and fighter.character_id == character.id):
            raise Refusal(
                f"{fighter.name} is already in the order. A GM can take them out with /initiative remove."
            )
    if len(fight.order) >= MOST_FIGHTERS:
        raise Refusal(f"An order can hold {MOST_FIGHTERS}. Remove someone first.")


async def _enter(scene: Scene, name: str, character: AnyCharacter | None, dice: str | None) -> Answer:
    roll = _wheel_roll if scene.campaign.game == "wheel" else _darkness_roll
    rank, shown = roll(scene, character, dice)
    await fights.join(scene.db, scene.campaign.id, character.id if character else None, name, rank, shown)
    return await _updated(scene)


def _wheel_roll(
    scene: Scene, character: AnyCharacter | None, dice: str | None
) -> tuple[tuple[int, int], str]:
    sheet = character.sheet if character and isinstance(character.sheet, WheelSheet) else None
    if dice and not scene.is_gm:
        raise Refusal(
            "Wheel of Time initiative is a d10 + Dexterity + Wits, from your sheet. Leave out the dice."
        )
    typed = as_typed(dice or "").strip().removeprefix("+")
    if dice and not (typed.isdecimal() and len(typed) <= 2):
        raise Refusal("Give their Dexterity + Wits as one number below 100, such as 6.")
    speed = int(typed) if dice else sheet.rating("Dexterity") + sheet.rating("Wits") if sheet else 0
    lost = health.penalty(sheet) if sheet else 0
    (die,) = scene.dice(1, 10)
    score = die + speed - lost
    working = f" (rolled {die} + {speed}{f' - {lost} for wounds' if lost else ''})"
    return (score, speed), f"{score}{working if character and not character.npc else ''}"


def _darkness_roll(
    scene: Scene, character: AnyCharacter | None, dice: str | None
) -> tuple[tuple[int, int], str]:
    if not dice and not character:
        raise Refusal("Give their Stat + Skill in the dice option, such as 9.")
    plan = throwing.read_one(scene, Request(dice or "Reflexes"), character.sheet if character else None).plan
    if not isinstance(plan, Check):
        raise Refusal("Initiative is the Stat + Skill about to be used, such as ref+firearms.")
    roll = roll_check(plan, scene.dice)
    score = roll.level if roll.level is not None else FUMBLED if roll.word == "Fumble" else FAILED
    return (max(FUMBLED, min(score, -FUMBLED)), 0), roll.verdict


async def _pass_turn(scene: Scene, fight: Fight) -> None:
    laps, place = divmod(fight.turn + 1, len(fight.order))
    await fights.change(
        scene.db, fight.campaign_id, round=fight.round + laps, acting_id=fight.order[place].id
    )


@writes
async def advance(scene: Scene, moment: str | None) -> Answer:
    fight = await _fight(scene)
    if moment not in (None, Order(fight).moment):
        raise Refusal("That turn has already been passed.")
    if not fight.order:
        raise Refusal("Nobody has joined the order yet. Press Join first.")
    acting = fight.order[fight.turn]
    character = await characters.get(scene.db, acting.character_id) if acting.character_id else None
    if not scene.is_gm and not (character and scene.controls(character)):
        raise Refusal(f"It is {acting.name}'s turn. Only their player or a GM can pass it.")
    await _pass_turn(scene, fight)
    return await _updated(scene)


@writes
async def remove(scene: Scene, name: str) -> Answer:
    scene.require_gm("take someone out of the order")
    fight = await _fight(scene)
    by_name = {fighter.name: fighter for fighter in fight.order}
    if not (found := find(name, list(by_name))):
        raise Refusal(f"Nobody called “{name}” is in the order. /initiative show lists it.")
    if by_name[found].id == fight.acting_id:
        await _pass_turn(scene, fight)
    await fights.leave(scene.db, by_name[found])
    return await _updated(scene)


@writes
async def end(scene: Scene, event: int | None) -> Answer:
    scene.require_gm("end a fight")
    fight = await _fight(scene)
    if event not in (None, fight.event):
        raise Refusal("That fight is already over.")
    await fights.end(scene.db, fight.campaign_id)
    over = Notice("The fight is over", [f"It lasted {counted(fight.round, 'round')}."])
    return [ToTracker(over, fight.channel_id, fight.message_id)]
