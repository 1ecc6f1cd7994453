import json
import random
from itertools import permutations

import pytest
import typer
from typer.testing import CliRunner

from chronotable.games.take_time.rules import moves
from chronotable.games.take_time.rules.cards import CARDS, short_name
from chronotable.games.take_time.tools.commands import solve_command
from chronotable.games.take_time.tools.judge import BadLayout, Laid, judge
from chronotable.games.take_time.tools.solve import TooHard, passing_play, table_for
from tests.games.take_time.positions import BOX, STANDARD, clock_of, faults, game_of, pack_of

CARDS_12 = "S1 S3 L4 L1 S5 S6 L7 L8 S9 S10 L11 L12"
TOKEN_MIXES = [
    ("II-3", {"tokens": ["day"]}),
    ("V-2", {"tokens": ["night", "solar-first"]}),
    ("III-2", {"tokens": ["hand-over", "second-hand"]}),
    ("I-4", {"tokens": ["shrinking-highs", "spread-12"]}),
    ("VIII-1", {"tokens": ["night"]}),
    ("IX-2", {"lock_hand": True}),
]


def run(*arguments):
    app = typer.Typer()
    app.command()(solve_command(BOX))
    return CliRunner().invoke(app, arguments)


def can_pass(state):
    """By trying every move."""
    if state.is_over:
        return state.returns[0] == 1
    seat = state.to_act[0]
    for move in state.legal_moves(seat):
        if move >= moves.PLACE or not moves.is_up(move):
            after = state.clone()
            after.apply(seat, move)
            if can_pass(after):
                return True
    return False


def played(state, play):
    state = state.clone()
    for seat, text in play:
        state.play(seat, text)
    return state


def late_positions(game, seed):
    """Three cards from the end of a passing play, after one random move or none."""
    start, luck = game.start(seed), random.Random(seed)
    play = passing_play(start)
    if play is None:
        return
    assert played(start, play).returns[0] == 1
    per_card = 2 if "hand-over" in game.options["tokens"] else 1
    for _ in range(3):
        state = played(start, play[: -3 * per_card - luck.randint(0, per_card)])
        while not state.is_over and (state.dealt - state.face.turn > 3 or luck.random() < 0.3):
            state.apply(state.to_act[0], luck.choice(state.legal_moves(state.to_act[0])))
        yield state


def test_near_the_end_of_every_clock_it_agrees_with_brute_force():
    answers = []
    setups = [(name, {}) for name in STANDARD.chapter_of if not name.startswith("VII-")]
    for seed, (clock, options) in enumerate(setups + TOKEN_MIXES):
        for state in late_positions(game_of(clock, 2 + seed % 3, **options), seed):
            play = passing_play(state)
            assert (play is not None) == can_pass(state), clock
            assert play is None or played(state, play).returns[0] == 1
            answers.append(play is not None)
    assert min(answers.count(True), answers.count(False)) >= 25


def test_with_cards_to_draw_it_agrees_with_brute_force():
    answers = []
    for seed in range(12):
        game = game_of(
            pack_of("no cap", hand="free", s1="draw", s3="last", s4="lowest"), 2 + seed % 3
        )
        state, luck = (
            played(game.start(seed), [(s, "look") for s in range(game.players)]),
            random.Random(seed),
        )
        state.play(0, "start")
        while state.dealt < CARDS - 1:  # draw all but one
            state.apply(state.to_act[0], state.legal_moves(state.to_act[0])[0])
        if (play := passing_play(state)) is not None:
            state = played(state, play[:-3])
            state.apply(state.to_act[0], luck.choice(state.legal_moves(state.to_act[0])))
            answers.append(can_pass(state))
            assert (passing_play(state) is not None) == answers[-1]
    assert set(answers) == {True, False}


@pytest.mark.parametrize(
    "clock",
    [
        clock_of(hand="free", s2="highest", s4="near 9"),
        clock_of("neighbours differ by 1", s3="first cards start"),
        clock_of("spread 8", s1="only solar", s6="highest lunar"),
    ],
)
def test_from_the_start_with_six_cards_it_agrees_with_the_judge_on_every_layout(clock):
    luck = random.Random(3)
    for _ in range(3):
        cards = luck.sample(range(CARDS), 6)
        layouts = (
            [Laid(c, at, None) for at, c in enumerate(order)] for order in permutations(cards)
        )
        expected = any(judge(clock, layout, None)["passed"] for layout in layouts)
        state = table_for(clock, " ".join(map(short_name, cards)))
        assert (passing_play(state) is not None) == expected


@pytest.mark.parametrize("clock", ["I-3", "VI-4", "VII-2", "VIII-4", "X-4", "M-2", "M-4"])
def test_the_commands_last_line_is_a_layout_that_the_judge_passes(clock):
    result = run(clock, CARDS_12)
    layout = result.stdout.splitlines()[-1]
    assert (result.exit_code, layout.count("@")) == (0, 12)
    assert faults(STANDARD.clock(clock), layout) == []


def test_the_command_proves_that_there_is_none():
    result = run("I-1", "L1 L2 L3 L4 L5 L6 L7 L8 L9 L10 L11 L12", "--json")
    assert (result.exit_code, json.loads(result.stdout)["solvable"]) == (1, False)
    assert run("I-1", "S1 S2 S3").stdout.startswith("unsolvable")


def test_with_hands_and_seats_the_order_of_play_counts():
    clock = clock_of("play leftmost first", s6="1st", s1="no 2..12")
    assert passing_play(table_for(clock, "S1 S2 S3 S4 / S5 S6 S7 S8 / S9 S10 S11 S12"))
    clock = clock_of("play leftmost first", s1=["1st", "no 2..12"])
    assert passing_play(table_for(clock, "S2 S1 S3 S4 / S5 S6 S7 S8 / S9 S10 S11 S12")) is None
    assert (1, "start") in passing_play(
        table_for(clock, "S2 S5 S3 S4 / S1 S6 S7 S8 / S9 S10 S11 S12")
    )


def test_with_hands_on_a_clock_that_draws_it_plays_the_drawn_cards_too():
    hands, pile = (
        "S1 S2 S3 S4 S5 S6 / S7 S8 S9 S10 S11 S12",
        " ".join(f"L{n}" for n in range(1, 13)),
    )
    report = json.loads(run("VII-4", hands, "--undealt", pile, "--json").stdout)
    assert report["layout"].count("@") >= 15
    assert {move["seat"] for move in report["moves"]} == {0, 1}


def test_it_says_so_when_it_runs_out_of_steps():
    with pytest.raises(TooHard):
        passing_play(game_of("IX-4").start(1), steps=10)


@pytest.mark.parametrize(
    ("clock", "cards", "undealt", "message"),
    [
        ("I-1", " ", "", "name the cards"),
        ("I-1", "S1 X2", "", "'X2' is not a card"),
        ("I-1", "S1 s1", "", "S1 is given twice"),
        ("I-1", "S1 S2 / S3", "", "and these have 2, 1"),
        ("I-1", "S1 S2", "L1", "--undealt is for hands"),
        ("VII-1", "S1 S2 S3 S4 S5 S6 / S7 S8 S9 S10 S11 S12", "", "give the other 12"),
    ],
)
def test_bad_cards_are_refused_with_the_cause(clock, cards, undealt, message):
    with pytest.raises(BadLayout, match=message):
        table_for(STANDARD.clock(clock), cards, undealt)
