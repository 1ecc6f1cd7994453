"""The bots that play a plan: `normal`, and `strong` where it does the same."""

import pickle
from statistics import mean

import pytest

from chronotable import Knowledge
from chronotable.games.take_time.bots import normal
from chronotable.games.take_time.bots.plan_sources import deep_plan_for
from chronotable.games.take_time.rules import moves
from chronotable.games.take_time.rules.cards import value_of
from chronotable.games.take_time.tools.partners import Careless
from chronotable.lab.batch import Batch
from tests.games.take_time.positions import STANDARD, dealt, game_of, play, start


def finished(game, bots, seed, commands=()):
    state = game.start(seed)
    for command in commands:
        state.command(0, command)
    while not state.is_over:
        seat = state.to_act[0]
        state.apply(seat, bots[seat].choose(state, seat))
    return state


def passes(clock, levels, games, *, deep=False):
    game = game_of(clock, len(levels))
    bots = [game.bot(level, 1) for level in levels]
    for bot in bots:
        bot.among_own_kind = deep
    return sum(finished(game, bots, seed).returns[0] for seed in range(games))


def briefing(clock, level="normal", *commands, **options):
    state = dealt(clock, **options)
    for command in commands:
        state.command(0, command)
    return game_of(clock, **options).bot(level, 1).briefing(state.view(None))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_among_its_own_kind_it_passes_most_attempts_at_a_clock_that_easy_mostly_fails(players):
    assert passes("II-3", ["normal"] * players, 30, deep=True) >= 18
    assert passes("II-3", ["easy"] * players, 30) <= 10


@pytest.mark.compiled
@pytest.mark.slow
@pytest.mark.parametrize("deep", [False, True])
def test_search_passes_more_of_the_same_deals(deep):
    strong, normal = (passes("I-4", [level] * 3, 80, deep=deep) for level in ("strong", "normal"))
    assert strong > normal


def test_only_a_batch_of_one_level_plays_the_deep_plan(monkeypatch):
    game, asked = game_of("I-1"), []
    monkeypatch.setattr(
        normal, "deep_plan_for", lambda *how: asked.append(how) or deep_plan_for(*how)
    )
    Batch(game, ["normal", "easy"], 1).tally(range(1))
    assert not asked
    Batch(game, ["normal"], 1).tally(range(1))
    assert asked


def test_a_bot_that_plays_the_deep_plan_shows_no_other():
    game = game_of("I-1")
    bot = game.bot("strong", 1)
    bot.among_own_kind = True
    assert bot.briefing(game.start(1).view(None)) is None


@pytest.mark.compiled
def test_it_copes_with_a_partner_who_has_another_convention():
    assert passes("II-4", ["easy", "normal", "normal"], 30) >= 10


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_every_briefing_has_the_shape_that_the_board_draws(level):
    for clock in STANDARD.chapter_of:
        shown = briefing(clock, level)
        assert list(shown)[:3] == ["text", "hand", "segments"]
        assert (shown["hand"] in range(1, 7)) == STANDARD.clock(clock).loose_hand
        assert 1 <= shown["text"].count(".") <= 2
        assert len(shown["segments"]) == 6
        for entry in shown["segments"]:
            assert list(entry) == ["cards", "low", "high", "total", "colour", "note"]
            assert 1 <= entry["low"] <= entry["high"] <= 12
            assert entry["cards"] >= 1


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_the_chart_for_i_1_shows_its_icons_and_rises(level):
    first, *_, last = segments = briefing("I-1", level)["segments"]
    assert (first["cards"], first["colour"], last["cards"]) == (1, "solar", 3)
    totals = [entry["total"] for entry in segments]
    assert totals == sorted(totals)


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_it_puts_the_hand_where_its_briefing_says(level):
    game = game_of("III-3")
    state = finished(game, [game.bot(level, 1)] * 3, 1)
    assert state.view(None)["hand"] == briefing("III-3", level)["hand"] != 1


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_it_keeps_its_plan_when_a_person_looks_without_moving_the_hand(level):
    state, bot = dealt("III-3"), game_of("III-3").bot(level, 1)
    before = bot.briefing(state.view(None))
    state.play(0, "look")
    assert bot.briefing(state.view(None)) == before


def test_it_plays_to_a_hand_that_can_no_longer_move():
    state, game = dealt("III-3", lock_hand=True), game_of("III-3", lock_hand=True)
    state.play(0, "look")
    assert game.bot("normal", 1).briefing(state.view(None))["hand"] == 1


def test_on_a_clock_that_is_the_same_all_round_the_plan_turns_with_the_hand():
    at_1, at_3 = briefing("V-1", "normal", "hand 1"), briefing("V-1", "normal", "hand 3")
    assert at_3["segments"] == at_1["segments"][-2:] + at_1["segments"][:-2]
    assert "unrehearsed" not in at_3["text"]


