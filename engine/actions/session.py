"""The end of a game."""

from collections import Counter, defaultdict
from dataclasses import dataclass, replace

from engine import games
from engine.actions.answers import Answer, Changed, Confirm, ToCaller, ToTable
from engine.actions.calls import writes
from engine.actions.scene import Scene, told
from engine.darkness.sheet import DarknessSheet
from engine.refusal import Refusal
from engine.store import characters, ledger, rolls
from engine.store.ledger import Entry
from engine.words import capital

RECALLED = 500
"""The most entries that a recap looks back over."""
MOMENTS = 6


@dataclass(frozen=True)
class Recap:
    game: int
    changes: list[Changed]
    moments: dict[int, list[str]]


@writes
async def end(scene: Scene, xp: int, after_game: int | None) -> Answer:
    """`after_game` is the game that the GM has confirmed to be over already."""
    scene.require_gm("end a game")
    campaign_id, party = scene.campaign.id, await scene.party()
    last, played = (
        await ledger.latest_in(scene.db, campaign_id, "end of game"),
        max(one.sheet.games for one in party),
    )
    entries = await ledger.since(scene.db, campaign_id, last.id if last else 0, "play", RECALLED)
    public = [entry for entry in entries if not entry.private]
    roll = await rolls.latest_open(scene.db, campaign_id)
    if last and after_game != played and not public and not (roll and roll.event > last.event):
        lines = [f"Game {played} has already ended and paid its XP, and nothing has been played since."]
        return [ToCaller(Confirm("End another game?", lines, {"End another game": end(xp, played)}))]

    changes = []
    for character in party:
        sheet, working = games.game_ended(character.sheet, xp)
        if isinstance(sheet, DarknessSheet):  # The new game's Luck cannot reach back to this one's rolls.
            sheet = replace(sheet, closed_roll=str(scene.caller.event))
        sheet = replace(sheet, games=played + 1)
        changes.append(
            await scene.record(character, sheet, f"finishes game {played + 1}", [working], kind="end of game")
        )
    return [ToTable(Recap(played + 1, changes, _moments(public)))]


def _moments(entries: list[Entry]) -> dict[int, list[str]]:
    """Each character's latest doings, oldest first."""
    deeds: dict[int, Counter[str]] = defaultdict(Counter)
    for entry in reversed(entries):
        if entry.dice or entry.after.keys() & {"taint", "last_hit"}:
            deeds[entry.character_id][entry.verdict] += 1
        for mark in entry.after.get("marks", [])[len(entry.before.get("marks", [])) :]:
            deeds[entry.character_id][f"gains a {mark['points']}-point {mark['kind']}"] += 1
    return {
        character_id: [
            f"{capital(deed)}{f' ({times} times)' if times > 1 else ''}." for deed, times in counts.items()
        ][-MOMENTS:]
        for character_id, counts in deeds.items()
    }


@writes
async def memorable(scene: Scene, character_id: int, event: int) -> Answer:
    campaign_id, giver = scene.campaign.id, scene.caller.user_id
    last = await ledger.latest_in(scene.db, campaign_id, "end of game")
    if not last or last.event != event:
        raise Refusal("That recap is closed. Points are given on the latest one.")
    character = await scene.character(character_id, "name")
    if character.owner_id == giver:
        raise Refusal("The point is for someone else's character. Pick another.")
    # Only those who finished that game have a point, or a friend could join to give one.
    if not scene.is_gm and not any(
        one.sheet.games for one in await characters.owned(scene.db, giver, campaign_id)
    ):
        raise Refusal("Only those who played this game have a point to give.")
    if any(
        entry.actor_id == giver for entry in await ledger.since(scene.db, campaign_id, last.id, "memorable")
    ):
        raise Refusal("You have already given your point for this game.")
    sheet = replace(character.sheet, xp=character.sheet.xp + 1)
    lines = [f"Gains 1 XP for something memorable. XP {sheet.xp}."]
    return told(await scene.record(character, sheet, "was memorable", lines, kind="memorable", tone="good"))
