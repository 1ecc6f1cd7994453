import pytest

from chronotable import Knowledge
from chronotable.games.take_time.bots.normal import imagine
from chronotable.games.take_time.bots.plan_sources import NO_PINS, Setting, deep_plan_for
from chronotable.games.take_time.rules.cards import NONE, value_of
from chronotable.games.take_time.search.ghosts import Ghosts
from chronotable.games.take_time.search.habits import EXACT, NEAREST
from chronotable.games.take_time.search.lookahead import Lookahead
from chronotable.games.take_time.tools import partners
from chronotable.kernel.chance import seeded
from tests.games.take_time.positions import game_of


def midgame(bot, seed, cards):
    state = bot.game.start(seed)
    while state.face.turn < cards:
        state.apply(state.to_act[0], bot.choose(state, state.to_act[0]))
    return state, state.to_act[0]


def shared(game, state, seat):
    known = Knowledge(state, seat, 1)
    return game.bot("normal", 1).lookahead(known, imagine(known)).beliefs()


def deep(game, state, seat):
    world, plan = state.resample(seat, 1), deep_plan_for(game.clock, 3, Setting(None, NONE))
    pins = list(NO_PINS)
    return Lookahead(Ghosts(), plan.hand, plan.weights, pins, world, seat, seeded(1)).beliefs()


def player(game, believer):
    bot = partners.Exact(game, 1) if believer is shared else game.bot("normal", 1)
    bot.among_own_kind = True
    return bot


def imagined(beliefs, count):
    return [beliefs.draw() or list(beliefs.deck) for _ in range(count)]


def error(state, decks):
    gaps = [
        abs(value_of(deck[at]) - value_of(state.deck[at])) for deck in decks for at in state.slots
    ]
    return sum(gaps) / len(gaps)


@pytest.mark.parametrize("believer", [shared, deep])
def test_imagined_deals_are_far_nearer_the_truth_than_blind_ones(believer):
    game = game_of("II-4")
    informed = blind = 0
    for seed in range(4):
        state, seat = midgame(player(game, believer), seed, 8)
        informed += error(state, imagined(believer(game, state, seat), 10))
        blind += error(state, [state.resample(seat, each).deck for each in range(10)])
    assert informed < blind / 2


@pytest.mark.parametrize("believer", [shared, deep])
def test_imagined_deals_vary_and_keep_all_that_the_seat_knows_and_the_order_of_play(believer):
    game = game_of("IV-1")
    state, seat = midgame(player(game, believer), 1, 7)
    decks = imagined(believer(game, state, seat), 20)
    assert len({tuple(deck[:12]) for deck in decks}) > 5
    for deck in decks:
        other = state.clone()
        other.deck = deck
        assert other.view(seat) == state.view(seat)
        for slot, kept in zip(state.slots, state.kept, strict=True):
            assert all(
                value_of(deck[at]) <= value_of(deck[slot]) for at in range(12) if kept >> at & 1
            )


def taken_for(partner):
    """The kinds that a bot imagines this partner to be, late in some attempts."""
    guesses, kinds = [], [None] * partner.game.players
    for seed in range(16):
        state, seat = midgame(partner, seed, 10)
        beliefs = shared(partner.game, state, seat)
        for _ in range(10):
            beliefs.draw()
            beliefs.draw_kinds(kinds)
            guesses.append(kinds[seat - 1])
    return guesses


def test_a_partner_who_ignores_the_order_is_taken_for_one():
    game = game_of("II-4", 2)
    exact, nearest = taken_for(partners.Exact(game, 1)), taken_for(partners.Nearest(game, 1))
    assert exact.count(NEAREST) < exact.count(EXACT)
    assert nearest.count(NEAREST) > nearest.count(EXACT)


def test_another_bot_is_told_from_a_follower():
    bots = followers = 0
    for game in (game_of(clock, 3) for clock in ("I-4", "II-4", "V-2", "VII-1")):
        bots += taken_for(game.bot("normal", 1)).count(None)
        followers += taken_for(partners.Careless(game, 1)).count(None)
    assert bots > 1.3 * followers
