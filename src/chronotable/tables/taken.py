"""The steps of the game in play, which reopening and undoing replay."""

from chronotable.kernel.steps import Step
from chronotable.tables.entries import StepFields
from chronotable.tables.json_list import JsonList

_NOBODY = 255  # made the set-up


class Taken:
    def __init__(self) -> None:
        self._steps = JsonList()
        self._movers = bytearray()
        self._free = bytearray()
        self._generators = JsonList()

    def __len__(self) -> int:
        return len(self._movers)

    def add(self, entry: StepFields) -> None:
        step = entry["step"]
        self._steps.append({**step, "events": ()})
        self._movers.append(step.get("seat", _NOBODY))
        self._free.append(entry["free"])
        self._generators.append(entry.get("generator"))

    def keep_first(self, count: int) -> None:
        self._steps.keep_first(count)
        self._generators.keep_first(count)
        del self._movers[count:], self._free[count:]

    def steps(self, start: int = 0, stop: int | None = None) -> list[Step]:
        """Without their events."""
        return self._steps.between(start, len(self) if stop is None else stop)

    def generator_after(self, count: int) -> list[int]:
        """The chance generator's words once so many steps were taken."""
        words: list[int] = next(filter(None, reversed(self._generators.between(0, count))))
        return words

    def is_last_free(self, seat: int) -> bool:
        return self._movers[-1] == seat and bool(self._free[-1])

    def last_of(self, seat: int, among: int) -> int:
        """The number of the seat's last step among so many latest ones, or else 0."""
        return max(0, self._movers.rfind(seat, -among))
