"""`chronotable train` adapts the bots to an author's set."""

import json
import os
import subprocess
import sys

import pytest

import chronotable
from chronotable.games.futory.bots.learned import trained_path
from chronotable.lab.batch import Batch

BARGAIN = """
format: 1
game: futory
name: bargain
title: A Spark that is far too cheap
extends: unity
cards:
  comet:
    name: Comet
    type: spark
    cost: A
    copies: 20
    abilities: [{when: bought, effects: [{do: lose, who: opponents, amount: 4}]}]
"""


@pytest.fixture
def pack(tmp_path, monkeypatch):
    for name in ("XDG_DATA_HOME", "HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(name, str(tmp_path / "data"))
    path = tmp_path / "bargain.yaml"
    path.write_text(BARGAIN)
    return path


def train(*arguments):
    command = [sys.executable, "-m", "chronotable", "train", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, env=os.environ)


@pytest.mark.compiled
@pytest.mark.slow
def test_training_finds_an_authors_best_card(pack):
    game = chronotable.load("futory", pack=pack)
    assert "not studied" in game.bot("normal").convention()
    done = train(pack, "--games", 200, "--json")
    assert ["comet", 1] in json.loads(done.stdout)["plans"]["2"]["wants"]
    assert "not studied" not in game.bot("strong").convention()
    assert Batch(game, ["normal", "easy"], 1).tally(range(20)).wins[0] >= 19


def test_a_new_name_keeps_the_training_and_a_new_cost_does_not(pack):
    digests = []
    for old, new in [("", ""), ("name: Comet", "name: Meteor"), ("cost: A", "cost: AA")]:
        pack.write_text(BARGAIN.replace(old, new))
        digests.append(chronotable.load("futory", pack=pack).digest)
    assert digests[0] == digests[1] != digests[2]


def test_damaged_learned_names_its_file(pack):
    game = chronotable.load("futory", pack=pack)
    trained_path(game.digest).parent.mkdir(parents=True)
    trained_path(game.digest).write_text("{")
    with pytest.raises(chronotable.BadPack, match=r"futory-bots.*train again"):
        game.bot("normal").convention()


def test_a_place_that_cannot_be_written_is_refused_before_training(pack):
    done = train(pack, "--out", pack / "inside" / "bots.json")
    assert (done.returncode, "cannot write" in done.stderr) == (2, True)
