"""Starting, setting up and ending a campaign."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from engine.actions.answers import Answer, Confirm, Notice, ToCaller, ToTable
from engine.actions.calls import reads, writes
from engine.actions.scene import Scene
from engine.darkness import races
from engine.refusal import Refusal
from engine.sheets.settings import Game, Settings
from engine.store import campaigns
from engine.store.campaigns import Campaign
from engine.words import checked_name

_GAME_OF: dict[str, Game] = {
    **dict.fromkeys(("botch", "specialty", "conscience_difficulty"), "wheel"),
    **dict.fromkeys(("points", "double_xp", "extra_skills", "skills"), "darkness"),
}


@dataclass(frozen=True)
class Started:
    campaign: Campaign
    gm_id: int


@dataclass(frozen=True)
class SetUp:
    campaign: Campaign
    gms: list[int]


@dataclass(frozen=True)
class Linked:
    campaign: Campaign
    channel_id: int
    linked: bool


@dataclass(frozen=True)
class Appointed:
    campaign: Campaign
    user_id: int
    gm: bool


async def found_campaign(scene: Scene, name: str, game: Game, settings: Settings) -> Campaign:
    """Open a campaign in the caller's channel, with the caller as its GM."""
    caller = scene.caller
    campaign = await campaigns.add(scene.db, name, game, settings, caller.guild_id or 0, caller.channel_id)
    if scene.found or not await campaigns.link(scene.db, campaign.id, caller.channel_id):
        taken = scene.found.name if scene.found else "another campaign"
        raise Refusal(f"This channel already belongs to {taken}. Use a channel that has no campaign.")
    await campaigns.set_member(scene.db, campaign.id, caller.user_id, gm=True, seen=True)
    scene.found = campaign
    return campaign


@writes
async def start(scene: Scene, name: str, game: Game) -> Answer:
    campaign = await found_campaign(scene, checked_name(name), game, Settings())
    welcome = Notice(
        f"You are the GM of {campaign.name}", ["Results that are for you alone will arrive here."]
    )
    closed = (
        "I cannot DM you. Allow DMs from this server, and check /privacy, to get secret results there. "
        "Until then they come as replies that only you can see, and wait on /screen."
    )
    return [
        ToTable(Started(campaign, scene.caller.user_id)),
        await scene.inbox(scene.caller.user_id, welcome, closed),
    ]


@writes
async def settings(scene: Scene, options: Mapping[str, Any]) -> Answer:
    """Change the options that are not None. With none, show the settings."""
    changes = {name: value for name, value in options.items() if value is not None}
    if not changes:
        return [ToCaller(SetUp(scene.campaign, await campaigns.gms(scene.db, scene.campaign.id)))]
    scene.require_gm("change the settings")
    for name in changes.keys() & _GAME_OF.keys():
        scene.require_game(_GAME_OF[name])
    for name, read in {"skills": races.read_skills, "extra_skills": races.read_extra_skills}.items():
        if name in changes:
            changes[name] = read(changes[name])
    return await _set(scene, replace(scene.settings, **changes))


@writes
async def race(scene: Scene, name: str, ranges: str, raises: int | None, remove: bool) -> Answer:
    scene.require_game("darkness")
    scene.require_gm("define a race")
    if remove:
        return await _set(scene, races.without_race(scene.settings, name))
    return await _set(scene, races.with_race(scene.settings, name, ranges, raises))


async def _set(scene: Scene, new: Settings) -> Answer:
    campaign = replace(scene.campaign, settings=new)
    await campaigns.set_settings(scene.db, campaign.id, new)
    return [ToTable(SetUp(campaign, await campaigns.gms(scene.db, campaign.id)))]


@writes
async def link(scene: Scene, channel_id: int, remove: bool) -> Answer:
    scene.require_gm("link a channel")
    campaign = scene.campaign
    if not remove:
        if not await campaigns.link(scene.db, campaign.id, channel_id):
            raise Refusal("That channel already belongs to a campaign. Choose a free one.")
    elif channel_id == campaign.home_id:
        raise Refusal(f"{campaign.name} began in that channel, so it stays. /campaign end frees it.")
    elif not await campaigns.unlink(scene.db, campaign.id, channel_id):
        raise Refusal(f"That channel is not linked to {campaign.name}, so there is nothing to remove.")
    return [ToTable(Linked(campaign, channel_id, not remove))]


@writes
async def appoint(scene: Scene, user_id: int, is_bot: bool, remove: bool) -> Answer:
    if not scene.caller.manages_server:
        scene.require_gm("appoint or remove a GM without Manage Server")
    gms = await campaigns.gms(scene.db, scene.campaign.id)
    if is_bot:
        raise Refusal("A bot cannot be a GM. Choose a person.")
    if (user_id in gms) != remove:
        raise Refusal(f"They are {'not' if remove else 'already'} a GM here, so there is nothing to change.")
    if remove and len(gms) == 1:
        raise Refusal("A campaign needs a GM. Appoint another first.")
    await campaigns.set_member(scene.db, scene.campaign.id, user_id, gm=not remove)
    return [ToTable(Appointed(scene.campaign, user_id, not remove))]


@reads
async def end(scene: Scene) -> Answer:
    scene.require_gm("end the campaign")
    warning = (
        "This deletes its characters, history and secrets for good. /campaign export keeps a copy first."
    )
    return [ToCaller(Confirm(f"End {scene.campaign.name}?", [warning], {"End the campaign": delete()}))]


@writes
async def delete(scene: Scene) -> Answer:
    scene.require_gm("end the campaign")
    await campaigns.remove(scene.db, scene.campaign.id)
    scene.erased = True
    return [
        ToTable(
            Notice(f"{scene.campaign.name} has ended", ["Its records are deleted and its channels are free."])
        )
    ]
