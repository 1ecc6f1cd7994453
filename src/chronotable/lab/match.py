"""One game between bots, with a bot's fault laid at its own door."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

import orjson

from chronotable.kernel import steps
from chronotable.kernel.bot import Bot
from chronotable.kernel.errors import IllegalMove, quoted
from chronotable.kernel.game import Game
from chronotable.kernel.state import State
from chronotable.lab.entrants import Entrant, crash_report, make_bot
from chronotable.lab.errors import BotFault
from chronotable.packs.pack import Pack
from chronotable.packs.record import Record

T = TypeVar("T")

_MOVES_QUOTED = 6


@dataclass(frozen=True)
class Match:
    """The deal, and the luck of each seat's bot, depend on `seed` and `number` alone."""

    game: Game
    seated: Sequence[Entrant]
    seed: int
    number: int

    def play(self, lines: list[bytes] | None = None, pack: Pack | None = None) -> State:
        """Plays to the end. Given the game's pack, it adds its record to `lines`."""
        bots = [self.bot(seat) for seat in range(self.game.players)]
        deal = seed_for(self.seed, self.number)
        if lines is None or pack is None:
            state = self.game.start(deal)
            while not state.is_over:
                self.let_move(bots, state)
            return state
        state, step = steps.set_up(self.game, deal)
        log = [step]
        while not state.is_over:
            seat = state.to_act[0]
            text = state.notation(seat, self.let_move(bots, state.clone()))
            state, step = steps.make_move(state, seat, text)
            log.append(step)
        record = Record(self.game.terms, pack, [str(entrant) for entrant in self.seated], log)
        outcome = {"returns": state.returns, "truncated": state.is_truncated}
        line = outcome | record.to_json()
        del line["layers"]  # whoever writes the file adds them once
        lines.append(orjson.dumps(line, option=orjson.OPT_APPEND_NEWLINE))
        return state

    def bot(self, seat: int) -> Bot:
        try:
            return make_bot(self.game, self.seated[seat], seed_for(self.seed, self.number, seat))
        except (Exception, SystemExit) as error:
            raise self._fault(seat, f"could not be made: {crash_report(error)}") from error

    def let_move(self, bots: Sequence[Bot], state: State) -> int:
        """Has the first seat that owes a decision make it."""
        seat = state.to_act[0]
        try:
            move = bots[seat].choose(state, seat)
        except (Exception, SystemExit) as error:
            raise self._fault(seat, f"raised {crash_report(error)}") from error
        try:
            state.apply(seat, move)
        except IllegalMove as error:
            legal = state.legal_moves(seat)
            some = [f"{each} ({state.notation(seat, each)})" for each in legal[:_MOVES_QUOTED]]
            listed = ", ".join(some + ["…"] * (len(legal) > _MOVES_QUOTED))
            cause = f"chose {quoted(move)}. {error} It could choose from {listed}"
            raise self._fault(seat, cause) from None
        return move

    def _fault(self, seat: int, cause: str) -> BotFault:
        where = f"in seat {seat} of deal {self.number}, seed {self.seed}"
        return BotFault(f"{where}, the bot {self.seated[seat]} {cause}")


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
