"""Moves as they are listed, in machine words."""

from typing import Final

from librt.vecs import append, pop, vec
from mypy_extensions import i64

_USUAL_MOST: Final = 24


class MoveList:
    """It keeps its room when cleared, which is quicker than a new list for each decision."""

    def __init__(self) -> None:
        self.count: i64 = 0
        self._moves = vec[i64](capacity=_USUAL_MOST)

    def __reduce__(self) -> tuple[type["MoveList"], tuple[()]]:
        """It pickles empty, and a war lists its moves again."""
        return MoveList, ()

    def clear(self) -> None:
        self.count = 0

    def add(self, move: i64) -> None:
        if self.count < len(self._moves):
            self._moves[self.count] = move
        else:
            self._moves = append(self._moves, move)
        self.count += 1

    def has(self, move: i64) -> bool:
        place: i64 = 0
        while place < self.count and self._moves[place] != move:
            place += 1
        return place < self.count

    def to_list(self) -> list[int]:
        while len(self._moves) > self.count:  # a few at most, which is quicker than a slice
            self._moves, _ = pop(self._moves)
        return list(self._moves)
