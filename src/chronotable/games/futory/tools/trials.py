"""Wars between curious players, who go for one card and then try everything that they can."""

import random
from collections import Counter
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from chronotable.games.futory.game import Futory
from chronotable.games.futory.rules import moves as m
from chronotable.games.futory.rules import vocabulary as v
from chronotable.games.futory.rules.cards import Card, Effect, indices
from chronotable.games.futory.rules.state import WarState
from chronotable.games.futory.rules.turn import Turn
from chronotable.games.futory.search.saving_up import is_purchase, towards
from chronotable.kernel.chance import seeded
from chronotable.lab.batch import seed_for

TURNS = 120
_FEWEST_WARS = 3
_TURNS_WITHOUT_ATTACK = (
    50  # turns in which nobody attacks, in every other war, so that dear cards get bought
)
_LONG_TURN = 12  # moves, after which positions are compared
_REPEATS = 4
_LONGEST_TURN = 400
_MOST_TURNS_RUNNING = 15

Kind = Literal["turn", "turns", "stall"]


class Mark(NamedTuple):
    """An ability, by its trigger; or a condition in one, by what it counts."""

    card: str
    when: str
    tested: str | None = None


@dataclass(frozen=True)
class Loop:
    """One turn or one player's turns that need never end, or effects that leave no decision."""

    cards: tuple[str, ...]
    kind: Kind
    table: int
    seed: int
    moves: list[tuple[int, str]]


@dataclass
class Seen:
    got: set[str] = field(default_factory=set)
    fired: set[str] = field(default_factory=set)
    loops: list[Loop] = field(default_factory=list)
    wars: int = 0


def trace(game: Futory) -> dict[str, dict[str, Mark]]:
    """Makes each ability, and each condition in one, announce itself. Gives each card's marks.

    A mark is a hand limit of +0, so the game plays just as it would without them. Its key is the
    text that it announces.
    """
    marks: dict[str, dict[str, Mark]] = {}
    for card in game.cards.cards:
        own = marks[card.key] = {}
        for ability in [*card.triggered, *([card.action] if card.action else [])]:
            first, *rest = ability.effects
            mark = Mark(card.key, v.TRIGGERS[ability.when])
            # A card that starts with a pick is usable only if there is something to pick.
            is_pick = first.group == v.PICKING
            traced = [first] if is_pick else []
            traced.append(_announcing(mark, None, own))
            for effect in rest if is_pick else ability.effects:
                if effect.test != v.ONE:
                    traced.append(
                        _announcing(mark._replace(tested=v.COUNTS[effect.test]), effect, own)
                    )
                traced.append(effect)
            ability.effects = traced
    return marks


def _announcing(mark: Mark, like: Effect | None, marks: dict[str, Mark]) -> Effect:
    effect = Effect(v.HAND_LIMIT, repr(mark))
    marks[effect.text] = mark
    effect.amount = 0
    if like:
        effect.who, effect.test, effect.card = like.who, like.test, like.card
        effect.least, effect.most = like.least, like.most
    return effect


@dataclass(frozen=True)
class Trials:
    """For each card, wars until it has been got and all its marks have been seen."""

    games: list[Futory]
    marks: dict[str, dict[str, Mark]]
    keys: list[str]
    most_wars: int
    seed: int

    def __call__(self, number: int) -> Seen:
        key, seen = self.keys[number], Seen()
        while seen.wars < self.most_wars and not seen.loops:
            is_known = key in seen.got and seen.fired.issuperset(self.marks[key])
            if is_known and seen.wars >= (_FEWEST_WARS if self.marks[key] else 0):
                break
            table = seen.wars % len(self.games)
            _War(self, table, seed_for(self.seed, key, seen.wars), key, seen).play()
            seen.wars += 1
        return seen


