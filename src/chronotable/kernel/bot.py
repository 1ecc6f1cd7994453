"""Players that cannot peek: a bot decides from a Knowledge, never from the true state."""

from collections.abc import Hashable
from functools import cached_property
from typing import TYPE_CHECKING, SupportsIndex, final

from chronotable.kernel import prose
from chronotable.kernel.chance import Chance, mix, seeded
from chronotable.kernel.errors import BadOption, IllegalMove
from chronotable.kernel.events import Json
from chronotable.kernel.state import State, seed_from

if TYPE_CHECKING:
    from chronotable.kernel.arrays import Observation
    from chronotable.kernel.game import Game


class Knowledge:
    """All that one seat knows at one decision."""

    def __init__(self, state: State, seat: int, seed: int, game: "Game | None" = None) -> None:
        self.__state = state
        self.__game = game
        self.seat = seat
        self.moves = state.legal_moves(seat)
        # Seeded by the knowledge itself, so a bot needs no state and never repeats its luck.
        self.chance: Chance = seeded(
            seed, mix(mix(state.fingerprint(seat), state.moves_made), seat)
        )

    @cached_property
    def view(self) -> Json:
        return self.__state.view(self.seat)

    def sample(self) -> State:
        """A world that fits what the seat knows. Each call draws another."""
        seed = self.chance.below(1 << 30) << 30 | self.chance.below(1 << 30)
        return self.__state.resample(self.seat, seed)

    def notation(self, move: int) -> str:
        return self.__state.notation(self.seat, move)

    def observe(self) -> "Observation":
        """The observation and the action mask that an environment would give this seat."""
        from chronotable.kernel.arrays import observe  # NumPy is an extra

        return observe(self._require_game().observer, self.__state, self.seat, self.moves)

    def describe(self) -> str:
        """The situation, the recent events and the legal moves, as text for a language model."""
        state, names = self.__state, prose.names_at(self.__state)
        return prose.joined(
            [
                f"You are {names[self.seat]}. In turn, the players are: {prose.listed(names)}.",
                self._require_game().describe_view(self.view, names),
                prose.recent_events(state, self.seat),
                prose.legal_moves(state, self.seat),
            ]
        )

    def _require_game(self) -> "Game":
        if self.__game is None:
            raise BadOption("this Knowledge was made without its game; Bot.choose supplies it")
        return self.__game


class Bot:
    """Subclasses write `decide`, and keep nothing between calls."""

    # Multiplies the iterations of a bot that searches. Live tables raise it, unless they are busy.
    effort: float = 1
    # Set for a hint: the bot speaks for a person, and so leaves nothing to people.
    is_adviser: bool = False
    # The cheap level that plays at a live table in this one's place, once this one has failed.
    stand_in: str = "easy"
    # Set by a batch in which this bot has every seat: it need not play as a person could follow.
    among_own_kind: bool = False

    def __init__(self, game: "Game", seed: SupportsIndex | None = None) -> None:
        self.game = game
        self.seed = seed_from(seed)

    @final
    def choose(self, state: State, seat: SupportsIndex) -> int:
        """A legal move. The same knowledge and the same seed give the same move."""
        if not self.game.could_be(state):
            game = self.game
            raise BadOption(f"this bot plays {game.name} for {game.players}; that state is not it")
        if not state.legal_moves(seat):
            raise IllegalMove(f"Seat {seat} owes no decision.")
        return self.decide(Knowledge(state, int(seat), self.seed, self.game))

    def decide(self, known: Knowledge) -> int:
        raise NotImplementedError

    def convention(self) -> str:
        """How this bot plays, for the people who share its table."""
        return ""

    def briefing(self, view: Json) -> Json | None:
        """The plan that this bot shows its partners, from the spectators' view alone.

        A table asks at the start of a game and when the topic changes. It may take some seconds.
        """
        return None

    def briefing_topic(self, view: Json) -> Hashable:
        """All in the spectators' view that the briefing depends on. It must be quick."""
        return None

    def command_for(self, briefing: Json, view: Json) -> str:
        """A command that sets the table up for the briefing, if one is wanted."""
        return ""

    def debriefing(self, state: State, seat: int) -> list[str]:
        """Once the game is over: why this bot left its plan, a sentence for each time."""
        return []

    def reason(self, known: Knowledge, move: int) -> str:
        """Why `decide` chose this move, in one short sentence for a hint."""
        return ""

    def instead(self, known: Knowledge) -> str:
        """For a hint: what a person should do that is no listed move, such as type an answer."""
        return ""


def advise(bot: Bot, state: State, seat: int) -> tuple[int, str, str]:
    """A hint: the move that the bot would make for a person, its reason, and anything better."""
    bot.is_adviser = True
    move = bot.choose(state, seat)
    known = Knowledge(state, seat, bot.seed, bot.game)
    return move, bot.reason(known, move), bot.instead(known)


class RandomBot(Bot):
    def decide(self, known: Knowledge) -> int:
        return known.moves[known.chance.below(len(known.moves))]

    def convention(self) -> str:
        return "I play any legal move."
