"""All that a seat or spectator is told. First load, update and reconnect all come through here."""

from chronotable.kernel.events import SPECTATOR, includes
from chronotable.tables import undo
from chronotable.tables.acts import may_replace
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
    viewer = SPECTATOR if seat is None else seat
    lines = history.log if after is None or is_whole else history.lines(after)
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
        "may_replace": may_replace(table),
        "id": table.id,
        "game": history.game,
        "pack": history.terms.pack,
        "round": history.round,
        "version": history.version,
        "options": history.terms.options,
        "settings": history.settings,
        "seats": [_seat(table, number, briefings) for number in range(state.players)],
        "series": table.series,
        "log": [line.shown for line in lines if includes(line.audience, viewer)],
        "log_is_whole": is_whole,
        "seconds_left": seconds_left,
        "warming_up": is_warming_up,
    }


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
    seat = table.history.seats[number]
    shown: Seat = {"name": seat.name, "kind": seat.kind}
    if seat.is_program:
        shown["program"] = True
    if seat.level:
        return {**shown, "level": seat.level, **briefings.get(seat.level, Briefed())}
    return shown
