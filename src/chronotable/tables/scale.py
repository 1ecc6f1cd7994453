"""Weighs what is held in memory, where several holders may share one part, such as a pack."""

from collections import Counter
from collections.abc import Hashable, Mapping

from chronotable.tables.table import LoadedGame

Parts = Mapping[Hashable, int]
"""Estimated bytes, by what they belong to."""

_GAME_SHARE = 5  # a game takes up to a fifth as much as the pack's text does once it is read


def parts_of(loaded: LoadedGame) -> Parts:
    pack = loaded.pack
    return {pack: pack.text_bytes + pack.read_bytes, loaded.game: pack.read_bytes // _GAME_SHARE}


class Scale:
    def __init__(self) -> None:
        self.total = 0
        self._holders: Counter[Hashable] = Counter()

    def add(self, parts: Parts) -> None:
        self.total += self.extra(parts)
        self._holders.update(parts.keys())

    def remove(self, parts: Parts) -> None:
        for part, size in parts.items():
            self._holders[part] -= 1
            if not self._holders[part]:
                del self._holders[part]
                self.total -= size

    def extra(self, parts: Parts) -> int:
        """What these would add."""
        return sum(size for part, size in parts.items() if part not in self._holders)
