"""The one source of dice and shuffles."""

from typing import Any, Final

from mypy_extensions import i64

from chronotable.kernel.errors import BadRecord

_WORD: Final = 0xFFFFFFFF
_GOLDEN: Final = 0x9E3779B9

Outcome = int | list[int]
"""What chance decided: the number drawn, or the order that a shuffle gave."""


def mix(digest: i64, value: i64) -> i64:
    """Folds a value into a 32-bit digest. The multipliers are under 2**31, so i64 never wraps."""
    word = (digest + (value & _WORD) + _GOLDEN) & _WORD
    word = ((word ^ (word >> 16)) * 0x21F0AAAD) & _WORD
    word = ((word ^ (word >> 15)) * 0x735A2D97) & _WORD
    return word ^ (word >> 15)


def _rotate(word: i64, bits: i64) -> i64:
    return ((word << bits) | (word >> (32 - bits))) & _WORD


class Chance:
    """A xoshiro128** generator that can write its outcomes down, or read them back instead.

    Four 32-bit words give the same numbers compiled and uncompiled, and a seed too large to search.
    """

    def __init__(self, a: i64, b: i64, c: i64, d: i64) -> None:
        self._a = a
        self._b = b
        self._c = c
        self._d = d
        self.noted: list[Outcome] | None = None
        self.script: list[Outcome] | None = None

    def __getnewargs__(self) -> tuple[object, ...]:
        return self._a, self._b, self._c, self._d

    def words(self) -> list[int]:
        """The generator's state. Whoever has it knows every future card and die."""
        return [self._a, self._b, self._c, self._d]

    def copy(self) -> "Chance":
        return Chance(self._a, self._b, self._c, self._d)

    def below(self, bound: i64) -> i64:
        """A number from 0 to bound - 1."""
        if self.script is not None:
            scripted = self._read_script()
            if not isinstance(scripted, int) or not 0 <= scripted < bound:
                raise BadRecord(f"the record has {scripted} for a draw of one in {bound}")
            return scripted
        number = self._draw(bound)
        if self.noted is not None:
            self.noted.append(number)
        return number

    def fraction(self) -> float:
        """A number in [0, 1), for bots and sampling. It is never logged, so rules use `below`."""
        return float(self._next()) / 4294967296.0

    def shuffle(self, items: list[int]) -> None:
        if self.script is None and self.noted is None:
            self._permute(items)
            return
        order = list(range(len(items)))
        if self.script is not None:
            scripted = self._read_script()
            if not isinstance(scripted, list) or sorted(scripted) != order:
                raise BadRecord(f"the record has {scripted} for a shuffle of {len(items)} cards")
            order = scripted
        elif self.noted is not None:
            self._permute(order)
            self.noted.append(order)
        items[:] = [items[index] for index in order]

    def _read_script(self) -> Outcome:
        if not self.script:
            raise BadRecord("the record lacks the result of a die or a shuffle")
        return self.script.pop(0)

    def _permute(self, items: list[Any]) -> None:
        """With `Any`, compiled code moves the numbers without unboxing them."""
        last: i64 = len(items) - 1
        while last > 0:
            other = self._draw(last + 1)
            items[last], items[other] = items[other], items[last]
            last -= 1

    def _draw(self, bound: i64) -> i64:
        return (self._next() * bound) >> 32

    def _next(self) -> i64:
        result = (_rotate((self._b * 5) & _WORD, 7) * 9) & _WORD
        carry = (self._b << 9) & _WORD
        self._c ^= self._a
        self._d ^= self._b
        self._b ^= self._c
        self._a ^= self._d
        self._c ^= carry
        self._d = _rotate(self._d, 11)
        return result


def seeded(seed: int, stream: i64 = 0) -> Chance:
    """A generator for the low 128 bits of a seed. Different streams of a seed are unrelated."""
    a = mix(mix(0, stream), seed & _WORD)
    b = mix(a, (seed >> 32) & _WORD)
    c = mix(b, (seed >> 64) & _WORD)
    d = mix(c, (seed >> 96) & _WORD)
    # The first outputs come from the second word, so it must depend on the whole seed.
    return Chance(a, d, b, c)
