"""A bot that plays the plan which its kind has rehearsed for the clock."""

from chronotable.games.take_time.base_game import BaseGame
from chronotable.games.take_time.bots.briefing import briefing_of
from chronotable.games.take_time.bots.plan import Plan
from chronotable.games.take_time.bots.plan_sources import plan_for
from chronotable.games.take_time.rules import moves
from chronotable.games.take_time.rules.attempt import DISCUSSION, WHO_STARTS
from chronotable.games.take_time.rules.cards import NONE, SEGMENTS, counted, long_name, size
from chronotable.games.take_time.rules.clock import SECOND_HAND_STARTS
from chronotable.games.take_time.rules.state import TakeTimeState
from chronotable.games.take_time.search.lookahead import Lookahead
from chronotable.games.take_time.search.policy import Policy
from chronotable.kernel.bot import Bot, Knowledge
from chronotable.kernel.events import Json
from chronotable.kernel.state import is_compiled

_ROOM = 384  # terms: enough to weigh every card at every place


class NormalBot(Bot):
    game: BaseGame

    def convention(self) -> str:
        return (
            "I play the plan on the dial, which we bots worked out by playing this clock among "
            "ourselves. I take a face-down card to be the usual one for its place. Move the Hand "
            "or pin a target, and I work the plan out again."
        )

    def briefing(self, view: Json) -> Json:
        turn = sum(len(segment["cards"]) for segment in view["segments"])
        plan = self._plan_at(
            view["hand"] - 1,
            view["hand_placed"] or not view["hand_may_move"],
            NONE if view["second_hand"] is None else (view["second_hand"] - 1 - turn) % SEGMENTS,
            [NONE if pin["target"] is None else pin["target"] for pin in view["plan"]],
        )
        why = "rehearsal is switched off" if is_compiled() else "the engine is not compiled"
        caveat = "" if plan.is_rehearsed else f" (unrehearsed, as {why}: this is our nearest plan)"
        return briefing_of(plan.chart, self.game.clock, plan.hand, caveat)

    def decide(self, known: Knowledge) -> int:
        if len(known.moves) == 1:
            return known.moves[0]
        world = imagine(known)
        if world.phase == DISCUSSION:
            look = moves.look(self.plan(world).hand, NONE)
            return look if look in known.moves and not world.hand_placed else moves.LOOK
        lookahead = self.lookahead(world)
        if world.phase == WHO_STARTS:
            waited = world.players - size(world.acting)
            return moves.START if lookahead.policy.starts(world, known.seat, waited) else moves.WAIT
        return self.choose_card(known, lookahead)

    def choose_card(self, known: Knowledge, lookahead: Lookahead) -> int:
        return lookahead.move(lookahead.consult_plan(None))

    def reason(self, known: Knowledge, move: int) -> str:
        return f"{self.plans_reason(known, move)}."

    def plans_reason(self, known: Knowledge, move: int) -> str:
        kind = moves.kind_of(move)
        if kind == moves.LOOK:
            return "The plan is on the dial, and there is nothing more to settle"
        if kind == moves.KEPT:
            return "I cannot read that rule, so it is for you to judge"
        if kind in (moves.START, moves.WAIT):
            which = "a good" if move == moves.START else "not the best"
            return f"For this plan, yours is {which} hand to open with"
        if kind == moves.GIVE:
            return f"The plan would get {long_name(moves.card_in(move))} out of the way now"
        plan, segment = self.plan(imagine(known)), moves.segment_in(move)
        chart, place = plan.chart, (segment - plan.hand) % SEGMENTS
        wanted = f"{counted(chart.cards[place], 'card')} totalling about {chart.totals[place]}"
        return f"At segment {segment + 1} the plan wants {wanted}"

    def lookahead(self, world: TakeTimeState) -> Lookahead:
        plan = self.plan(world)
        return Lookahead(Policy(self.game.clock, plan.hand, plan.weights, _ROOM), world)

    def plan(self, world: TakeTimeState) -> Plan:
        start = world.face.rewound()
        is_settled = world.hand_placed or not world.hand_may_move()
        return self._plan_at(start.hand, is_settled, start.second_hand, world.plan.targets)

    def _plan_at(self, hand: int, is_settled: bool, second_hand: int, pins: list[int]) -> Plan:
        # A Hand that nobody has touched leaves the plan free, as long as it can still be moved.
        clock = self.game.clock
        wanted = hand if clock.loose_hand and is_settled else None
        second_hand = NONE if second_hand == NONE else second_hand % SECOND_HAND_STARTS
        return plan_for(clock, self.game.players, wanted, second_hand, pins)


def imagine(known: Knowledge) -> TakeTimeState:
    world = known.sample()
    assert isinstance(world, TakeTimeState)
    return world
