"""Taking a move back: free until something is learned or decided, and by consent after that."""

from contextlib import suppress

from chronotable.kernel import steps
from chronotable.kernel.errors import IllegalMove
from chronotable.kernel.templates import Line, line
from chronotable.tables.acts import asked_afresh, step_entry
from chronotable.tables.entries import UndoEntry
from chronotable.tables.errors import NotNow
from chronotable.tables.table import Change, Table, restore

_FURTHEST_BACK = 60  # steps, so that one undo cannot erase much of a game
_LONGEST_GAME = 10_000  # steps. An undo replays the game, and every table waits meanwhile


def is_free(table: Table, seat: int) -> bool:
    return _is_allowed(table) and table.history.taken.is_last_free(seat)


def may_ask(table: Table, seat: int) -> bool:
    return _is_allowed(table) and not table.history.agreed and _last_step(table, seat) > 0


def undo(table: Table, seat: int, version: int | None) -> Change | None:
    """Takes back the seat's last step, or asks the other people for leave to."""
    history = table.history
    if not table.game.allows_undo:
        raise NotNow(f"Nothing can be taken back in {table.box.title}.")
    if version is not None and version < max(history.commanded, *filter(None, history.asked), 0):
        raise NotNow("The game has moved on since you asked to undo.")
    if history.agreed[:1] == [seat]:
        return None
    if is_free(table, seat):
        return _go_back(table, seat)
    if not may_ask(table, seat):
        raise NotNow("You have no move to take back now.")
    return _agree(table, [seat], line("undo", "{@seat} asks to take back a move.", seat=seat))


def answer(table: Table, seat: int, agrees: bool) -> Change | None:
    agreed = table.history.agreed
    if not agreed:
        raise NotNow("Nobody is asking to undo.")
    if seat not in (*table.voters, *agreed):
        raise NotNow("You are out of this game, so you are not asked.")
    if not agrees:
        return Change({"kind": "ask", "news": line("undo", "{@seat} says to play on.", seat=seat)})
    news = line("undo", "{@seat} agrees.", seat=seat)
    return None if seat in agreed else _agree(table, [*agreed, seat], news)


def _agree(table: Table, agreed: list[int], news: Line) -> Change:
    if set(agreed) >= set(table.voters):  # bots always agree
        return _go_back(table, agreed[0])
    return Change({"kind": "ask", "agreed": agreed, "news": news})


def _go_back(table: Table, seat: int) -> Change:
    keep = _last_step(table, seat)
    state = restore(table.game, table.history.taken, keep)
    again = {}  # by their old places
    for place, later in enumerate(table.history.taken.steps(keep + 1), keep + 1):
        if "command" in later:  # such as a friend's note
            with suppress(IllegalMove):  # unless it depended on the move
                state, step = steps.give_command(state, later["seat"], later["command"])
                again[place] = step_entry(state, step, [])
    entry: UndoEntry = {
        "kind": "undo",
        "keep": keep,
        "again": list(again.values()),
        "asked": asked_afresh(state, table.history.version + 1),
        "news": line("undo", "{@seat} takes back a move.", seat=seat, keep=keep, again=list(again)),
    }
    return Change(entry, state)


def _is_allowed(table: Table) -> bool:
    is_short = len(table.history.taken) <= _LONGEST_GAME
    return table.game.allows_undo and is_short and not table.state.is_over


def _last_step(table: Table, seat: int) -> int:
    return table.history.taken.last_of(seat, _FURTHEST_BACK)
