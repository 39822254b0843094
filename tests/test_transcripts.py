"""Each transcript is a script for `reckoner play`, with what it should show in `#>` comments."""

from pathlib import Path

import pytest

from bot.play.output import described

TRANSCRIPTS = sorted((Path(__file__).parent / "transcripts").glob("*.txt"))


@pytest.mark.parametrize("path", TRANSCRIPTS, ids=lambda path: path.stem)
async def test_a_transcript_plays_as_written(path, table, request, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    expected, played = path.read_text("utf-8").splitlines(), []
    async with table as play:
        for line in (line for line in expected if not line.startswith("#>")):
            played.append(line)
            for shown in await play(line):
                for name, content in shown.files.items():
                    (tmp_path / name).write_bytes(content)
                played += [
                    f"#>{row[1:]}" for row in described(play.table, shown, list(shown.files)).splitlines()
                ]
        assert not play.table.dice.faces, "Some scripted dice were never rolled."
    if request.config.getoption("--update"):
        path.write_text("\n".join(played) + "\n", "utf-8")
    else:
        assert played == expected
