"""Rolls and weaves, open or secret, with their consequences."""

from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Literal

from engine.actions import throwing
from engine.actions.answers import Answer, Changed, Confirm, Notice, ToCaller, ToTable
from engine.actions.calls import Call, reads, writes
from engine.actions.scene import Scene, Who
from engine.actions.throwing import Thrown
from engine.darkness.sheet import DarknessSheet
from engine.refusal import Refusal
from engine.store import campaigns, characters, rolls
from engine.store.characters import AnyCharacter
from engine.store.rolls import KeptRoll, Request, Secret
from engine.wheel import taint
from engine.wheel.pool import Pool, PoolRoll, extended
from engine.wheel.sheet import WheelSheet

DMS_A_MINUTE = 10

Consent = Literal["ask", "spend", "cleanse"]
"""What to do if spending Willpower would bring the taint limit down to the count."""


@dataclass(frozen=True)
class Rolled:
    roll: KeptRoll
    character: AnyCharacter | None = None
    consequences: tuple[str, ...] = ()
    change: Changed | None = None
    for_gm: bool = False
    """Shown to a GM who did not make the roll."""


@dataclass(frozen=True)
class Glimpse:
    """An NPC's roll as the table sees it: verdicts, and no name or traits."""

    roll: KeptRoll


def breaking_point(sheet: WheelSheet, points: int, spend: Call, cleanse: Call) -> Confirm:
    spent = sheet.spending(points)
    warning = (
        f"{sheet.name} has {sheet.taint_track}. Spending {points} Willpower lowers the limit to "
        f"{spent.taint_limit}, which brings a derangement at once. XP {sheet.xp}."
    )
    ways = {"Cleanse for 1 XP, then spend": cleanse} if sheet.xp else {}
    return Confirm("That spend reaches the taint limit", [warning], ways | {"Spend anyway": spend})


def pay_willpower(sheet: WheelSheet, points: int, consent: Consent) -> tuple[WheelSheet, list[str]]:
    lines = []
    if consent == "cleanse" and sheet.taint:
        sheet, cleansing = taint.cleanse(sheet)
        lines.append(cleansing)
    sheet, spending = taint.spend_willpower(sheet, points)
    return sheet, [*lines, *spending]


@writes
async def make(scene: Scene, request: Request, who: Who) -> Answer:
    if request.weave:
        scene.require_game("wheel")
    needs_one = request.weave or request.goal is not None
    character = await (scene.character(who) if needs_one else throwing.roller(scene, who))
    return await _make(scene, request, character, "ask")


@writes
async def again(scene: Scene, event: int, consent: Consent) -> Answer:
    """Make a stored request: once more, or for the first time after a confirmation."""
    kept = await throwing.kept_roll(scene, event)
    if kept.user_id != scene.caller.user_id or not kept.record.request:
        raise Refusal(f"That is {kept.record.roller}'s roll. Make your own with /roll.")
    character = await scene.character(kept.character_id) if kept.character_id else None
    return await _make(scene, kept.record.request, character, consent)


async def _make(scene: Scene, request: Request, character: AnyCharacter | None, consent: Consent) -> Answer:
    if request.secret in ("gm", "blind") and not scene.found:
        raise Refusal("There is no campaign here, and so no GM to send it to. Use secret:me.")
    sheet = character.sheet if character else None
    single = request.weave or request.willpower or request.goal is not None
    readings = [throwing.read_one(scene, request, sheet)] if single else throwing.read(scene, request, sheet)
    if request.goal is not None and not isinstance(readings[0].plan, Pool):
        raise Refusal("An extended roll needs a Storyteller pool, such as 7@6 or int+crafts.")
    if (
        isinstance(sheet, WheelSheet)
        and request.willpower
        and taint.breaks(sheet.spending(1))
        and consent == "ask"
    ):
        event = (await throwing.keep(scene, character, request, [])).event
        return [ToCaller(breaking_point(sheet, 1, again(event, "spend"), again(event, "cleanse")))]
    rolled = await settle(scene, request, character, throwing.throw(scene, readings), consent)
    return await _announce(scene, rolled)


