from chronotable.games.take_time.rules.cards import value_of
from chronotable.games.take_time.search.beliefs import Beliefs
from chronotable.kernel.chance import seeded
from tests.games.take_time.positions import game_of


def midgame(game, seed, cards):
    state, bot = game.start(seed), game.bot("normal", 1)
    while state.face.turn < cards:
        state.apply(state.to_act[0], bot.choose(state, state.to_act[0]))
    return state, state.to_act[0]


def imagined(game, state, seat, count):
    world = state.resample(seat, 1)
    beliefs = Beliefs(world, seat, seeded(1))
    game.bot("normal", 1).lookahead(world).consult_plan(beliefs)
    return [beliefs.deal() for _ in range(count)]


def error(state, decks):
    gaps = [
        abs(value_of(deck[at]) - value_of(state.deck[at])) for deck in decks for at in state.slots
    ]
    return sum(gaps) / len(gaps)


def test_imagined_deals_are_far_nearer_the_truth_than_blind_ones():
    game = game_of("II-4")
    informed = blind = 0
    for seed in range(4):
        state, seat = midgame(game, seed, 8)
        informed += error(state, imagined(game, state, seat, 10))
        blind += error(state, [state.resample(seat, each).deck for each in range(10)])
    assert informed < blind / 2


def test_imagined_deals_vary_and_keep_all_that_the_seat_knows_and_the_order_of_play():
    game = game_of("IV-1")
    state, seat = midgame(game, 1, 7)
    decks = imagined(game, state, seat, 20)
    assert len({tuple(deck[:12]) for deck in decks}) > 5
    for deck in decks:
        other = state.clone()
        other.deck = deck
        assert other.view(seat) == state.view(seat)
        for slot, kept in zip(state.slots, state.kept, strict=True):
            assert all(
                value_of(deck[at]) <= value_of(deck[slot]) for at in range(12) if kept >> at & 1
            )
