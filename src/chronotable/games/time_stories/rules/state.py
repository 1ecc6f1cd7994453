"""A mission in progress, behind the kernel's interface."""

from mypy_extensions import i64

from chronotable.games.time_stories.rules import (
    commands,
    deeds,
    flow,
    labels,
    moves,
    notation,
    runs,
)
from chronotable.games.time_stories.rules.blanks import forget
from chronotable.games.time_stories.rules.conditions import at_puzzles, drawn_overlays
from chronotable.games.time_stories.rules.effects import LONGEST_CHAIN
from chronotable.games.time_stories.rules.mission import BACK_SEEN, Mission, Overlay, Settings
from chronotable.games.time_stories.rules.script import MISSION, NONE
from chronotable.games.time_stories.rules.tasks import choice_move
from chronotable.games.time_stories.rules.view import view_of
from chronotable.games.time_stories.rules.world import BALLOT, BASE, PHASES, World
from chronotable.games.time_stories.view_types import View
from chronotable.kernel.chance import Chance, mix
from chronotable.kernel.events import Event, Json
from chronotable.kernel.state import State


class TimeStoriesState(World):
    def move_count(self) -> int:
        return moves.MOVE_COUNT

    def _legal_moves(self, seat: i64) -> list[int]:
        return moves.legal(self, seat)

    def _apply(self, seat: i64, move: i64) -> None:
        flow.play(self, seat, move)

    def _why_not(self, seat: i64, move: i64) -> str:
        return labels.why_not(self, seat, move)

    def _notation(self, seat: i64, move: i64) -> str:
        return notation.notation(self, seat, move)

    def _parse(self, seat: i64, text: str) -> int:
        return notation.parse(self, seat, text)

    def _label(self, seat: i64, move: i64) -> str:
        return labels.label(self, seat, move)

    def topic(self, seat: i64) -> str:
        # A time shield changes the TU in mid-action, and must not void the others' prompts.
        return f"{PHASES[self.phase]} {self.visit} {self.tu if self.phase == BALLOT else ''}"

    def _command(self, seat: i64, verb: str, rest: str) -> None:
        commands.command(self, seat, verb, rest)

    def takes_text(self, seat: i64) -> bool:
        return self.settings.typed_answers and self.phase == BALLOT and len(at_puzzles(self)) > 0

    def _answer(self, seat: i64, text: str) -> None:
        self.effects_left = LONGEST_CHAIN
        flow.clear_ballot(self)
        deeds.answer(self, seat, text)
        flow.carry_on(self)

    def _view(self, viewer: i64) -> View:
        return view_of(self, viewer)

    def is_urgent(self, seat: i64) -> bool:
        """To share a gist before people decide, second a proposal, or take up a suggestion."""
        if self.proposer != NONE or moves.shareable(self, seat):
            return True
        wish = self.suggested
        return wish is not None and any(
            choice_move(self, wish, agent, self.phase != BALLOT) in self.legal_moves(seat)
            for agent in self.living()
        )

    def command_for_bots(self) -> str:
        return "delegate" if self.settings.typed_answers and not self.is_over else ""

    def may_see(self, viewer: i64, art: str) -> bool:
        pages = self.mission.pages
        if any(overlay.art == art for overlay in self._overlays_shown()):
            return True
        return art != "" and any(
            pages[page].art == art and self.has_seen(viewer, page) for page in self.journal
        )

    def _overlays_shown(self) -> list[Overlay]:
        cards = self.mission.cards
        if self.is_over:  # a review asks the last state about every earlier moment
            met = [card for card in cards if self.happened(card.mark + BACK_SEEN, MISSION)]
            return [overlay for card in met for overlay in card.overlays]
        lying = [self.card_at(space) for space in range(self.spaces())]
        return [each for n in lying if n != NONE for each in drawn_overlays(self, cards[n])]

    def is_untouched(self) -> bool:
        return self.phase == BASE and not self.past

    def result(self) -> Json:
        return {"returns": self.returns, "runs": len(self.past)}

    def fingerprint(self, seat: i64) -> i64:
        return mix(mix(mix(self.visit, self.tu), self.phase), len(self.journal))

    def secrets(self) -> Json:
        everyone = (1 << self.players) - 1
        pages = enumerate(self.mission.pages)
        return {"pages": [p.text for n, p in pages if self.seen[n] & everyone != everyone]}

    def components(self) -> list[str]:
        held = [item for agent in self.agents for item in agent.items]
        # A receptacle is only ever pointed at, so it can be worn twice but never lost.
        worn = [agent.body for agent in self.agents if agent.body != NONE]
        free = [body for body in range(len(self.mission.receptacles)) if body not in worn]
        return (
            [f"item {item}" for item in held + self.deck]
            + [f"card {card}" for card in self.lying]
            + [f"receptacle {body}" for body in worn + free]
            + [f"pawn {agent.number}" for agent in self.agents]
        )

    def _copy(self, chance: Chance) -> State:
        twin = TimeStoriesState(self.players, chance, self.mission, self.settings, None)
        self.copy_into(twin)
        return twin

    def _redeal(self, seat: i64) -> None:
        if not self.is_over:  # the debrief tells of what was never found
            forget(self, seat)


def begin(
    mission: Mission, settings: Settings, players: int, chance: Chance, events: list[Event] | None
) -> TimeStoriesState:
    state = TimeStoriesState(players, chance, mission, settings, events)
    runs.brief(state)
    flow.ask(state)
    return state
