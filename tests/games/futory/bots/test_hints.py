"""Every kind of claim that a hint can make, held against what then happens."""

import pickle
import random
import statistics
from collections import Counter
from pathlib import Path

import pytest

import chronotable
from chronotable.games.futory.bots.claims import WORDS, purpose
from chronotable.games.futory.bots.learned import learned_for
from chronotable.games.futory.bots.sure_win import sure_win
from chronotable.games.futory.rules import measures
from chronotable.games.futory.rules import moves as m
from chronotable.games.futory.search.policy import follow
from chronotable.kernel.bot import advise
from tests.games.futory.wars import F, G, L, War, seat

TINKERS = Path(__file__).parents[1] / "packs" / "tinkers.yaml"
ESTIMATES = {"odds", "next-best", "as-good"}


def hint(war):
    (index,) = war.state.to_act
    bot = pickle.loads(pickle.dumps(war.game.bot("strong", 1)))
    bot.effort = 0.05
    move, reason, _ = advise(bot, war.state, index)
    return war.state.notation(index, move), reason


def is_sure(war):
    (index,) = war.state.to_act
    found = {sure_win(war.state.resample(index, seed), index) for seed in range(4)}
    assert len(found) == 1, "it depends on hidden cards"
    return found != {None}


class Outcome:
    """Makes a move in the true war. Each method says whether the claim of its name came true."""

    def __init__(self, before, move, luck):
        self.before, self.move, self.luck = before, move, luck
        self.seat = before.decider()
        self.card = m.card_of(before.cards, move) if m.names_card(move) else None
        self.war = before.twin()
        self.war.events = []
        self.war.make(move, 1)
        self.me, self.was = self.war.seats[self.seat], before.seats[self.seat]

    def play_until(self, is_done, floor=0):
        self.war.play_on(floor)
        while not self.war.is_over and not is_done():
            self.war.make(self.luck.choice(self.war.options()), floor)

    def resolve(self):
        self.play_until(lambda: len(self.war.stack) == 1, floor=1)

    def may(self, text):
        self.war.play_on()
        return self.war.owes(self.seat) and self.war.parse(self.seat, text) in self.war.options()

    def may_attack(self):
        return any(self.may(f"attack {other}") for other in range(self.war.players))

    def gained(self, zone):
        return getattr(self.me, zone).count(self.card) - getattr(self.was, zone).count(self.card)

    def sure_win(self):
        while not self.war.is_over:
            self.war.play_on()
            if self.war.decider() == self.seat:
                move = sure_win(self.war.resample(self.seat, self.luck.getrandbits(30)), self.seat)
            else:
                move = self.luck.choice(self.war.options())
            self.war.make(move)
        return (self.war.returns[self.seat], self.war.turn) == (1, self.before.turn)

    def opens(self, cards, names):
        return all(self.may(f"buy {card}") for card in cards)

    def steam(self):
        return self.me.hand[-1] is self.card and self.card.coin > 0

    def landmark(self):
        return self.gained("landmarks") == 1

    def artifact(self):
        return self.gained("history") == 1

    def spark(self):
        self.resolve()
        return self.war.is_over or self.war.abyss.count(self.card) > self.before.abyss.count(
            self.card
        )

    def creature(self, hp):
        return self.gained("hand") == 1 and self.card.hp == hp > 0

    def attacks_now(self):
        return self.may_attack()

    def attacks_next_turn(self):
        war = self.war
        if self.may_attack():
            return False
        self.play_until(lambda: war.turn > self.before.turn and war.owes(self.seat) and self.asks())
        is_stopped = self.me.creature is None or war.destiny_abyss != self.before.destiny_abyss
        return war.is_over or is_stopped or self.may_attack()

    def asks(self):
        return self.war.active is self.me and len(self.war.stack) == 1

    def makes_room(self, card, name):
        self.resolve()
        return self.war.is_over or not self.me.is_in() or self.may(f"summon {card}")

    def saves_time(self, time, unblocked):
        hit = Outcome(self.before, m.PASS, self.luck)
        return (self.me.time, hit.me.time) == (time, unblocked)

    def spares_creature(self, name):
        healths = measures.health(self.war, self.me), measures.health(self.before, self.was)
        return self.me.creature.name == name and healths[0] == healths[1]

    def draws_more(self, amount, usual):
        self.play_until(lambda: len(self.war.stack) == 1)
        own = [e for e in self.war.events if e.kind == "draw" and e.data["seat"] == self.seat]
        return not self.me.is_in() or own[0].data["amount"] == amount > usual

    def keeps_steam(self):
        self.war.play_on()
        is_discarding = self.war.turn == self.before.turn and measures.excess_cards(self.war)
        return self.was.purse() > 0 and not is_discarding


