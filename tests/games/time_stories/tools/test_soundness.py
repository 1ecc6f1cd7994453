"""A proof is only as good as the graph, so random play must never do what it rules out."""

import json
import random

import pytest

from chronotable.authoring import drafts
from chronotable.games.time_stories.box import BOX
from chronotable.games.time_stories.rules import moves
from chronotable.games.time_stories.rules.world import BALLOT, BASE
from chronotable.games.time_stories.tools.logic.facts import Kind
from chronotable.games.time_stories.tools.logic.nodes import Reach
from chronotable.games.time_stories.tools.logic.time_bound import fewest_tu
from chronotable.games.time_stories.tools.play.survey import Survey
from chronotable.kernel import steps
from chronotable.packs.pack import Pack
from tests.games.time_stories.tools.planting import check

PLACES = ("p0", "p1", "p2")
CARDS = [f"{place}{letter}" for place in PLACES for letter in "abs"]
NAMES = {
    "T": ("t0", "t1", "t2"),
    "N": ("n0", "n1"),
    "I": ("i0", "i1", "i2"),
    "P": PLACES,
    "C": CARDS,
    "B": ("b0", "b4"),
    "D": "0123",
}
PHRASES = (
    "T|T|N >= D|N = D|N < D|has I|team has I|is B|with B|alone|at P|on C|won C|seen C|seen I|"
    "tu <= D|tu > 6|run = D|lp > D|lp > 4|skill wit > D|never"
)
EFFECTS = (
    "set T|set T|clear T|N +D|N -1|N = D|give I|give I|take I|reveal C|remove C|move to C|hold|"
    "release|travel to P|travel to P free|open P|close P|swap to B|draw pile|end win|end loss|"
    "save|restore|max lp +D|max lp -1|lp +2 above max|"
    "tu +1|tu -D|lp -D|replace p0a with p0s|replace p1b with p1s|replace p1s with p1b"
)
MOMENTS = "start end arrive enter leave tu threshold read roll success death"


