"""The 24 cards, as numbers: Solar 1 to 12 are 0 to 11, and Lunar 1 to 12 are 12 to 23."""

from typing import Final

from mypy_extensions import i64

CARDS: Final = 24
VALUES: Final = 12
SEGMENTS: Final = 6
SOLAR: Final = 0
LUNAR: Final = 1
NONE: Final = -1
COLOURS: Final = ("Solar", "Lunar")

_ONE_COLOUR: Final = (1 << VALUES) - 1


def value_of(card: i64) -> i64:
    return card + 1 if card < VALUES else card - VALUES + 1


def colour_of(card: i64) -> i64:
    return SOLAR if card < VALUES else LUNAR


def card_of(colour: i64, value: i64) -> i64:
    return colour * VALUES + value - 1


def short_name(card: i64) -> str:
    return f"{COLOURS[colour_of(card)][0]}{value_of(card)}"


def long_name(card: i64) -> str:
    return f"{COLOURS[colour_of(card)]} {value_of(card)}"


def counted(count: i64, noun: str) -> str:
    return f"{count} {noun}" + ("" if count == 1 else "s")


_BY_NAME: Final = {short_name(card): card for card in range(CARDS)}


def card_named(name: str) -> i64:
    """The card for a name such as S3 or l12, or NONE."""
    return _BY_NAME.get(name.upper(), NONE)


def values_in(cards: i64, colour: i64 = NONE) -> i64:
    """From a set of cards, one bit each, the set of values: bit 0 is value 1."""
    solar, lunar = cards & _ONE_COLOUR, cards >> VALUES
    return solar if colour == SOLAR else lunar if colour == LUNAR else solar | lunar


def size(bits: i64) -> i64:
    count: i64 = 0
    while bits:
        bits &= bits - 1
        count += 1
    return count


def lowest(values: i64) -> i64:
    """The lowest of a set of values, or 0 if it is empty."""
    return size((values & -values) - 1) + 1 if values else i64(0)


def highest(values: i64) -> i64:
    """The highest of a set of values, or 0 if it is empty."""
    value: i64 = 0
    while values >> value:
        value += 1
    return value


def distance(a: i64, b: i64) -> i64:
    return a - b if a > b else b - a


def excess(amount: i64, limit: i64) -> i64:
    return max(amount - limit, i64(0))


def clockwise(segment: i64, steps: i64) -> i64:
    return (segment + steps) % SEGMENTS


def opposite(segment: i64) -> i64:
    return clockwise(segment, SEGMENTS // 2)
