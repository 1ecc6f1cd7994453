"""How large one table may grow, which bounds what reopening, saving and reviewing it take."""

from chronotable.tables.errors import TooMany

GAME_BYTES = 32_000_000
LASTING_BYTES = 16_000_000
_LASTING = frozenset(["open", "seat", "host", "invite", "begin", "chat"])
_LEAST_FOR_A_SEAT = 8_000  # so 2,000 changes at most, since every log line is matched to one


class Sizes:
    """In bytes of JSON: the entries of the game in play, and those that outlast every game."""

    def __init__(self) -> None:
        self.game = 0
        self.lasting = 0

    def add(self, kind: str, size: int) -> None:
        if kind == "begin":
            self.game = 0
        if kind in _LASTING:
            self.lasting += max(size, _LEAST_FOR_A_SEAT) if kind == "seat" else size
        else:
            self.game += size

    @property
    def is_game_full(self) -> bool:
        return self.game >= GAME_BYTES

    def require_room(self, kind: str) -> None:
        if kind in _LASTING and self.lasting >= LASTING_BYTES:
            raise TooMany(
                "This table holds all the games, chat and changes of seat that one can. "
                "Finish this game, save it, and open the file for a new table."
            )
        if kind not in _LASTING and self.is_game_full:
            raise TooMany(f"A game holds at most {GAME_BYTES // 10**6} MB. Start a new table.")
