import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import chronotable
from chronotable import catalogue
from chronotable.lab.batch import play_out
from tests.workshop.commands import command


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    return lambda line: command(line, capsys)


@pytest.mark.parametrize("game", catalogue.having("workshop"))
def test_a_new_pack_is_named_after_its_folder_and_plays_to_an_end(run, game):
    assert run(f"new {game} 'packs/Fête 007'").status == 0
    loaded = chronotable.load(game, pack="packs/Fête 007")
    assert play_out(
        loaded.start(1),
        [loaded.bot("easy" if "easy" in loaded.bots else "random", 1)] * loaded.players,
    ).is_over
    assert 'name: "fete-007"\ntitle: "Fête 007"' in Path("packs/Fête 007/pack.yaml").read_text(
        "utf-8"
    )
    assert json.loads(Path("packs/Fête 007/schema.json").read_text("utf-8"))["properties"]


def test_check_says_yes_no_or_bad_input(run):
    run("new take-time mine")
    assert run("check mine --games 2 --workers 1").status == 0
    file = Path("mine/pack.yaml")
    file.write_text(file.read_text().replace("only solar", "only solr"))
    told = run("check mine --json")
    (found,) = json.loads(told.out)["findings"]
    assert told.status == 1
    assert "only solr" in file.read_text().splitlines()[found["line"] - 1]
    assert (Path(found["file"]), found["suggestion"]) == (file, "did you mean 'only solar'?")
    assert run("check nowhere").status == 2


@pytest.mark.parametrize(
    ("game", "old", "new", "cause", "suggestion"),
    [
        (
            "time-stories",
            "give brass-key",
            "give ticket; set trusted",
            "cannot read 'give ticket; set trusted': no effect 'give ticket; set'",
            "choose from give, ",
        ),
        ("take-time", "only solar", "only; solar", "no rule 'only; solar'", "did you mean"),
        ("take-time", "title:", "a; b: c\ntitle:", "no key 'a; b'", "choose from"),
        ("take-time", "format: 1", "format: a; b", "whole number, not 'a; b'", "change the value"),
        ("take-time", "title:", "a; b: c\na; b: c\ntitle:", "also on line", "remove or rename"),
    ],
)
def test_an_authors_semicolon_stays_in_the_cause(run, game, old, new, cause, suggestion):
    run(f"new {game} mine")
    file = next(each for each in sorted(Path("mine").glob("*.yaml")) if old in each.read_text())
    file.write_text(file.read_text().replace(old, new, 1))
    (found,) = json.loads(run("check mine --json").out)["findings"]
    assert cause in found["cause"]
    assert found["suggestion"].startswith(suggestion)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("new futory mine", "is not empty"),
        ("new futury other", "did you mean 'futory'"),
        ("balance mine --out no/such.html", "a folder that exists"),
        ("balance mine --bot clever", "no futory bot 'clever'"),
        ("balance mine --players 7", "2 to 4 players"),
        ("balance mine -o refil=no", "did you mean 'refill'"),
        ("balance mine --against pack=standard", "different games"),
        ("balance standard --against bonus=1", "no paired comparison"),
        ("check standard -o clock=XI-1", "no clock 'XI-1'"),
        ("check standard -o tokens=nope", "no token 'nope'"),
        ("check mine -o position=@none.yaml", "cannot read none.yaml"),
        ("print mine --out mine/cards.yaml", "is not a .pdf file"),
        ("check mine --out mine/cards.yaml", "is not a .html file"),
        ("balance mine --out mine/cards.yaml", "is not a .html file"),
        ("train mine --out mine/cards.yaml", "is not a .json file"),
        ("simulate take-time --bots easy -o pack=mine", "this pack is for 'futory'"),
        ("print mine --paper a3", "no paper 'a3'"),
        ("convert mine mine/cards.yaml", "exists"),
        ("convert mine cards.ods", ".csv, .xlsx or .yaml"),
        ("convert standard clocks.csv", "not spreadsheets"),
    ],
)
def test_bad_input_names_its_cause_and_writes_nothing(run, line, cause):
    run("new futory mine")
    before = {path: path.read_bytes() for path in Path().rglob("*.*")}
    told = run(line)
    assert (told.status, told.out) == (2, "")
    assert cause in told.err
    assert {path: path.read_bytes() for path in Path().rglob("*.*")} == before


def test_check_warns_of_files_that_are_not_read_unless_they_have_a_twin_that_is(run):
    assert "check 'my clocks'" in run("new take-time 'my clocks'").out
    Path("my clocks/.trash").mkdir()
    for name in ("more.yaml.txt", "cards.ods", "pack.ods", "notes.txt", ".trash/old.ods"):
        Path("my clocks", name).touch()
    found = json.loads(run("check 'my clocks' --games 2 --workers 1 --json").out)["findings"]
    unread = [Path(each["file"]).name for each in found if "not read" in each["cause"]]
    assert unread == ["cards.ods", "more.yaml.txt"]


def test_check_finds_a_picture_that_cannot_be_drawn(run):
    run("new time-stories mine")
    picture = next(Path("mine/art").glob("*.svg"))
    picture.write_text(picture.read_text("utf-8")[:-20], "utf-8")
    told = run("check mine --workers 1")
    assert told.status == 1
    assert f"art/{picture.name} cannot be drawn" in told.out


def test_a_report_is_the_same_on_any_number_of_workers(run):
    line = "balance unity --against refill=false --games 6 --json --workers"
    one, two = (json.loads(run(f"{line} {count}").out) for count in (1, 2))
    assert one == two
    assert one["data"]["games"] == 6


def test_a_plain_ascii_terminal_still_gets_the_findings(tmp_path):
    (tmp_path / "pack.yaml").write_text("game: été", encoding="utf-8")
    line = [sys.executable, "-m", "chronotable", "check", tmp_path]
    done = subprocess.run(line, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert (done.returncode, done.stderr) == (1, b"")
    assert b"no game '?t?'" in done.stdout


def test_other_commands_do_not_pay_for_the_workshop():
    probe = "import sys, chronotable.cli.main as cli; cli.make_app(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", probe], text=True).split()
    assert [
        name for name in loaded if "workshop" in name or name in ("typst", "PIL", "openpyxl")
    ] == []


def test_every_command_shows_how_it_read_a_file_that_is_not_unicode(run, caplog):
    Path("cards.csv").write_bytes("name;type;cost;hp\nСерый волк;creature;FG;2\n".encode("cp1251"))  # noqa: RUF001
    told = "is not Unicode, and was read as Windows-1251, which gives 'Серый волк'; if that is"
    assert f"cards.csv:2: warning: this file {told}" in run("check cards.csv --games 2").out
    assert not caplog.messages
    run("convert cards.csv cards.yaml")
    chronotable.load("futory", pack="cards.csv")
    assert [told in message for message in caplog.messages] == [True, True]