class _War:
    def __init__(self, trials: Trials, table: int, seed: int, key: str, seen: Seen) -> None:
        game = trials.games[table]
        self.war = game.set_up(seeded(seed), [])
        self.table, self.seed, self.seen = table, seed, seen
        self.marks = trials.marks
        self.luck = random.Random(seed)
        self.peace = _TURNS_WITHOUT_ATTACK if seen.wars % 2 == 0 else 0
        self.wares = [card for card in game.cards.piles if card.key in trials.keys]
        self.subject = game.cards.by_key[key]
        self.goals: list[Card | None] = [self.subject] * game.players
        self.moves: list[tuple[int, str]] = []
        self.positions: Counter[object] = Counter()
        self.culprits: list[str] = []  # the cards that have acted since another seat's turn
        seen.got.update(game.cards.cards[index].key for index in game.cards.deck)

    def play(self) -> None:
        war = self.war
        seat, since = war.active.seat, war.turn
        while True:
            self._take_notes()
            if war.is_truncated and war.turn != war.cards.max_turns:
                return self._note_loop("stall")
            if war.is_over or war.turn > TURNS:
                return None
            if war.active.seat != seat:
                seat, since = war.active.seat, war.turn
                self.culprits.clear()
            if war.turn - since > _MOST_TURNS_RUNNING:
                return self._note_loop("turns")
            if self._goes_round():
                return self._note_loop("turn")
            move = self._choose()
            self.moves.append((war.decider(), m.write(war.cards, move)))
            war.apply(war.decider(), move)

    def _note_loop(self, kind: Kind) -> None:
        counts = Counter(self.culprits[-60:]).most_common()
        cards = tuple(sorted(key for key, times in counts if 3 * times > counts[0][1]))
        self.seen.loops.append(Loop(cards, kind, self.table, self.seed, self.moves))

    def _take_notes(self) -> None:
        for event in self.war.events or ():
            key = event.data.get("id")
            if event.kind == "effect" and event.data["effect"] in self.marks[event.data["id"]]:
                self.seen.fired.add(event.data["effect"])
                self.culprits.append(event.data["id"])
            elif key and event.kind in ("buy", "destiny", "hand", "copy", "play", "summon"):
                self.seen.got.add(key)
                self.culprits += [key] if event.kind == "summon" else []
        self.war.events = []

    def _goes_round(self) -> bool:
        war = self.war
        if war.turn_moves < _LONG_TURN:
            self.positions.clear()
        if war.turn_moves < _LONG_TURN or not isinstance(war.stack[-1], Turn):
            return war.turn_moves > _LONGEST_TURN
        own = war.active
        zones = (indices(own.hand), sorted(own.future), indices(own.history), war.stock)
        counters = tuple(own.counters.items())
        position = (*map(tuple, zones), counters, own.creature, own.time, war.used, war.phase)
        self.positions[position] += 1
        return self.positions[position] >= _REPEATS or war.turn_moves > _LONGEST_TURN

    def _choose(self) -> int:
        war, luck = self.war, self.luck
        moves = war.options()
        if not isinstance(war.stack[-1], Turn):
            return luck.choice(moves)
        goal = self._goal(war)
        step = towards(war, goal, moves) if goal else None
        if goal and step == m.card_move(m.BUY, goal):
            self.goals[war.active.seat] = None
        if step is not None and is_purchase(step):
            return step
        acts = [
            move
            for move in moves
            if m.act_of(move) in (m.PLAY, m.USE, m.TURN_UP, m.SUMMON)
            or (m.is_attack(move) and war.turn > self.peace)
        ]
        if acts:
            return luck.choice(acts)
        if step is not None:
            return step
        return m.SKIP if m.SKIP in moves and luck.random() < 0.7 else moves[0]

    def _goal(self, war: WarState) -> Card | None:
        """After the card on trial, more of it or any other, so that cards meet."""
        seat, goal = war.active.seat, self.goals[war.active.seat]
        if goal is None or not war.on_sale & goal.bit or war.active.has_built(goal):
            on_sale = [card for card in self.wares if war.on_sale & card.bit]
            again = self.subject in on_sale and self.luck.random() < 0.3
            self.goals[seat] = self.subject if again else self.luck.choice([*on_sale, None])
        return self.goals[seat]
