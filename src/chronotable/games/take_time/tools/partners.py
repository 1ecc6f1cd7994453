"""Scripted stand-ins for people. Each reads only its view and the bots' briefing.

Plans are made for, and bots allow for, partners like those in `TRAINING`. Nothing is tuned on those
in `HELD_OUT`, which go about the game in other ways.
"""

from collections.abc import Hashable
from itertools import pairwise
from math import log
from typing import ClassVar, NamedTuple, SupportsIndex

from chronotable.kernel.bot import Bot, Knowledge
from chronotable.kernel.events import Json
from chronotable.kernel.game import Game

_BARRED = 12


class Spot(NamedTuple):
    """A ghost that is still free, with its value as it now stands."""

    order: int
    segment: int
    value: int
    colour: str | None
    avoid: list[int]

    def off(self, card: Json) -> int:
        is_barred = card["value"] in self.avoid or self.colour not in (None, card["colour"])
        return abs(int(card["value"]) - self.value) + _BARRED * is_barred


class Table:
    """A view, read by the briefing."""

    def __init__(self, known: Knowledge, briefing: Json, *, shifts: bool) -> None:
        self.view, self.briefing, self.chance = known.view, briefing, known.chance
        self.legal = {known.notation(move): move for move in known.moves}
        named = {text.split()[1] for text in self.legal}
        hand = self.view["seats"][known.seat]["hand"]
        self.cards: list[Json] = [card for card in hand if _code(card) in named]
        self.open = [at for at, it in enumerate(self.view["segments"], 1) if not it["blocked"]]
        self.free: dict[int, list[Spot]] = {}
        self.sums: dict[int, int] = {}  # a card that this seat has not seen counts as its ghost
        for segment in range(1, 7):
            self._read(segment, briefing["shift"] * shifts)

    def _read(self, segment: int, direction: int) -> None:
        cards = self.view["segments"][segment - 1]["cards"]
        ghosts = [ghost for ghost in self.briefing["ghosts"] if ghost["segment"] == segment]
        shift, self.sums[segment], self.free[segment] = 0, 0, []
        for at, ghost in enumerate(ghosts):
            value = max(1, min(12, ghost["value"] + shift))
            shift = 0
            if at < len(cards):
                self.sums[segment] += cards[at]["value"] or value
                shift = direction * (cards[at]["value"] - value) if cards[at]["up"] else 0
                continue
            colour = {"solar": "S", "lunar": "L"}.get(ghost["colour"])
            if ghost["colour"] == "other" and cards:
                colour = "L" if cards[-1]["colour"] == "S" else "S"
            self.free[segment].append(Spot(ghost["order"], segment, value, colour, ghost["avoid"]))

    def spots(self) -> list[Spot]:
        """Each open segment's first free ghost, from the earliest, or else any open segment."""
        spots = sorted(self.free[at][0] for at in self.open if self.free[at])
        return spots or [Spot(0, at, 1, None, []) for at in self.open]

    def noise(self) -> float:
        """Bell-shaped, with a standard deviation of 1."""
        return 2 * sum(self.chance.fraction() for _ in range(3)) - 3


