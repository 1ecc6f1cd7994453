import json

import pytest
from typer.testing import CliRunner

from chronotable.cli.main import make_app
from chronotable.games.take_time.tools.partners import HELD_OUT, TRAINING
from chronotable.games.take_time.tools.teamwork import CLOCKS, Teamwork
from tests.games.take_time.bots.test_normal import finished
from tests.games.take_time.positions import STANDARD, game_of

FIRST_MOVE = """
import chronotable

class First(chronotable.Bot):
    def decide(self, known):
        return known.moves[0]
"""


def teamwork(*arguments):
    return CliRunner().invoke(make_app(), ["teamwork", *arguments, "--workers", "1"])


def test_the_split_is_fixed_and_covers_the_base_clocks():
    assert " ".join(CLOCKS["test"]) == "I-1 II-2 III-3 IV-4 V-1 VI-2 VII-3 VIII-4 IX-1 X-2"
    assert sorted(CLOCKS["test"] + CLOCKS["training"]) == sorted(list(STANDARD.chapter_of)[:40])
    assert not set(HELD_OUT.values()) & set(TRAINING.values())


@pytest.mark.parametrize("kind", [*TRAINING.values(), *HELD_OUT.values()])
def test_every_partner_passes_an_easy_clock_and_copes_with_odd_ones(kind):
    game = game_of("I-1")
    assert sum(finished(game, [kind(game, 1)] * 3, seed).returns[0] for seed in range(8)) >= 4
    for odd in (game_of("VIII-2", 2), game_of("VII-4", 4, tokens=["hand-over"])):
        assert finished(odd, [kind(odd, 1)] * odd.players, 1).ended_by == "resolution"


def test_it_scores_a_bot_of_ones_own_from_the_current_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend("")
    (tmp_path / "first_move.py").write_text(FIRST_MOVE)
    report = json.loads(teamwork("first_move:First", "--deals", "4", "--json").stdout)
    assert (report["games"], report["pass_rate"]) == (40, 0)
    assert (list(report["clocks"]), list(report["partners"])) == (CLOCKS["test"], list(HELD_OUT))


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["strnog"], "strong"),
        (["easy", "--split", "tset"], "test"),
        (["easy", "--clocks", "I"], "clocks"),
    ],
)
def test_a_wrong_name_is_refused(arguments, words):
    result = teamwork(*arguments)
    assert result.exit_code != 0
    assert words in f"{result.output}{result.exception}"


@pytest.mark.compiled
@pytest.mark.slow
def test_bots_lift_a_stranger_well_above_a_table_of_strangers():
    games = [game_of(clock) for clock in ("II-1", "II-3", "VI-1")]
    alone, helped = (Teamwork(games, bot, "test", 40).run(1) for bot in (None, "normal"))
    assert helped["pass_rate"] > alone["pass_rate"] + 0.08
