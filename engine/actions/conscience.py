"""Conscience checks: made in secret, and revealed when the GM chooses."""

from dataclasses import dataclass, replace
from typing import Literal

from engine.actions.answers import Answer, Notice, ToCaller, ToTable
from engine.actions.calls import Call, reads, writes
from engine.actions.scene import Scene, Who
from engine.refusal import Refusal
from engine.store.characters import Character
from engine.store.hidden import ConscienceCheck
from engine.wheel import conscience
from engine.wheel.sheet import Mark, MarkKind, WheelSheet
from engine.words import listed, one_line

PAGE = 10

RevealTo = Literal["player", "table"]


@dataclass(frozen=True)
class Standing:
    """What a GM knows of a character's soul."""

    character: Character[WheelSheet]
    true_humanity: int
    remorse: list[bool]


@dataclass(frozen=True)
class Checked:
    check: ConscienceCheck
    standing: Standing


@dataclass(frozen=True)
class Log:
    title: str
    checks: list[Checked]
    pager: Call
    character_id: int | None = None
    more: bool = False


async def standing_of(scene: Scene, character: Character[WheelSheet]) -> Standing:
    vault = scene.vault()
    lost = (await vault.losses(character.id)).get(character.id, 0)
    return Standing(
        character, conscience.true_humanity(character.sheet, lost), await vault.remorse(character.id)
    )


async def _with_standing(scene: Scene, checks: list[ConscienceCheck]) -> list[Checked]:
    ids = {check.character_id for check in checks}
    standings = {one: await standing_of(scene, await scene.wheel(one)) for one in ids}
    return [Checked(check, standings[check.character_id]) for check in checks]


def require_desk(scene: Scene) -> None:
    scene.require_game("wheel")
    scene.require_gm("make or read Conscience checks")


@writes
async def check(
    scene: Scene, who: Who, act: int | None, difficulty: int | None, force: bool, note: str, party: bool
) -> Answer:
    require_desk(scene)
    if party == (who is not None):
        raise Refusal("Name one character, or set party to True for everyone in play.")
    targets = (
        [await scene.wheel(one.id) for one in await scene.party()] if party else [await scene.wheel(who)]
    )
    losses = await scene.vault().losses(None if party else targets[0].id)
    made, spared = [], []
    for character in targets:
        humanity = conscience.true_humanity(character.sheet, losses.get(character.id, 0))
        if not humanity or (act and not force and not conscience.is_due(act, humanity)):
            spared.append(f"{character.name} (true Humanity {humanity})")
            continue
        roll = conscience.roll_conscience(character.sheet, difficulty, scene.settings, scene.dice)
        made.append(
            ConscienceCheck(
                character_id=character.id,
                event=scene.caller.event,
                actor_id=scene.caller.user_id,
                at=scene.caller.at,
                verdict=roll.verdict,
                working=str(roll),
                act=act,
                note=one_line(note),
                loss=int(roll.outcome.failed),
                owes_mark=roll.outcome.botch,
            )
        )
    await scene.vault().add(*made)
    answer = await scene.letters("checks", scene.caller.event, [scene.caller.user_id]) if made else []
    if spared:
        rule = "At Humanity 0 there is no more to lose."
        if act and not force:
            rule = f"Act {act}, {conscience.LADDER[act]}, calls for one at Humanity {act} or more."
        lines = [f"None for {listed(spared)}.", rule, "" if force or not act else "Set force to roll anyway."]
        answer.append(ToCaller(Notice("No Conscience check is due", lines)))
    return answer


@reads
async def of_event(scene: Scene, event: int) -> Answer:
    """What one /conscience check found."""
    found = await _with_standing(scene, await scene.vault().of_event(event))
    if not found:
        raise Refusal("That check has been undone.")
    return [
        ToCaller(
            found[0] if len(found) == 1 else Log("The party's Conscience checks", found, of_event(event))
        )
    ]


async def stored_check(scene: Scene, check_id: int) -> ConscienceCheck:
    if found := await scene.vault().get(check_id):
        return found
    raise Refusal("That check has been undone. /conscience log shows the others.")


async def shown_check(scene: Scene, found: ConscienceCheck) -> Answer:
    await scene.vault().save(found)
    return [ToCaller((await _with_standing(scene, [found]))[0])]


@reads
async def show(scene: Scene, check_id: int) -> Answer:
    return [ToCaller((await _with_standing(scene, [await stored_check(scene, check_id)]))[0])]


@reads
async def log(scene: Scene, who: Who, below: int | None) -> Answer:
    require_desk(scene)
    character = None if who is None else await scene.wheel(who)
    character_id = character.id if character else None
    checks = await scene.vault().log(character_id, below, PAGE + 1)
    title = f"Conscience log: {(character or scene.campaign).name}"
    return [
        ToCaller(
            Log(
                title,
                await _with_standing(scene, checks[:PAGE]),
                log(character_id, below),
                character_id,
                len(checks) > PAGE,
            )
        )
    ]


@writes
async def choose(scene: Scene, check_id: int, kind: MarkKind) -> Answer:
    """Say what a botch brings."""
    found = await stored_check(scene, check_id)
    if found.mark or not found.owes_mark:
        raise Refusal("What this botch brings has already been chosen. /derangement list can change it.")
    return await shown_check(scene, replace(found, mark=Mark(kind)))


@writes
async def remorse(scene: Scene, check_id: int, shown: bool) -> Answer:
    found = await stored_check(scene, check_id)
    if found.remorse == shown:
        raise Refusal("That is already on record.")
    return await shown_check(scene, replace(found, remorse=shown))


@writes
async def reveal(scene: Scene, who: Who, to: RevealTo, check_id: int | None) -> Answer:
    require_desk(scene)
    character = await scene.wheel(who)
    news = await scene.vault().reveal(character.id, check_id, character.entries + 1)
    if not news:
        raise Refusal(
            f"There is nothing more to reveal to {character.name}. /conscience log shows every check."
        )
    sheet, lines = character.sheet, []
    for found in news:
        # The GM's note and the working stay behind: only the verdict and its effects cross.
        if found.revealed_in is None:
            act = f" for {conscience.LADDER[found.act]}" if found.act else ""
            lines.append(f"Conscience check{act}: {found.verdict}.")
            sheet = sheet.shifted("Humanity", -min(found.loss, sheet.humanity)) if found.loss else sheet
        if found.mark and found.mark_is_hidden:
            sheet = sheet.marked(replace(found.mark, discreet=to == "player"))
            lines.append(f"{character.name} gains {found.mark}.")
    lines.append(
        f"Humanity {sheet.humanity}." + ("" if sheet.humanity else f" {character.name} becomes an NPC.")
    )
    tone: Literal["good", "bad"] = "good" if sheet == character.sheet else "bad"
    change = await scene.record(
        character, sheet, "faces their Conscience", lines, kind="reveal", private=to == "player", tone=tone
    )
    if change.entry.private:
        return await scene.tell_owner(change, f"Revealed to {character.name}'s player")
    return [ToTable(change)]
