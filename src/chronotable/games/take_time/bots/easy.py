"""A bot that follows one short convention, which people can follow too."""

from collections.abc import Hashable

from chronotable.games.take_time.bots.normal import hand_command
from chronotable.games.take_time.bots.shape import SegmentTarget, aims, awkwardness, plays_low_first
from chronotable.games.take_time.rules import moves
from chronotable.games.take_time.rules.cards import (
    CARDS,
    COLOURS,
    NONE,
    SEGMENTS,
    VALUES,
    colour_of,
    value_of,
)
from chronotable.games.take_time.rules.clock import DEALT
from chronotable.kernel.bot import Bot, Knowledge
from chronotable.kernel.events import Json

# Costs, in the unit of "one value away from the segment's usual card".
_BREAKS_AN_ICON = 20.0
_OVERFILLS = 12.0
_OUT_OF_TURN = 0.8
_WORTH_SHOWING = 1.5


class EasyBot(Bot):
    def convention(self) -> str:
        return (
            "I play my highest card first, two cards to a segment: 11 and 12 just before the Hand, "
            "then 9 and 10, and so on down to 1 and 2 just after it. If a segment is full, I take "
            "the nearest with room. I bend this for icons and pinned targets, and show a card "
            "when it is not what you would expect."
        )

    def briefing_topic(self, view: Json) -> Hashable:
        return _best_hand(view), tuple(pin["target"] for pin in view["plan"]), view["dial"]

    def command_for(self, briefing: Json, view: Json) -> str:
        return hand_command(briefing, view)

    def briefing(self, view: Json) -> Json:
        hand = _best_hand(view)
        low_first = plays_low_first(view)
        text = f"Start if you hold a {1 if low_first else VALUES}"
        if view["clock"]["loose_hand"]:
            text += f", and put the Hand before segment {hand + 1}"
        text += f". Play {'low' if low_first else 'high'} cards first, each where its value is "
        text += "charted, or at the nearest segment with room."
        return {
            "text": text,
            "hand": hand + 1 if view["clock"]["loose_hand"] else None,
            "segments": [
                aim.charted(pin["target"])
                for aim, pin in zip(aims(view, hand), view["plan"], strict=True)
            ],
        }

    def decide(self, known: Knowledge) -> int:
        view = known.view
        if view["phase"] == "judging":
            return moves.KEPT
        if view["phase"] == "discussion":
            look = moves.look(_best_hand(view), NONE)
            return look if look in known.moves and not view["hand_placed"] else moves.LOOK
        if view["phase"] == "who-starts":
            values = [card["value"] for card in view["seats"][known.seat]["hand"]]
            leads = min(values) <= 1 if plays_low_first(view) else max(values) >= VALUES
            return moves.START if leads or moves.WAIT not in known.moves else moves.WAIT
        reading = _Reading(view)
        if view["phase"] == "hand-over":
            given = view["given"]
            value = given["value"] or reading.next_value()
            return min(
                known.moves, key=lambda m: reading.cost(given["colour"], value, m - moves.PLACE)
            )
        return _play(known, reading)


def _best_hand(view: Json) -> int:
    """A loose Hand goes where it suits the icons, unless the team has already settled it."""
    is_settled = view["hand_placed"] or any(pin["target"] is not None for pin in view["plan"])
    if is_settled or not view["hand_may_move"]:
        return int(view["hand"]) - 1
    return min(range(SEGMENTS), key=lambda hand: awkwardness(view, hand))


def _play(known: Knowledge, reading: "_Reading") -> int:
    cards = sorted({moves.card_in(move) for move in known.moves})
    sign = -1 if plays_low_first(known.view) else 1

    def cost(choice: tuple[int, int]) -> float:
        card, at = choice
        value = int(value_of(card))
        return reading.cost(COLOURS[colour_of(card)][0], value, at) - sign * _OUT_OF_TURN * value

    card, at = min(((card, at) for card in cards for at in reading.open), key=cost)
    up = known.view["allowance"] > 0
    up &= abs(int(value_of(card)) - reading.aims[at].value) >= _WORTH_SHOWING
    play = moves.play(card, up, at)
    return play if play in known.moves else moves.give(card, up)


class _Reading:
    """The table as the convention reads it: a hidden card is its segment's usual one."""

    def __init__(self, view: Json) -> None:
        self.view = view
        self.aims = aims(view, _best_hand(view))
        self.piles: list[list[Json]] = [segment["cards"] for segment in view["segments"]]
        self.open = [at for at in range(SEGMENTS) if not view["segments"][at]["blocked"]]
        self.placed = sum(map(len, self.piles))
        self.left = CARDS - view["undealt"] - self.placed

    def next_value(self) -> float:
        """The likeliest value of a card that a partner hands over face down."""
        done = min(self.placed, DEALT - 1)
        return done + 1 if plays_low_first(self.view) else VALUES - done

    def cost(self, colour: str, value: float, at: int) -> float:
        aim, pile = self.aims[at], self.piles[at]
        room = aim.count - len(pile)
        cost = abs(value - self._wanted_value(at)) + _OVERFILLS * max(0, 1 - room)
        if pile and self.left <= sum(not other for other in self.piles):
            cost += _BREAKS_AN_ICON
        return cost + self._icon_cost(aim, pile, colour, value) + self._bird_cost(at)

    def _wanted_value(self, at: int) -> float:
        aim, pile = self.aims[at], self.piles[at]
        pinned = self.view["plan"][at]["target"]
        total = aim.wanted_total() if pinned is None else pinned
        if total is None:
            return aim.value
        so_far: float = sum(card["value"] or total / aim.count for card in pile)
        return (total - so_far) / max(1, aim.count - len(pile))

    def _icon_cost(self, aim: SegmentTarget, pile: list[Json], colour: str, value: float) -> float:
        cost = 0.0
        for icon in aim.icons:
            kind, _, detail = icon["kind"].partition("-")
            suits = detail in ("", "both") or detail[0].upper() == colour
            if kind == "no":
                cost += _BREAKS_AN_ICON * (icon["numbers"][0] <= value <= icon["numbers"][1])
            elif kind == "only":
                repeats = any(card["colour"] == colour for card in pile)
                cost += _BREAKS_AN_ICON * (repeats or not suits)
            elif kind == "cards":
                cost += _BREAKS_AN_ICON * (len(pile) >= aim.count)
            elif kind in ("highest", "lowest") and suits:
                cost -= 3 * (value >= VALUES - 1 if kind == "highest" else value <= 2)
            elif kind == "last" and self.left > 1:
                cost += _OVERFILLS * (len(pile) + 1 >= aim.count)
            elif kind in ("draw", "turn"):
                cost += _OVERFILLS * bool(pile)
        return cost

    def _bird_cost(self, at: int) -> float:
        """Where the bird must cross, a card that sends it on its way is worth a worse fit."""
        flight = self.view["segments"][at]["flight"]
        needs = [i["numbers"][0] for i in self.view["clock"]["icons"] if i["kind"] == "must-cross"]
        if not flight or not needs or self.view["crossings"] >= needs[0]:
            return 0.0
        return -6.0 if flight["crosses"] else -4.0 * (flight["steps"] > 0)
