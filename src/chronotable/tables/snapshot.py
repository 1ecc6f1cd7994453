"""All that a seat or spectator is told. First load, update and reconnect all come through here."""

from chronotable.kernel.events import SPECTATOR
from chronotable.kernel.templates import Line
from chronotable.tables import proposals, seats, undo
from chronotable.tables.acts import may_replace
from chronotable.tables.history import History
from chronotable.tables.roster import Seats
from chronotable.tables.snapshot_types import Briefed, Move, Prompt, Seat, Snapshot
from chronotable.tables.table import Table


def snapshot(
    table: Table,
    seat: int | None,
    after: int | None,
    briefings: dict[str, Briefed],
    seconds_left: float | None,
    is_warming_up: bool,
) -> Snapshot:
    """With `after`, a version that the reader already has, the log holds only newer lines."""
    history, state = table.history, table.state
    is_whole = after is None or after < history.began
    return {
        "view": state.view(seat),
        "over": state.is_over,
        "prompt": None if seat is None else _prompt(table, seat),
        "seat": seat,
        "to_act": state.to_act,
        "returns": state.returns if state.is_over else None,
        "may_speak": seat is not None and state.may_speak(seat),
        "may_undo": seat is not None and undo.is_free(table, seat),
        "may_ask_undo": seat is not None and undo.may_ask(table, seat),
        "undo_agreed": history.agreed,
        "undo_awaited": table.undo_awaited,
        "proposal": table.proposal,
        "proposal_awaited": proposals.awaited(table, table.proposal),
        "host_seat": history.roster.host_seat,
        "may_replace": may_replace(table),
        "id": table.id,
        "game": history.game,
        "pack": history.terms.pack,
        "round": history.round,
        "version": history.version,
        "options": history.terms.options,
        "settings": history.settings,
        "seats": [_seat(table, number, briefings) for number in range(state.players)],
        "signatures": history.signatures.under(table.box.writings(state)),
        "series": table.series,
        "log": _log(history, seat, 0 if after is None or is_whole else after),
        "log_is_whole": is_whole,
        "seconds_left": seconds_left,
        "warming_up": is_warming_up,
    }


def described(seat: seats.Seat) -> Seat:
    shown: Seat = {"name": seat.name, "kind": seat.kind}
    if seat.is_program:
        shown["program"] = True
    return {**shown, "level": seat.level} if seat.level else shown


def names_then(then: Seats, now: Seats) -> list[str] | None:
    """The seats' earlier names, if they differ. An open seat goes by whoever came to take it."""
    if then is now:
        return None
    names = [(new if old.kind == "open" else old).name for old, new in zip(then, now, strict=True)]
    return None if names == [seat.name for seat in now] else names


def _log(history: History, seat: int | None, after: int) -> list[Line]:
    lines = history.log.read(SPECTATOR if seat is None else seat, after)
    reseated, now = history.seatings[-1]
    for version, line in lines:
        if version < reseated and (names := names_then(history.seats_at(version), now)):
            line["names"] = names
    return [line for _, line in lines]


def _prompt(table: Table, seat: int) -> Prompt | None:
    issued = table.prompt_id(seat)
    if issued is None:
        return None
    state = table.named_state()
    moves: list[Move] = [
        {"move": state.notation(seat, move), "label": state.label(seat, move)}
        for move in state.legal_moves(seat)
    ]
    prompt: Prompt = {"id": issued, "moves": moves}
    if state.takes_text(seat):
        prompt["text"] = True
    return prompt


def _seat(table: Table, number: int, briefings: dict[str, Briefed]) -> Seat:
    seat, former = table.history.seats[number], table.history.roster.former.get(number)
    shown = described(seat)
    if former:
        shown["was"] = former.name
    return {**shown, **briefings.get(seat.level, Briefed())} if seat.level else shown
