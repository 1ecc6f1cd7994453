"""How a bot plays what it has practised. It reads only its seat's cards and the public table."""

from math import exp
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from chronotable.games.take_time.rules.cards import (
    CARDS,
    NONE,
    card_of,
    colour_of,
    highest,
    lowest,
    value_of,
)
from chronotable.games.take_time.search.features import Features
from chronotable.games.take_time.search.playout import Playout
from chronotable.games.take_time.search.reading import HANDED, Reading
from chronotable.games.take_time.search.weight_layout import PLACES, RANKS, START_HIGH, START_LOW
from chronotable.games.take_time.search.weight_sums import WeightSums, blanks, zeros
from chronotable.kernel.chance import Chance

_ONE_TURN: Final = 64  # room in the sums for the terms of one turn
_OPTIONS: Final = 48
_WORTH_SCORING: Final = 8.0  # how far below the best an option may look at a glance
_NEVER: Final = -1000.0
_HOPELESS: Final = -9.0  # an option that scores this far below the best is never tried


class Policy:
    """It plays its best. Given a source of chance, it explores and keeps notes on `games`."""

    def __init__(self, playout: Playout, hand: i64, weights: vec[float], games: i64) -> None:
        self.playout: Final = playout
        self.sums: Final = WeightSums(weights, (games * CARDS + 1) * _ONE_TURN)
        self.reading: Final = Reading(playout, hand, weights)
        self.features: Final = Features(self.reading, self.sums)
        self.chance: Chance | None = None
        # The options that were last listed, and for each its card's term and its own.
        self._count: i64 = 0
        self._cards: Final = zeros(_OPTIONS)
        self._places: Final = zeros(_OPTIONS)
        self._scores: Final = blanks(_OPTIONS)
        self._card_terms: Final = zeros(_OPTIONS)
        self._pair_terms: Final = zeros(_OPTIONS)
        self._odds: Final = blanks(_OPTIONS)
        self._best = 0.0
        # The open places, and by place their terms.
        self._open: Final = zeros(PLACES)
        self._opens: i64 = 0
        self._place_terms: Final = zeros(PLACES + 1)

    def starts(self, seat: i64, waited: i64) -> bool:
        values = self.playout.values_held(seat)
        self._forget()
        self.sums.add(START_HIGH + waited * RANKS + highest(values) - 1)
        self.sums.add(START_LOW + waited * RANKS + lowest(values) - 1)
        return self._agrees(self.sums.close())

    def choose_card(self) -> i64:
        """Chooses among the cards that the playout has offered, and returns a segment for it."""
        playout = self.playout
        hand_over = playout.clock.hand_over
        self.survey(playout.seat, hand_over)
        for index in range(playout.offers):
            card = playout.offered[index]
            self._list(card, self.features.of_card(value_of(card)), hand_over)
        option = self._pick()
        card, place = self._cards[option], self._places[option]
        playout.choose(card, self.shows(card, place))
        if not hand_over:
            return self.reading.segment(place)
        if not playout.is_up:
            self.reading.study(HANDED)
        return NONE

    def choose_segment(self) -> i64:
        """For the card that the neighbour has handed over."""
        self.survey(self.playout.following(self.playout.seat), False)
        self._list(self.handed_card(), self.sums.close(), False)
        return self.reading.segment(self._places[self._pick()])

    def handed_card(self) -> i64:
        """As its receiver takes it to be."""
        card = self.playout.given
        if self.playout.is_up:
            return card
        return card_of(colour_of(card), self.reading.expected(HANDED, colour_of(card)))

    def survey(self, seat: i64, is_giver: bool) -> None:
        """Reads the table as that seat does, and makes a term for each open place."""
        self._forget()
        self.features.survey(seat)
        self._count, self._opens, self._best = 0, 0, _NEVER
        if is_giver:
            self._place_terms[HANDED] = self.sums.close()  # the giver picks no place
            return
        segments = self.playout.open
        for place in range(i64(PLACES)):
            if segments >> self.reading.segment(place) & 1:
                self._open[self._opens] = place
                self._opens += 1
                self._place_terms[place] = self.features.of_place(place)

    def score_of(self, card: i64) -> float:
        """What a card of the surveyed hand scores wherever it goes."""
        return self.sums.take_back(self.features.of_card(value_of(card)))

    def score_at(self, card: i64, place: i64) -> float:
        """What an open place adds to a card's score."""
        if place == HANDED:
            return 0.0
        pair = self.sums.take_back(self.features.of_pair(card, place))
        return self.sums.scores[self._place_terms[place]] + pair

    def score_of_showing(self, card: i64, place: i64) -> float:
        return self.sums.take_back(self.features.of_showing(card, place))

    def shows(self, card: i64, place: i64) -> bool:
        return self.playout.allowance > 0 and self._agrees(self.features.of_showing(card, place))

    def _forget(self) -> None:
        if self.chance is None:
            self.sums.clear()

    def _list(self, card: i64, card_term: i64, is_giver: bool) -> None:
        scores = self.sums.scores
        alone = scores[card_term]
        if is_giver:
            self._add(card, HANDED, card_term, alone)
        for index in range(self._opens):
            place = self._open[index]
            score = (
                alone + scores[self._place_terms[place]] + self.features.at_a_glance(card, place)
            )
            if score >= self._best - _WORTH_SCORING:
                self._add(card, place, card_term, score)

    def _add(self, card: i64, place: i64, card_term: i64, score: float) -> None:
        option = self._count
        self._cards[option], self._places[option] = card, place
        self._card_terms[option], self._scores[option] = card_term, score
        self._count = option + 1
        self._best = max(self._best, score)

    def _pick(self) -> i64:
        """Scores in full the options that look good at a glance, and takes the best or explores."""
        scores, terms = self._scores, self.sums.scores
        best: i64 = 0
        for option in range(self._count):
            place = self._places[option]
            if scores[option] < self._best - _WORTH_SCORING:
                scores[option] += _NEVER
            elif place == HANDED:
                self._pair_terms[option] = self.sums.close()
            else:
                pair = self._pair_terms[option] = self.features.of_pair(self._cards[option], place)
                shared = terms[self._card_terms[option]] + terms[self._place_terms[place]]
                scores[option] = shared + terms[pair]
            if scores[option] > scores[best]:
                best = option
        chance = self.chance
        return best if chance is None else self._explore(best, chance)

    def _explore(self, best: i64, chance: Chance) -> i64:
        """Draws by the softmax of the scores."""
        scores, odds = self._scores, self._odds
        whole = mean = 0.0
        for option in range(self._count):
            behind = scores[option] - scores[best]
            odds[option] = exp(behind) if behind > _HOPELESS else 0.0
            whole += odds[option]
            mean += odds[option] * scores[option]
        ticket, chosen = chance.fraction(), best
        for option in range(self._count):
            share = odds[option] / whole
            if share > 0.0:
                self._tilt(option, -share, share * (mean / whole - scores[option]))
                if ticket >= 0.0:
                    chosen = option
                ticket -= share
        self._tilt(chosen, 1.0, 0.0)
        return chosen

    def _tilt(self, option: i64, slope: float, urge: float) -> None:
        self.sums.tilt(self._card_terms[option], slope, urge)
        self.sums.tilt(self._place_terms[self._places[option]], slope, urge)
        self.sums.tilt(self._pair_terms[option], slope, urge)

    def _agrees(self, term: i64) -> bool:
        score, chance = self.sums.scores[term], self.chance
        if chance is None:
            return score > 0.0
        likelihood = 1.0 / (1.0 + exp(-score))
        agrees = chance.fraction() < likelihood
        slope = (1.0 if agrees else 0.0) - likelihood
        self.sums.tilt(term, slope, -score * likelihood * (1.0 - likelihood))
        return agrees