class Exact(Bot):
    """Carries the briefing out to the letter."""

    lateness: ClassVar[float] = 0.51  # what a place in the order weighs, in points off a ghost
    whims: ClassVar[float] = 0.01
    shifts: ClassVar[bool] = True

    def __init__(self, game: Game, seed: SupportsIndex | None = None) -> None:
        super().__init__(game, seed)
        self._planner = game.bot("normal", 0)
        self._heard: dict[Hashable, Json | None] = {}

    def decide(self, known: Knowledge) -> int:
        if len(known.moves) == 1:
            return known.moves[0]
        view, topic = known.view, self._planner.briefing_topic(known.view)
        if topic not in self._heard:
            self._heard[topic] = self._planner.briefing(view)
        briefing = self._heard[topic]
        assert briefing is not None
        if view["phase"] in ("discussion", "who-starts"):
            legal = {known.notation(move): move for move in known.moves}
            if view["phase"] == "discussion":
                return legal.get(f"look hand {briefing['hand']}", legal["look"])
            values = {card["value"] for card in view["seats"][known.seat]["hand"]}
            starts = values & set(briefing["start"]) or "wait" not in legal
            return legal["start" if starts else "wait"]
        table = Table(known, briefing, shifts=self.shifts)
        if view["phase"] == "hand-over":
            spot = table.spots()[0]
            if view["given"]["up"]:
                spot = min(table.spots(), key=lambda it: self.cost(table, view["given"], it))
            return table.legal[f"place {spot.segment}"]
        card, spot = self.pick(table)
        if f"give {_code(card)} down" in table.legal:
            up = view["allowance"] and spot != table.spots()[0]
            return table.legal[f"give {_code(card)} {'up' if up else 'down'}"]
        up = view["allowance"] and self.shows(table, abs(card["value"] - spot.value))
        return table.legal[f"play {_code(card)} {spot.segment} {'up' if up else 'down'}"]

    def pick(self, table: Table) -> tuple[Json, Spot]:
        return self.ranked(table, table.spots())[0]

    def ranked(self, table: Table, spots: list[Spot]) -> list[tuple[Json, Spot]]:
        pairs = [(card, spot) for spot in spots for card in table.cards]
        return sorted(pairs, key=lambda pair: self.cost(table, *pair))

    def cost(self, table: Table, card: Json, spot: Spot) -> float:
        whim = log(-log(0.001 + 0.99 * table.chance.fraction()))
        return spot.off(card) + self.lateness * spot.order + self.whims * whim

    def shows(self, table: Table, off: int) -> bool:
        return bool(off >= table.briefing["show_from"])


class Careless(Exact):
    """Often takes a move that is a little worse, and never moves a ghost."""

    whims, shifts = 0.6, False


class Nearest(Exact):
    """Looks for the best fit, and hardly at the order."""

    lateness, whims = 0.13, 0.33


class Orderly(Exact):
    """Keeps to the order even with a card that fits badly."""

    lateness, whims = 1.2, 0.4


class Forgetful(Exact):
    """One time in six it takes any of its four best moves. It forgets half of its reveals."""

    shifts = False

    def pick(self, table: Table) -> tuple[Json, Spot]:
        best = self.ranked(table, table.spots())[: 4 if table.chance.below(6) == 0 else 1]
        return best[table.chance.below(len(best))]

    def shows(self, table: Table, off: int) -> bool:
        return super().shows(table, off) and table.chance.below(2) == 0


class Hazy(Exact):
    """Misjudges each fit, aims at any free ghost of a segment, and shows whatever is two off."""

    def pick(self, table: Table) -> tuple[Json, Spot]:
        spots = [spot for at in table.open for spot in table.free[at]]
        return self.ranked(table, spots or table.spots())[0]

    def cost(self, table: Table, card: Json, spot: Spot) -> float:
        return spot.off(card) + 0.35 * spot.order + 0.5 * table.noise()

    def shows(self, table: Table, off: int) -> bool:
        return off >= 2


class Stepwise(Exact):
    """Takes the first ghost for which it holds a card within 1, or failing that 2, and so on."""

    def cost(self, table: Table, card: Json, spot: Spot) -> float:
        return 1000 * max(spot.off(card), 1) + 20 * spot.order + spot.off(card)

    def shows(self, table: Table, off: int) -> bool:
        return off >= 1


class Reckoner(Exact):
    """Adds up as it goes, and shies from a move that puts the likely totals out of order."""

    whims = 0.25

    def cost(self, table: Table, card: Json, spot: Spot) -> float:
        totals = {at: table.sums[at] + sum(it.value for it in table.free[at]) for at in table.sums}
        totals[spot.segment] += card["value"] - spot.value
        hand = table.briefing["hand"] or table.view["hand"]
        rising = [totals[(hand + step - 1) % 6 + 1] for step in range(6)]
        rising.append(table.view["constants"]["cap"] or rising[-1])
        falls = sum(max(0, before - after) for before, after in pairwise(rising))
        return super().cost(table, card, spot) + 0.5 * falls * (not table.view["by_difference"])


def _code(card: Json) -> str:
    return f"{card['colour']}{card['value']}"


TRAINING: dict[str, type[Bot]] = {
    "exact": Exact,
    "careless": Careless,
    "nearest": Nearest,
    "orderly": Orderly,
}
HELD_OUT: dict[str, type[Bot]] = {
    "forgetful": Forgetful,
    "hazy": Hazy,
    "stepwise": Stepwise,
    "reckoner": Reckoner,
}
