"""What is stored about the caller, and their say over it."""

from dataclasses import dataclass

from pydantic_core import to_json

from engine.actions.answers import Answer, Confirm, Later, Notice, ToCaller
from engine.actions.archive import Export
from engine.actions.calls import glances, labours, writes
from engine.actions.scene import Scene
from engine.store import characters, ledger, people, post, rolls
from engine.store.files import packed
from engine.store.rolls import Record


@dataclass(frozen=True)
class Privacy:
    campaigns: int
    characters: int
    dms: bool


async def _privacy(scene: Scene) -> Answer:
    db, user_id = scene.db, scene.caller.user_id
    held = len(await people.memberships(db, user_id)), len(await characters.owned(db, user_id))
    return [ToCaller(Privacy(*held, await people.wants_dms(db, user_id)))]


@glances
async def show(scene: Scene) -> Answer:
    return await _privacy(scene)


@writes
async def set_dms(scene: Scene, on: bool) -> Answer:
    await people.set_dms(scene.db, scene.caller.user_id, on)
    return await _privacy(scene)


@labours
async def export(scene: Scene) -> Answer:
    db, user_id = scene.db, scene.caller.user_id
    mine = await characters.owned(db, user_id)
    data = {
        "user_id": str(user_id),
        "dms": await people.wants_dms(db, user_id),
        "campaigns": [
            {"name": name, "gm": gm} for name, gm in (await people.memberships(db, user_id)).values()
        ],
        "characters": [
            {
                "sheet": one.sheet,
                "history": [_told(entry) for entry in await ledger.whole(db, one.campaign_id, one.id)],
            }
            for one in mine
        ],
        "rolls": [
            # A blind roll's result is the GM's secret, even from the person who rolled it.
            {
                "at": roll.at,
                "record": Record(roll.record.roller, roll.record.request)
                if roll.secret == "blind"
                else roll.record,
            }
            for roll in await rolls.made_by(db, user_id)
        ],
        "questions": [
            {"at": one.at, "text": one.text, "answer": one.answer} for one in await post.asked_by(db, user_id)
        ],
    }
    about = "Everything stored under your Discord id, except what a GM keeps hidden."
    return [ToCaller(Later(lambda: Export("Your data", about, *packed("my-data.json", to_json(data)))))]


def _told(entry: ledger.Entry) -> dict[str, object]:
    return {
        name: getattr(entry, name) for name in ("number", "at", "verdict", "lines", "dice", "before", "after")
    }


@glances
async def ask_erase(scene: Scene) -> Answer:
    lines = [
        "This deletes your characters, their history, your rolls and your questions everywhere, for good.",
        "A campaign whose only GM you are stays. Someone with Manage Server can appoint another.",
    ]
    return [ToCaller(Confirm("Erase your data?", lines, {"Erase everything": erase()}))]


@writes
async def erase(scene: Scene) -> Answer:
    await people.erase(scene.db, scene.caller.user_id)
    scene.erased = True
    return [
        ToCaller(Notice("Your data is erased", ["Messages that were already posted in Discord stay there."]))
    ]
