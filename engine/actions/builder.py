"""The builder and the GM's approval. It works on the real sheet, so each step is saved as it is taken."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from engine import games
from engine.actions.answers import Answer, Confirm, Prompt, ToCaller
from engine.actions.calls import reads, writes
from engine.actions.character import blank_sheet, enrol, record_rewrite
from engine.actions.scene import Scene, Who, told
from engine.games import AnySheet
from engine.refusal import Refusal
from engine.sheets.builder import Box, Page, box_text
from engine.sheets.creation import Audit
from engine.sheets.sheet import LONGEST_NOTE
from engine.sheets.writing import check_player_rewrite
from engine.store import characters
from engine.store.characters import AnyCharacter
from engine.wheel.sheet import Channeler
from engine.words import LONGEST_NAME

PASTED = Box("Sheet", "Traits with their ratings, such as Strength 3. Spreadsheet rows work too.")


@dataclass(frozen=True)
class Building:
    character: AnyCharacter
    audit: Audit
    choices: dict[str, Sequence[str]]
    remarks: list[str]
    unread: list[str]


@dataclass(frozen=True)
class PageOpened:
    character_id: int
    number: int
    title: str
    texts: dict[Box, str]


def pages(sheet: AnySheet) -> tuple[Page, ...]:
    return (*games.pages(sheet), Page("Paste a sheet", (PASTED,)))


def _building(
    scene: Scene, character: AnyCharacter, remarks: Sequence[str] = (), unread: Sequence[str] = ()
) -> Answer:
    audit, choices = (
        games.audit(character.sheet, scene.settings),
        games.choices(character.sheet, scene.settings),
    )
    return [ToCaller(Building(character, audit, choices, list(remarks), list(unread)))]


async def _saved(
    scene: Scene,
    character: AnyCharacter,
    sheet: AnySheet,
    remarks: Sequence[str] = (),
    unread: Sequence[str] = (),
) -> Answer:
    if sheet != character.sheet:
        await record_rewrite(scene, character, sheet, list(remarks))
    return _building(scene, await scene.character(character.id), remarks, unread)


def _at_random(scene: Scene, sheet: AnySheet) -> AnySheet:
    return games.at_random(sheet, scene.settings, random.Random(scene.caller.event))


@writes
async def begin(
    scene: Scene, name: str | None, at_random: bool, channeler: Channeler | None, npc: bool
) -> Answer:
    """Go back to a sheet that is being built, or start a new one."""
    wants_new = at_random or channeler or npc
    if name is not None:
        named = None if wants_new else await scene.exactly(name)
        if named and scene.controls(named):
            return _building(scene, await scene.character(named.id))
        return await _start(scene, name, at_random, channeler, npc)
    active = await scene.active() if scene.campaign else None
    if active and active.sheet.in_play and not active.sheet.approved and not wants_new:
        return _building(scene, active)
    submit = start(at_random, channeler, npc, [])
    return [ToCaller(Prompt("A new character", "Name", "You can change it later", LONGEST_NAME, submit))]


@writes
async def start(
    scene: Scene, at_random: bool, channeler: Channeler | None, npc: bool, texts: list[str]
) -> Answer:
    return await _start(scene, texts[0], at_random, channeler, npc)


async def _start(scene: Scene, name: str, at_random: bool, channeler: Channeler | None, npc: bool) -> Answer:
    sheet = blank_sheet(scene, name, channeler)
    made = await enrol(scene, _at_random(scene, sheet) if at_random else sheet, npc, [])
    return _building(scene, await scene.character(made.character.id))


@reads
async def show(scene: Scene, character_id: int) -> Answer:
    return _building(scene, await scene.character(character_id))


@reads
async def open_page(scene: Scene, character_id: int, number: int) -> Answer:
    character = await scene.character(character_id)
    page, drafts = pages(character.sheet)[number], await characters.drafts(scene.db, character_id)
    known = games.knowing(character.sheet, scene.settings)
    texts = {
        box: drafts.get(box.label) or ("" if box is PASTED else box_text(known, box)) for box in page.boxes
    }
    return [ToCaller(PageOpened(character_id, number, page.title, texts))]


@writes
async def save(scene: Scene, character_id: int, number: int, texts: list[str]) -> Answer:
    character = await scene.character(character_id)
    typed = dict(zip(pages(character.sheet)[number].boxes, texts, strict=True))
    sheet, remarks = character.sheet, list[str]()
    if PASTED in typed:
        try:
            (sheet, remarks), refused = games.rewritten(sheet, typed[PASTED], scene.settings, scene.is_gm), {}
        except Refusal as refusal:
            refused = {PASTED: str(refusal)}
    else:
        sheet, refused = games.filled(sheet, typed, scene.settings, scene.is_gm)

    # What could not be read is kept, and is in its box when the form is opened again.
    drafts = await characters.drafts(scene.db, character_id)
    for box, text in typed.items():
        drafts[box.label] = text.replace("\0", "")[:LONGEST_NOTE] if box in refused else ""
    await characters.set_drafts(
        scene.db, character_id, {label: text for label, text in drafts.items() if text}
    )
    return await _saved(
        scene, character, sheet, remarks, [f"{box.label}: {why}" for box, why in refused.items()]
    )


@writes
async def choose(scene: Scene, character_id: int, note: str, place: int) -> Answer:
    character = await scene.character(character_id)
    values = games.choices(character.sheet, scene.settings).get(note, ())
    if place >= len(values):
        raise Refusal("That choice is no longer offered. Open the builder again with /character build.")
    return await _saved(scene, character, games.chosen(character.sheet, note, values[place], scene.is_gm))


@writes
async def randomise(scene: Scene, character_id: int) -> Answer:
    character = await scene.character(character_id)
    sheet = _at_random(scene, character.sheet)
    if not scene.is_gm:
        check_player_rewrite(character.sheet, sheet)
    return await _saved(scene, character, sheet, ["Filled at random. /undo brings back the sheet as it was."])


@writes
async def approve(scene: Scene, who: Who, audited_at: int | None) -> Answer:
    """`audited_at` is the ledger entry at which the GM saw what is wrong and chose to approve anyway."""
    scene.require_gm("approve a sheet")
    character = await scene.character(who)
    if character.sheet.approved:
        raise Refusal(
            f"{character.name} is already approved. Set reopen to let the player rewrite the sheet."
        )
    audit = games.audit(character.sheet, scene.settings)
    lines = [audit.spending[0], *audit.problems, *audit.unspent]
    if audit.problems and audited_at != character.entries:
        ways = {"Approve anyway": approve(character.id, character.entries)}
        return [ToCaller(Confirm(f"{character.name} breaks the creation rules", lines, ways))]
    sheet = games.approved(character.sheet)
    return told(
        await scene.record(character, sheet, "is approved", lines, kind="sheet", private=True, tone="good")
    )


@writes
async def reopen(scene: Scene, who: Who) -> Answer:
    scene.require_gm("reopen a sheet")
    character = await scene.character(who)
    if not character.sheet.approved:
        raise Refusal(f"{character.name} is not approved, so the sheet is already open.")
    lines = ["Its player may rewrite it until it is approved again."]
    return told(
        await scene.record(
            character, games.reopened(character.sheet), "is reopened", lines, kind="sheet", private=True
        )
    )
