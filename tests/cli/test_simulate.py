import json
import multiprocessing
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import pytest

from chronotable import BadRecord, catalogue
from chronotable.adapters import records
from chronotable.cli import common
from chronotable.lab import parallel
from tests.lab.commands import among_bots, run

pytestmark = pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")

UNWATCHED = ("--move-seconds", 0)
SHORT = {"futory": "-o max_turns=6", "time-stories": "-o max_runs=1"}


@pytest.fixture(autouse=True)
def _among_bots(tmp_path, monkeypatch):
    among_bots(tmp_path, monkeypatch)


def test_the_result_is_the_same_for_any_number_of_workers():
    line = "simulate futory --bots easy,random --games 24 --json --seed"
    one, *others = (run(line, 5, "--workers", workers).report for workers in (1, 2, 3))
    assert others == [one, one]
    assert (one["games"], one["truncated"], sum(one["wins"])) == (24, 0, 24)
    assert one["wins"][0] > one["wins"][1]
    assert run(line, 6).report["decisions"] != one["decisions"]


def test_the_report_gives_rates_with_intervals_and_counts_games_cut_short():
    done = run("simulate futory --games 10 --seed 1 --workers 1 -o max_turns=2")
    assert done.out.splitlines() == [
        "10 games of futory, 2 players, seed 1",
        "  random: 0 wins, 0.0% (0.0% to 27.8%)",
        "  10 reached the game's limit, and count as nobody's win",
    ]


def test_progress_goes_to_standard_error_now_and_then(capsys):
    with common.progress("Games", 2000) as show:
        show(1)
        time.sleep(2)
        show(1500)
    assert tuple(capsys.readouterr()) == ("", "Games: 1,500 of 2,000\n")


def test_a_bot_of_ones_own_plays_and_its_prints_leave_the_json_whole():
    done = run(
        "simulate take-time --bots mine:First,random --games 5 --workers 1 --json", *UNWATCHED
    )
    assert (done.status, done.report["games"]) == (0, 5)
    assert done.report["bots"] == ["mine:First", "random"]
    assert "thinking aloud" in done.err


@pytest.mark.parametrize(
    ("bot", "said"),
    [
        ("Crashes", ["raised ZeroDivisionError", 'mine.py", line', "return 1 // 0"]),
        ("Exits", ["raised SystemExit: enough"]),
        ("Cheats", ["chose '99999'", "It could choose from"]),
        ("Forgets", ["chose 'None'", "whole numbers"]),
        ("Dies", ["brought down its process, with exit code 1"]),
    ],
)
def test_a_bot_at_fault_forfeits_that_game_and_the_batch_goes_on(tmp_path, bot, said):
    line = f"simulate take-time --bots mine:{bot},random --games 12 --seed 4 --json"
    alone, shared = run(line, "--workers", 1), run(line, "--workers", 2, "--records", "kept.jsonl")
    assert (shared.status, shared.report) == (2, alone.report)
    games = [json.loads(each) for each in (tmp_path / "kept.jsonl").read_text().splitlines()]
    conceded = [n for n, game in enumerate(games) if game["steps"][-1].get("command") == "concede"]
    forfeited = shared.report["forfeits"][f"mine:{bot}"]
    assert 0 < forfeited["games"] == len(conceded) < shared.report["games"] == len(games) == 12
    for words in [f"of deal {conceded[0]}, seed 4, the bot mine:{bot}", *said]:
        assert words in forfeited["first"]
    assert shared.err.count(forfeited["first"]) == 1
    assert shared.err.endswith(f"counted as lost: mine:{bot} {len(conceded)}\n")


def test_a_bot_that_hangs_loses_the_same_games_as_one_that_crashes():
    line = "simulate take-time --games 5 --seed 4 --workers 1 --json --bots"
    hung, crashed = run(line, "mine:Hangs", "--move-seconds", 1), run(line, "mine:Crashes")
    assert "the bot mine:Hangs made no move in 1 s" in hung.err
    assert hung.report["decisions"] == crashed.report["decisions"]
    assert hung.report["games"] == 5


def test_the_others_play_a_war_on_after_a_forfeit_and_its_record_replays():
    line = "simulate futory --players 3 --bots mine:Cheats,easy,mine:First --games 6 --seed 4"
    done = run(line, "--workers", 1, "-o", "max_turns=9", "--records", "games.jsonl", "--json")
    assert done.report["forfeits"].keys() == {"mine:Cheats"}
    assert (
        sum(len(list(game.decisions())) for game in records.read("games.jsonl"))
        == (done.report["decisions"])
    )
    games = [json.loads(each) for each in Path("games.jsonl").read_text().splitlines()]
    assert any("command" in step for game in games for step in game["steps"][:-1])


def test_workers_that_start_afresh_as_on_windows_and_macos_give_the_same_result(monkeypatch):
    line = "simulate take-time --bots mine:First,random --games 6 --seed 4 --json --workers"
    afresh = partial(ProcessPoolExecutor, mp_context=multiprocessing.get_context("spawn"))
    monkeypatch.setattr(parallel, "ProcessPoolExecutor", afresh)
    assert run(line, 2).report == run(line, 1).report


