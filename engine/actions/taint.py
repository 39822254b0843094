"""Taint, its cleansing, and Willpower."""

from dataclasses import dataclass, replace

from engine.actions.answers import Answer, Changed, ToCaller
from engine.actions.calls import reads, writes
from engine.actions.roll import Consent, breaking_point, pay_willpower
from engine.actions.scene import Scene, Who, told
from engine.refusal import Refusal
from engine.store import ledger, rolls
from engine.store.characters import Character
from engine.store.ledger import UndoBy
from engine.wheel import taint
from engine.wheel.pool import Outcome, ones_in_words
from engine.wheel.sheet import WheelSheet


@dataclass(frozen=True)
class TaintShown:
    character: Character[WheelSheet]


@writes
async def add(scene: Scene, ones: int | None, botch: bool | None, who: Who) -> Answer:
    character = await scene.wheel(who)
    taint.require_saidin(character.sheet)
    if ones is None:
        if botch is not None:
            raise Refusal(
                "Give the ones along with botch, or leave both out to count the latest failed /roll."
            )
        return await _count_roll(scene, character, None)
    if botch and not ones:
        raise Refusal("A botch shows at least a single one. Give the ones, or leave botch out.")
    outcome = Outcome(0, ones, bool(botch), True)
    return told(await _gather(scene, character, character.sheet, outcome, [_cause(outcome)], "owner"))


@writes
async def add_roll(scene: Scene, character_id: int, event: int) -> Answer:
    character = await scene.wheel(character_id)
    taint.require_saidin(character.sheet)
    return await _count_roll(scene, character, event)


async def _count_roll(scene: Scene, character: Character[WheelSheet], event: int | None) -> Answer:
    roll = await rolls.latest(scene.db, character.id, "failed pool", with_blind=scene.is_gm)
    typed = "For other dice give the ones, as in /taint add ones:2."
    if roll is None or roll.record.failure is None:
        raise Refusal(f"{character.name} has no failed /roll to count. {typed}")
    if event not in (None, roll.event):
        raise Refusal(f"That is no longer {character.name}'s latest failed roll. {typed}")
    if roll.event <= int(character.sheet.closed_roll):
        raise Refusal(f"{character.name}'s latest failed roll has already been counted. {typed}")
    outcome = roll.record.failure
    sheet, lines = replace(character.sheet, closed_roll=str(roll.event)), list[str]()
    if cleared := await _cleansed_since(scene, character, roll.event):
        sheet, lines = taint.too_late(sheet, cleared, outcome)
    lines.insert(0, "From a secret roll." if roll.secret else _cause(outcome))
    return told(await _gather(scene, character, sheet, outcome, lines, "gm", private=bool(roll.secret)))


async def _cleansed_since(scene: Scene, character: Character[WheelSheet], event: int) -> int:
    """The count that was paid off between a roll and now, if one was."""
    spending = await ledger.page(
        scene.db, character.campaign_id, character.id, below=None, limit=10, xp_only=True
    )
    since = (one for one in reversed(spending) if one.standing and one.event > event and one.xp < 0)
    return next((one.before["taint"] for one in since if one.after.get("taint") == 0), 0)


def _cause(outcome: Outcome) -> str:
    return f"{outcome} with {ones_in_words(outcome.ones)}{', doubled' if outcome.botch else ''}."


async def _gather(
    scene: Scene,
    character: Character[WheelSheet],
    sheet: WheelSheet,
    outcome: Outcome,
    lines: list[str],
    undo_by: UndoBy,
    private: bool = False,
) -> Changed:
    added = taint.taint_of(outcome)
    sheet, working = taint.gather(sheet, added)
    verdict = f"takes {added} taint"
    return await scene.record(
        character, sheet, verdict, [*lines, working], undo_by=undo_by, private=private, tone="bad"
    )


@reads
async def show(scene: Scene, who: Who) -> Answer:
    character = await scene.wheel(who, "see")
    taint.require_saidin(character.sheet)
    return [ToCaller(TaintShown(character))]


@writes
async def cleanse(scene: Scene, who: Who) -> Answer:
    character = await scene.wheel(who)
    sheet, working = taint.cleanse(character.sheet)
    return told(await scene.record(character, sheet, "cleanses the taint", [working], tone="good"))


@writes
async def spend_willpower(scene: Scene, points: int, who: Who, consent: Consent) -> Answer:
    character = await scene.wheel(who)
    if consent == "ask" and taint.breaks(character.sheet.spending(points)):
        spend, cleanse_first = (spend_willpower(points, character.id, way) for way in _CONSENTS)
        return [ToCaller(breaking_point(character.sheet, points, spend, cleanse_first))]
    sheet, lines = pay_willpower(character.sheet, points, consent)
    return told(await scene.record(character, sheet, "spends Willpower", lines))


_CONSENTS: tuple[Consent, Consent] = ("spend", "cleanse")


@writes
async def regain_willpower(scene: Scene, points: int, who: Who) -> Answer:
    scene.require_game("wheel")
    scene.require_gm("give back Willpower")
    character = await scene.wheel(who)
    before = character.sheet
    if not before.spent:
        raise Refusal(f"{character.name} already has {before.reserve_track}, so there is nothing to regain.")
    sheet = replace(before, spent=max(0, min(before.spent, before.rating("Willpower")) - points))
    track = f" {sheet.taint_track}." if sheet.gathers_taint else ""
    lines = [f"Regained {sheet.reserve - before.reserve}. {sheet.reserve_track}.{track}"]
    return told(await scene.record(character, sheet, "regains Willpower", lines, tone="good"))
