"""Exports and imports."""

from dataclasses import dataclass, replace
from typing import Literal

from engine import games
from engine.actions.answers import Answer, Later, Notice, ToCaller, ToTable
from engine.actions.calls import labours, writes
from engine.actions.campaign import found_campaign
from engine.actions.character import enrol
from engine.actions.scene import Scene, Who, told
from engine.games import AnySheet
from engine.refusal import Refusal
from engine.sheets.settings import GAME_NAMES
from engine.store import archive, campaigns, characters, files, ledger
from engine.store.characters import AnyCharacter
from engine.store.formats import CampaignFile
from engine.wheel.sheet import WheelSheet
from engine.words import checked_name, counted

CampaignFormat = Literal["json", "csv"]
CharacterFormat = Literal["json", "pdf", "csv"]


@dataclass(frozen=True)
class Export:
    title: str
    about: str
    name: str
    content: bytes


async def _ledger(scene: Scene, title: str, cast: list[AnyCharacter], character_id: int | None) -> Answer:
    entries = await ledger.whole(scene.db, scene.campaign.id, character_id)
    names, about = (
        {one.id: one.name for one in cast},
        "The ledger, for a spreadsheet. Hidden checks are not in it.",
    )
    name = files.file_name(title, "csv")
    return [
        ToCaller(Later(lambda: Export(title, about, *files.packed(name, files.ledger_csv(entries, names)))))
    ]


@labours
async def export_character(scene: Scene, who: Who, kind: CharacterFormat) -> Answer:
    character = await scene.character(who, "own")
    if kind == "csv":
        return await _ledger(scene, character.name, [character], character.id)
    about, name = (
        "The sheet as its player knows it. /character import reads it.",
        files.file_name(character.name, "json"),
    )
    return [ToCaller(Export(character.name, about, name, files.character_json(character.sheet)))]


@writes
async def import_character(scene: Scene, sheet: AnySheet, name: str | None, npc: bool) -> Answer:
    if sheet.game != scene.campaign.game:
        raise Refusal(f"That is a {GAME_NAMES[sheet.game]} character. Import it in a campaign of that game.")
    sheet, lines = replace(sheet, name=checked_name(name or sheet.name), closed_roll="0"), []
    if not scene.is_gm:
        sheet = _as_new(sheet)
        lines = ["A player's import starts unapproved and with no XP. A GM's import keeps both."]
    games.check_whole(sheet, scene.is_gm)
    return told(await enrol(scene, sheet, npc, lines))


def _as_new(sheet: AnySheet) -> AnySheet:
    """A player can edit a file, so it grants nothing that /character create would not."""
    costs = {name: shift for name, shift in sheet.shifts.items() if shift < 0 and name in sheet.PINNED}
    items = tuple(replace(item, earned=False) for item in sheet.items)
    sheet = replace(sheet, xp=0, games=0, approved=False, shifts=costs, items=items)
    return replace(sheet, study=0) if isinstance(sheet, WheelSheet) else sheet


@labours
async def export_campaign(scene: Scene, kind: CampaignFormat) -> Answer:
    scene.require_gm("export the campaign")
    campaign = scene.campaign
    if kind == "csv":
        return await _ledger(
            scene, campaign.name, await characters.everyone(scene.db, campaign.id, with_npcs=True), None
        )
    scene.vault().opened = True  # The file holds every hidden check.
    whole, name = await archive.dump(scene.db, campaign), files.file_name(campaign.name, "json")
    about = "The whole campaign, secrets included: keep it from the players. /campaign import reads it."
    return [
        ToCaller(Later(lambda: Export(campaign.name, about, *files.packed(name, files.campaign_json(whole)))))
    ]


@writes
async def import_campaign(scene: Scene, whole: CampaignFile) -> Answer:
    # A campaign that was started only to import into has nothing to lose.
    if scene.found and scene.is_gm and not await characters.count(scene.db, scene.found.id):
        await campaigns.remove(scene.db, scene.found.id)
        scene.found = None
    campaign = await found_campaign(scene, whole["name"], whole["game"], whole["settings"])
    await archive.restore(scene.db, campaign.id, whole, scene.caller.user_id)
    party = sum(not one["npc"] for one in whole["characters"])
    arrived = Notice(
        f"{campaign.name} has arrived", [f"{counted(party, 'character')}, with their players and history."]
    )
    # The table can open the options of a public reply, and this one is a file of secrets.
    return [
        ToCaller(Notice("Imported", ["You are a GM of this campaign, along with those it had."])),
        ToTable(arrived),
    ]
