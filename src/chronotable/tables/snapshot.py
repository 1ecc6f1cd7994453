"""All that a seat or spectator is told. First load, update and reconnect all come through here."""

from functools import lru_cache
from typing import Any

import orjson

from chronotable.kernel.events import SPECTATOR, includes
from chronotable.tables import proposals, seats, undo
from chronotable.tables.acts import may_replace
from chronotable.tables.encoding import encode
from chronotable.tables.history import History
from chronotable.tables.log import Logged
from chronotable.tables.roster import Seats
from chronotable.tables.snapshot_types import Briefed, Move, Prompt, Seat, Snapshot
from chronotable.tables.table import Table

_written: Any = orjson.Fragment  # stands for the value that its JSON holds


def snapshot(
    table: Table,
    seat: int | None,
    after: int | None,
    briefings: dict[str, Briefed],
    debriefings: dict[int, list[str]],
    seconds_left: float | None,
    is_warming_up: bool,
) -> bytes:
    """As JSON. With `after`, a version that the reader has, the log holds only newer lines."""
    history, state = table.history, table.state
    since = after if after is not None and after >= history.began else None
    common, lines = _common(table, history.version, since)
    viewer = SPECTATOR if seat is None else seat
    log = b",".join([line for _, audience, line in lines if includes(audience, viewer)])
    shown = common.copy()
    shown["view"], shown["log"] = state.view(seat), _written(b"[%b]" % log)
    shown["seconds_left"], shown["warming_up"] = seconds_left, is_warming_up
    if briefings or debriefings:
        shown["seats"] = [
            _briefed(each, briefings, debriefings.get(number))
            for number, each in enumerate(common["seats"])
        ]
    if seat is not None:
        shown["seat"], shown["prompt"] = seat, _prompt(table, seat)
        shown["may_speak"] = state.may_speak(seat)
        shown["may_undo"] = undo.is_free(table, seat)
        shown["may_ask_undo"] = undo.may_ask(table, seat)
    return encode(shown)


@lru_cache(maxsize=1)  # a table's readers are told one after another
def _common(table: Table, version: int, since: int | None) -> tuple[Snapshot, list[Logged]]:
    """What is the same for every reader, and the lines of the log that some may read."""
    history, state = table.history, table.state
    common: Snapshot = {
        "view": {},
        "over": state.is_over,
        "prompt": None,
        "seat": None,
        "to_act": state.to_act,
        "returns": state.returns if state.is_over else None,
        "may_speak": False,
        "may_undo": False,
        "may_ask_undo": False,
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
        "version": version,
        "options": history.terms.options,
        "settings": history.settings,
        "seats": [_seat(history, number) for number in range(state.players)],
        "signatures": history.signatures.under(table.box.writings(state)),
        "series": table.series,
        "log": [],
        "log_is_whole": since is None,
        "seconds_left": None,
        "warming_up": False,
    }
    return common, _log(history, since or 0)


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


def _log(history: History, after: int) -> list[Logged]:
    lines = history.log.since(after)
    reseated, now = history.seatings[-1]
    for place, (version, audience, line) in enumerate(lines):
        if version < reseated and (names := names_then(history.seats_at(version), now)):
            lines[place] = version, audience, encode({**orjson.loads(line), "names": names})
    return lines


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


def _seat(history: History, number: int) -> Seat:
    shown = described(history.seats[number])
    if former := history.roster.former.get(number):
        shown["was"] = former.name
    return shown


def _briefed(seat: Seat, briefings: dict[str, Briefed], debriefing: list[str] | None) -> Seat:
    shown: Seat = {**seat, **briefings.get(seat.get("level", ""), Briefed())}
    return {**shown, "debriefing": debriefing} if debriefing else shown
