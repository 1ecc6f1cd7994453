"""What can be done at a table. Each act checks, and gives a Change or None; none alters it."""

import secrets

from chronotable.kernel import steps
from chronotable.kernel.errors import quoted
from chronotable.kernel.events import Json
from chronotable.kernel.state import State, seed_from
from chronotable.kernel.steps import Step
from chronotable.kernel.templates import Line, line
from chronotable.packs.record import MOST_STEPS
from chronotable.tables.entries import Asked, BeginEntry, ChatEntry, Request, StepEntry
from chronotable.tables.errors import BadRequest, NotNow, StalePrompt, TooMany
from chronotable.tables.seats import one_line
from chronotable.tables.table import Change, LoadedGame, Table

LONGEST_CHAT = 500


def move(
    table: Table, seat: int, prompt: str, text: str, *, timed_out: bool = False
) -> Change | None:
    key = f"{seat} prompt {prompt}"
    if prompt != table.prompt_id(seat):
        if table.history.answered.get(key) == text:
            return None
        why = "The game is over." if table.state.is_over else "That prompt is not open to you now."
        raise StalePrompt(why)
    _require_room(table)
    state, step = steps.make_move(table.state, seat, text)
    return _stepped(table, state, step, (key, text), timed_out)


def command(table: Table, seat: int, text: str, request: str | None) -> Change | None:
    text = one_line(text)
    if _is_repeat(table, seat, request, text):
        return None
    _require_room(table)
    try:
        state, step = steps.give_command(table.state, seat, text)
    except ValueError:
        last = table.history.taken.steps(len(table.history.taken) - 1)[0]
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
    said = line("chat", "{@seat}: {message}", seat=seat, message=text)
    entry: ChatEntry = {"kind": "chat", "news": said}
    if noted := _noting(seat, request, text):
        entry["request"] = noted
    return Change(entry)


def begin(
    version: int, loaded: LoadedGame, pack_name: str, seed: int | None, result: Json | None = None
) -> Change:
    """A new game, as the entry with this version."""
    state, step = steps.set_up(loaded.game, seed_from(seed))
    entry = begin_entry(version, loaded, pack_name, state, step)
    entry["result"] = result
    if seed is not None:  # bots of a seeded table repeat their games too
        entry["bot_seed"] = seed % (1 << 62)
    return Change(entry, state, loaded)


def begin_entry(
    version: int, loaded: LoadedGame, pack_name: str, state: State, step: Step
) -> BeginEntry:
    return {
        "kind": "begin",
        "terms": loaded.game.terms,
        "pack_name": pack_name,
        "bot_seed": secrets.randbits(62),
        "result": None,
        "step": step,
        "generator": state.chance.words(),
        "free": False,
        "asked": asked_afresh(state, version),
    }


def next_game(table: Table, loaded: LoadedGame, pack_name: str) -> Change:
    if not may_replace(table):
        raise NotNow("Finish or concede this game before starting another.")
    history = table.history
    seed = None if history.seed is None else history.seed + history.round
    result = table.state.result() if table.state.is_over else None
    return begin(history.version + 1, loaded, pack_name, seed, result)


def may_replace(table: Table) -> bool:
    return table.state.is_over or table.state.is_untouched()


def step_entry(state: State, step: Step, asked: Asked, free: bool = False) -> StepEntry:
    return StepEntry(kind="step", step=step, generator=state.chance.words(), free=free, asked=asked)


def asked_afresh(state: State, version: int) -> Asked:
    return [version if state.owes(seat) else None for seat in range(state.players)]


def _stepped(
    table: Table, state: State, step: Step, request: Request | None, timed_out: bool = False
) -> Change:
    """A prompt outlives other seats' moves, so that simultaneous answers all count."""
    asked = asked_afresh(state, table.history.version + 1)
    for seat, issued in enumerate(table.history.asked):
        is_pending = issued is not None and not ("move" in step and step["seat"] == seat)
        if is_pending and state.owes(seat) and state.topic(seat) == table.state.topic(seat):
            asked[seat] = issued
    free = not step["chance"] and not state.revealed
    entry = step_entry(state, step, asked, free)
    if entry["generator"] == table.state.chance.words():
        del entry["generator"]  # nothing compresses it
    if request:
        entry["request"] = request
    seat, late = step["seat"], set(table.history.late)
    if timed_out:
        entry["timed_out"] = True
        if seat not in late:
            entry["news"] = _out_of_time(table, seat)
    late = late | {seat} if timed_out else late - {seat}
    if late and table.box.is_same_turn(table.state, state):
        entry["late"] = sorted(late)
    return Change(entry, state)


def _out_of_time(table: Table, seat: int) -> Line:
    if table.history.agreed:
        text = "A bot moved for {@seat}: time ran out. That ends the request to take back a move."
        return line("timer", text, seat=seat)
    return line("timer", "A bot moved for {@seat}: time ran out.", seat=seat)


def _noting(seat: int, request: str | None, text: str) -> Request | None:
    return None if request is None else (f"{seat} id {request}", text)


def _is_repeat(table: Table, seat: int, request: str | None, text: str) -> bool:
    before = None if request is None else table.history.answered.get(f"{seat} id {request}")
    if before not in (None, text):
        raise BadRequest(f"The id {quoted(request)} was already used for another request.")
    return before is not None


def _require_room(table: Table) -> None:
    if len(table.history.taken) > MOST_STEPS:
        raise TooMany(f"A game has at most {MOST_STEPS:,} moves. Start a new table.")
