"""The bots of one game, and the messages that say which of them is at fault."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from chronotable.kernel.bot import Bot
from chronotable.kernel.errors import IllegalMove, quoted
from chronotable.kernel.game import Game
from chronotable.kernel.state import State
from chronotable.lab.entrants import Entrant, crash_report, make_bot
from chronotable.lab.errors import BotFault, NoMove

T = TypeVar("T")

_MOVES_QUOTED = 6


@dataclass(frozen=True)
class Match:
    """The deal, and the luck of each seat's bot, depend on `seed` and `number` alone."""

    game: Game
    seated: Sequence[Entrant]
    seed: int
    number: int

    @property
    def deal(self) -> int:
        return seed_for(self.seed, self.number)

    def bot(self, seat: int) -> Bot:
        try:
            return make_bot(self.game, self.seated[seat], seed_for(self.seed, self.number, seat))
        except (Exception, SystemExit) as error:
            raise BotFault(self.blame(seat, f"could not be made: {crash_report(error)}")) from error

    def let_move(self, bot: Bot, state: State, seat: int) -> int:
        """Applies the bot's move, and returns it."""
        try:
            move = bot.choose(state, seat)
        except (Exception, SystemExit) as error:
            raise NoMove(self.blame(seat, f"raised {crash_report(error)}")) from error
        try:
            state.apply(seat, move)
        except IllegalMove as error:
            legal = state.legal_moves(seat)
            some = [f"{each} ({state.notation(seat, each)})" for each in legal[:_MOVES_QUOTED]]
            listed = ", ".join(some + ["…"] * (len(legal) > _MOVES_QUOTED))
            cause = f"chose {quoted(move)}. {error} It could choose from {listed}"
            raise NoMove(self.blame(seat, cause)) from None
        return move

    def blame(self, seat: int, cause: str) -> str:
        where = f"in seat {seat} of deal {self.number}, seed {self.seed}"
        return f"{where}, the bot {self.seated[seat]} {cause}"


def until_fault(play: Callable[[int], T], numbers: range) -> tuple[list[T], BotFault | None]:
    """What was finished before a bot's fault, so that a chunk loses none of it."""
    finished: list[T] = []
    try:
        for number in numbers:
            finished.append(play(number))
    except BotFault as fault:
        return finished, fault
    return finished, None


def seed_for(*parts: int | str) -> int:
    """Unrelated seeds for different parts, so that neighbouring batches share no game."""
    return int.from_bytes(hashlib.blake2b(repr(parts).encode(), digest_size=16).digest())
