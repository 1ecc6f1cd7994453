"""A war as a learner sees it. The layout depends on the pack and the number of players."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from chronotable.games.futory.rules import measures, words
from chronotable.games.futory.rules import vocabulary as v
from chronotable.games.futory.rules.abilities import InFlight, Targeting, Window
from chronotable.games.futory.rules.bazaar import Paying
from chronotable.games.futory.rules.cards import Card, CardSet
from chronotable.games.futory.rules.effects import Choice
from chronotable.games.futory.rules.picks import Pick
from chronotable.games.futory.rules.player import BOTH_DICE, Player
from chronotable.games.futory.rules.war import END_DRAW, NOBODY, War
from chronotable.kernel.observation import LARGEST, Axis, Cells, Field, Observer
from chronotable.kernel.state import State

_PHASES: Final = ["start", "steam", "construction", "creature", "end"]
_QUESTIONS: Final = [
    *("turn", "pay", "target", "strike", "respond"),
    *("defend", "choose", "pick", "discard", "end"),
]
_QUESTION_PLACES: Final = {question: place for place, question in enumerate(_QUESTIONS)}
_MODIFIERS: Final = v.GROUPS[v.MODIFIER]
_MOST: Final = 63  # of any count; a larger one reads as this
_MOVES_A_TURN: Final = 100  # far above any war's mean


@mypyc_attr(serializable=True)
class WarObserver(Observer):
    def __init__(self, cards: CardSet, players: i64) -> None:
        super().__init__(players, _MOVES_A_TURN * cards.max_turns)
        field, player = self.field, self.each_player
        card = Axis("card", [each.key for each in cards.piles])
        any_card = Axis("card or destiny", [each.key for each in cards.cards])
        modifier = Axis("modifier", [v.VERBS[verb] for verb in _MODIFIERS])

        self.turn = field("turn", "The turn's number", [], LARGEST)
        self.active = field("active", "Whose turn it is", [player])
        self.phase = field("phase", "Its phase", [Axis("phase", _PHASES)])
        self.asked = field("asked", "The kind of decision owed", [Axis("question", _QUESTIONS)])
        self.cause = field("cause", "The card that it is about", [any_card])
        self.subject = field("subject", "Whose cards are picked, or whose card is met", [player])
        self.done = field("done", "Pips paid, or cards picked, so far", [], _MOST)
        self.resolving = field("resolving", "Cards whose effects are unfinished", [any_card], _MOST)

        self.time = field("time", "Time Points; 0 is out of the war", [player], BOTH_DICE)
        self.hand_size = field("hand_size", "Cards in hand", [player], _MOST)
        self.hand_limit = field("hand_limit", "The hand limit", [player], _MOST)
        self.future = field("future", "Cards in the Future", [player], LARGEST)
        self.hand = field("hand", "The hand cards that you can name", [player, card], _MOST)
        self.unseen = field("unseen", "The rest of hand and Future together", [player, card], _MOST)
        self.history = field("history", "The History", [player, card], _MOST)
        self.landmarks = field("landmarks", "Face-up Landmarks", [player, card])
        self.face_down = field("face_down", "Face-down Landmarks", [player, card])
        self.creature = field("creature", "The creature in play", [player, card])
        self.hp = field("hp", "The HP that it has left", [player], _MOST)
        self.damage = field("damage", "The damage on it", [player], _MOST)
        self.ready = field("ready", "Whether it has been in play long enough to attack", [player])
        self.boons = field("boons", "Modifiers for this turn or strike", [player, modifier], _MOST)

        self.played = field("played", "Artifacts played this turn", [card], _MOST)
        self.used = field("used", "Landmarks whose one use is spent", [card])
        self.extra_turns = field("extra_turns", "Turns owed to the active player", [], _MOST)
        self.extra_strikes = field("extra_strikes", "Strikes owed to their creature", [], _MOST)
        self.defender = field("defender", "Who is being attacked", [player])
        self.strength = field("strength", "The attack's strength", [], _MOST)

        self.bazaar = field("bazaar", "The cards left in each pile", [card], LARGEST)
        self.closed = field("closed", "Closed piles", [card])
        self.abyss = field("abyss", "The Abyss, and spent Destiny cards", [any_card], _MOST)
        self.destiny = field("destiny", "Cards in the Destiny pile", [], LARGEST)
        self.counters: Field | None = None  # only in a set that has any
        if any(each.takes_counters for each in cards.piles):
            self.counters = field("counters", "Counters on cards in play", [player, card], _MOST)

    def write(self, cells: Cells, state: State, seat: i64) -> None:
        assert isinstance(state, War)
        self.turn.put(cells, state.turn)
        self.active.mark(cells, self.ahead(seat, state.active.seat))
        self.phase.mark(cells, min(state.phase, END_DRAW))
        for player in state.seats:
            self._write_player(cells, state, player, seat)
        for boon in state.boons:
            for _ in range(boon.amount):
                self.boons.mark(
                    cells, self.ahead(seat, boon.seat), _MODIFIERS.index(boon.effect.verb)
                )
        self.bazaar.put_each(cells, state.stock)
        self.closed.mark_bits(cells, state.closed)
        if state.used:
            self.used.mark_bits(cells, state.used & state.active.built)
        _count(self.played, cells, state.played)
        _count(self.abyss, cells, state.abyss)
        _count(self.abyss, cells, state.destiny_abyss)
        self.destiny.put(cells, len(state.destiny))
        self.extra_turns.put(cells, state.extra_turns)
        self.extra_strikes.put(cells, state.extra_strikes)
        if not state.is_over:
            self._write_question(cells, state, seat)

    def _write_player(self, cells: Cells, war: War, player: Player, seat: i64) -> None:
        row = self.ahead(seat, player.seat)
        self.time.put(cells, player.time, row)
        self.hand_size.put(cells, len(player.hand), row)
        self.hand_limit.put(cells, measures.hand_limit(war, player), row)
        self.future.put(cells, len(player.future), row)
        if player.seat == seat:
            _count(self.hand, cells, player.hand, row)
        else:
            known = player.known_to(war.cards, seat) if player.glimpses else player.shown
            _count(self.hand, cells, known, row)
            _count(self.unseen, cells, player.hand, row)
            _count(self.unseen, cells, known, row, -1)
        unseen = self.unseen.row_start(row)
        for index in player.future:
            cells.add(unseen + index, 1, _MOST)
        _count(self.history, cells, player.history, row)
        for card in player.landmarks:
            side = self.landmarks if player.is_face_up(card) else self.face_down
            side.mark(cells, row, card.index)
        if self.counters is not None:
            for index, count in player.counters.items():
                self.counters.put(cells, count, row, index)
        if player.creature is not None:
            self.creature.mark(cells, row, player.creature.index)
            self.hp.put(cells, measures.health(war, player), row)
            self.damage.put(cells, player.damage, row)
            self.ready.put(cells, i64(measures.is_ready(war, player)), row)

    def _write_question(self, cells: Cells, war: War, seat: i64) -> None:
        for each in war.stack:
            if isinstance(each, InFlight):
                self.resolving.mark(cells, each.card.index)
        if war.defender != NOBODY and war.active.creature is not None:
            self.defender.mark(cells, self.ahead(seat, war.defender))
            self.strength.put(cells, measures.strength(war))
        item = war.stack[-1]
        if isinstance(item, Paying) and not war.owes(seat):
            item = war.stack[0]  # that a player can afford a card says something of their hand
        self.asked.mark(cells, _QUESTION_PLACES[words.question(item, war)])
        if isinstance(item, Paying):
            self.cause.mark(cells, item.card.index)
            self.done.put(cells, item.place)
        elif isinstance(item, Targeting):
            self.cause.mark(cells, item.card.index)
            self.subject.mark(cells, self.ahead(seat, item.named))
        elif isinstance(item, (Window, Choice)):
            self.cause.mark(cells, item.cause.card.index)
            self.subject.mark(cells, self.ahead(seat, item.cause.owner))
        elif isinstance(item, Pick):
            self.cause.mark(cells, item.cause.card.index)
            self.subject.mark(cells, self.ahead(seat, item.seat))
            self.done.put(cells, item.moved)


def _count(field: Field, cells: Cells, cards: list[Card], row: i64 = 0, each: i64 = 1) -> None:
    start = field.row_start(row)
    for card in cards:
        cells.add(start + card.index, each, field.most)
