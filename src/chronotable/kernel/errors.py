"""Errors whose message is written for the user who caused them."""

from collections.abc import Iterable
from difflib import get_close_matches

_MOST_LISTED = 13
_LONGEST_QUOTE = 60


class ChronotableError(Exception):
    """Bad input. Nothing has changed, and the message names the cause."""

    code = "error"


class IllegalMove(ChronotableError, ValueError):
    """The rules do not allow this move or command now."""

    code = "illegal_move"


class MalformedMove(IllegalMove):
    """The text is not a move or command of this game at all."""

    code = "malformed_move"


class BadOption(ChronotableError, ValueError):
    """An unknown game, bot, pack or option, or a value that it cannot take."""

    code = "bad_option"


class BadPack(ChronotableError, ValueError):
    """A pack that cannot be read. The message has a line for each problem."""

    code = "bad_pack"


class BadRecord(ChronotableError, ValueError):
    """A saved game that cannot be read or does not replay."""

    code = "bad_record"


class Advised(str):
    """A message that keeps its cause and its suggestion, for those who show them apart."""

    cause: str
    suggestion: str


def advised(cause: str, suggestion: str, *, is_obvious: bool = False) -> Advised:
    """An obvious suggestion is shown only where suggestions have a place of their own."""
    return _reading(cause if is_obvious else f"{cause}; {suggestion}", cause, suggestion)


def prefixed(words: str, message: str) -> str:
    if isinstance(message, Advised):
        return _reading(words + message, words + message.cause, message.suggestion)
    return words + message


def message_of(error: Exception) -> str:
    """As `str(error)`, but what is Advised stays so."""
    return error.args[0] if error.args and isinstance(error.args[0], Advised) else str(error)


def _reading(text: str, cause: str, suggestion: str) -> Advised:
    message = Advised(text)
    message.cause, message.suggestion = cause, suggestion
    return message


def quoted(text: object) -> str:
    """A user's input, cut to a length that suits a message."""
    whole = str(text)
    return repr(whole if len(whole) <= _LONGEST_QUOTE else whole[:_LONGEST_QUOTE] + "…")


def unknown(kind: str, name: object, known: Iterable[str]) -> str:
    """The message for a name that does not exist, with the likeliest fix."""
    names = {each.lower(): each for each in known}
    message = f"no {kind} {quoted(name)}"
    if close := get_close_matches(str(name)[:_LONGEST_QUOTE].lower(), names, n=1):
        return advised(message, f"did you mean '{names[close[0]]}'?")
    listed = list(names.values())
    if len(listed) > _MOST_LISTED:
        listed = [*listed[:3], "…", listed[-1]]
    return advised(message, f"choose from {', '.join(listed)}") if listed else message
