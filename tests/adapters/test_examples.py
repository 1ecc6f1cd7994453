"""The examples, and the Python in docs/research.md, run as they stand."""

import re
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import chronotable
from tests.conftest import missing
from tests.lab.commands import run

ROOT = Path(__file__).parents[2]
EXAMPLES = ROOT / "examples"


@pytest.fixture
def _among_examples(monkeypatch):
    monkeypatch.chdir(EXAMPLES)
    monkeypatch.setattr(sys, "path", sys.path.copy())


@pytest.mark.usefixtures("_among_examples")
def test_the_example_bots_do_better_than_random():
    line = "simulate take-time --bots my_bots:HalfValue -o clock=V-1 --games 40 --seed 1 --json"
    assert run(line, "--workers", 1).report["wins"][0] >= 4
    line = "simulate take-time --bots my_bots:Rollouts --games 1 --seed 1 --json"
    assert run(line).report["games"] == 1


@pytest.fixture
def replying():
    """Makes a bot whose model gives these replies, and the list of the prompts that it is sent."""
    base = runpy.run_path(EXAMPLES / "language_model.py")["LanguageModelBot"]

    def make(game, *replies):
        prompts = []

        class Scripted(base):
            def ask(self, prompt):
                prompts.append(prompt)
                return replies[len(prompts) - 1]

        return Scripted(game, 1), prompts

    return make


def test_a_language_model_is_told_why_its_reply_was_no_move(replying):
    game = chronotable.load("futory")
    state = game.start(1, log=True)
    seat = state.to_act[0]
    bot, prompts = replying(game, "I would rather not", "`buy vulcanem`", "Not `end`. So: `skip`.")
    assert state.notation(seat, bot.choose(state, seat)) == "skip"
    assert prompts[0].startswith(game.describe_rules())
    with pytest.raises(chronotable.IllegalMove) as refusal:
        state.play(seat, "buy vulcanem")
    assert "You replied `I would rather not`" in prompts[1]
    assert str(refusal.value) in prompts[2].removeprefix(prompts[1])


def test_a_language_model_that_never_names_a_move_still_moves(replying, capsys):
    game = chronotable.load("time-stories")
    state = game.start(1)
    bot, prompts = replying(game, "", "``", "answer\n\n42")
    assert bot.choose(state, 0) in state.legal_moves(0)
    assert len(prompts) == 3
    assert "drawn at random" in capsys.readouterr().err


def test_a_program_in_another_language_takes_a_seat(server):
    node = shutil.which("node") or missing("Node, to run examples/seat.mjs")
    table = server.table("take-time", ["human", "bot:random", "bot:random"])
    command = [node, EXAMPLES / "seat.mjs", table.link(0)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert done.stdout == ("Won\n" if table.look()["returns"][0] else "Lost\n"), done.stderr


def test_the_server_never_imports_a_bot(server):
    wish = {"game": "futory", "seats": ["human", "bot:chronotable.kernel.bot:RandomBot"]}
    assert server.http.post("/api/tables", json=wish).status_code in (400, 422)


@pytest.mark.slow
def test_the_learner_learns_and_then_plays_a_tournament_and_a_table(tmp_path, server):
    table = server.table("futory", ["human", "bot:random"], {"max_turns": 6})
    command = [sys.executable, EXAMPLES / "learn.py", "--rounds", "4", "--test-games", "60"]
    command += ["--seat", table.link(0)]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stderr
    assert float(re.search(r"It wins ([\d.]+)%", done.stdout)[1]) > 65
    assert (tmp_path / "learning.png").read_bytes().startswith(b"\x89PNG")
    wins, losses = re.search(r"learn:Learner against random +(\d+) to (\d+)", done.stdout).groups()
    assert int(wins) > int(losses)
    assert table.look()["over"]


def test_the_python_in_the_manual_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run("simulate take-time --games 2 --workers 1 --records games.jsonl")
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / "docs/research.md").read_text(), re.S)
    assert len(blocks) >= 5
    for block in blocks:
        exec(block, {"__name__": "manual"})
