"""A bot that follows the plan on the dial, and thinks a little about where to leave it."""

from collections.abc import Hashable

from chronotable.games.take_time.base_game import BaseGame
from chronotable.games.take_time.bots import reasons
from chronotable.games.take_time.bots.briefing import briefing_of
from chronotable.games.take_time.bots.plan import Plan
from chronotable.games.take_time.bots.plan_sources import (
    NO_PINS,
    Setting,
    deep_plan_for,
    plan_for,
)
from chronotable.games.take_time.bots.race import best_option
from chronotable.games.take_time.rules import moves
from chronotable.games.take_time.rules.attempt import DISCUSSION, WHO_STARTS
from chronotable.games.take_time.rules.cards import NONE, SEGMENTS
from chronotable.games.take_time.rules.clock import SECOND_HAND_STARTS
from chronotable.games.take_time.rules.state import TakeTimeState
from chronotable.games.take_time.search.ghosts import Ghosts
from chronotable.games.take_time.search.lookahead import Lookahead
from chronotable.kernel.bot import Bot, Knowledge
from chronotable.kernel.events import Json
from chronotable.kernel.state import State, is_compiled

_MOST_EFFORT = 3  # so that a table's bots stay cheap
_QUICK_HINT = 1_500  # turns, while somebody waits on an engine that is not compiled


class NormalBot(Bot):
    game: BaseGame
    # Cards placed in imagination for one decision, under the shared plan and under the deep one.
    turns = 400
    deep_turns = 0

    def convention(self) -> str:
        return (
            "I follow the ghost cards on the dial, and take your face-down card to be near the "
            "ghost that it covers. I leave the plan when another move passes more of the deals "
            "that I imagine. Move the Hand or pin a target, and I work the plan out again."
        )

    def briefing_topic(self, view: Json) -> Hashable:
        turn = sum(len(segment["cards"]) for segment in view["segments"])
        return self._setting(
            view["hand"] - 1,
            view["hand_placed"] or not view["hand_may_move"],
            NONE if view["second_hand"] is None else (view["second_hand"] - 1 - turn) % SEGMENTS,
            NONE if view["bird_put"] is None else view["bird_put"] - 1,
            [NONE if pin["target"] is None else pin["target"] for pin in view["plan"]],
        )

    def briefing(self, view: Json) -> Json | None:
        setting = self.briefing_topic(view)
        assert isinstance(setting, Setting)
        if self._goes_deep(setting):
            return None
        plan = plan_for(self.game.clock, self.game.players, setting)
        why = "rehearsal is switched off" if is_compiled() else "the engine is not compiled"
        caveat = "" if plan.is_rehearsed else f" (unrehearsed, as {why}: this is our nearest plan)"
        [face] = setting._replace(hand=plan.hand).faces(self.game.clock)
        return briefing_of(plan, face, caveat)

    def command_for(self, briefing: Json, view: Json) -> str:
        return hand_command(briefing, view)

    def decide(self, known: Knowledge) -> int:
        if len(known.moves) == 1:
            return known.moves[0]
        world = imagine(known)
        if self._goes_deep(self._setting_of(world)):
            return self._decide_deeply(known, world)
        if world.phase == DISCUSSION:
            return _look(known, world, self.plan(world).hand)
        return best_option(self.lookahead(known, world), self._budget(self.turns)).move

    def reason(self, known: Knowledge, move: int) -> str:
        if move == moves.KEPT:
            return "I cannot read that rule, so it is for you to judge."
        world = imagine(known)
        if world.phase == DISCUSSION:
            return "The plan is on the dial, and there is nothing more to settle."
        if self._goes_deep(self._setting_of(world)):
            return "This is how we bots play the clock among ourselves."
        return reasons.for_move(self.lookahead(known, world), move)

    def debriefing(self, state: State, seat: int) -> list[str]:
        assert isinstance(state, TakeTimeState)
        told = []
        for before, move in reasons.cards_chosen(state, seat):
            known = Knowledge(before, seat, self.seed, self.game)
            told.append(reasons.for_departure(self.lookahead(known, imagine(known)), move))
        return [sentence for sentence in told if sentence]

    def plan(self, world: TakeTimeState) -> Plan:
        return plan_for(self.game.clock, self.game.players, self._setting_of(world))

    def lookahead(self, known: Knowledge, world: TakeTimeState) -> Lookahead:
        plan = self.plan(world)
        if self.game.clock.loose_hand:
            world.face.hand = plan.hand  # if it lies elsewhere, it may still move at resolution
        pins = [NONE if at in plan.unmet else pin for at, pin in enumerate(world.plan.targets)]
        return Lookahead(
            plan.on_dial(), plan.hand, plan.weights, pins, world, known.seat, known.chance
        )

    def _decide_deeply(self, known: Knowledge, world: TakeTimeState) -> int:
        plan = deep_plan_for(self.game.clock, self.game.players, self._setting_of(world))
        if world.phase == DISCUSSION:
            return _look(known, world, plan.hand)
        pins, seat = list(NO_PINS), known.seat
        lookahead = Lookahead(Ghosts(), plan.hand, plan.weights, pins, world, seat, known.chance)
        if world.phase == WHO_STARTS:
            return moves.START if lookahead.starts() else moves.WAIT
        return best_option(lookahead, self._budget(self.deep_turns)).move

    def _budget(self, turns: int) -> int:
        turns = round(turns * min(self.effort, _MOST_EFFORT))
        return min(turns, _QUICK_HINT) if self.is_adviser and not is_compiled() else turns

    def _goes_deep(self, setting: Setting) -> bool:
        return self.among_own_kind and setting.pins == NO_PINS

    def _setting_of(self, world: TakeTimeState) -> Setting:
        start = world.face.rewound()
        is_settled = world.hand_placed or not world.hand_may_move()
        return self._setting(
            start.hand, is_settled, start.second_hand, start.chosen_start, world.plan.targets
        )

    def _setting(
        self, hand: int, is_settled: bool, second_hand: int, bird: int, pins: list[int]
    ) -> Setting:
        # A Hand that nobody has touched leaves the plan free, as long as it can still be moved.
        wanted = hand if self.game.clock.loose_hand and is_settled else None
        second_hand = NONE if second_hand == NONE else second_hand % SECOND_HAND_STARTS
        return Setting(wanted, second_hand, bird, tuple(pins))


def hand_command(briefing: Json, view: Json) -> str:
    """Puts a loose Hand where the plan has it, unless somebody has placed it."""
    return f"hand {briefing['hand']}" if view["may_put_hand"] and not view["hand_placed"] else ""


def imagine(known: Knowledge) -> TakeTimeState:
    world = known.sample()
    assert isinstance(world, TakeTimeState)
    return world


def _look(known: Knowledge, world: TakeTimeState, hand: int) -> int:
    look = moves.look(hand, NONE)
    return look if look in known.moves and not world.hand_placed else moves.LOOK
