"""One solo game in the real engine, written down so that it replays."""

from contextlib import suppress
from copy import copy
from typing import NamedTuple

from chronotable.games.time_stories.rules import dice, moves
from chronotable.games.time_stories.rules.conditions import best_skill, hand_for, optional_powers
from chronotable.games.time_stories.rules.effects import LONGEST_CHAIN
from chronotable.games.time_stories.rules.world import World
from chronotable.kernel import steps
from chronotable.kernel.chance import Outcome, seeded
from chronotable.kernel.errors import BadRecord
from chronotable.kernel.game import Game
from chronotable.packs.pack import Pack
from chronotable.packs.record import Record
from chronotable.workshop.kept_games import KeptGame


class Act(NamedTuple):
    """A move, or the text of a command."""

    what: int | str
    chance: list[Outcome]


class SoloGame:
    """With no seed, every die shows its best face, and piles are drawn from the top."""

    def __init__(self, game: Game, seed: int | None) -> None:
        self.game = game
        self.is_lucky = seed is None
        chance = seeded(seed or 0)
        chance.noted = []
        state = game.set_up(chance, None)
        assert isinstance(state, World)
        self.w = state
        self.acts = [Act("", chance.noted)]

    def fork(self) -> "SoloGame":
        twin = copy(self)
        state = self.w.clone()
        assert isinstance(state, World)
        twin.w, twin.acts = state, self.acts.copy()
        return twin

    def make(self, what: int | str) -> None:
        chance = self.w.chance
        drawn: list[Outcome] = []
        if not self.is_lucky:
            chance.noted = drawn
            self._apply(what)
        else:
            drawn = self._best_dice(what) + [0] * LONGEST_CHAIN
            chance.script = drawn.copy()
            self._apply(what)
            del drawn[len(drawn) - len(chance.script) :]
            chance.script = None
        self.acts.append(Act(what, drawn))

    def _apply(self, what: int | str) -> None:
        if isinstance(what, str):
            self.w.command(0, what)
        else:
            self.w.apply(0, what)

    def _best_dice(self, what: int | str) -> list[Outcome]:
        w, frame = self.w, self.w.mission.frame
        if isinstance(what, str):
            return []
        if moves.verb_in(what) == moves.TRAVEL:
            best: list[Outcome] = [frame.captain_die.index(min(frame.captain_die))]
            return best if best == [0] or self._comes_first(what, best) else []
        if moves.verb_in(what) != moves.ROLL:
            return []
        agent, detail = w.agents[moves.agent_in(what)], moves.detail_in(what)
        skill = best_skill(w, w.open_tests(agent.card)[detail // moves.POWER_SETS], agent)
        hand = hand_for(w, skill, agent)
        for power in moves.powers_in(optional_powers(w, skill, agent), detail):
            hand.add(power)
        return [frame.action_die.index(max(frame.action_die, key=dice.hits_on))] * hand.size()

    def _comes_first(self, move: int, draws: list[Outcome]) -> bool:
        """A small pile may be drawn from before the Captain's die is rolled."""
        trial = self.w.clone()
        trial.chance.script = draws + [0] * LONGEST_CHAIN
        with suppress(BadRecord):
            trial.apply(0, move)
            return True
        return False

    def film(self, title: str, pack: Pack) -> KeptGame:
        """Plays it all again from the move texts, as a table would."""
        log = [steps.Step(chance=self.acts[0].chance, events=[])]
        state = steps.replay(self.game, log)
        for what, chance in self.acts[1:]:
            step = steps.Step(seat=0, chance=chance, events=[])
            if isinstance(what, str):
                step["command"] = what
            else:
                step["move"] = state.notation(0, what)
            steps.redo(state, step)
            log.append(step)
        told = [step for _, step in steps.retell(self.game, log)]
        return KeptGame(title, Record(self.game.terms, pack, ["The team"], told))
