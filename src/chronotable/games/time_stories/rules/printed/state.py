"""A printed scenario in progress, behind the kernel's interface."""

from mypy_extensions import i64

from chronotable.games.time_stories.printed_types import View
from chronotable.games.time_stories.rules.printed import commands, moves, play
from chronotable.games.time_stories.rules.printed.tabletop import Tabletop
from chronotable.games.time_stories.rules.printed.view import view_of
from chronotable.kernel.chance import Chance
from chronotable.kernel.errors import MalformedMove, unknown
from chronotable.kernel.events import Json
from chronotable.kernel.state import State


class PrintedState(Tabletop):
    """The players talk across a table, so there are no votes: every seat may always act for all."""

    def move_count(self) -> int:
        return len(moves.TEXTS)

    def _legal_moves(self, seat: i64) -> list[int]:
        return [move for move in range(len(moves.TEXTS)) if not moves.objection(self, move)]

    def _apply(self, seat: i64, move: i64) -> None:
        moves.make(self, move)
        play.reintegrate(self)

    def _command(self, seat: i64, verb: str, rest: str) -> None:
        commands.command(self, seat, verb, rest)
        play.reintegrate(self)

    def _why_not(self, seat: i64, move: i64) -> str:
        return moves.objection(self, move)

    def _notation(self, seat: i64, move: i64) -> str:
        return moves.TEXTS[move]

    def _parse(self, seat: i64, text: str) -> int:
        if text not in moves.TEXTS:
            raise MalformedMove(f"There is {unknown('move', text, moves.TEXTS)}")
        return moves.TEXTS.index(text)

    def _label(self, seat: i64, move: i64) -> str:
        return moves.label(self, move)

    def topic(self, seat: i64) -> str:
        # Two phones that both press "Spend 1 TU" spend one, while two agents' actions both count.
        return str(self.turn)

    def _view(self, viewer: i64) -> View:
        return view_of(self)

    def result(self) -> Json:
        return {"returns": self.returns, "runs": len(self.past) + 1}

    def secrets(self) -> Json:
        return {}

    def components(self) -> list[str]:
        return [f"receptacle {number}" for number in range(len(self.receptacles))]

    def _copy(self, chance: Chance) -> State:
        twin = PrintedState(self.players, chance, None)
        self.copy_into(twin)
        return twin

    def _redeal(self, seat: i64) -> None:
        """Nothing is hidden but the dice to come."""
