"""What every game's text for a language model shares: its rules' layout, the log and the moves."""

import json
from collections.abc import Iterable, Mapping
from itertools import islice

from chronotable.kernel.events import includes
from chronotable.kernel.state import State
from chronotable.kernel.templates import sentence, told

RECENT_EVENTS = 40


def rulebook(source: str, numbers: Mapping[str, object]) -> str:
    """A board's rules.json, which the page's Rules dialog shows too, with its slots filled."""
    rules = json.loads(source)
    terms = [f"{term}: {meaning}" for term, meaning in rules["glossary"].items()]
    parts = {**rules["passages"], "Glossary": terms}
    return joined(section(title, lines) for title, lines in parts.items()).format_map(numbers)


def section(title: str, lines: Iterable[object]) -> str:
    """Lines that are empty, False or None are left out, and so is a section with no others."""
    kept = [" ".join(str(line).split()) for line in lines if line]
    return "\n".join([f"## {title}", *kept]) if kept else ""


def joined(sections: Iterable[str]) -> str:
    return "\n\n".join(filter(None, sections))


def sentences(*parts: object) -> str:
    """The parts that are not empty, False or None, on one line."""
    return " ".join(str(part) for part in parts if part)


def listed(things: Iterable[str], otherwise: str = "none") -> str:
    return ", ".join(things) or otherwise


def names_at(state: State) -> list[str]:
    return [state.name_of(seat) for seat in range(state.players)]


def recent_events(state: State, seat: int) -> str:
    """They are counted after the secret ones are dropped, so that their number tells nothing."""
    shown = (event for event in reversed(state.events or []) if includes(event.audience, seat))
    names = names_at(state)
    lines = [sentence(told(event), names) for event in islice(shown, RECENT_EVENTS)]
    return section("Recent events, oldest first", reversed(lines))


def legal_moves(state: State, seat: int) -> str:
    moves = state.legal_moves(seat)
    lines = [f"`{state.notation(seat, move)}`: {state.label(seat, move)}" for move in moves]
    if moves and state.takes_text(seat):
        lines.append("`answer TEXT`: Answer the puzzle, with your answer in place of TEXT")
    return section("Your legal moves", lines)
