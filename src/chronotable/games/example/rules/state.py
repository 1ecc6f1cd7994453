"""A game of High Hour in progress."""

from collections.abc import Mapping

from mypy_extensions import i64

from chronotable.games.example.view_types import Hour, View
from chronotable.kernel.chance import Chance
from chronotable.kernel.errors import MalformedMove, unknown
from chronotable.kernel.events import EVERYONE, SPECTATOR, Event, Json, only
from chronotable.kernel.state import State


class HighHourState(State):
    """A card is its rank, and so is the move that plays it."""

    def __init__(
        self, hours: list[Hour], players: int, chance: Chance, events: list[Event] | None = None
    ) -> None:
        super().__init__(players, chance, events)
        self.hours = hours
        self.deck = list(range(len(hours)))
        self.hands: list[list[int]] = [[] for _ in range(players)]
        self.trick: list[int] = []
        self.taken: list[list[int]] = [[] for _ in range(players)]

    def __getnewargs__(self) -> tuple[object, ...]:
        return self.hours, self.players, self.chance

    def move_count(self) -> int:
        return len(self.hours)

    def _legal_moves(self, seat: i64) -> list[int]:
        return list(self.hands[seat])

    def _apply(self, seat: i64, move: i64) -> None:
        self.hands[seat].remove(move)
        self.trick.append(move)
        played = {"seat": seat, "card": self.hours[move]["name"]}
        self.emit(EVERYONE, "play", "{@seat} plays {card}.", played)
        seat = (seat + 1) % self.players
        if len(self.trick) == self.players:  # and so `seat` is the one that led
            seat = (seat + self.trick.index(max(self.trick))) % self.players
            self.taken[seat] += self.trick
            self.trick = []
            self.emit(EVERYONE, "trick", "{@seat} takes the trick.", {"seat": seat})
        self.acting = only(seat)
        if not self.hands[seat]:
            most = max(map(len, self.taken))
            self.finish(sum(only(n) for n, cards in enumerate(self.taken) if len(cards) == most))

    def _command(self, seat: i64, verb: str, rest: str) -> None:
        if verb != "concede":
            return super()._command(seat, verb, rest)
        self.emit(EVERYONE, "concede", "{@seat} concedes.", {"seat": seat})
        return self.finish(only(self.players) - 1 - only(seat))

    def _why_not(self, seat: i64, move: i64) -> str:
        return "That card is not in your hand."

    def _notation(self, seat: i64, move: i64) -> str:
        return f"play {self.hours[move]['key']}"

    def _parse(self, seat: i64, text: str) -> int:
        texts = [self._notation(seat, move) for move in range(self.move_count())]
        if text not in texts:
            raise MalformedMove(f"There is {unknown('move', text, texts)}")
        return texts.index(text)

    def _label(self, seat: i64, move: i64) -> str:
        return f"Play {self.hours[move]['name']}"

    def _view(self, viewer: i64) -> View:
        hand = [] if viewer == SPECTATOR else self.hands[viewer]
        return {
            "hand": [self.hours[card].copy() for card in hand],
            "trick": [self.hours[card].copy() for card in self.trick],
            "tricks": [len(cards) // self.players for cards in self.taken],
        }

    def secrets(self) -> Json:
        return {"hands": [list(hand) for hand in self.hands], "deck": list(self.deck)}

    def components(self) -> list[str]:
        places = [self.deck, self.trick, *self.hands, *self.taken]
        return [self.hours[card]["key"] for place in places for card in place]

    def _copy(self, chance: Chance) -> "HighHourState":
        twin = HighHourState(self.hours, self.players, chance)
        twin.deck, twin.trick = list(self.deck), list(self.trick)
        twin.hands = [list(hand) for hand in self.hands]
        twin.taken = [list(cards) for cards in self.taken]
        return twin

    def _redeal(self, seat: i64) -> None:
        sizes = {other: len(hand) for other, hand in enumerate(self.hands) if other != seat}
        # Sorted, so that the new deal owes nothing to the true one.
        self.deck = sorted(self.deck + [card for other in sizes for card in self.hands[other]])
        self.deal(sizes)

    def deal(self, sizes: Mapping[int, int]) -> None:
        self.chance.shuffle(self.deck)
        for seat, size in sizes.items():
            self.hands[seat] = sorted(self.deck.pop() for _ in range(size))
