"""The examples in the two Take Time pages do what the pages say."""

import re
import shlex
from pathlib import Path

import pytest
from typer.testing import CliRunner

from chronotable.authoring.folders import Folders
from chronotable.cli.main import make_app
from chronotable.games.take_time.content.icons import ON_A_SEGMENT, ON_THE_CLOCK, read_icon
from chronotable.games.take_time.content.model import Chapter, ClockPack, ClockSpec, Options, Token
from tests.games.take_time.positions import BOX, STANDARD

DOCS = Path(__file__).parents[3] / "docs"
CLOCKS = (DOCS / "clocks.md").read_text(encoding="utf-8")
MANUAL = (DOCS / "take-time.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"^\$ chronotable (.*)\n((?:[^$`].*\n)+)", CLOCKS + MANUAL, re.MULTILINE)


@pytest.fixture
def saved(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "packs").mkdir()
    for name, text in re.findall(r"Save this as `(\S+)`.*?```yaml\n(.*?)```", CLOCKS, re.DOTALL):
        (tmp_path / name).write_text(text, encoding="utf-8")
    return tmp_path / "packs"


@pytest.mark.parametrize(("command", "output"), EXAMPLES, ids=[each[:12] for each, _ in EXAMPLES])
def test_a_command_prints_what_the_page_shows(saved, command, output):
    assert CliRunner().invoke(make_app(), shlex.split(command)).stdout == output


def test_a_server_offers_the_printed_mirage_in_the_place_of_ours(saved):
    pack_index = Folders([saved]).pack_indexes["take-time"]
    assert pack_index.names() == ["standard", "evening", "my-mirage"]
    printed = BOX.content(pack_index.get("my-mirage"))
    assert list(printed.chapter_of) == list(STANDARD.chapter_of)[:42]
    view = BOX.load(pack_index.get("my-mirage"), 3, {"tokens": ["day"]}).start(1).view(None)
    assert view["bird"] == 2


@pytest.mark.parametrize(
    ("heading", "vocabulary"), [("a segment", ON_A_SEGMENT), ("the whole clock", ON_THE_CLOCK)]
)
def test_the_tables_list_every_phrase(heading, vocabulary):
    table = CLOCKS.split(f"## Phrases for {heading}")[1].split("##")[0]
    cells = " ".join(re.findall(r"^\| (`.*?) \|", table, re.MULTILINE))
    kinds = {read_icon(phrase, vocabulary).kind for phrase in re.findall("`(.*?)`", cells)}
    assert kinds == set(vocabulary.values())


def test_every_key_option_and_token_is_documented():
    keys = {key for model in (ClockPack, Chapter, ClockSpec, Token) for key in model.model_fields}
    assert [key for key in keys if f"`{key}`" not in CLOCKS] == []
    assert [
        key for key in [*Options.model_fields, *STANDARD.tokens] if f"`{key}`" not in MANUAL
    ] == []