def test_a_dead_worker_is_reported():
    done = run(
        "simulate take-time --bots mine:Dies --games 500 --seed 4 --workers 2 --json", *UNWATCHED
    )
    assert done.status == 2
    assert "a worker process died" in done.report["stopped"]


def test_ctrl_c_reports_the_games_so_far():
    done = run("simulate take-time --bots mine:Interrupts --games 500 --seed 4 --workers 1")
    assert (done.status, done.err) == (130, "chronotable: interrupted\n")
    assert done.out.startswith("The first ")


@pytest.mark.parametrize(
    ("bots", "cause"),
    [
        ("eazy", "did you mean 'easy'"),
        ("easy,", "no take-time bot ''"),
        ("absent:Bot", "no module 'absent'"),
        ("mine:Frist", "did you mean 'First'"),
        ("mine:helper", "not a subclass of chronotable.Bot"),
        ("mine.py:First", "my_bots:Greedy for the file my_bots.py"),
        ("mine:Picky", "could not be made: TypeError"),
        ("broken:Bot", "SyntaxError"),
        ("needy:Bot", "No module named 'no_such_library'"),
    ],
)
def test_a_bot_that_cannot_be_seated_is_explained(tmp_path, bots, cause):
    (tmp_path / "broken.py").write_text("class Bot(")
    (tmp_path / "needy.py").write_text("import no_such_library")
    done = run("simulate take-time --workers 1 --records none.jsonl --bots", bots)
    assert (done.status, done.out) == (2, "")
    assert cause in done.err
    assert not (tmp_path / "none.jsonl").exists()


@pytest.mark.parametrize("name", catalogue.names())
def test_records_are_the_same_games_and_each_line_replays(tmp_path, name):
    line = f"simulate {name} {SHORT.get(name, '')} --bots easy,random --games 3 --seed 2 --json"
    report = run(line, "--workers", 2, "--records", "games.jsonl").report
    assert report == run(line, "--workers", 1).report
    lines = (tmp_path / "games.jsonl").read_text().splitlines()
    games = list(records.read("games.jsonl"))
    assert [game.returns for game in games] == [json.loads(each)["returns"] for each in lines]
    assert [game.names[0] for game in games] == ["easy", "random", "easy"]
    decisions = [decision for game in games for decision in game.decisions()]
    assert len(decisions) == report["decisions"]
    assert all(move in state.legal_moves(seat) for state, seat, move in decisions)
    (tmp_path / "one.json").write_text(lines[1])
    assert run("replay one.json").out.endswith("Verified to its end.\n")


def test_a_batch_holds_its_pack_once_and_any_line_can_be_made_whole(tmp_path):
    run("new take-time clocks")
    run("simulate take-time -o pack=clocks --games 3 --workers 2 --records games.jsonl")
    lines = (tmp_path / "games.jsonl").read_text().splitlines()
    assert ["layers" in json.loads(line) for line in lines] == [True, False, False]
    assert len(list(records.read("games.jsonl"))) == 3
    (tmp_path / "lone.json").write_text(lines[2])
    assert "lacks its pack" in run("replay lone.json").err
    assert "--line N" in run("replay games.jsonl").err
    assert "no record on line 4" in run("replay games.jsonl --line 4").err
    picked = run("replay games.jsonl --line 3 --save whole.json")
    assert (picked.status, picked.out) == (0, run("replay whole.json").out)
    assert (
        json.loads((tmp_path / "whole.json").read_text())["steps"] == json.loads(lines[2])["steps"]
    )
    assert "File exists" in run("replay games.jsonl --line 1 --save whole.json").err


def test_a_file_with_the_pack_on_every_line_reads_the_same(tmp_path):
    run("simulate take-time --games 3 --workers 1 --records new.jsonl")
    games = [json.loads(line) for line in (tmp_path / "new.jsonl").read_text().splitlines()]
    whole = [json.dumps(game | {"layers": games[0]["layers"]}) for game in games]
    (tmp_path / "old.jsonl").write_text("\n".join(whole))
    old, new = (
        [move for game in records.read(path) for _, _, move in game.decisions()]
        for path in ("old.jsonl", "new.jsonl")
    )
    assert old == new != []


def test_a_server_opens_a_later_line_of_a_batch_with_a_built_in_pack(tmp_path, server):
    run("simulate take-time --games 2 --workers 1 --records games.jsonl")
    line = (tmp_path / "games.jsonl").read_text().splitlines()[1]
    assert server.http.post("/api/records", content=line).status_code == 200


def test_a_damaged_line_is_named(tmp_path):
    run("simulate take-time --games 2 --workers 1 --records games.jsonl")
    path = tmp_path / "games.jsonl"
    path.write_bytes(path.read_bytes()[:-50])
    with pytest.raises(BadRecord, match="line 2: this is not a record"):
        list(records.read(path))


@pytest.mark.parametrize(
    ("path", "cause"), [("mine.py", "File exists"), ("no/games.jsonl", "No such file")]
)
def test_records_never_overwrite_a_file(tmp_path, path, cause):
    before = (tmp_path / "mine.py").read_text()
    done = run("simulate take-time --records", path)
    assert (done.status, done.out) == (2, "")
    assert cause in done.err
    assert (tmp_path / "mine.py").read_text() == before
