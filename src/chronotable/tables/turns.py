"""Whom a table waits for, and until when. It follows from the log, so every server agrees."""

from chronotable.packs.record import MOST_STEPS
from chronotable.tables import proposals
from chronotable.tables.table import Table

MOST_TIMEOUTS = 300  # in a row. Then everyone has gone, and the timer rests until someone plays


def _is_full(table: Table) -> bool:
    return len(table.history.taken) > MOST_STEPS or table.sizes.is_game_full


def ready_bots(table: Table) -> list[int]:
    """Bots let people go first: to start, to move the Hand, or to lead a vote."""
    if table.history.agreed or _is_full(table):
        return []
    owing = table.state.to_act
    bots = [seat for seat in owing if table.history.seats[seat].level]
    return bots if bots == owing else [seat for seat in bots if table.state.is_urgent(seat)]


def deadlines(table: Table) -> dict[int, float]:
    """By seat, the time at which a bot moves in a person's place."""
    history, seconds = table.history, table.history.settings.turn_seconds
    if not seconds or any(seat.kind == "open" for seat in history.seats):
        return {}
    if history.timeouts >= MOST_TIMEOUTS or _is_full(table):
        return {}
    # Entries are dated to the second before, so one more makes sure that nobody loses time.
    return {
        seat: history.asked_at[seat] + (0 if seat in history.late else seconds + 1)
        for seat in table.people
        if history.asked[seat] is not None
    }


def waiting(table: Table) -> dict[int, int]:
    """The people who are being asked something, each with the version at which it was asked."""
    history = table.history
    asked = [] if table.box.referees else table.people
    found = {seat: since for seat in asked if (since := history.asked[seat]) is not None}
    for seat in table.undo_awaited:
        found[seat] = max(found.get(seat, 0), history.undo_asked)
    for seat in proposals.awaited(table, table.proposal):
        found[seat] = max(found.get(seat, 0), history.proposed)
    return found
