"""`chronotable train` adapts the bots to an author's set."""

import json
import os
import subprocess
import sys
from dataclasses import replace

import pytest

import chronotable
from chronotable.games.futory.bots import trainer
from chronotable.games.futory.bots.learned import SHIPPED, learned_for, trained_path, untrained
from chronotable.games.futory.bots.styles import styles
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
    done = train(pack, "--games", 200, "--only", "levels", "--json")
    assert ["comet", 1] in json.loads(done.stdout)["plans"]["2"]["wants"]
    assert "not studied" not in game.bot("strong").convention()
    assert Batch(game, ["normal", "easy"], 1).tally(range(20)).wins[0] >= 19


@pytest.mark.compiled
@pytest.mark.slow
def test_training_teaches_the_rivals_and_never_weakens_the_levels(pack, monkeypatch):
    few = {key: styles()[key] for key in ("ember", "sage")}
    monkeypatch.setattr(trainer, "styles", lambda: few)
    game, shipped = chronotable.load("futory"), untrained()
    assert trainer.learn_levels(game.cards, game.digest, shipped, 100, 1, print) is shipped

    game = chronotable.load("futory", pack=pack)
    levels = replace(shipped, digest=game.digest, rivals={})
    trainer.learn_rivals(game.cards, levels, 100, 1, print).save(trained_path(game.digest))
    assert "comet" in dict(learned_for(game.digest).rivals["ember"]["plans"][0]["wants"])
    assert "not studied" not in game.bot("ember").convention()
    assert Batch(game, ["ember", "easy"], 1).tally(range(20)).wins[0] >= 18


def test_a_file_without_rivals_still_serves_the_levels_and_the_rivals_borrow(pack):
    game, stored = chronotable.load("futory", pack=pack), json.loads(SHIPPED.read_text())
    del stored["rivals"]
    trained_path(game.digest).parent.mkdir(parents=True)
    trained_path(game.digest).write_text(json.dumps(stored | {"digest": game.digest}))
    assert "not studied" not in game.bot("strong").convention()
    assert "not studied" in game.bot("dash").convention()
    assert sum(Batch(game, ["dash-2", "normal"], 1).tally(range(2)).wins) == 2


def test_the_rivals_cannot_be_taught_before_the_levels(pack):
    done = train(pack, "--only", "rivals")
    assert (done.returncode, "build on the levels" in done.stderr) == (2, True)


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
