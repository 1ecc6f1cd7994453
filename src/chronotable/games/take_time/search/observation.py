"""An attempt as a learner sees it. The layout is the same for every clock."""

import json
from typing import Final

from mypy_extensions import i64, mypyc_attr

from chronotable.games.take_time.content.icons import ON_A_SEGMENT, ON_THE_CLOCK
from chronotable.games.take_time.rules.attempt import Attempt
from chronotable.games.take_time.rules.cards import (
    CARDS,
    COLOURS,
    NONE,
    SEGMENTS,
    VALUES,
    clockwise,
    colour_of,
    short_name,
    value_of,
)
from chronotable.games.take_time.rules.clock import Clock
from chronotable.games.take_time.rules.knowledge import backs_seen, values_seen
from chronotable.kernel.observation import Axis, Cells, Observer, numbered
from chronotable.kernel.state import State

_PHASES: Final = ["discussion", "who-starts", "placement", "hand-over", "over"]
_OVER: Final = 4
# The layout is fixed, and has no cell for this rule. It shows in the legal moves, and in `bird`.
_UNMARKED: Final = "loose-bird"
_RULES: Final = {form: kind for form, kind in ON_THE_CLOCK.items() if kind != _UNMARKED}
_MOST_HELD: Final = 6
_LARGEST_NUMBER: Final = 99


