"""An observation holds what the seat's view holds, nothing secret, and what its docs say."""

import re
from collections import Counter

import numpy as np
import pytest

import chronotable
from chronotable import catalogue
from chronotable.adapters import pettingzoo
from tests.adapters import layouts
from tests.conformance.setups import SETUPS, positions

OBSERVED = [setup for setup in SETUPS if setup.name in catalogue.having("observer")]


class Read:
    """One seat's observation, by field name and label."""

    def __init__(self, game, state, seat):
        observer = game.observer
        self.cells = np.array(observer.observe(state, seat), int)
        self.fields = {field.name: field for field in observer.fields}

    def __getitem__(self, name):
        field = self.fields[name]
        return self.cells[field.start : field.stop].reshape(field.shape)

    def named(self, name, *row):
        labels = self.fields[name].axes[-1].labels
        return +Counter(dict(zip(labels, self[name][row], strict=True)))


def readings(name, count, **options):
    game = chronotable.load(name, **options)
    for state in positions(game, 3, count):
        for seat in range(game.players):
            yield Read(game, state, seat), state.view(seat), seat


def from_seat(seat, players):
    return enumerate(players[seat:] + players[:seat])


@pytest.mark.parametrize("setup", OBSERVED, ids=str)
def test_an_observation_is_the_same_in_every_world_that_the_seat_cannot_tell_apart(setup):
    for seed, game in enumerate(setup.few_games(3)):
        observer = game.observer
        states = positions(game, seed, 15)
        for state in states:
            for seat in range(game.players):
                other = state.resample(seat, seed)
                assert observer.observe(other, seat) == observer.observe(state, seat)
        assert len({bytes(observer.observe(state, 0)) for state in states}) > len(states) / 2


class Watcher(chronotable.Bot):
    def decide(self, known):
        self.seen = known.observe()
        return known.moves[known.chance.below(len(known.moves))]


@pytest.mark.parametrize("name", catalogue.having("observer"))
def test_a_bot_is_given_the_arrays_that_a_learner_was(name):
    table = pettingzoo.env(name)
    table.reset(seed=1)
    bot = Watcher(table.game, 1)
    for agent in table.agent_iter(15):
        learned = table.observe(agent)
        table.step(bot.choose(table.game_state, table.possible_agents.index(agent)))
        assert bot.seen.keys() == learned.keys()
        for key, array in learned.items():
            np.testing.assert_array_equal(bot.seen[key], array, strict=True)


def test_a_game_without_observations_says_so():
    game = chronotable.load("example")
    with pytest.raises(chronotable.BadOption, match="example has no observations"):
        Watcher(game).choose(game.start(1), 0)


@pytest.mark.parametrize(
    "options",
    [{"players": 2, "clock": "I-1"}, {"players": 4, "clock": "M-2"}, {"clock": "VII-3"}],
    ids=str,
)
def test_take_time_agrees_with_the_view(options):
    def known(cards):
        return Counter(f"{card['colour']}{card['value']}" for card in cards if card["value"])

    for read, view, seat in readings("take-time", 20, **options):
        assert read.named("phase") == {view["phase"]: 1}
        assert read["allowance"] == view["allowance"]
        assert read.named("after_hand") == {str(view["hand"]): 1}
        assert read.named("bird") == ({str(view["bird"]): 1} if view["bird"] else {})
        assert read.named("hand") == known(view["seats"][seat]["hand"])
        assert read["icons"].sum() + read["rules"].sum() == len(view["clock"]["icons"])
        for row, player in from_seat(seat, view["seats"]):
            backs = ["SL"[colour] for _, colour in np.argwhere(read["backs"][row])]
            assert backs == [card["colour"] for card in player["hand"]]
        for row, segment in enumerate(view["segments"]):
            assert read.named("piles", row) == known(segment["cards"])
            assert read["pile_sizes"][row] == len(segment["cards"])
            assert read["dial"][row] == (segment["column"] == 1)
            for card in segment["cards"]:
                turn = card["turn"] - 1
                assert read["turn_value"][turn] == (card["value"] or 0)
                assert read["turn_segment"][turn, row] == 1
                assert read["turn_player"][turn, card["seat"] - seat] == 1


def test_futory_agrees_with_the_view():
    for read, view, seat in readings("futory", 40, players=3):
        assert read.named("asked") == {view["asked"]["kind"]: 1}
        assert read.named("bazaar") == +Counter(view["bazaar"])
        assert read["strength"] == (view["attack"] or {"strength": 0})["strength"]
        for row, player in from_seat(seat, view["players"]):
            for zone in ("hand", "unseen", "history"):
                assert read.named(zone, row) == Counter(player[zone])
            for count in ("time", "hand_size", "hand_limit", "future"):
                assert read[count][row] == player[count]
            assert read["hp"][row] == (player["creature"] or {"hp": 0})["hp"]
            built = read.named("landmarks", row) + read.named("face_down", row)
            assert built == Counter(each["card"] for each in player["landmarks"])


def test_time_stories_agrees_with_the_view():
    for read, view, _ in readings("time-stories", 40, max_runs=2):
        assert read["tu"] == view["tu"]
        heard = {page["id"] for page in view["journal"] if page.get("hearsay")}
        assert set(np.flatnonzero(read["heard"])) == heard
        seen = {page["id"] for page in view["journal"]} - heard
        cards = {page for page in np.flatnonzero(read["seen"]) if page in seen | heard}
        assert cards == seen
        for row, agent in enumerate(view["agents"]):
            assert read["lp"][row] == agent["lp"]
            assert read.named("items", row) == Counter(item["name"] for item in agent["items"])
        spaces = [space["card"] for space in (view["location"] or {"spaces": []})["spaces"]]
        assert read["here"].sum() == sum(bool(card) and card["page"] is not None for card in spaces)
        for row, card in enumerate(spaces):
            shields = [len(test["shields"]) for test in card["tests"]] if card else []
            assert read["shields"][row].sum() == sum(shields)


def test_a_page_that_only_another_seat_has_read_is_in_its_observation_alone():
    game = chronotable.load("time-stories", max_runs=1)
    state = next(s for s in positions(game, 3, 60) if any(s.seen[p] == 2 for p in s.untold))
    page = next(page for page in state.untold if state.seen[page] == 2)
    assert [Read(game, state, seat)["seen"][page] for seat in range(3)] == [0, 1, 0]


def test_the_documented_layout_is_the_schemas():
    assert layouts.PAGE.read_text() == layouts.page(), "run: python -m tests.adapters.layouts"


def test_the_documented_cells_hold_the_hand():
    env = pettingzoo.env("take-time")
    env.reset(seed=1)
    env.step(env.game_state.parse(0, "look"))
    start, stop = re.search(r"\| `hand` \| (\d+):(\d+)", layouts.PAGE.read_text()).groups()
    cells = env.observe("player_0")["observation"]
    hand = env.game_state.view(0)["seats"][0]["hand"]
    wanted = sorted(card["value"] - 1 + 12 * (card["colour"] == "L") for card in hand)
    assert list(np.flatnonzero(cells[int(start) : int(stop)])) == wanted
    assert list(np.flatnonzero(env.split(cells)["hand"])) == wanted
