"""Plays a batch's games. A researcher's bot that crashes, hangs or cheats concedes that game."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import orjson

from chronotable.kernel import steps
from chronotable.kernel.game import Game
from chronotable.kernel.state import State
from chronotable.lab.entrants import Entrant
from chronotable.lab.errors import NoMove
from chronotable.lab.match import Match
from chronotable.lab.own_bots import (
    CONCEDE,
    Act,
    InProcessOfTheirOwn,
    NoAnswer,
    OwnBots,
    Question,
)
from chronotable.packs.pack import Pack
from chronotable.packs.record import Record

MOVE_SECONDS = 60.0


@dataclass
class Forfeited:
    """How many games a bot forfeited, and why it lost the first."""

    games: int
    first: str


Forfeits = dict[str, Forfeited]
"""By the bot's name."""


def add_forfeits(total: Forfeits, later: Forfeits) -> None:
    for name, forfeited in later.items():
        total.setdefault(name, Forfeited(0, forfeited.first)).games += forfeited.games


class Played(NamedTuple):
    state: State
    forfeits: Forfeits
    record: bytes
    """A line of JSON without the pack's files, if records are wanted."""


class Referee:
    """It keeps records if it is given the pack. With 0 `move_seconds`, all bots run in-process."""

    def __init__(
        self, game: Game, bots: Sequence[Entrant], seed: int, pack: Pack | None, move_seconds: float
    ) -> None:
        self._game, self._bots, self._seed, self._pack = game, bots, seed, pack
        own = OwnBots(game, bots, seed)
        self._own = InProcessOfTheirOwn(own, move_seconds) if move_seconds else own

    def play(self, seating: Sequence[int], number: int) -> Played:
        """`seating` has, for each seat, its bot's place in the list."""
        match = Match(self._game, [self._bots[index] for index in seating], self._seed, number)
        ours = {
            seat: match.bot(seat) for seat, it in enumerate(match.seated) if isinstance(it, str)
        }
        for bot in ours.values():
            bot.among_own_kind = len(set(match.seated)) == 1
        state = self._game.start(match.deal)
        acts: list[Act] = []
        forfeits: Forfeits = {}
        told = 0  # how many of the acts the researchers' bots have followed
        while not state.is_over:
            seat = state.to_act[0]
            if seat in ours:
                acts.append((seat, match.let_move(ours[seat], state, seat)))
                continue
            try:
                move = self._ask(match, seat, Question(seating, number, acts[told:], not told))
            except NoMove as fault:
                state.command(seat, CONCEDE)
                forfeits.setdefault(str(match.seated[seat]), Forfeited(1, str(fault)))
                acts.append((seat, None))
                told = 0
            else:
                state.apply(seat, move)
                acts.append((seat, move))
                told = len(acts)
        return Played(state, forfeits, _record(match, acts, self._pack) if self._pack else b"")

    def _ask(self, match: Match, seat: int, question: Question) -> int:
        try:
            return self._own.answer(question)
        except NoAnswer as cause:
            raise NoMove(match.blame(seat, str(cause))) from None


def _record(match: Match, acts: Sequence[Act], pack: Pack) -> bytes:
    state, step = steps.set_up(match.game, match.deal)
    log = [step]
    for seat, move in acts:
        if move is None:
            state, step = steps.give_command(state, seat, CONCEDE)
        else:
            state, step = steps.make_move(state, seat, state.notation(seat, move))
        log.append(step)
    record = Record(match.game.terms, pack, [str(entrant) for entrant in match.seated], log)
    line = {"returns": state.returns, "truncated": state.is_truncated} | record.to_json()
    del line["layers"]  # whoever writes the file adds them once
    return orjson.dumps(line, option=orjson.OPT_APPEND_NEWLINE)
