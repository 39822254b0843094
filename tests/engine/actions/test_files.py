"""Exports, imports and erasure."""

import contextlib
import csv
import gzip
import io
import json
import random

import pytest

from engine.actions import (
    archive,
    builder,
    campaign,
    character,
    conscience,
    experience,
    history,
    privacy,
    questions,
    roll,
    sheet,
    taint,
)
from engine.actions.answers import Later
from engine.refusal import Refusal
from engine.store import files, schema
from engine.store.database import sqlite_path
from engine.store.rolls import Request
from tests.engine.actions.test_ledger import any_play
from tests.seats import GM, P1, P2, assert_state_equals_ledger, rows


async def exported(desk, user, call, **where):
    result = await desk(user, call, **where)
    return (result.work() if isinstance(result, Later) else result).content


async def played(desk, game="wheel", seed=0, steps=60):
    rng = random.Random(seed)
    await desk(GM, campaign.start("Émond’s Field", game))
    await desk(GM, builder.begin("Fade", True, None, True))
    await desk(P1, builder.begin("Ash", True, "saidin" if game == "wheel" else None, False))
    others = [
        (P1, questions.ask("Why?", None)),
        (P1, roll.make(Request("3", secret="blind"), None)),
        (P2, roll.make(Request("2d6"), None)),
        (P1, roll.make(Request("2"), None)),
        (GM, conscience.choose(1, "Shadow gift")),
        (GM, history.undo(None)),
    ]
    for _ in range(steps):
        with contextlib.suppress(Refusal):
            await desk(*(rng.choice(others) if rng.random() < 0.3 else (GM, any_play(rng))))
    return await exported(desk, GM, archive.export_campaign("json"))


@pytest.mark.parametrize("game", ["wheel", "darkness"])
@pytest.mark.parametrize("seed", range(5))
async def test_export_import_and_export_again_gives_the_same_campaign(desk, game, seed):
    first = await played(desk, game, seed)
    elsewhere = {"guild_id": 6, "channel_id": 20}
    await desk(GM, archive.import_campaign(files.read_campaign(first)), **elsewhere)
    assert await exported(desk, GM, archive.export_campaign("json"), **elsewhere) == first

    for where in ({}, elsewhere):
        await desk(GM, history.undo("Ash"), **where)
    here, there = [await desk(GM, sheet.show("Ash", False), **where) for where in ({}, elsewhere)]
    assert (there.character.sheet, there.character.owner_id, there.hidden) == (
        here.character.sheet,
        P1,
        here.hidden,
    )
    assert_state_equals_ledger(desk.url)


@pytest.mark.parametrize(
    ("path", "value", "field"),
    [
        ("version", 2, "version"),
        ("game", "chess", "game"),
        ("settings.points", -1, "settings.points"),
        ("characters.1.sheet.xp", "many", "characters.1.sheet.xp"),
        ("characters.1.sheet.xp", 999, "characters.1.sheet.xp"),
        ("characters.1.owner_id", str(2**63), "characters.1.owner_id"),
        ("entries.3.character_id", 9, "entries.3"),
        ("entries.3.number", 9, "entries.3.number"),
        ("entries.3.before", {"xp": 77}, "entries.3.before"),
        ("entries.0.after.wounds", 99, "entries.0.after.wounds"),
        ("entries.0.surprise", 1, "entries.0.surprise"),
        ("entries.0.verdict", "a\0", "entries.0.verdict"),
    ],
)
async def test_an_import_names_the_field_that_is_wrong(desk, path, value, field):
    whole = place = json.loads(await played(desk, steps=20))
    *parents, last = [int(part) if part.isdigit() else part for part in path.split(".")]
    for part in parents:
        place = place[part]
    place[last] = value
    with pytest.raises(Refusal, match=f"The field {field} is wrong"):
        files.read_campaign(json.dumps(whole).encode())


@pytest.mark.parametrize(
    "content", [b"", b"\xff\xfe\xfd", b"[]", b"[" * 100_000, b"\x1f\x8bnot gzip", b"9" * 5_000], ids=range(6)
)
def test_a_file_that_is_no_export_is_refused(content):
    for read in (files.read_campaign, files.read_character):
        with pytest.raises(Refusal):
            read(content)


