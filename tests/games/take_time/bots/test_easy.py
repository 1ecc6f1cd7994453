import pytest

from tests.games.take_time.positions import dealt, game_of, lay, play, started


def choice(clock, state, level="easy", **options):
    seat = state.to_act[0]
    bot = game_of(clock, state.players, **options).bot(level, 1)
    return state.notation(seat, bot.choose(state, seat))


def passes(clock, level, games):
    game = game_of(clock)
    bot, won = game.bot(level, 1), 0
    for seed in range(games):
        state = game.start(seed)
        while not state.is_over:
            state.apply(state.to_act[0], bot.choose(state, state.to_act[0]))
        won += state.returns[0]
    return won


def test_it_plays_its_highest_card_where_its_convention_says():
    assert choice("II-4", started("II-4", "S2 S9 L4 S5")) == "play S9 5 down"


def test_it_takes_the_nearest_segment_with_room():
    state = started("II-4", "S12 S1 S2 S3 | L12 L1 L2 L3 | S11 S4 L4 S5")
    play(state, "play S12 6 down", "play L12 6 down")
    assert choice("II-4", state) == "play S11 5 down"


def test_it_keeps_a_card_off_a_segment_that_bans_it():
    assert choice("II-4", started("II-4", "S8 L8 S1 L1")) == "play S8 4 down"
    assert choice("II-2", started("II-2", "S8 L8 S1 L1")).startswith("play S8 5")


def test_it_keeps_a_lunar_card_off_a_solar_segment():
    state = started("I-1", "L1 L2 L3 L4 | S5 S6 S7 S8 | S9 S10 S11 S12")
    lay(state, 3, 3, 4, 4, 5, 5, 6, 6, 6)
    assert " 1 " not in choice("I-1", state)


def test_it_aims_for_a_pinned_target():
    state = dealt("II-4", "S7 S1 L1 S2")
    state.command(1, "target 4 20")
    state.command(1, "target 3 14")
    play(state, "look", "look", "look", "start")
    assert choice("II-4", state) == "play S7 3 down"


@pytest.mark.parametrize(("top", "answer"), [("S11 S3 L4 L9", "wait"), ("S12 S3 L4 L9", "start")])
def test_it_lets_someone_else_start_unless_it_holds_a_12(top, answer):
    state = dealt("I-1", top)
    play(state, "look", "look", "look")
    assert choice("I-1", state) == answer


def test_it_puts_a_loose_hand_where_the_icons_suit_unless_a_person_has_placed_it():
    state = dealt("V-3")
    assert choice("IV-4", dealt("IV-4")).startswith("look hand")
    state.command(1, "hand 1")
    assert choice("V-3", state) == "look"


def test_it_passes_far_more_often_than_random_play():
    assert passes("I-1", "easy", 30) >= 10
    assert passes("I-1", "random", 30) == 0
