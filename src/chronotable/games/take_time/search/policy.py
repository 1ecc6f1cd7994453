"""How a seat plays a deep plan. It reads only that seat's cards and the public table."""

from math import exp
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from chronotable.games.take_time.rules.attempt import Attempt
from chronotable.games.take_time.rules.cards import (
    NONE,
    card_of,
    colour_of,
    highest,
    lowest,
    value_of,
)
from chronotable.games.take_time.rules.clock import Clock
from chronotable.games.take_time.search.features import Features
from chronotable.games.take_time.search.reading import HANDED, Reading
from chronotable.games.take_time.search.weight_layout import PLACES, RANKS, START_HIGH, START_LOW
from chronotable.games.take_time.search.weight_sums import WeightSums, blanks, zeros
from chronotable.kernel.chance import Chance

ONE_TURN: Final = 64  # room in the sums for the terms of one turn
_OPTIONS: Final = 48
_WORTH_SCORING: Final = 8.0  # how far below the best an option may look at a glance
_NEVER: Final = -1000.0
_HOPELESS: Final = -9.0  # an option that scores this far below the best is never tried


class Policy:
    """With a source of chance it explores, and notes its choices. Without, it plays its best."""

    def __init__(self, clock: Clock, hand: i64, weights: vec[float], room: i64) -> None:
        self.sums: Final = WeightSums(weights, room)
        self.reading: Final = Reading(clock, hand, weights)
        self.features: Final = Features(self.reading, self.sums)
        self.chance: Chance | None = None
        # The options that were last listed.
        self.count: i64 = 0
        self.slots: Final = zeros(_OPTIONS)
        self.cards: Final = zeros(_OPTIONS)
        self.places: Final = zeros(_OPTIONS)
        self.scores: Final = blanks(_OPTIONS)
        self._terms: Final = zeros(_OPTIONS * 3)  # for each, its card's, its place's and its own
        self._odds: Final = blanks(_OPTIONS)
        self._place_terms: Final = zeros(PLACES)

    def starts(self, attempt: Attempt, seat: i64, waited: i64) -> bool:
        values = attempt.values_held(seat)
        self.sums.add(START_HIGH + waited * RANKS + highest(values) - 1)
        self.sums.add(START_LOW + waited * RANKS + lowest(values) - 1)
        return self._agrees(self.sums.close())

    def take_turn(self, attempt: Attempt) -> None:
        if attempt.given == NONE:
            self.list_cards(attempt)
            option = self.pick()
            slot, place = self.slots[option], self.places[option]
            self.lay(attempt, slot, self.shows(attempt, slot, place), place)
        else:
            self.list_places(attempt)
            self.lay(attempt, attempt.given, False, self.places[self.pick()])

    def lay(self, attempt: Attempt, slot: i64, up: bool, place: i64) -> None:
        """Makes a move from the position that was last read."""
        if attempt.given == NONE:
            attempt.choose(slot, up)
        self.reading.note(attempt.deck[slot], attempt.shown >> slot & 1 == 1, place)
        if place != HANDED:
            attempt.place(self.reading.segment(place))

    def list_cards(self, attempt: Attempt) -> None:
        """The options of the seat whose turn it is."""
        features = self.features
        features.survey(attempt, attempt.current)
        hand_over = attempt.face.clock.hand_over
        places: i64 = 0 if hand_over else self.score_places(attempt)
        playable = attempt.playable(attempt.current)
        self.count = 0
        slot: i64 = 0
        while playable >> slot:
            if playable >> slot & 1:
                card: i64 = attempt.deck[slot]
                card_term = features.of_card(value_of(card))
                if hand_over:  # the giver picks no place, so the other two terms are empty
                    self._offer(slot, card, HANDED, card_term, self.sums.close())
                    self._terms[self.count * 3 - 1] = self.sums.close()
                self.offer_places(slot, card, card_term, places)
            slot += 1
        if not hand_over:
            self.score_in_full()

    def list_places(self, attempt: Attempt) -> None:
        """The options of the seat that was handed a card."""
        self.features.survey(attempt, (attempt.current + 1) % attempt.players)
        slot = attempt.given
        card: i64 = attempt.deck[slot]
        if not attempt.shown >> slot & 1:
            card = card_of(colour_of(card), self.reading.expected(HANDED, colour_of(card)))
        self.count = 0
        self.offer_places(slot, card, self.sums.close(), self.score_places(attempt))
        self.score_in_full()

    def score_places(self, attempt: Attempt) -> i64:
        """Makes a term for each open place, and returns those places, one bit each."""
        segments = attempt.open_segments()
        places: i64 = 0
        for place in range(i64(PLACES)):
            if segments >> self.reading.segment(place) & 1:
                places |= 1 << place
                self._place_terms[place] = self.features.of_place(attempt.face, place)
        return places

    def score_at(self, card: i64, place: i64) -> float:
        """What a place adds to a card's score, after `score_places`."""
        if place == HANDED:
            return 0.0
        pair = self.features.of_pair(card, place)
        return self.sums.scores[self._place_terms[place]] + self.sums.scores[pair]

    def offer_places(self, slot: i64, card: i64, card_term: i64, places: i64) -> None:
        for place in range(i64(PLACES)):
            if places >> place & 1:
                self._offer(slot, card, place, card_term, self._place_terms[place])

    def _offer(self, slot: i64, card: i64, place: i64, card_term: i64, place_term: i64) -> None:
        option = self.count
        self.slots[option] = slot
        self.cards[option] = card
        self.places[option] = place
        self.scores[option] = self.sums.scores[card_term] + self.sums.scores[place_term]
        self._terms[option * 3] = card_term
        self._terms[option * 3 + 1] = place_term
        self.count = option + 1

    def score_in_full(self) -> None:
        """Scores in full the options that look good at a glance."""
        best = _NEVER
        for option in range(self.count):
            quick_score = self.features.quick_score(self.cards[option], self.places[option])
            self._odds[option] = quick_score = quick_score + self.scores[option]
            best = quick_score if quick_score > best else best
        for option in range(self.count):
            if self._odds[option] < best - _WORTH_SCORING:
                self.scores[option] = _NEVER + self._odds[option]
            else:
                term = self.features.of_pair(self.cards[option], self.places[option])
                self._terms[option * 3 + 2] = term
                self.scores[option] += self.sums.scores[term]

    def shows(self, attempt: Attempt, slot: i64, place: i64) -> bool:
        if not attempt.allowance:
            return False
        return self._agrees(self.features.of_showing(attempt.deck[slot], place, attempt.allowance))

    def pick(self) -> i64:
        """The best option, or when exploring, one drawn by the softmax of the scores."""
        scores, odds = self.scores, self._odds
        best: i64 = 0
        for option in range(i64(1), self.count):
            if scores[option] > scores[best]:
                best = option
        chance = self.chance
        if chance is None:
            return best
        whole = mean = 0.0
        for option in range(self.count):
            behind = scores[option] - scores[best]
            odds[option] = exp(behind) if behind > _HOPELESS else 0.0
            whole += odds[option]
            mean += odds[option] * scores[option]
        ticket, chosen = chance.fraction(), best
        for option in range(self.count):
            share = odds[option] / whole
            if share > 0.0:
                self._tilt(option, -share, share * (mean / whole - scores[option]))
                if ticket >= 0.0:
                    chosen = option
                ticket -= share
        self._tilt(chosen, 1.0, 0.0)
        return chosen

    def _tilt(self, option: i64, slope: float, urge: float) -> None:
        for at in range(option * 3, option * 3 + 3):
            self.sums.slopes[self._terms[at]] += slope
            self.sums.urges[self._terms[at]] += urge

    def _agrees(self, term: i64) -> bool:
        score, chance = self.sums.scores[term], self.chance
        if chance is None:
            return score > 0.0
        likelihood = 1.0 / (1.0 + exp(-score))
        agrees = chance.fraction() < likelihood
        self.sums.slopes[term] = (1.0 if agrees else 0.0) - likelihood
        self.sums.urges[term] = -score * likelihood * (1.0 - likelihood)
        return agrees