async def test_a_large_export_is_packed_and_no_file_unpacks_past_the_limit(desk, monkeypatch):
    monkeypatch.setattr(files, "PACKED_ABOVE", 1_000)
    packed = await played(desk, steps=5)
    assert files.read_campaign(packed)["name"] == "Émond’s Field"
    monkeypatch.setattr(files, "LARGEST_UNPACKED", len(gzip.decompress(packed)) - 1)
    with pytest.raises(Refusal, match="can unpack to"):
        files.read_campaign(packed)
    with pytest.raises(Refusal, match="backup"):
        await exported(desk, GM, archive.export_campaign("json"))


async def test_an_oversized_file_is_refused_before_it_is_downloaded(table, tmp_path, monkeypatch):
    (tmp_path / "big.json").write_bytes(b" " * (2**20 + 1))
    monkeypatch.delattr("discord.Attachment.read")
    async with table as play:
        assert "can be 1 MB" in await play.text(f"p1: /character import {tmp_path / 'big.json'}")


async def test_an_import_never_replaces_a_campaign_that_has_characters(desk):
    whole = files.read_campaign(await played(desk, steps=5))
    with pytest.raises(Refusal, match="already belongs"):
        await desk(GM, archive.import_campaign(whole))
    assert len(rows(desk.url, schema.campaigns)) == 1


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
async def test_a_players_import_grants_no_xp_sheds_no_taint_and_skips_no_approval(desk, encoding):
    await desk.wheel("willpower 7, taint 9")
    file = json.loads(await exported(desk, P1, archive.export_character(None, "json")))
    file["sheet"] |= {"xp": 99, "study": 99, "taint": 0, "approved": True, "shifts": {"Willpower": 6}}
    edited = files.read_character(json.dumps(file).encode(encoding))
    with pytest.raises(Refusal, match="already a character called Taren"):
        await desk(P1, archive.import_character(edited, None, False))
    twin = (await desk(P1, archive.import_character(edited, "Twin", False))).character.sheet
    assert (twin.xp, twin.study, twin.approved, twin.shifts) == (0, 0, False, {})
    assert (await desk(P1, taint.show("Taren"))).character.sheet.taint == 9
    assert (await desk(GM, archive.import_character(edited, "Copy", False))).character.sheet.xp == 99


@pytest.mark.parametrize("text", ["=1+1", "+A1", "-2+3", "@SUM(A1)", '=HYPERLINK("x";"y")'])
async def test_no_csv_cell_can_act_as_a_formula(desk, text):
    await desk.wheel()
    await desk(P1, character.rename(text, None))
    for amount in (2, -1):
        await desk(GM, experience.award(amount, None, text, False))
    table = list(
        csv.reader(
            io.StringIO((await exported(desk, GM, archive.export_campaign("csv"))).decode("utf-8-sig"))
        )
    )
    assert not [cell for row in table for cell in row if cell.startswith(tuple("=+-@\t\r"))]
    assert (table[-1][0], table[-1][7:9]) == (f"'{text}", ["0", "1"])


async def test_an_export_holds_only_the_secret_rolls_that_its_reader_may_see(desk):
    await desk.wheel()
    desk.dice.faces.extend([987_654, 876_543])
    for secret in ("blind", "me"):
        await desk(P1, roll.make(Request("d1000000", secret=secret), None))
    data = await exported(desk, P1, privacy.export())
    assert (b"987654" in data, b"876543" in data, b"Taren" in data) == (False, True, True)
    data = await exported(desk, GM, archive.export_campaign("json"))
    assert (b"987654" in data, b"876543" in data) == (True, False)


async def test_erasure_leaves_no_trace_of_a_person(desk):
    leaver = 987_654_321_987
    await desk.wheel()
    await desk(GM, campaign.appoint(leaver, False, False))
    for call in [
        character.create("Zebulon", "History: xylophone", None, False),
        roll.make(Request("3 # quixotic", secret="gm"), None),
        questions.ask("quagmire?", None),
        conscience.check("Taren", None, None, False, "", False),
        experience.award(1, None, "", False),
        character.create("Gift", "", None, False),
        character.transfer(P1, False, "Gift"),
        privacy.set_dms(False),
        privacy.erase(),
    ]:
        await desk(leaver, call)
    stored = repr([rows(desk.url, table) for table in schema.metadata.tables.values()])
    if path := sqlite_path(desk.url):
        stored += repr([file.read_bytes() for file in path.parent.iterdir()])
    assert not [
        word for word in (str(leaver), "Zebulon", "xylophone", "quixotic", "quagmire") if word in stored
    ]
    assert (await desk(P1, sheet.show("Taren", False))).character.sheet.xp == 1
