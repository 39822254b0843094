"""Writing exports, and reading them back with every field checked."""

import csv
import gzip
import io
import json
import re
import zlib
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, TypeVar, cast

from pydantic import TypeAdapter, ValidationError

from engine import games
from engine.games import AnySheet
from engine.refusal import Refusal
from engine.store import ledger
from engine.store.archive import PARTS
from engine.store.characters import SHEETS
from engine.store.formats import VERSION, CampaignFile, CharacterFile
from engine.store.ledger import Entry
from engine.words import clipped, fold

T = TypeVar("T")

LARGEST_CHARACTER_FILE = 2**20
LARGEST_CAMPAIGN_FILE = 10 * 2**20
LARGEST_UNPACKED = 150 * 2**20
PACKED_ABOVE = 8 * 2**20

_CHARACTER, _CAMPAIGN = TypeAdapter(CharacterFile), TypeAdapter(CampaignFile)


def file_name(title: str, extension: str) -> str:
    return f"{'-'.join(re.findall('[a-z0-9]+', fold(title))) or 'reckoner'}.{extension}"


def packed(name: str, content: bytes) -> tuple[str, bytes]:
    """A file that Discord will carry and that an import will take."""
    if len(content) <= PACKED_ABOVE:
        return name, content
    squeezed = gzip.compress(content, compresslevel=6, mtime=0)
    if len(content) > LARGEST_UNPACKED or len(squeezed) > LARGEST_CAMPAIGN_FILE:
        raise Refusal(
            "That is over 10 MB even packed, or 150 MB unpacked. Ask the bot's host for a reckoner backup."
        )
    return f"{name}.gz", squeezed


def character_json(sheet: AnySheet) -> bytes:
    return _CHARACTER.dump_json(
        {"format": "reckoner character", "version": VERSION, "sheet": sheet}, indent=2
    )


def campaign_json(whole: dict[str, Any]) -> bytes:
    return _CAMPAIGN.dump_json(
        _CAMPAIGN.validate_python(whole), indent=1 if len(whole["entries"]) < 2_000 else None
    )


def ledger_csv(entries: list[Entry], names: Mapping[int, str]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)
    writer.writerow(
        [
            "character",
            "entry",
            "time (UTC)",
            "by",
            "kind",
            "what",
            "details",
            "XP gained",
            "XP spent",
            "undone",
        ]
    )
    for entry in entries:
        who = f"user {entry.actor_id}" if entry.actor_id else ""
        cells = [
            names[entry.character_id],
            entry.number,
            f"{entry.at:%Y-%m-%d %H:%M:%S}",
            who,
            entry.kind,
            entry.verdict,
        ]
        cells += [" ".join(entry.lines), max(0, entry.xp), max(0, -entry.xp), "yes" if entry.undone else ""]
        # A spreadsheet takes a cell that starts with a sign for a formula.
        writer.writerow(
            f"'{cell}" if re.match(r"\s*[-=+@＝＋－＠]|[\t\r]", str(cell)) else cell for cell in cells
        )
    return text.getvalue().encode("utf-8-sig")


@contextmanager
def _field(place: str) -> Iterator[None]:
    """Turn a fault into a refusal that names the field."""
    try:
        yield
    except ValidationError as error:
        fault = error.errors()[0]
        path = ".".join(str(part) for part in (place, *fault["loc"]) if part not in ("", "wheel", "darkness"))
        raise _wrong(path, fault["msg"]) from None
    except Refusal as refusal:
        raise _wrong(place, str(refusal).rstrip(".")) from None


def _wrong(field: str, why: str) -> Refusal:
    return Refusal(f"Nothing was imported. The field {clipped(field, 200)} is wrong: {clipped(why, 400)}.")


