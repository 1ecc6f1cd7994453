"""The save is a log. A step is one act, with the chance that it drew and the events it caused.

Replay reads the logged chance and never compares events, so a saved game outlives a change to
the generator or to the wording of the log.
"""

from collections.abc import Iterator, Sequence
from typing import NotRequired

from typing_extensions import TypedDict

from chronotable.kernel.chance import Outcome, seeded
from chronotable.kernel.errors import BadRecord, IllegalMove
from chronotable.kernel.events import Event
from chronotable.kernel.game import Game
from chronotable.kernel.state import State
from chronotable.kernel.templates import Told, told


class Step(TypedDict):
    """The set-up, which has no seat, or a seat's move or command."""

    seat: NotRequired[int]
    move: NotRequired[str]
    command: NotRequired[str]
    chance: list[Outcome]
    events: list[Told]


def set_up(game: Game, seed: int) -> tuple[State, Step]:
    chance = seeded(seed)
    chance.noted = []
    state = game.set_up(chance, [])
    return state, _take_notes(state)


def make_move(before: State, seat: int, text: str) -> tuple[State, Step]:
    """The state after a move, and its step. `before` is left as it was."""
    state = _listening(before)
    state.play(seat, text)
    step = _take_notes(state)
    step["seat"], step["move"] = seat, before.notation(seat, before.parse(seat, text))
    return state, step


def give_command(before: State, seat: int, text: str) -> tuple[State, Step]:
    """The state after a command, and its step. `before` is left as it was."""
    state = _listening(before)
    state.command(seat, text)
    step = _take_notes(state)
    step["seat"], step["command"] = seat, text
    return state, step


def replay(game: Game, steps: Sequence[Step]) -> State:
    """The state after these steps, of which the first is the set-up."""
    *_, state = _walk(game, steps, None)
    return state


def retell(game: Game, steps: Sequence[Step]) -> Iterator[tuple[State, Step]]:
    """Each step with its events told afresh, and the state after it, which the next changes."""
    events: list[Event] = []
    for state, step in zip(_walk(game, steps, events), steps, strict=True):
        yield state, {**step, "events": [told(event) for event in events]}
        events.clear()


def _walk(game: Game, steps: Sequence[Step], events: list[Event] | None) -> Iterator[State]:
    chance = seeded(0)
    chance.script = list(steps[0]["chance"])
    state = game.set_up(chance, events)
    _close_script(state)
    yield state
    for number, step in enumerate(steps[1:], start=1):
        try:
            redo(state, step)
        except BadRecord as error:
            raise BadRecord(f"step {number}: {error}") from error
        yield state


def redo(state: State, step: Step) -> None:
    state.chance.script = list(step["chance"])
    text = step["move"] if "move" in step else step["command"]
    try:
        (state.play if "move" in step else state.command)(step["seat"], text)
    except IllegalMove as error:
        raise BadRecord(f"seat {step['seat']} cannot play '{text}'. {error}") from error
    _close_script(state)


def _listening(before: State) -> State:
    state = before.clone()
    state.events = []
    state.chance.noted = []
    return state


def _take_notes(state: State) -> Step:
    step = Step(
        chance=state.chance.noted or [], events=[told(event) for event in state.events or []]
    )
    state.events = state.chance.noted = None
    return step


def _close_script(state: State) -> None:
    if state.chance.script:
        raise BadRecord("the record has the result of a die or shuffle that never happens")
    state.chance.script = None
