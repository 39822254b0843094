"""Making a character, changing its sheet, and its life at the table."""

from dataclasses import dataclass, replace

from engine import games
from engine.actions.answers import Answer, Changed, Confirm, Notice, ToCaller
from engine.actions.calls import reads, writes
from engine.actions.scene import Scene, Who, told
from engine.games import AnySheet
from engine.refusal import Refusal
from engine.sheets.writing import differences
from engine.store import campaigns, characters, ledger
from engine.store.characters import AnyCharacter
from engine.wheel.sheet import Channeler, WheelSheet
from engine.words import checked_name, fold

MOST_OWNED = 500


@dataclass(frozen=True)
class Roster:
    characters: list[AnyCharacter]
    active_id: int | None


async def require_free_name(scene: Scene, name: str, npc: bool, character_id: int | None = None) -> None:
    # A player's character may share an NPC's name, since a refusal would give the NPC away.
    for other in await characters.named(scene.db, scene.campaign.id, fold(name), with_npcs=npc):
        if other.id != character_id:
            raise Refusal(f"There is already a character called {other.name}. Choose another name.")


async def enrol(scene: Scene, sheet: AnySheet, npc: bool, lines: list[str]) -> Changed:
    """Add a character to the campaign, and unless it is an NPC make it the caller's active one."""
    if npc:
        scene.require_gm("make an NPC")
    campaign_id, owner_id = scene.campaign.id, None if npc else scene.caller.user_id
    await require_free_name(scene, sheet.name, npc)
    if await characters.count_owned(scene.db, campaign_id, owner_id) >= MOST_OWNED:
        raise Refusal(f"One person can keep {MOST_OWNED} characters in a campaign. Delete one first.")
    new = await ledger.open_account(scene.db, campaign_id, owner_id, npc, sheet)
    if owner_id:
        await campaigns.set_member(scene.db, campaign_id, owner_id, active_id=new.id)
    lines = [f"{', '.join(sheet.tracks())}.", *lines]
    return await scene.record(
        new, sheet, "is ready to play", lines, kind="creation", undo_by="nobody", private=True
    )


def blank_sheet(scene: Scene, name: str, channeler: Channeler | None) -> AnySheet:
    sheet = games.blank(scene.campaign.game, checked_name(name))
    if channeler:
        scene.require_game("wheel")
        return replace(sheet, notes={"Channeler": channeler})
    return sheet


@writes
async def create(scene: Scene, name: str, traits: str, channeler: Channeler | None, npc: bool) -> Answer:
    sheet, remarks = games.rewritten(blank_sheet(scene, name, channeler), traits, scene.settings, scene.is_gm)
    return told(await enrol(scene, sheet, npc, remarks))


async def record_rewrite(
    scene: Scene, character: AnyCharacter, sheet: AnySheet, remarks: list[str]
) -> Changed:
    changes = differences(character.sheet, sheet)
    lines = [f"{', '.join(changes)}."] if changes else []
    return await scene.record(character, sheet, "is updated", [*lines, *remarks], kind="sheet", private=True)


@writes
async def rewrite(scene: Scene, traits: str, who: Who) -> Answer:
    character = await scene.character(who)
    sheet, remarks = games.rewritten(character.sheet, traits, scene.settings, scene.is_gm)
    if sheet == character.sheet:
        raise Refusal(f"{character.name}'s sheet already says that, so there is nothing to change.")
    return told(await record_rewrite(scene, character, sheet, remarks))


@writes
async def use(scene: Scene, who: Who) -> Answer:
    character = await scene.character(who)
    await campaigns.set_member(scene.db, scene.campaign.id, scene.caller.user_id, active_id=character.id)
    return [
        ToCaller(Notice(f"You are playing {character.name}", ["Your commands here now use their sheet."]))
    ]


@reads
async def roster(scene: Scene) -> Answer:
    everyone = await characters.everyone(scene.db, scene.campaign.id, with_npcs=scene.is_gm)
    return [ToCaller(Roster(everyone, scene.member.active_id))]


async def _kept(scene: Scene, who: Who) -> AnyCharacter:
    """A retired character is still its player's. One who has reached Humanity 0 is not."""
    character = await scene.character(who, "own")
    fallen = isinstance(character.sheet, WheelSheet) and not character.sheet.humanity
    return await scene.character(character.id, "play") if fallen else character


async def _deletable(scene: Scene, who: Who) -> AnyCharacter:
    character = await _kept(scene, who)
    if character.sheet.approved:
        scene.require_gm("delete an approved character, though you can /character retire them")
    return character


@writes
async def rename(scene: Scene, name: str, who: Who) -> Answer:
    character = await _kept(scene, who)
    sheet = replace(character.sheet, name=checked_name(name))
    await require_free_name(scene, sheet.name, character.npc, character.id)
    return told(
        await scene.record(
            character, sheet, f"is the new name of {character.name}", [], kind="sheet", private=True
        )
    )


@writes
async def transfer(scene: Scene, user_id: int, is_bot: bool, who: Who) -> Answer:
    character = await _kept(scene, who)
    if character.npc:
        raise Refusal(
            "An NPC's history is for GMs, so it cannot be handed over. Export it and import the file."
        )
    if is_bot or user_id == character.owner_id:
        raise Refusal(f"Choose a person other than {character.name}'s present player.")
    if not await characters.count_owned(scene.db, scene.campaign.id, user_id):
        await campaigns.set_member(scene.db, scene.campaign.id, user_id, active_id=character.id)
    change = await scene.record(
        replace(character, owner_id=user_id),
        character.sheet,
        "has a new player",
        ["They can choose this character with /character use."],
        kind="sheet",
        private=True,
        former_owner_id=character.owner_id,
    )
    return told(change)


@writes
async def retire(scene: Scene, who: Who) -> Answer:
    character = await _kept(scene, who)
    if character.sheet.retired:
        raise Refusal(f"{character.name} is already retired. A GM brings them back with /character restore.")
    lines = ["They leave the party and keep their history. A GM can bring them back with /character restore."]
    sheet = replace(character.sheet, retired=True)
    return told(await scene.record(character, sheet, "is retired", lines, kind="sheet", private=True))


@writes
async def restore(scene: Scene, who: Who) -> Answer:
    scene.require_gm("bring a character back")
    character = await scene.character(who)
    if character.sheet.in_play:
        raise Refusal(f"{character.name} is already in play, so there is nothing to change.")
    sheet = replace(character.sheet, retired=False)
    if isinstance(sheet, WheelSheet) and not sheet.humanity:
        sheet = sheet.shifted("Humanity", 1)
    lines = [f"{', '.join(sheet.tracks())}."]
    return told(await scene.record(character, sheet, "is back in play", lines, kind="sheet", private=True))


@reads
async def ask_delete(scene: Scene, who: Who) -> Answer:
    character = await _deletable(scene, who)
    warning = "This deletes the sheet and its history for good. /character retire keeps them."
    return [
        ToCaller(Confirm(f"Delete {character.name}?", [warning], {"Delete for good": delete(character.id)}))
    ]


@writes
async def delete(scene: Scene, character_id: int) -> Answer:
    character = await _deletable(scene, character_id)
    await characters.remove(scene.db, character)
    scene.erased = True
    return [ToCaller(Notice(f"{character.name} is deleted", ["The sheet and its history are gone."]))]