def check_claims(game, seeds):
    """About every legal move, in wars that are part habit and part whim. Counts them by kind."""
    plan, checked = learned_for(game.digest).plan(game.cards, game.players), Counter()
    for seed in seeds:
        war, luck = game.start(seed), random.Random(seed)
        while not war.is_over:
            index, moves = war.decider(), war.options()
            world = war.resample(index, luck.getrandbits(30))
            claims = [
                (move, c.kind, c.data) for move in moves if (c := purpose(world, index, move))
            ]
            is_close = any(0 < each.time <= 6 for each in war.seats if each.seat != index)
            if is_close and (move := sure_win(world, index)) is not None:
                claims.append((move, "sure-win", {}))
            for move, kind, data in claims:
                came_true = getattr(Outcome(war, move, luck), kind.replace("-", "_"))
                assert came_true(**data), (seed, war.turn, war.notation(index, move), kind, data)
                checked[kind] += 1
            war.make(luck.choice(moves) if luck.random() < 0.3 else follow(war, plan))
    return checked


def test_every_kind_of_claim_comes_true():
    checked = check_claims(chronotable.load("futory"), range(4))
    assert set(checked) == set(WORDS) - ESTIMATES - {"only-move"}


@pytest.mark.compiled
@pytest.mark.slow
@pytest.mark.parametrize(
    ("players", "options"),
    [(2, {}), (3, {"refill": False, "block_at_once": False}), (2, {"pack": TINKERS})],
)
def test_claims_come_true_over_many_wars(players, options):
    checked = check_claims(chronotable.load("futory", players, **options), range(100, 120))
    assert checked["sure-win"] >= 10


@pytest.mark.compiled
@pytest.mark.slow
def test_the_odds_are_those_of_equal_players():
    game, by_third = chronotable.load("futory"), [[], [], []]
    for seed in range(100):
        war, bot, said = game.start(seed), game.bot("strong", seed), []
        bot.effort = 0.01
        while not war.is_over:
            index = war.decider()
            move = bot.choose(war, index)
            if war.moves_made % 5 == 0:
                claims = bot.claims(chronotable.Knowledge(war, index, seed), move)
                said += [(index, each.data["percent"]) for each in claims if each.kind == "odds"]
            war.apply(index, move)
        for index, percent in said:
            by_third[percent // 34].append(percent - 100 * war.returns[index])
    assert [statistics.mean(errors) for errors in by_third] == pytest.approx([0, 0, 0], abs=6)


@pytest.mark.parametrize(
    ("ada", "bo", "expected"),
    [
        ({"creature": "vulcanem"}, {"time": 4, "creature": "ichor"}, True),
        ({"creature": "vulcanem"}, {"time": 5, "creature": "ichor"}, False),
        ({"hand": [G, G], "creature": "ichor"}, {"time": 4}, True),
        ({"creature": "entrophy"}, {"time": 1}, False),
        ({"creature": "ichor"}, {"time": 2, "hand": [F], "future": [F, "smoke"]}, False),
        ({"creature": "ichor"}, {"time": 2, "hand": [F], "history": ["smoke"]}, True),
        ({"creature": "vulcanem"}, {"time": 2, "hand": ["smoke"], "future": []}, True),
        ({"hand": [F], "landmarks": ["planetarium"], "future": ["cravus", F]}, {"time": 2}, False),
    ],
)
def test_a_win_is_sure_only_if_no_block_die_response_or_draw_can_stop_it(ada, bo, expected):
    assert is_sure(War(seat(**ada), seat(**bo))) == expected


def test_an_opponent_who_always_passes_might_stop_doing_so():
    war = War(seat(creature="ichor"), seat(time=2, hand=["smoke"]))
    war.state.command(1, "always-pass on")
    assert not is_sure(war)


def test_hints_bring_the_win_that_they_promise():
    ada = seat(time=9, hand=[G], creature="ichor", landmarks=["lethargos-temple"])
    war = War(ada, seat(time=5, hand=["vulcanem"]))
    while not war.state.is_over:
        move, reason = hint(war)
        assert (reason, war.turn) == (WORDS["sure-win"], 1)
        war.play(move)
    assert war.state.returns == [1, 0]


def test_a_win_that_needs_a_draw_is_given_as_odds():
    ada = seat(hand=[F, F, L], landmarks=["planetarium"], future=["cravus"] * 8 + [F])
    _, reason = hint(War(ada, seat(time=2)))
    assert "this move wins about 99% of the time" in reason


def test_a_hint_says_what_a_move_is_for_and_what_the_next_best_is_worth():
    war = War(seat(creature="ichor"), seat(time=2, creature="vulcanem")).play("attack bo")
    move, reason = hint(war)
    assert move == "block"
    assert reason.startswith("Blocking leaves you 2 TP, not 0. Between equal players, this")
    assert reason.endswith("“Take the hit” wins about 1%.")


def test_a_hint_for_the_only_move_says_so():
    war = War(seat(creature="ichor"), seat(hand=[F], future=[F, "smoke"])).play("attack bo")
    assert hint(war) == ("pass", WORDS["only-move"])


@pytest.mark.parametrize(
    ("hand", "move", "words"),
    [
        ([F], f"buy {F}", "With it you can buy Pandorama or Ichor or Smoke this turn."),
        (["cravus"], "summon cravus", "It can attack at once."),
        (["ichor"], "summon ichor", "Unless a card stops it, it can attack on your next turn."),
        (["meridia"], "summon meridia", "None"),
    ],
)
def test_a_purpose_is_true_of_the_card(hand, move, words):
    state = War(seat(hand=hand)).state
    assert str(purpose(state, 0, state.parse(0, move))) == words
