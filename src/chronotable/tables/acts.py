"""What can be done at a table. Each act checks, and gives a Change or None; none alters it."""

import secrets
from dataclasses import asdict, replace

from chronotable.kernel import steps
from chronotable.kernel.errors import quoted
from chronotable.kernel.events import Json, who
from chronotable.kernel.state import State, seed_from
from chronotable.kernel.steps import Step
from chronotable.packs.record import MOST_STEPS
from chronotable.tables.errors import BadRequest, BadToken, NotNow, StalePrompt, TooMany
from chronotable.tables.history import news
from chronotable.tables.seats import Seat, hashed, one_line, tidy_name
from chronotable.tables.table import Change, LoadedGame, Table

LONGEST_CHAT = 500


def move(table: Table, seat: int, prompt: str, text: str) -> Change | None:
    key = f"{seat} prompt {prompt}"
    if prompt != table.prompt_id(seat):
        if table.history.answered.get(key) == text:
            return None
        why = "The game is over." if table.state.is_over else "That prompt is not open to you now."
        raise StalePrompt(why)
    _require_room(table)
    state, step = steps.make_move(table.state, seat, text)
    return _stepped(table, state, step, {"request": [key, text]})


def command(table: Table, seat: int, text: str, request: str | None) -> Change | None:
    text = one_line(text)
    if _is_repeat(table, seat, request, text):
        return None
    _require_room(table)
    try:
        state, step = steps.give_command(table.state, seat, text)
    except ValueError:
        last = table.history.taken[-1].step
        if request is None and (last.get("seat"), last.get("command")) == (seat, text):
            return None  # with no id to tell by, a command that cannot be given twice was a repeat
        raise
    return _stepped(table, state, step, _noting(seat, request, text))


def chat(table: Table, seat: int, text: str, request: str | None) -> Change | None:
    text = one_line(text)
    if not 0 < len(text) <= LONGEST_CHAT:
        raise BadRequest(f"A message has 1 to {LONGEST_CHAT} characters.")
    if _is_repeat(table, seat, request, text):
        return None
    if not table.state.may_speak(seat):
        raise NotNow("The rules keep you silent now.")
    line = news("chat", who(seat) + ": {message}", seat=seat, message=text)
    return Change({"kind": "chat", "news": line, **_noting(seat, request, text)})


def join(table: Table, invite: str) -> int:
    """The seat that an invite would take."""
    if hashed(invite) != table.history.invite_hash:
        raise BadToken("This invite is not for this table.")
    for number, seat in enumerate(table.history.seats):
        if seat.kind == "open":
            return number
    raise NotNow("Every seat is taken. You can watch, or ask the host to free one.")


def hand_over(table: Table, number: int, seat: Seat) -> Change:
    old = table.history.seats[number]
    if seat.kind == "open":
        text = "The host opens seat {seat}, which was {old}'s."
    elif old.kind == "open":
        text = "{new} takes seat {seat}."
    else:
        text = "The host hands {old}'s seat to {new}."
    new = f"{seat.name} ({seat.level} bot)" if seat.level else seat.name
    return _seated(number, seat, news("seat", text, seat=number + 1, old=old.name, new=new))


def rename(table: Table, number: int, name: str) -> Change | None:
    seat, name = table.history.seats[number], tidy_name(name)
    if not name:
        raise BadRequest("A name needs at least one character.")
    if name == seat.name:
        return None
    if not table.state.may_speak(number):
        raise NotNow("The rules keep you silent now, and a new name could say something.")
    line = news("seat", "{old} is now called {new}.", old=seat.name, new=name)
    return _seated(number, replace(seat, name=name), line)


def begin(version: int, loaded: LoadedGame, pack_name: str, seed: int | None) -> Change:
    """A new game, as the entry with this version."""
    state, step = steps.set_up(loaded.game, seed_from(seed))
    entry = {
        "kind": "begin",
        "terms": asdict(loaded.game.terms),
        "pack_name": pack_name,
        # Bots of a seeded table repeat their games too.
        "bot_seed": secrets.randbits(62) if seed is None else seed % (1 << 62),
        "result": None,
        **step_fields(state, step, asked_afresh(state, version)),
    }
    return Change(entry, state, loaded)


def next_game(table: Table, loaded: LoadedGame, pack_name: str) -> Change:
    if not may_replace(table):
        raise NotNow("Finish or concede this game before starting another.")
    history = table.history
    seed = None if history.seed is None else history.seed + history.round
    change = begin(history.version + 1, loaded, pack_name, seed)
    if table.state.is_over:
        change.entry["result"] = table.state.result()
    return change


def may_replace(table: Table) -> bool:
    return table.state.is_over or table.state.is_untouched()


def step_fields(state: State, step: Step, asked: list[int | None], free: bool = False) -> Json:
    return {"step": step, "generator": state.chance.words(), "free": free, "asked": asked}


def asked_afresh(state: State, version: int) -> list[int | None]:
    return [version if state.owes(seat) else None for seat in range(state.players)]


def _stepped(table: Table, state: State, step: Step, more: Json) -> Change:
    """A prompt outlives other seats' moves, so that simultaneous answers all count."""
    asked = asked_afresh(state, table.history.version + 1)
    for seat, issued in enumerate(table.history.asked):
        is_pending = issued is not None and not ("move" in step and step["seat"] == seat)
        if is_pending and state.owes(seat) and state.topic(seat) == table.state.topic(seat):
            asked[seat] = issued
    free = not step["chance"] and not state.revealed
    return Change({"kind": "step", **step_fields(state, step, asked, free), **more}, state)


def _seated(number: int, seat: Seat, line: Json) -> Change:
    return Change({"kind": "seat", "seat": number, "now": asdict(seat), "news": line})


def _noting(seat: int, request: str | None, text: str) -> Json:
    return {} if request is None else {"request": [f"{seat} id {request}", text]}


def _is_repeat(table: Table, seat: int, request: str | None, text: str) -> bool:
    before = None if request is None else table.history.answered.get(f"{seat} id {request}")
    if before not in (None, text):
        raise BadRequest(f"The id {quoted(request)} was already used for another request.")
    return before is not None


def _require_room(table: Table) -> None:
    if len(table.history.taken) > MOST_STEPS:
        raise TooMany(f"A game has at most {MOST_STEPS:,} moves. Start a new table.")
