"""Whether an attempt can still be passed by a team that sees every card, and how."""

from collections.abc import Iterator, Sequence

from chronotable.games.take_time.rules import moves
from chronotable.games.take_time.rules.attempt import DISCUSSION, JUDGING
from chronotable.games.take_time.rules.cards import (
    CARDS,
    NONE,
    SEGMENTS,
    card_named,
    short_name,
)
from chronotable.games.take_time.rules.clock import ANY_CARD, DEALT, Clock
from chronotable.games.take_time.rules.face import Face
from chronotable.games.take_time.rules.state import TakeTimeState
from chronotable.games.take_time.search.solver import Solver
from chronotable.games.take_time.tools.judge import BadLayout
from chronotable.kernel.chance import seeded
from chronotable.kernel.errors import ChronotableError, quoted
from chronotable.kernel.state import State

MOST_STEPS = 300_000_000  # about half a minute, compiled
_HAND_SIZES = ([6, 6], [4, 4, 4], [3, 3, 3, 3])


class TooHard(ChronotableError):
    code = "too_hard"


def passing_play(state: State, steps: int = MOST_STEPS) -> list[tuple[int, str]] | None:
    """Seats and their moves, from here to a pass, or None if there is no way.

    It reads every hand and the order of the undealt cards, so it is for reviews, never for bots.
    Raises TooHard if `steps` are not enough to tell.
    """
    assert isinstance(state, TakeTimeState)
    if state.is_over:
        return [] if state.winners else None
    if state.phase == JUDGING:
        return [(seat, "kept") for seat in state.to_act]
    kept = [(seat, "kept") for seat in range(state.players) if state.face.clock.judged]
    for looks, ready in _after_looking(state):
        starters = ready.to_act if ready.current == NONE else []
        openings = [_started(ready, seat) for seat in starters] or [ready]
        solver = Solver(openings, steps)
        if (end := solver.solve()) is not None:
            start = [(end.owner_of(end.slots[0]), "start")] if starters else []
            return looks + start + list(_placements(ready, end)) + kept
        if (steps := solver.steps) < 0:
            raise TooHard("there are too many ways to lay these cards to try them all")
    return None


def _after_looking(state: TakeTimeState) -> Iterator[tuple[list[tuple[int, str]], TakeTimeState]]:
    """The end of the discussion, with each setting of the loose pieces that can matter."""
    if state.phase != DISCUSSION:
        yield [], state
        return
    first, *others = state.to_act
    faces = set()
    for move in state.legal_moves(first):
        ready = state.fork()
        looks = [(first, moves.notation(move))] + [(seat, "look") for seat in others]
        for seat, text in looks:
            ready.play(seat, text)
        face = ready.face
        hand = NONE if face.clock.hand_moves_at_resolution() else face.hand
        setting = face.second_hand, face.bird, hand
        if setting not in faces:
            faces.add(setting)
            yield looks, ready


def _started(state: TakeTimeState, seat: int) -> TakeTimeState:
    started = state.fork()
    started.apply(seat, moves.START)
    return started


def _placements(before: TakeTimeState, end: TakeTimeState) -> Iterator[tuple[int, str]]:
    for turn in range(before.face.turn, end.face.turn):
        slot, segment = end.slots[turn], end.segments[turn] + 1
        seat, card = end.owner_of(slot), short_name(end.deck[slot])
        if not end.face.clock.hand_over:
            yield seat, f"play {card} {segment} down"
            continue
        if slot != before.given:
            yield seat, f"give {card} down"
        yield (seat + 1) % end.players, f"place {segment}"


def table_for(clock: Clock, text: str, undealt: str = "") -> TakeTimeState:
    """An attempt with these cards. With '/' between hands they belong to seats."""
    hands = [_read_cards(hand) for hand in text.split("/")]
    pile = _read_cards(undealt)
    cards = [card for hand in hands for card in hand]
    for card in cards + pile:
        if (cards + pile).count(card) > 1:
            raise BadLayout(f"{short_name(card)} is given twice")
    if not cards:
        raise BadLayout("name the cards, as in 'S1 S3 L4'")
    if pile and (len(hands) == 1 or not clock.draws):
        raise BadLayout("--undealt is for hands with '/' between them, on a clock with 'draw'")
    return _one_hand(clock, cards) if len(hands) == 1 else _seated(clock, hands, pile)


def _one_hand(clock: Clock, cards: list[int]) -> TakeTimeState:
    # As in `judge`, these are all the cards that are played, and nobody holds them.
    clock.draws, clock.play_order, clock.hand_over = 0, ANY_CARD, False
    state = TakeTimeState(1, seeded(0), Face(clock), _whole_deck(cards), None)
    state.dealt = len(cards)
    state.held = state.owned[0] = (1 << len(cards)) - 1
    state.acting = 1
    return state


def _seated(clock: Clock, hands: list[list[int]], pile: list[int]) -> TakeTimeState:
    if (sizes := [len(hand) for hand in hands]) not in _HAND_SIZES:
        given = ", ".join(map(str, sizes))
        raise BadLayout(
            f"hands are two of 6 cards, three of 4 or four of 3, and these have {given}"
        )
    if clock.draws and len(pile) != CARDS - DEALT:
        raise BadLayout(
            f"clock {clock.name} draws cards, so give the other 12 with --undealt, top card first"
        )
    first = [card for hand in hands for card in hand[:4]]
    late = [card for hand in hands for card in hand[4:]]
    state = TakeTimeState(
        len(hands), seeded(0), Face(clock), _whole_deck(first + late + pile), None
    )
    state.deal(0)
    return state


def _whole_deck(top: Sequence[int]) -> list[int]:
    return [*top, *(card for card in range(CARDS) if card not in top)]


def _read_cards(text: str) -> list[int]:
    words = text.replace(",", " ").split()
    for word in words:
        if card_named(word) == NONE:
            raise BadLayout(f"{quoted(word)} is not a card: write S1 to S12 or L1 to L12")
    return [card_named(word) for word in words]


def layout_of(state: TakeTimeState) -> str:
    """The piles, with turns, as `judge` reads them."""
    piles: list[list[str]] = [[] for _ in range(SEGMENTS)]
    for turn, slot in enumerate(state.slots):
        piles[state.segments[turn]].append(f"{short_name(state.deck[slot])}@{turn + 1}")
    return " / ".join(" ".join(pile) for pile in piles)
