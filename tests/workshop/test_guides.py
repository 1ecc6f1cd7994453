"""Follows each guide from top to bottom, as a newcomer would."""

import re
from pathlib import Path

import pytest

from tests.serving import Server
from tests.workshop.commands import command

DOCS = Path(__file__).parents[2] / "docs"
STEPS = re.compile(
    r"Save\s+this\s+as\s+`(?P<file>\S+)`:\s+```yaml\n(?P<text>(?s:.*?))```"
    r"|In\s+`(?P<edited>\S+)`,\s+change\s+`(?P<old>.*?)`\s+to\s+`(?P<new>.*?)`"
    r"|^\$ chronotable (?P<line>.*)\n(?P<output>(?:[^$`].*\n)+)"
    r"|^chronotable serve --packs (?P<served>\S+)",
    re.MULTILINE,
)


@pytest.mark.parametrize(
    ("guide", "game"), [("clocks", "take-time"), ("cards", "futory"), ("missions", "time-stories")]
)
@pytest.mark.slow
def test_a_guide_leads_from_new_to_a_played_game(guide, game, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    played = []
    for step in STEPS.finditer((DOCS / f"guide-{guide}.md").read_text(encoding="utf-8")):
        if step["file"]:
            Path(step["file"]).write_text(step["text"], encoding="utf-8")
        elif step["edited"]:
            file = Path(step["edited"])
            file.write_text(file.read_text("utf-8").replace(step["old"], step["new"]), "utf-8")
        elif step["line"]:
            told = command(step["line"], capsys)
            shown = ".*".join(map(re.escape, step["output"].split("…")))
            assert re.fullmatch(shown, told.out.replace("\\", "/"), re.DOTALL), told
            assert told.status == (" error: " in step["output"])
        else:
            with Server(tmp_path, "--packs", step["served"], "--no-rate-limit") as server:
                table = server.table(game, ["bot:easy"] * 2, {"pack": step["served"]})
                played.append(table.until(lambda shown: shown["over"])["returns"] is not None)
    assert played == [True]