async def settle(
    scene: Scene,
    request: Request,
    character: AnyCharacter | None,
    thrown: list[tuple[Thrown, str]],
    consent: Consent = "spend",
) -> Rolled:
    """Apply what the dice decided, in one ledger entry, and keep the roll."""
    first = thrown[0][0]
    lines: list[str] = []
    change = None
    if isinstance(first, PoolRoll) and request.goal is not None:
        request = replace(request, progress=extended(request.progress, first.outcome))
        reached = " The goal is reached." if request.goal and request.progress >= request.goal else ""
        lines.append(f"Progress {request.progress}/{request.goal}.{reached}")
    sheet = character.sheet if character else None
    if character and isinstance(sheet, WheelSheet) and isinstance(first, PoolRoll):
        if request.willpower:
            sheet, spending = pay_willpower(sheet, 1, consent)
            lines += spending
        if request.weave and sheet.gathers_taint:
            sheet, working = taint.gather(sheet, taint.taint_of(first.outcome))
            lines.append(working)
        if request.weave or request.willpower:
            # The ledger is the player's to read, so a secret roll's dice stay out of it.
            verdict = f"{'weaves' if request.weave else 'rolls'}: {first.verdict}"
            told = (
                ("spends Willpower on a secret roll", lines)
                if request.secret
                else (verdict, [str(first), *lines])
            )
            if request.secret:
                scene.cup.throws.clear()
            change = await scene.record(character, sheet, *told, undo_by="gm", private=bool(request.secret))
            character = replace(character, sheet=sheet, entries=change.entry.number)
    return Rolled(await throwing.keep(scene, character, request, thrown), character, tuple(lines), change)


def _openly(rolled: Rolled) -> Answer:
    if rolled.character and rolled.character.npc:
        return [ToCaller(rolled), ToTable(Glimpse(rolled.roll))]
    return [ToTable(rolled)]


async def _announce(scene: Scene, rolled: Rolled) -> Answer:
    secret, caller = rolled.roll.secret, scene.caller
    if secret is None:
        return _openly(rolled)
    if secret == "me":
        return [ToCaller(rolled)]
    blind = Notice("Rolled blind", ["Only the GM sees the result.", *rolled.consequences])
    answer: Answer = [ToCaller(rolled if secret == "gm" or scene.is_gm else blind)]
    # Past the limit a roll waits on /screen, so that nobody can flood a GM's inbox.
    if (
        await rolls.sent_to_gms_since(scene.db, caller.user_id, caller.at - timedelta(minutes=1))
        <= DMS_A_MINUTE
    ):
        others = [gm for gm in await campaigns.gms(scene.db, scene.campaign.id) if gm != caller.user_id]
        answer += await scene.letters("roll", caller.event, others)
    return answer


async def _secret_roll(scene: Scene, event: int) -> KeptRoll:
    kept = await throwing.kept_roll(scene, event)
    mine = kept.user_id == scene.caller.user_id
    may_see: dict[Secret | None, bool] = {
        "me": mine,
        "gm": mine or scene.is_gm,
        "blind": scene.is_gm,
        None: True,
    }
    if not may_see[kept.secret]:
        raise Refusal("That roll is not yours to see or reveal.")
    return kept


@reads
async def show(scene: Scene, event: int) -> Answer:
    kept = await _secret_roll(scene, event)
    return [ToCaller(Rolled(kept, for_gm=kept.user_id != scene.caller.user_id))]


@writes
async def reveal(scene: Scene, event: int) -> Answer:
    kept = await _secret_roll(scene, event)
    if kept.secret is None:
        raise Refusal("That roll has already been revealed.")
    await rolls.reveal(scene.db, kept)
    kept = replace(kept, secret=None)
    character = await characters.get(scene.db, kept.character_id) if kept.character_id else None
    sheet, record = character.sheet if character else None, kept.record
    if isinstance(sheet, DarknessSheet) and record.check and sheet.moved(event):
        check = record.check.nudged(sheet.moved(event))
        throwings = (*record.throwings[:-1], throwing.in_words(check, record.throwings[-1].label))
        kept = replace(kept, record=replace(record, throwings=throwings, check=check))
    return [ToTable(Glimpse(kept) if character and character.npc else Rolled(kept, character))]
