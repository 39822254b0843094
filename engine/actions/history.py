"""Reading the ledger, and taking back its latest entry."""

from dataclasses import dataclass, replace
from typing import get_args

from engine.actions.answers import Answer, Changed, Notice, PartyChanged, ToCaller, ToTable
from engine.actions.calls import reads, writes
from engine.actions.character import require_free_name
from engine.actions.conscience import standing_of
from engine.actions.scene import Scene, Who, told
from engine.darkness.sheet import BASE_BOXES, DarknessSheet
from engine.games import AnySheet
from engine.refusal import Refusal
from engine.sheets.writing import differences
from engine.store import characters, ledger, rolls
from engine.store.characters import AnyCharacter
from engine.store.ledger import Entry
from engine.store.rolls import Leaves
from engine.wheel.sheet import WheelSheet
from engine.words import clipped

PAGE = 10


@dataclass(frozen=True)
class History:
    character: AnyCharacter | None
    """None for the whole campaign."""
    entries: list[tuple[str, Entry]]
    """Newest first, each with its character's name."""
    xp_only: bool
    more: bool
    paged: bool


async def _named_or_all(scene: Scene, who: Who) -> AnyCharacter | None:
    """A GM who names nobody, and is playing nobody, means the whole campaign."""
    if who is None and scene.is_gm:
        return await scene.active()
    return await scene.character(who, "own")


@reads
async def show(scene: Scene, who: Who, xp_only: bool, below: int | None) -> Answer:
    character = await (scene.character(who, "own") if xp_only else _named_or_all(scene, who))
    character_id = character.id if character else None
    found = await ledger.page(
        scene.db, scene.campaign.id, character_id, below=below, limit=PAGE + 1, xp_only=xp_only
    )
    names = {
        one: (character or await scene.character(one, "own")).name for one in {e.character_id for e in found}
    }
    page = [(names[entry.character_id], entry) for entry in found[:PAGE]]
    return [ToCaller(History(character, page, xp_only, len(found) > PAGE, below is not None))]


@writes
async def undo(scene: Scene, who: Who) -> Answer:
    character = await _named_or_all(scene, who)
    entry = await (
        ledger.latest(scene.db, character.id) if character else ledger.latest_in(scene.db, scene.campaign.id)
    )
    if scene.is_gm and (
        checks := await scene.vault().take_back(
            character.id if character else None, entry.event if entry else 0
        )
    ):
        standings = [await standing_of(scene, await scene.wheel(check.character_id)) for check in checks]
        lines = [f"{one.character.name}: true Humanity {one.true_humanity}." for one in standings]
        return [ToCaller(Notice("Undone: a hidden Conscience check", lines))]
    if entry is None or entry.undo_by == "nobody":
        name = (character or await scene.character(entry.character_id)).name if entry else "This campaign"
        raise Refusal(f"{name} has nothing to undo. To remove a character, use /character delete.")
    if character and (who is not None or not scene.is_gm):
        return told(await _take_back(scene, character, entry))
    return await _take_back_action(scene, entry)


async def _take_back_action(scene: Scene, entry: Entry) -> Answer:
    """Undo an entry, and if its action is the campaign's latest, the other entries that it wrote."""
    party = await characters.count(scene.db, scene.campaign.id)
    last = await ledger.latest_in(scene.db, scene.campaign.id)
    batch = await ledger.of_event(scene.db, last, party) if last and last.event == entry.event else [entry]
    changes = [await _take_back(scene, await scene.character(one.character_id), one) for one in batch]
    public = [change for change in changes if not change.entry.private]
    if len(public) > 1:
        return [ToTable(PartyChanged("Undone for the party", public))]
    return [message for change in changes for message in told(change)]


async def _take_back(scene: Scene, character: AnyCharacter, entry: Entry) -> Changed:
    if not scene.is_gm and (entry.undo_by != "owner" or entry.actor_id != scene.caller.user_id):
        cause = "the dice decided it" if entry.undo_by == "gm" else "it was not your entry"
        raise Refusal(f"Only a GM can undo “{character.name} {entry.verdict}”, because {cause}. Ask a GM.")
    if not scene.is_gm and (entry.xp < 0 or "spent" in entry.after) and await _has_rolled_since(scene, entry):
        raise Refusal(
            f"{character.name} has rolled since that was paid for, so only a GM can undo it. Ask a GM."
        )
    sheet = await ledger.strike(scene.db, entry, character.sheet)
    if sheet.name != character.name:
        await require_free_name(scene, sheet.name, character.npc, character.id)
    if entry.kind == "reveal":
        await scene.vault().conceal(character.id, entry.number)
    await rolls.void(scene.db, character.id, entry.event)
    restored = [*differences(character.sheet, sheet), *_harm_undone(character.sheet, sheet)]
    lines = [f"Undone: entry {entry.number}, “{character.name} {clipped(entry.verdict, 100)}”."]
    lines += [f"Now: {', '.join(restored)}."] if restored else []
    owner = replace(character, owner_id=entry.former_owner_id or character.owner_id)
    return await scene.record(owner, sheet, "goes back a step", lines, kind="undo", private=entry.private)


async def _has_rolled_since(scene: Scene, entry: Entry) -> bool:
    for leaves in (None, *get_args(Leaves)):
        roll = await rolls.latest(scene.db, entry.character_id, leaves, with_blind=True)
        known = roll and (roll.secret is None or roll.user_id == scene.caller.user_id)
        if roll and known and roll.event > entry.event and roll.record.throwings:
            return True
    return False


def _harm_undone(was: AnySheet, now: AnySheet) -> list[str]:
    if isinstance(was, WheelSheet) and isinstance(now, WheelSheet):
        gone = [f"without the {mark.kind}" for mark in was.marks if mark.number > now.marks_gained]
        return gone + [f"with {mark}" for mark in now.marks if mark not in was.marks]
    assert isinstance(was, DarknessSheet)
    assert isinstance(now, DarknessSheet)
    return [now.wound_track(place) for place in BASE_BOXES if was.wounds.get(place) != now.wounds.get(place)]