@mypyc_attr(serializable=True)
class AttemptObserver(Observer):
    def __init__(self, clock: Clock, players: i64) -> None:
        # Each seat looks and may wait; each card is at most given and then placed.
        super().__init__(players, 2 * players + 2 * CARDS)
        field, player = self.field, self.each_player
        card = Axis("card", [short_name(each) for each in range(CARDS)])
        colour, segment = Axis("colour", list(COLOURS)), numbered("segment", SEGMENTS)
        place, turn = numbered("place", _MOST_HELD), numbered("turn", CARDS)

        self.phase = field("phase", "The phase", [Axis("phase", _PHASES)])
        self.looked = field("looked", "Who has looked at their cards", [player])
        self.current = field("current", "Whose turn it is", [player])
        self.allowance = field("allowance", "Face-up cards that the team has left", [], CARDS)
        self.hand = field("hand", "Your cards, once you have looked", [card])
        self.order = field("hand_order", "Their values, from left to right", [place], VALUES)
        self.backs = field("backs", "The colours in each hand", [player, place, colour])
        self.late = field("late", "Cards not yet picked up", [player, colour], 2)
        self.undealt = field("undealt", "Cards in the draw pile", [], CARDS)
        self.next_draw = field("next_draw", "Its top card's colour, if it can be drawn", [colour])
        self.given = field("given", "The colour of the card being handed over", [colour])
        self.given_value = field("given_value", "Its value, or 0 if you do not know it", [], VALUES)
        self.given_up = field("given_up", "Whether it is face up", [])

        self.known = field("piles", "The placed cards that you know", [segment, card])
        self.unknown = field("unknown", "The other placed cards", [segment, colour], VALUES)
        self.sizes = field("pile_sizes", "The cards at each segment", [segment], CARDS)
        self.sums = field("pile_sums", "The sum of those you know", [segment], _LARGEST_NUMBER)
        self.by = field("turn_player", "Whose card each turn placed", [turn, player])
        self.to = field("turn_segment", "Where it went", [turn, segment])
        self.colours = field("turn_colour", "Its colour", [turn, colour])
        self.values = field("turn_value", "Its value, or 0 if you do not know it", [turn], VALUES)
        self.up = field("turn_up", "Whether it is face up", [turn])

        self.after_hand = field("after_hand", "The segment just after the Hand", [segment])
        self.hand_placed = field("hand_placed", "Whether somebody has placed a loose Hand", [])
        self.second_hand = field("second_hand", "Where the Second Hand points", [segment])
        self.bird = field("bird", "Where the Sand Bird is", [segment])
        self.crossings = field("crossings", "How often it has crossed the Hand", [], CARDS)
        self.dial = field("dial", "The segment that the dial's column 1 lies at", [segment])
        self._print_icons(clock)

    def _print_icons(self, clock: Clock) -> None:
        """The icons never change, so they go on the blank once."""
        field, column, number = self.field, numbered("column", SEGMENTS), numbered("number", 2)
        loose = field("loose_hand", "Whether the team places the Hand", [])
        rule, counted_rule = _icon_axes("rule", _RULES)
        rules = field("rules", "The icons of the whole clock, tokens included", [rule])
        rule_numbers = field(
            "rule_numbers", "The numbers on those icons", [counted_rule, number], _LARGEST_NUMBER
        )
        icon, counted_icon = _icon_axes("icon", ON_A_SEGMENT)
        icons = field("icons", "The icons on each column of the dial", [column, icon])
        icon_numbers = field(
            "icon_numbers",
            "The numbers on those icons (on the last, if a column has two of a kind)",
            [column, counted_icon, number],
            _LARGEST_NUMBER,
        )
        cells = Cells()
        cells.begin(self.blank)
        loose.put(cells, i64(clock.loose_hand))
        for each in json.loads(clock.picture)["icons"]:
            kind, at = each["kind"], each["column"]
            if kind == _UNMARKED:
                continue
            if at is None:
                rules.mark(cells, rule.labels.index(kind))
            else:
                icons.mark(cells, at - 1, icon.labels.index(kind))
            for place, value in enumerate(each["numbers"]):
                if at is None:
                    rule_numbers.put(cells, value, counted_rule.labels.index(kind), place)
                else:
                    icon_numbers.put(cells, value, at - 1, counted_icon.labels.index(kind), place)
        self.blank = cells.values.getvalue()

    def write(self, cells: Cells, state: State, seat: i64) -> None:
        assert isinstance(state, Attempt)
        seen, face = values_seen(state, seat), state.face
        self.phase.mark(cells, _OVER if state.is_revealed() else state.phase)
        self.current.mark(cells, NONE if state.is_over else self.ahead(seat, state.current))
        self.allowance.put(cells, state.allowance)
        self.undealt.put(cells, CARDS - state.dealt)
        if backs_seen(state) > state.dealt:
            self.next_draw.mark(cells, colour_of(state.deck[state.dealt]))
        if state.given != NONE:
            self.given.mark(cells, colour_of(state.deck[state.given]))
            self.given_value.put(cells, _value_seen(state, state.given, seen))
            self.given_up.put(cells, state.shown >> state.given & 1)
        self.after_hand.mark(cells, face.hand)
        self.hand_placed.put(cells, i64(state.hand_placed))
        self.second_hand.mark(cells, face.second_hand)
        self.bird.mark(cells, face.bird)
        self.crossings.put(cells, face.crossings)
        self.dial.mark(cells, clockwise(0, face.dial))
        self._write_hands(cells, state, seat, seen)
        self._write_piles(cells, state, seat, seen)

    def _write_hands(self, cells: Cells, attempt: Attempt, seat: i64, seen: i64) -> None:
        for owner in range(self.players):
            player = self.ahead(seat, owner)
            self.looked.put(cells, attempt.looked >> owner & 1, player)
            hand, place = attempt.hand_of(owner), i64(0)
            for arrival in attempt.arrivals:
                slot: i64 = arrival
                if hand >> slot & 1:
                    card: i64 = attempt.deck[slot]
                    self.backs.mark(cells, player, place, colour_of(card))
                    if owner == seat and seen >> slot & 1:
                        self.hand.mark(cells, card)
                        self.order.put(cells, value_of(card), place)
                    place += 1
        for waiting in range(attempt.dealt if attempt.late else 0):
            if attempt.late >> waiting & 1:
                holder = self.ahead(seat, attempt.owner_of(waiting))
                self.late.mark(cells, holder, colour_of(attempt.deck[waiting]))

    def _write_piles(self, cells: Cells, attempt: Attempt, seat: i64, seen: i64) -> None:
        for turn in range(i64(len(attempt.slots))):
            slot: i64 = attempt.slots[turn]
            card: i64 = attempt.deck[slot]
            segment: i64 = attempt.segments[turn]
            value = _value_seen(attempt, slot, seen)
            self.by.mark(cells, turn, self.ahead(seat, attempt.owner_of(slot)))
            self.to.mark(cells, turn, segment)
            self.colours.mark(cells, turn, colour_of(card))
            self.values.put(cells, value, turn)
            self.up.put(cells, attempt.shown >> slot & 1, turn)
            self.sizes.mark(cells, segment)
            if value:
                self.known.mark(cells, segment, card)
                self.sums.add(cells, value, segment)
            else:
                self.unknown.mark(cells, segment, colour_of(card))


def _value_seen(attempt: Attempt, slot: i64, seen: i64) -> i64:
    return value_of(attempt.deck[slot]) if seen >> slot & 1 else i64(0)


def _icon_axes(name: str, vocabulary: dict[str, str]) -> tuple[Axis, Axis]:
    """Every kind of icon, and those whose phrase holds a number, written as a capital."""
    counted = [kind for phrase, kind in vocabulary.items() if phrase != phrase.lower()]
    return Axis(name, list(vocabulary.values())), Axis(f"counted {name}", counted)