class Inventor(random.Random):
    """Writes a small, senseless mission that uses all of the format."""

    def phrase(self, choices):
        letters = self.choice(choices.split("|"))
        return "".join(self.choice(NAMES[c]) if c in NAMES else c for c in letters)

    def condition(self):
        parts = [
            "not " * self.randrange(2) + self.phrase(PHRASES) for _ in range(self.randint(1, 2))
        ]
        return self.choice([" and ", " or "]).join(parts)

    def effects(self):
        return [self.effect() for _ in range(self.randint(1, 2))]

    def effect(self):
        match self.randrange(10):
            case 0:
                return {"if": self.condition(), "then": self.effects(), "else": self.effects()}
            case 1:
                return {self.choice(["after", "after", "for"]): "", "do": self.effects()}
        return self.phrase(EFFECTS)

    def some(self, **keys):
        return {key: value for key, value in keys.items() if self.random() < 0.35}

    def limit(self):
        return self.choice(["visit", "run", "mission", "none"])

    def choices(self):
        cost = self.phrase("1 N|2 N|I|T|1 tu|1 lp")
        more = self.some(needs=self.condition(), cost=cost, action=True)
        return [{"label": "Choose", "limit": self.limit(), "do": self.effects(), **more}]

    def triggers(self):
        on = self.choice(MOMENTS.split())
        return [{"on": on, "if": self.condition(), "limit": self.limit(), "do": self.effects()}]

    def card(self):
        check = {"hits": 2, "failure": self.effects(), "retry": self.random() < 0.5}
        test = {"skill": "wit", "success": self.effects(), **self.some(who=self.condition())}
        test |= self.choice([check, {"shields": {"normal": 1, "skull": 1, "heart": 1, "time": 1}}])
        puzzle = {"question": "?", "answers": "a", "clues": self.choice(CARDS)}
        return {"title": "A card"} | self.some(
            sealed=self.condition(),
            padlock=self.random() < 0.4,
            once=True,
            pick_one=True,
            read=self.effects(),
            step=self.effects(),
            tests=[test],
            choices=self.choices() + self.choices(),
            puzzle=puzzle | {"success": self.effects()},
        )

    def location(self, name):
        cards = {"cards": {f"{name}a": self.card(), f"{name}b": self.card()}}
        more = self.some(hidden=True, red=True, arrive=self.effects(), leave=self.effects())
        return {"title": name, "spares": {f"{name}s": self.card()}, **cards, **more}

    def state(self):
        return self.some(owner="agent", lasts=self.choice(["visit", "mission"]))

    def kit(self):
        return {"title": "A thing"} | self.some(choices=self.choices(), triggers=self.triggers())

    def item(self):
        kind = self.choice(["personal", "returned"])
        more = self.some(kind=kind, fleeting=True, opens=self.choice(PLACES), gain=self.effects())
        return self.kit() | more

    def body(self, name):
        body = {"skills": {"wit": self.randint(0, 3)}, "resistance": 1, "lp": 2}
        return self.kit() | body | self.some(start={"n0": 1}) | {"hidden": name == "b4"}

    def mission(self):
        failure = {"result": "failure", "title": "Lost"}
        counter = {"title": "Count", "max": 4}
        written = {
            **{"format": 1, "game": "time-stories", "name": "invented", "title": "Invented"},
            "time": {"three": 8, "four": [6, 9]},
            "skills": {"wit": "Wit"},
            "base": {"title": "Base"},
            "tokens": {name: self.state() for name in NAMES["T"]},
            "counters": {n: counter | self.state() | self.some(start=1) for n in NAMES["N"]},
            "receptacles": {f"b{n}": self.body(f"b{n}") for n in range(5)},
            "items": {name: self.item() for name in NAMES["I"]},
            "locations": {name: self.location(name) for name in PLACES},
            "piles": {"pile": [{"do": self.effects()}, {"do": self.effects()}]},
            "triggers": self.triggers(),
            "endings": {
                "win": {"result": "success", "title": "Won"},
                "loss": failure | {"next_run": self.effects()},
                "out-of-time": failure,
            },
            **self.some(start="p0", captain_die=[3, 2, 1]),
        }
        text = json.dumps(written).replace('"after": ""', '"after": 2')
        return Pack([{"pack.yaml": text.replace('"for": ""', '"for": "here"')}])


def play_against_the_graph(pack, seed, length):
    survey = Survey(drafts.open_draft(pack, {})[1], 4)
    graph, luck, w = survey.graph, random.Random(seed), survey.game.start(seed)
    allowed, in_this_run, run = set(survey.reach.cost), None, 0
    for _ in range(length):
        if w.phase == BALLOT or w.is_over or (w.phase == BASE and w.agents[0].body < 0):
            truths = graph.truths(w)
            assert [node.fact for node in truths if node not in allowed] == []
            if run == len(w.past) - w.is_over and in_this_run:
                assert [
                    node.fact
                    for node in truths
                    if node not in in_this_run and node.fact.kind != Kind.RUN_AT_LEAST
                ] == []
            if w.is_over:
                assert w.past[-1].spent >= fewest_tu(graph, survey.given, graph.victory)
                return
            allowed &= set(Reach(truths).cost)
            in_this_run, run = Reach(truths, [graph.give_up]), len(w.past)
        legal = w.legal_moves(0)
        weights = [0.05 if moves.verb_in(move) == moves.ABANDON else 1 for move in legal]
        w.apply(0, luck.choices(legal, weights)[0])


@pytest.mark.parametrize("seed", range(12))
def test_play_never_does_what_was_proved_impossible(seed):
    play_against_the_graph(Inventor(seed).mission(), seed, 250)


def test_nor_in_a_mission_of_swaps_and_lasting_tokens():
    play_against_the_graph(BOX.open_pack("sixty-summers"), 0, 300)


@pytest.mark.parametrize("seed", range(4))
def test_any_mission_is_checked_and_its_replays_are_legal(seed):
    for replay in check(Inventor(seed).mission()).replays:
        record = replay.record
        state = steps.replay(BOX.reload(record.pack, record.terms), record.steps)
        assert bool(state.winners) == replay.title.startswith("A win")
