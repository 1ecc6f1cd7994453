"""Small missions, and a table with loaded dice.

The agents are ada, bo, cy and di, each with 3 dice of force and 1 of wits, resistance 2 and 3 LP.
A run starts at the hall, which has the cards b, c and d; the yard is the other location.
"""

import json
from copy import deepcopy

from ruamel.yaml import YAML

from chronotable import catalogue
from chronotable.kernel.templates import sentence, told
from chronotable.packs.pack import Pack

BOX = catalogue.box("time-stories")
AGENTS = ["ada", "bo", "cy", "di"]
HIT, DOUBLE, BLANK, SKULL = 0, 2, 3, 4  # places on the action die
ONE, TWO, THREE = 0, 1, 4  # and on the Captain's


def _card(name):
    return {"title": name, "back": f"Back of {name}", "text": f"Text of {name}. More."}


PLAIN = {
    "format": 1,
    "game": "time-stories",
    "name": "trial",
    "title": "Trial",
    "time": {"three": 30, "four": 25},
    "skills": {"force": "Force", "wits": "Wits"},
    "base": [{"title": "Briefing"}],
    "start": "hall",
    "tokens": {"flag": {"label": "The flag"}},
    "counters": {"ammo": {"title": "Ammo", "owner": "agent"}, "noise": {"title": "Noise"}},
    "items": {"key": {"title": "Key", "text": "Text of the key."}},
    "receptacles": {
        name: {"title": name.title(), "skills": {"force": 3, "wits": 1}, "resistance": 2, "lp": 3}
        for name in AGENTS
    },
    "locations": {
        "hall": {"title": "Hall", "cards": {name: _card(name) for name in "bcd"}},
        "yard": {"title": "Yard", "cards": {"well": _card("well")}},
    },
    "endings": {
        "won-it": {"result": "success", "title": "Mission Successful"},
        "out-of-time": {"result": "failure", "title": "Out of time"},
    },
}


def pack_of(more="", art=None, **parts):
    """The plain mission with more YAML merged in: at its top, or by name into a card or agent."""
    read = YAML(typ="safe").load
    written = deepcopy(PLAIN)
    _merge(written, read(more) or {})
    for name, text in parts.items():
        within = written["receptacles"] if name in AGENTS else written["locations"]["hall"]["cards"]
        _merge(within[name], read(text))
    pictures = {f"art/{name}.svg": svg for name, svg in (art or {}).items()}
    return Pack([{"pack.yaml": json.dumps(written, indent=1), **pictures}])


def _merge(into, more):
    for key, value in more.items():
        if isinstance(value, dict) and isinstance(into.get(key), dict):
            _merge(into[key], value)
        else:
            into[key] = value


class Table:
    def __init__(self, more="", *, players=3, options=None, **parts):
        self.game = BOX.load(pack_of(more, **parts), players, options or {})
        self.state = self.game.start(0)
        self.state.captain = 0
        self.state.events = []
        self.pick()

    def pick(self):
        for agent, name in zip(self.state.agents, AGENTS, strict=False):
            self.state.play(agent.seat, f"take {name}")
        return self

    def play(self, *moves, dice=None):
        """Each move by its agent's seat, or if it names none by the first seat that owes."""
        self.state.chance.script = None if dice is None else list(dice)
        for move in moves:
            named = [self.agent(word)["seat"] for word in move.split()[1:2] if word in self.names]
            self.state.play((named or self.state.to_act)[0], move)
        assert not self.state.chance.script, "some dice were not rolled"
        self.state.chance.script = None
        return self

    def agree(self, move, dice=None):
        return self.play(*[move] * self.state.players, dice=dice)

    def enter(self, spaces):
        """`enter("BBC")` puts ada and bo on B, and cy on C."""
        living = [agent["name"] for agent in self.view()["agents"] if agent["lp"]]
        return self.agree("enter").play(*map("go {} {}".format, living, spaces))

    def spend(self, *moves, dice=None):
        """One TU, in which the agents that are not named do nothing."""
        self.agree("spend").play(*moves, dice=dice)
        while self.view()["phase"] == "actions":
            self.play(f"rest {next(a['name'] for a in self.view()['agents'] if a['owes'])}")
        return self

    def view(self, seat=0):
        return self.state.view(seat)

    def agent(self, name):
        return self.view()["agents"][self.names.index(name)]

    def moves(self, seat=0):
        return [self.state.notation(seat, move) for move in self.state.legal_moves(seat)]

    def card(self, letter, seat=0):
        return self.view(seat)["location"]["spaces"]["BCDEFGH".index(letter)]["card"]

    def shields(self, letter):
        return [shield for test in self.card(letter)["tests"] for shield in test["shields"]]

    def items(self, name):
        return [item["name"] for item in self.agent(name)["items"]]

    def amounts(self, name=None):
        owner = self.view() if name is None else self.agent(name)
        return {each["name"]: each["amount"] for each in owner["counters"] if each["amount"]}

    def journal(self, seat):
        return {page["name"]: page["text"] for page in self.view(seat)["journal"]}

    @property
    def names(self):
        return [agent["name"] for agent in self.view()["agents"]]

    @property
    def tu(self):
        return self.view()["tu"]

    @property
    def place(self):
        return (self.view()["location"] or {}).get("name")

    @property
    def plan(self):
        return [place["name"] for place in self.view()["plan"]["places"]]

    @property
    def log(self):
        return [sentence(told(event), AGENTS) for event in self.state.events]


def row(shields, **more):
    """YAML for a card with one test of force."""
    return json.dumps({"tests": [{"skill": "force", "shields": shields, **more}]})