@pytest.mark.compiled
def test_without_rehearsal_it_still_leans_towards_a_pinned_target():
    game = game_of("II-4")
    bots = [game.bot("normal", 1)] * 3

    def mean_total(*commands):
        states = [finished(game, bots, seed, commands) for seed in range(12)]
        return sum(state.view(None)["verdict"]["totals"][0] for state in states) / len(states)

    assert mean_total("target 1 9") > mean_total() + 1
    assert briefing("II-4", "normal", "target 1 9")["segments"][0]["total"] == 9


@pytest.mark.parametrize("level", ["normal", "strong"])
@pytest.mark.parametrize("tokens", [[], ["hand-over"]])
def test_it_has_a_short_reason_for_every_move(level, tokens):
    game = game_of("I-1", tokens=tokens)
    state, bot = game.start(2), pickle.loads(pickle.dumps(game.bot(level, 1)))
    bot.effort = 0.05
    quick = game.bot("easy", 1)
    while not state.is_over:
        seat = state.to_act[0]
        if state.moves_made % 3 == 0:
            move = bot.choose(state, seat)
            reason = bot.reason(Knowledge(state, seat, bot.seed), move)
            assert reason.endswith(".")
            assert 20 < len(reason) < 140
        state.apply(seat, quick.choose(state, seat))


def test_search_finds_the_one_segment_that_passes_and_says_why():
    state = start(dealt("II-4", "S1 S2 S3 S4 | L1 L2 L3 L4 | S5 S6 S7 S12"))
    state.allowance = 11  # so that every card is known
    cards = "S1 L1 S5 S2 L2 S6 S3 L3 S7 S4 L4"
    for card, segment in zip(cards.split(), [1, 1, 3, 2, 2, 4, 5, 5, 6, 6, 5], strict=True):
        play(state, f"play {card} {segment} up")
    bot = game_of("II-4").bot("normal", 1)
    move = bot.choose(state, 2)
    assert moves.segment_in(move) == 5
    reason = bot.reason(Knowledge(state, 2, bot.seed), move)
    assert "plan's own move" in reason or "passed 100% of the deals that I imagined" in reason
    state.apply(2, move)
    assert state.winners


@pytest.mark.parametrize("clock", ["I-4", "II-4", "V-2"])
def test_with_every_card_known_its_last_card_passes_whenever_one_can(clock):
    game, saved = game_of(clock), 0
    bot, follower = game.bot("normal", 1), Careless(game, 1)
    for seed in range(40):
        state = game.start(seed)
        while not state.is_over and state.face.turn < state.dealt - 1:
            state.apply(state.to_act[0], follower.choose(state, state.to_act[0]))
        if state.is_over:
            continue
        state.shown |= sum(1 << slot for slot in state.slots)
        [seat], ends = state.to_act, {}
        for move in state.legal_moves(seat):
            ends[move] = state.clone()
            ends[move].apply(seat, move)
        if any(end.winners for end in ends.values()):
            assert ends[bot.choose(state, seat)].winners
            saved += 1
    assert saved >= 10


def test_afterwards_it_accounts_for_each_card_that_left_the_plan_and_for_no_other():
    game = game_of("II-1")
    state, bot, left = game.start(3), game.bot("normal", 1), []
    while not state.is_over:
        seat = state.to_act[0]
        move, known = bot.choose(state, seat), Knowledge(state, seat, 1)
        if moves.kind_of(move) == moves.PLAY:
            made = bot.lookahead(known, normal.imagine(known)).option_for(move)
            left += [f"Card {state.face.turn + 1}"] * (not made.is_planned)
        state.apply(seat, move)
    told = [text for seat in range(3) for text in bot.debriefing(state, seat)]
    assert sorted(text.partition(":")[0] for text in told) == sorted(left) != []


def cards_read(player, seeds):
    """For each card but the last: whether it was the plan's, and how far off it lay face down."""
    reader = player.game.bot("normal", 1)
    for seed in seeds:
        state = player.game.start(seed)
        while state.face.turn < state.dealt - 1 and not state.is_over:
            seat = state.to_act[0]
            move, known = player.choose(state, seat), Knowledge(state, seat, 1)
            if moves.kind_of(move) == moves.PLAY:
                lookahead = reader.lookahead(known, normal.imagine(known))
                made = lookahead.option_for(move)
                wanted = lookahead.playout.spots.wants[made.segment]
                yield made.is_planned, 0 if made.up else abs(value_of(made.card) - wanted)
            state.apply(seat, move)


@pytest.mark.compiled
def test_most_of_its_cards_are_the_plans_and_it_misleads_no_more_than_a_careless_follower():
    games = [game_of(clock) for clock in STANDARD.chapter_of]
    own = [card for game in games for card in cards_read(game.bot("normal", 1), range(4))]
    theirs = [card for game in games for card in cards_read(Careless(game, 1), range(4))]
    assert mean(is_planned for is_planned, _ in own) > 0.7
    assert mean(off for _, off in own) < mean(off for _, off in theirs) + 0.05
