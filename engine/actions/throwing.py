"""From a request to dice on the table: the steps that /roll, /weave, /contest and /odds share."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from engine import games
from engine.actions.scene import Scene, Who
from engine.darkness.check import Check, CheckRoll, roll_check
from engine.darkness.sheet import DarknessSheet
from engine.dice import Cup
from engine.dice.notation import parse
from engine.dice.rolling import Roll, constant
from engine.dice.tree import Group, Line, Named, Node, Sum, names_in
from engine.games import AnySheet
from engine.refusal import Refusal
from engine.sheets.lookup import read_dice
from engine.store import rolls
from engine.store.characters import AnyCharacter
from engine.store.rolls import KeptRoll, Record, Request, Throwing, Tone
from engine.wheel import health
from engine.wheel.pool import USUAL_DIFFICULTY, Pool, PoolRoll, roll_pool
from engine.wheel.sheet import WheelSheet
from engine.words import clipped

Plan = Line | Pool | Check
Thrown = Roll | PoolRoll | CheckRoll

TALLIED_SIDES = (4, 6, 8, 10, 12, 20, 100)
WORKING_ROOM = 2_400


@dataclass(frozen=True)
class Reading:
    plan: Plan
    label: str
    repeats: int


async def roller(scene: Scene, who: Who) -> AnyCharacter | None:
    """The character who rolls. Plain dice need none."""
    if who is not None:
        return await scene.character(who)
    active = await scene.active()
    return active if active and (active.sheet.in_play or scene.is_gm) else None


def read(scene: Scene, request: Request, sheet: AnySheet | None) -> list[Reading]:
    """What each roll in a request means here: a total, a Storyteller pool or a Darkness check."""

    def no_names(text: str) -> tuple[int, Named]:
        fix = "Make one with /character create" if scene.found else "Roll in a campaign's channel"
        raise Refusal(
            f"“{clipped(text, 30)}” is not dice, and traits need a character in play. {fix}, or try 2d6+3."
        )

    sheet = games.knowing(sheet, scene.settings) if sheet else None
    lines = read_dice(request.dice, sheet) if sheet else parse(request.dice, no_names)
    readings = [Reading(_plan(scene, request, line, sheet), line.label, line.repeats) for line in lines]
    if (request.specialty or request.willpower) and not all(isinstance(one.plan, Pool) for one in readings):
        raise Refusal(
            "Specialty and Willpower are for Storyteller pools, such as 7@6. Leave them out of this roll."
        )
    return readings


def read_one(scene: Scene, request: Request, sheet: AnySheet | None) -> Reading:
    first, *others = read(scene, request, sheet)
    if others or first.repeats > 1:
        raise Refusal("This takes a single roll. Leave out the repeats and the semicolons.")
    return first


def _plan(scene: Scene, request: Request, line: Line, sheet: AnySheet | None) -> Plan:
    if None not in (line.difficulty, request.difficulty) and line.difficulty != request.difficulty:
        raise Refusal(f"That gives two difficulties, {line.difficulty} and {request.difficulty}. Keep one.")
    difficulty = request.difficulty if line.difficulty is None else line.difficulty
    game = scene.found.game if scene.found else None
    named = any(names_in(line.node))
    asks_for_pool = difficulty is not None or request.weave or request.specialty or request.willpower
    if line.has_dice and not asks_for_pool:
        return line
    if game == "darkness" and not line.has_dice and (named or not asks_for_pool):
        if difficulty is not None:
            raise Refusal("A Darkness check has no difficulty. Give a modifier, as in ref+athletics-2.")
        return line if _is_arithmetic(line) else _check(line, sheet)
    if asks_for_pool or (game == "wheel" and not _is_arithmetic(line)):
        return _pool(scene, request, line, sheet, USUAL_DIFFICULTY if difficulty is None else difficulty)
    if isinstance(line.node, Sum):
        return line
    raise Refusal(
        f"With no campaign here I cannot tell what {line.working} means. "
        f"Write {line.working}@6 for a Storyteller pool, or d{line.working} for one die."
    )


def _is_arithmetic(line: Line) -> bool:
    return not any(names_in(line.node)) and any(sign in line.working for sign in "×÷")


def _source(line: Line) -> str:
    return "" if isinstance(line.node, int) else line.working.format()


def _pool(scene: Scene, request: Request, line: Line, sheet: AnySheet | None, difficulty: int) -> Pool:
    if isinstance(line.node, Group) and line.node == Group(line.node.number, range(1, 11)):
        size, source = line.node.number, ""
    elif line.has_dice:
        raise Refusal(
            "A difficulty, specialty or Willpower needs a pool, such as 7@6 or dex+melee. "
            "To add a number to dice, put + before it."
        )
    else:
        size, source = constant(line), _source(line)
    names = [named.name for _, named in names_in(line.node)]
    if isinstance(sheet, WheelSheet) and any(map(sheet.is_hindered_by_wounds, names)):
        lost = health.penalty(sheet)
        size, source = size - lost, f"{source} - {lost} for wounds" if lost else source
    specialty = scene.settings.specialty if request.specialty else None
    return Pool(size, difficulty, scene.settings.botch, specialty, request.willpower, request.needed, source)


def _check(line: Line, sheet: AnySheet | None) -> Check:
    names = list(names_in(line.node))
    skill = sum(
        sign * one.value
        for sign, one in names
        if isinstance(sheet, DarknessSheet) and sheet.is_skill(one.name)
    )
    return Check(constant(line), skill, _source(line))


def throw(scene: Scene, readings: Sequence[Reading]) -> list[tuple[Thrown, str]]:
    """Roll every reading, within one command's limit of dice. Each comes back with its label."""
    cup = Cup(scene.dice)

    def one(plan: Plan) -> Thrown:
        if isinstance(plan, Pool):
            return roll_pool(plan, cup.throw)
        return roll_check(plan, cup.throw) if isinstance(plan, Check) else Roll(plan, cup)

    return [(one(reading.plan), reading.label) for reading in readings for _ in range(reading.repeats)]


