"""Sets up an attempt with a chosen deal, and with cards already round the clock."""

import re
from typing import Annotated, Any, NamedTuple

from pydantic import AfterValidator, BeforeValidator, Field, field_validator

from chronotable.games.take_time.rules.attempt import FIRST_CARDS
from chronotable.games.take_time.rules.cards import CARDS, NONE, card_named, short_name
from chronotable.games.take_time.rules.clock import DEALT, Clock
from chronotable.games.take_time.rules.face import Face
from chronotable.games.take_time.rules.state import TakeTimeState
from chronotable.kernel.chance import Chance
from chronotable.kernel.errors import BadOption, IllegalMove, advised, quoted
from chronotable.kernel.events import Event
from chronotable.packs.model import Model, Several


class _Placing(NamedTuple):
    card: str
    segment: str
    face: str


def _joined(value: Any) -> Any:
    return " ".join(map(str, value)) if isinstance(value, list) else value


def _cards(text: str) -> str:
    names = text.replace(",", " ").upper().split()
    for name in names:
        if card_named(name) == NONE:
            raise ValueError(advised(f"no card {quoted(name)}", "write S1 to S12 or L1 to L12"))
    return " ".join(names)


def _placing(text: str) -> _Placing:
    match = re.fullmatch(r"(\w+) +at +([1-6])(?: +(up|down))?", text.strip().lower())
    if not match:
        raise ValueError(f"a placed card is written 'S3 at 4' or 'S3 at 4 up', not {quoted(text)}")
    return _Placing(_cards(match[1]), match[2], match[3] or "down")


Cards = Annotated[str, BeforeValidator(_joined), Field(max_length=200), AfterValidator(_cards)]


class Position(Model):
    """Options are public, so a position hides nothing."""

    hands: list[Cards] = Field(default_factory=list, max_length=4)
    """Each seat's cards as dealt, placed ones included. What is left out is dealt at random."""
    placed: Several[str] = Field(default_factory=list, max_length=DEALT - 1)
    """In the order played, such as 'S3 at 4 up'. The first card's owner started."""
    hand: int | None = Field(default=None, ge=1, le=6)
    """The segment just after a loose Hand."""

    @field_validator("placed")
    @classmethod
    def _well_written(cls, placed: list[str]) -> list[str]:
        return ["{} at {} {}".format(*_placing(each)) for each in placed]


def arrange(
    clock: Clock,
    position: Position,
    players: int,
    bonus: int,
    chance: Chance,
    events: list[Event] | None,
) -> TakeTimeState:
    """Raises BadOption for a position that the rules could not lead to."""
    state = TakeTimeState(players, chance, Face(clock), _deck(position, players, chance), events)
    state.deal(bonus)
    try:
        if position.hand:
            state.command(0, f"hand {position.hand}")
        for placing in map(_placing, position.placed):
            _place(state, placing)
    except IllegalMove as error:
        raise BadOption(f"position: after {state.face.turn} placed, {error}") from None
    if state.is_over:
        raise BadOption("position: it leaves no legal move")
    state.moves_made = 0
    return state


def _deck(position: Position, players: int, chance: Chance) -> list[int]:
    size = DEALT // players
    hands = [[card_named(name) for name in hand.split()] for hand in position.hands]
    given = [card for hand in hands for card in hand]
    if len(hands) > players or any(len(hand) > size for hand in hands):
        raise BadOption(f"position: this table has {players} hands of {size} cards")
    if twice := [card for card in given if given.count(card) > 1]:
        raise BadOption(f"position: {short_name(twice[0])} is dealt twice")
    for placing in map(_placing, position.placed):
        if card_named(placing.card) not in given:
            raise BadOption(f"position: {placing.card} is placed, so it must be in one of 'hands'")
    if position.placed and sum(map(len, hands)) < DEALT:
        raise BadOption("position: with 'placed', give every hand in full")
    rest = [card for card in range(CARDS) if card not in given]
    chance.shuffle(rest)
    hands += [[] for _ in range(players - len(hands))]
    for hand in hands:
        hand += [rest.pop() for _ in range(size - len(hand))]
    first = [card for hand in hands for card in hand[:FIRST_CARDS]]
    return first + [card for hand in hands for card in hand[FIRST_CARDS:]] + rest


def _place(state: TakeTimeState, placing: _Placing) -> None:
    owner = state.owner_of(state.slot_of(card_named(placing.card)))
    if state.current == NONE:
        for seat in state.to_act:
            state.play(seat, "look")
        state.play(owner, "start")
    if owner != state.current:
        raise IllegalMove(f"seat {state.current} is to play, and {placing.card} is not theirs.")
    if state.face.clock.hand_over:
        state.play(owner, f"give {placing.card} {placing.face}")
        state.play(state.to_act[0], f"place {placing.segment}")
    else:
        state.play(owner, "play {} {} {}".format(*placing))
