"""Games between companions, who know only what they have seen, and the ledger of each."""

from collections import Counter
from dataclasses import dataclass, field

from chronotable.games.time_stories.rules import moves
from chronotable.games.time_stories.rules.script import NONE
from chronotable.games.time_stories.rules.world import BASE, World
from chronotable.kernel.chance import seeded
from chronotable.kernel.events import Event
from chronotable.kernel.game import Game
from chronotable.lab.match import seed_for
from chronotable.packs.pack import Pack
from chronotable.packs.record import MOST_STEPS
from chronotable.workshop.kept_games import KeptGame, by_script, film

TESTS, STEPS = "Tests", "Moving between cards, and actions"
TRAVEL, TIME_SHIELDS, EFFECTS = "Travel", "Time shields", "Costs and effects"
TU_USES = (TESTS, STEPS, TRAVEL, TIME_SHIELDS, EFFECTS)
_WOUNDS = {"riposte": "Ripostes", "penalty": "Heart shields", "rest": "Idling before skulls"}
LP_USES = (*_WOUNDS.values(), EFFECTS)


@dataclass
class Ledger:
    """Places, cards and receptacles are numbers. An agent counts as the body that it began in."""

    team: list[int]
    is_won: bool = False
    endings: list[int] = field(default_factory=list)
    read: set[int] = field(default_factory=set)
    tu_by_use: Counter[str] = field(default_factory=Counter)
    tu_by_place: Counter[int] = field(default_factory=Counter)
    tu_gained: int = 0
    lp_by_use: Counter[str] = field(default_factory=Counter)
    lp_by_card: Counter[int] = field(default_factory=Counter)
    rolls: Counter[int] = field(default_factory=Counter)
    hits: Counter[int] = field(default_factory=Counter)
    wounds: Counter[int] = field(default_factory=Counter)
    deaths: Counter[int] = field(default_factory=Counter)

    @property
    def tu(self) -> int:
        return self.tu_by_use.total()


@dataclass(frozen=True)
class Playtests:
    """Each game's team is drawn at random and kept, so that every receptacle gets its turn."""

    game: Game
    level: str
    seed: int

    def ledger(self, number: int) -> Ledger:
        return self._play(number)[0]

    def replay(self, title: str, pack: Pack, number: int) -> KeptGame:
        script = by_script(self._play(number)[1])
        return film(title, pack, self.game, seed_for(self.seed, number), script)

    def _play(self, number: int) -> tuple[Ledger, list[tuple[int, str]]]:
        w = self.game.start(seed_for(self.seed, number))
        assert isinstance(w, World)
        bot = self.game.bot(self.level, seed_for(self.seed, number, "bot"))
        bodies = [n for n, body in enumerate(w.mission.receptacles) if not body.is_hidden]
        seeded(seed_for(self.seed, number, "team")).shuffle(bodies)
        reader = _EventReader(w, bodies[: len(w.agents)])
        script: list[tuple[int, str]] = []
        while not w.is_over and len(script) < MOST_STEPS:
            seat = w.to_act[0]
            bare = [a.number for a in w.agents if a.seat == seat and a.body == NONE]
            is_taking = w.phase == BASE and bare
            move = moves.move_of(moves.TAKE, bodies[bare[0]]) if is_taking else bot.choose(w, seat)
            script.append((seat, w.notation(seat, move)))
            reader.make(seat, move)
        return reader.close(), script


class _EventReader:
    """One move can cover several places or end a run, so it reads the events and not the state."""

    def __init__(self, w: World, team: list[int]) -> None:
        self.w = w
        self.ledger = Ledger(team)
        self.places = {place.name: number for number, place in enumerate(w.mission.locations)}
        self.place, self.tu, self.is_idle = NONE, w.tu, False

    def make(self, seat: int, move: int) -> None:
        w, ledger = self.w, self.ledger
        cards = [agent.card for agent in w.agents]
        events: list[Event] = []
        w.events = events
        w.apply(seat, move)
        w.events, wound = None, EFFECTS
        for event in events:
            if "tu" in event.data:
                self._note_tu(event)
            elif event.kind == "arrive":
                self.place, cards = self.places[event.data["place"]], [NONE] * len(cards)
            elif event.kind == "roll":
                self._note_roll(event)
            elif event.kind == "death":
                ledger.deaths[ledger.team[event.data["agent"]]] += 1
            elif event.kind == "lp" and event.data["change"] < 0:
                number, amount = event.data["agent"], event.data["amount"]
                ledger.lp_by_use[wound] += amount
                ledger.wounds[ledger.team[number]] += amount
                has_stepped = moves.verb_in(move) == moves.GO
                ledger.lp_by_card[w.agents[number].card if has_stepped else cards[number]] += amount
            wound = _WOUNDS.get(event.kind, EFFECTS)

    def _note_tu(self, event: Event) -> None:
        used, self.tu = self.tu - event.data["tu"], event.data["tu"]
        if event.kind == "run":
            self.place = NONE
        elif used < 0:
            self.ledger.tu_gained -= used
        else:
            other = TIME_SHIELDS if "shields" in event.data else EFFECTS
            self.ledger.tu_by_use[{"spend": STEPS, "travel": TRAVEL}.get(event.kind, other)] += used
            self.ledger.tu_by_place[self.place] += used
            self.is_idle |= event.kind == "spend"

    def _note_roll(self, event: Event) -> None:
        ledger = self.ledger
        if self.is_idle:
            ledger.tu_by_use.update({STEPS: -1, TESTS: 1})
            self.is_idle = False
        ledger.rolls[ledger.team[event.data["agent"]]] += 1
        ledger.hits[ledger.team[event.data["agent"]]] += event.data["hits"]

    def close(self) -> Ledger:
        w, ledger = self.w, self.ledger
        ledger.is_won = bool(w.winners)
        ledger.endings = [run.ending for run in w.past]
        ledger.read = {n for n, card in enumerate(w.mission.cards) if w.seen[card.page]}
        return ledger