def tone_of(thrown: Thrown) -> Tone:
    if isinstance(thrown, PoolRoll):
        return "dire" if thrown.outcome.botch else "bad" if thrown.outcome.failed else "good"
    if isinstance(thrown, CheckRoll):
        return "good" if thrown.passed else "dire" if thrown.word == "Fumble" else "bad"
    return "plain"


def in_words(thrown: Thrown, label: str = "", room: int = WORKING_ROOM) -> Throwing:
    working = str(thrown)
    if len(working) > room:
        working = f"{working[: room - 50].rpartition(' ')[0]} … {working[-40:].partition(' ')[2]}"
    verdict = f"Total {thrown.total}" if isinstance(thrown, Roll) else thrown.verdict
    return Throwing(verdict, working, label, tone_of(thrown))


async def keep(
    scene: Scene,
    character: AnyCharacter | None,
    request: Request | None,
    thrown: Sequence[tuple[Thrown, str]],
) -> KeptRoll:
    """Store a roll for whatever may follow it, and count it in /stats if the table saw it."""
    results = [one for one, _ in thrown]
    failures = [one.outcome for one in results if isinstance(one, PoolRoll) and one.outcome.failed]
    checks = [one for one in results if isinstance(one, CheckRoll)]
    record = Record(
        character.name if character else scene.caller.name,
        request,
        tuple(in_words(one, label, WORKING_ROOM // len(thrown)) for one, label in thrown),
        # A weave has had its taint already.
        failures[-1] if failures and not (request and request.weave) else None,
        checks[-1] if checks else None,
    )
    campaign_id, character_id = scene.found.id if scene.found else None, character.id if character else None
    caller, secret = scene.caller, request.secret if request else None
    kept = KeptRoll(campaign_id, character_id, caller.event, caller.user_id, caller.at, secret, record)
    await rolls.add(scene.db, kept)
    if campaign_id and results and not secret and not (character and character.npc):
        await rolls.add_tally(scene.db, campaign_id, character_id, sum(map(_counts, results), Counter()))
    return kept


def _counts(thrown: Thrown) -> Counter[str]:
    counts = Counter(["rolls"])
    if isinstance(thrown, PoolRoll):
        counts.update(["pools", "Success" if not thrown.outcome.failed else thrown.verdict])
        counts.update(f"d10:{face}" for face in thrown.faces + thrown.extra)
    elif isinstance(thrown, CheckRoll):
        counts.update(["checks", thrown.word, f"d20:{thrown.rolled}"])
    else:
        for group, dice in zip(_groups(thrown.line.node), thrown.thrown, strict=True):
            if len(group.faces) in TALLIED_SIDES:
                counts.update(
                    f"d{len(group.faces)}:{face}" for face in dice.kept + dice.dropped + dice.rerolled
                )
    return counts


def _groups(node: Node) -> list[Group]:
    if isinstance(node, Sum):
        return _groups(node.left) + _groups(node.right)
    return [node] if isinstance(node, Group) else []


async def kept_roll(scene: Scene, event: int) -> KeptRoll:
    """The roll that a button names."""
    # A roll made outside any campaign stays so, even if one has begun in the channel since.
    for campaign_id in dict.fromkeys([scene.found.id if scene.found else None, None]):
        if kept := await rolls.of_event(scene.db, campaign_id, event):
            return kept
    raise Refusal("That roll is no longer stored. Make it again with its command.")
