"""Plays a mission from a walkthrough, with real dice, and keeps the game as a short record.

A walkthrough has a line for each stop: `location: deed, deed`. A deed is `card` (read it),
`card/Label` (the test or choice whose label starts so) or `card=answer`. Other lines are `base`
(take receptacles), `dawdle` (spend the rest of the run), `stand idle on SPACE` and `go home`.

A record is a line of options, and then each move after the seats that make it.
"""

import json
import os
import textwrap
from dataclasses import dataclass, field, replace
from pathlib import Path

import chronotable
from chronotable.games.time_stories.rules import moves, tasks
from chronotable.games.time_stories.rules.notation import agent_name
from chronotable.games.time_stories.rules.pieces import FIRST_CHOICE, FIRST_TEST, READING, Task
from chronotable.games.time_stories.rules.world import BALLOT, BASE

RECORDS = Path(__file__).with_name("records")
SEEDS_TO_TRY = 50


@dataclass
class Walkthrough:
    pack: str
    team: str
    ending: str
    route: str
    options: dict = field(default_factory=dict)

    def play(self, seed):
        game = chronotable.load("time-stories", pack=self.pack, puzzles="typed", **self.options)
        party = Party(game.start(seed), self.team.split())
        for line in self.route.strip().splitlines():
            party.follow(line.strip())
        return party

    def recorded(self, name):
        """The final state of the record `name`. CHRONOTABLE_REWRITE=1 records it anew."""
        path = RECORDS / self.pack / f"{name}.txt"
        if os.environ.get("CHRONOTABLE_REWRITE"):
            seed = next(s for s in range(SEEDS_TO_TRY) if self.ends_as_planned(s))
            header = {"pack": self.pack, "puzzles": "typed", **self.options, "seed": seed}
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(f"{json.dumps(header)}\n{self.play(seed).record()}", encoding="utf-8")
        return replay(path.read_text(encoding="utf-8"))

    def ends_as_planned(self, seed):
        return endings(self.play(seed).state)[-1:] == [self.ending]

    def wins_in_ten(self, **options):
        return sum(replace(self, options=options).play(seed).state.is_over for seed in range(10))


def for_every_team(walkthrough):
    """By name, the same route for each team size and `keep_items` setting but the usual ones."""
    return {
        f"{players}-players-keep-{keep}": replace(
            walkthrough, options={"players": players, "keep_items": keep}
        )
        for players in (1, 2, 3, 4)
        for keep in ("all", "agency")
        if (players, keep) != (4, "all")
    }


def replay(record):
    header, *lines = record.splitlines()
    options = json.loads(header)
    seed = options.pop("seed")
    state = chronotable.load("time-stories", **options).start(seed)
    for act in " ".join(line for line in lines if not line.startswith("#")).split(";")[:-1]:
        seats, text = act.split(maxsplit=1)
        for seat in seats:
            state.play(int(seat), text)
    return state


def endings(state):
    mission = state.mission
    pages = [mission.pages[mission.endings[run.ending].page] for run in state.past]
    return [page.name.removeprefix("ending-") for page in pages]


class Party:
    def __init__(self, state, team):
        self.state = state
        self.team = team
        self.stops = []  # each is a heading and its [seats, move] pairs

    def record(self):
        return "".join(
            f"# {heading}\n"
            + textwrap.fill(
                " ".join(f"{seats} {text};" for seats, text in acts), 100, break_on_hyphens=False
            )
            + "\n"
            for heading, acts in self.stops
            if acts
        )

    def follow(self, line):
        state = self.state
        self.stops.append((f"{line} ({state.tu} TU)", []))
        if line == "base":
            for body in self.team[: len(state.agents)] if state.phase == BASE else []:
                self._play(state.to_act[0], f"take {body}")
        elif not self._is_running():
            return
        elif line == "go home":
            self._go_home()
        elif line == "dawdle":
            while self._is_running():
                self._advance([], moves.SPEND if state.has_entered else moves.ENTER)
        elif line.startswith("stand idle on "):
            self._stand_idle(line.split()[-1])
        else:
            place, _, deeds = line.partition(":")
            self._visit(place, [deed.strip() for deed in deeds.split(",") if deed.strip()])

    def _is_running(self):
        return not self.state.is_over and self.state.phase != BASE

    def _visit(self, place, deeds):
        state = self.state
        number = [location.name for location in state.mission.locations].index(place)
        if state.location != number:
            self._vote(moves.move_of(moves.TRAVEL, number))
        answers = dict(deed.split("=") for deed in deeds if "=" in deed)
        todo = [self._task(deed) for deed in deeds]
        while self._is_running():
            ready_tasks = tasks.ready_here(state, todo)
            if state.phase == BALLOT and self._do_what_is_free(ready_tasks, answers):
                continue
            if state.phase == BALLOT and not ready_tasks:
                return
            self._advance(ready_tasks, moves.SPEND if state.has_entered else moves.ENTER)

    def _task(self, deed):
        name, _, label = deed.partition("=")[0].partition("/")
        number = [self._name(n) for n in range(len(self.state.mission.cards))].index(name)
        card = self.state.mission.cards[number]
        ways = [*enumerate(card.tests, FIRST_TEST), *enumerate(card.choices, FIRST_CHOICE)]
        (kind,) = [k for k, way in ways if way.label.startswith(label)] if label else [READING]
        return Task(number, kind)

    def _name(self, card):
        return self.state.mission.pages[self.state.mission.cards[card].page].name

    def _do_what_is_free(self, ready_tasks, answers):
        for agent in self.state.living():
            if agent.card >= 0 and self._name(agent.card) in answers:
                self._play(agent.seat, f"answer {answers.pop(self._name(agent.card))}")
                return True
            move = tasks.free_deed(self.state, ready_tasks, agent)
            if move >= 0:
                self._make(agent.seat, move)
                return True
        return False

    def _advance(self, ready_tasks, verb):
        state = self.state
        if state.phase == BALLOT:
            self._vote(moves.move_of(verb))
        else:
            agent = next(agent for agent in state.agents if moves.must_move(state, agent))
            self._make(agent.seat, tasks.agent_move(state, ready_tasks, agent))

    def _stand_idle(self, letter):
        state = self.state
        while self._is_running():
            if state.phase == BALLOT:
                self._vote(moves.move_of(moves.SPEND if state.has_entered else moves.ENTER))
                continue
            agent = next(agent for agent in state.agents if moves.must_move(state, agent))
            name = agent_name(state, agent)
            self._play(agent.seat, f"rest {name}" if agent.card >= 0 else f"go {name} {letter}")

    def _go_home(self):
        for seat in self.state.to_act:
            for move in self.state.legal_moves(seat):
                if "go home" in self.state.label(seat, move):
                    self._make(seat, move)
                    return

    def _vote(self, move):
        """Bad dice can make a move impossible, and then the run is given up."""
        if move not in self.state.legal_moves(self.state.to_act[0]):
            move = moves.move_of(moves.ABANDON)
        for seat in range(self.state.players):
            self._make(seat, move)

    def _make(self, seat, move):
        self._play(seat, self.state.notation(seat, move))

    def _play(self, seat, text):
        self.state.play(seat, text)
        acts = self.stops[-1][1]
        if acts and acts[-1][1] == text and str(seat) not in acts[-1][0]:
            acts[-1][0] += str(seat)
        else:
            acts.append([str(seat), text])
