"""High Hour: the smallest whole game, to be read at a sitting and copied.

Each player is dealt a secret hand of hours. In turn, each plays one. The highest takes the
trick, and its player leads the next. The most tricks win.
"""

from collections.abc import Mapping
from typing import ClassVar

from pydantic import Field
from typing_extensions import TypedDict

from chronotable.box import Box
from chronotable.kernel.bot import Bot, Knowledge, RandomBot
from chronotable.kernel.chance import Chance
from chronotable.kernel.errors import MalformedMove, unknown
from chronotable.kernel.events import EVERYONE, SPECTATOR, Event, Json, only
from chronotable.kernel.game import Game, Terms
from chronotable.kernel.state import State
from chronotable.packs.model import Content, Model, Slug


class HourPack(Content):
    hours: dict[Slug, str] = Field(min_length=24, max_length=100)
    """The cards' keys and names, lowest first."""


class Options(Model):
    hand: int = Field(default=6, ge=1, le=6)


class Hour(TypedDict):
    """A card."""

    key: str
    name: str
    rank: int
    """The higher rank takes the trick."""


class View(TypedDict):
    """What a seat knows of a game of High Hour."""

    hand: list[Hour]
    trick: list[Hour]
    """The cards on the table, in the order in which they were played."""
    tricks: list[int]
    """How many each seat has taken."""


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

    def move_count(self) -> int:
        return len(self.hours)

    def _legal_moves(self, seat: int) -> list[int]:
        return list(self.hands[seat])

    def _apply(self, seat: int, move: int) -> None:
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

    def _command(self, seat: int, verb: str, rest: str) -> None:
        if verb != "concede":
            return super()._command(seat, verb, rest)
        self.emit(EVERYONE, "concede", "{@seat} concedes.", {"seat": seat})
        return self.finish(only(self.players) - 1 - only(seat))

    def _why_not(self, seat: int, move: int) -> str:
        return "That card is not in your hand."

    def _notation(self, seat: int, move: int) -> str:
        return f"play {self.hours[move]['key']}"

    def _parse(self, seat: int, text: str) -> int:
        texts = [self._notation(seat, move) for move in range(self.move_count())]
        if text not in texts:
            raise MalformedMove(f"There is {unknown('move', text, texts)}")
        return texts.index(text)

    def _label(self, seat: int, move: int) -> str:
        return f"Play {self.hours[move]['name']}"

    def _view(self, viewer: int) -> View:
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

    def _redeal(self, seat: int) -> None:
        sizes = {other: len(hand) for other, hand in enumerate(self.hands) if other != seat}
        # Sorted, so that the new deal owes nothing to the true one.
        self.deck = sorted(self.deck + [card for other in sizes for card in self.hands[other]])
        self.deal(sizes)

    def deal(self, sizes: Mapping[int, int]) -> None:
        self.chance.shuffle(self.deck)
        for seat, size in sizes.items():
            self.hands[seat] = sorted(self.deck.pop() for _ in range(size))


class EasyBot(Bot):
    def decide(self, known: Knowledge) -> int:
        return max(known.moves)


class NormalBot(Bot):
    def decide(self, known: Knowledge) -> int:
        to_beat = max((hour["rank"] for hour in known.view["trick"]), default=-1)
        return min([move for move in known.moves if move > to_beat] or known.moves)


class HighHour(Game):
    bots: ClassVar[Mapping[str, type[Bot]]] = {
        "random": RandomBot,
        "easy": EasyBot,
        "normal": NormalBot,
    }

    def __init__(self, terms: Terms, hours: list[Hour], hand: int) -> None:
        super().__init__(terms)
        self.hours = hours
        self.hand = hand

    def set_up(self, chance: Chance, events: list[Event] | None) -> State:
        state = HighHourState(self.hours, self.players, chance, events)
        state.deal(dict.fromkeys(range(self.players), self.hand))
        state.emit(EVERYONE, "deal", "Each player gets {hand:a card/# cards}.", {"hand": self.hand})
        state.acting = only(0)
        return state


class HighHourBox(Box[HourPack, Options]):
    name = "example"
    title = "High Hour"
    tagline = "The latest hour takes the trick."
    minutes = "1 to 2"
    player_counts = range(2, 5)
    default_players = 2
    default_pack = "hours"
    content_model = HourPack
    options_model = Options
    game_class = HighHour
    view_type = View

    def build(self, terms: Terms, content: HourPack, options: Options) -> Game:
        names = enumerate(content.hours.items())
        hours = [Hour(key=key, name=name, rank=rank) for rank, (key, name) in names]
        return HighHour(terms, hours, options.hand)


BOX = HighHourBox()