def _read(content: bytes, kind: str, adapter: TypeAdapter[T]) -> T:
    try:
        # The hook is Python, so the event loop's thread gets its turns while a large file is read.
        data = json.loads(content, object_hook=lambda found: found)
    except (ValueError, RecursionError) as error:
        place = f" from line {error.lineno} on" if isinstance(error, json.JSONDecodeError) else ""
        raise Refusal(f"That file is not JSON{place}. Send one made by /{kind} export.") from None
    if not isinstance(data, dict) or data.get("format") != f"reckoner {kind}":
        raise _wrong("format", f"this is not a file made by /{kind} export")
    if data.get("version") not in (VERSION, str(VERSION)):
        raise _wrong("version", f"this Reckoner reads version {VERSION}. A newer file needs a newer Reckoner")
    with _field(""):
        return adapter.validate_python(data)


def read_character(content: bytes) -> AnySheet:
    return _read(content, "character", _CHARACTER)["sheet"]


def read_campaign(content: bytes) -> CampaignFile:
    if content.startswith(b"\x1f\x8b"):
        try:
            # Never more than the limit is unpacked, whatever size the file claims.
            content = gzip.GzipFile(fileobj=io.BytesIO(content)).read(LARGEST_UNPACKED + 1)
        except (OSError, EOFError, zlib.error):
            raise Refusal("That packed file is damaged. Send the export as it came.") from None
        if len(content) > LARGEST_UNPACKED:
            raise Refusal(
                "A campaign file can unpack to 150 MB, and that one is larger. Nothing was imported."
            )
    whole = _read(content, "campaign", _CAMPAIGN)
    _check_references(whole)
    _check_ledger(whole)
    return whole


def _check_references(whole: CampaignFile) -> None:
    for part in PARTS:
        for index, row in enumerate(cast(dict[str, Any], whole)[part]):
            place = row.get("character_id", row.get("active_id"))
            if place is not None and not (part != "tallies") <= place <= len(whole["characters"]):
                raise _wrong(f"{part}.{index}", f"there is no character {place}")
    keys: dict[str, list[tuple[str, int]]] = {
        "characters": [(fold(one["sheet"].name), one["npc"]) for one in whole["characters"]],
        "tallies": [(one["name"], one["character_id"]) for one in whole["tallies"]],
    }
    for part, named in keys.items():
        for (name, _), times in Counter(named).most_common(1):
            if times > 1:
                raise _wrong(part, f"{name} is listed twice")
    if whole["game"] != "wheel" and (whole["checks"] or whole["questions"]):
        raise _wrong("checks", "only Wheel of Time has Conscience checks and questions")


def _check_ledger(whole: CampaignFile) -> None:
    """Replay the ledger: each entry must follow from the last, and end at the character's sheet."""
    states: list[dict[str, Any]] = [{} for _ in whole["characters"]]
    counts = [0 for _ in states]
    for index, entry in enumerate(whole["entries"]):
        place = entry["character_id"] - 1
        state, counts[place] = states[place], counts[place] + 1
        if entry["number"] != counts[place]:
            raise _wrong(f"entries.{index}.number", f"it should be {counts[place]}")
        if entry["before"] != {name: state[name] for name in entry["after"] if name in state}:
            raise _wrong(f"entries.{index}.before", "it is not what the entries before it left")
        with _field(f"entries.{index}.after"):
            sheet = SHEETS.validate_python({"game": whole["game"], "name": "any"} | entry["after"])
        if entry["xp"] != (sheet.xp - state.get("xp", 0) if "xp" in entry["after"] else 0):
            raise _wrong(f"entries.{index}.xp", "it is not the change in XP")
        state |= entry["after"] if state else ledger.dumped(sheet)
    for index, (one, state) in enumerate(zip(whole["characters"], states, strict=True)):
        with _field(f"characters.{index}.sheet"):
            games.check_whole(one["sheet"], by_gm=True)
        for name, value in ledger.dumped(one["sheet"]).items():
            if state.get(name) != value or (name == "game" and value != whole["game"]):
                raise _wrong(
                    f"characters.{index}.sheet.{name}", "it is not what the character's entries add up to"
                )
