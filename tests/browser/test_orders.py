"""How many presses a solo player needs for a recorded winning route."""

import json
from contextlib import suppress
from itertools import takewhile

import pytest
from playwright.sync_api import expect

import chronotable
from chronotable import IllegalMove
from tests.browser.driving import settled
from tests.games.time_stories.missions.walkthrough import RECORDS

pytestmark = pytest.mark.browser
PRESS = """async (key) => {
  [...document.querySelectorAll(`[data-key="${key}"]:enabled`)].at(-1).click();
  do await new Promise((done) => setTimeout(done, 5));
  while (document.querySelector(".agency[aria-busy]"));
}"""
OFFERED = """() => Object.fromEntries([...document.querySelectorAll(".board button:enabled")]
  .map(({ dataset }) => [dataset.key, dataset.orders ?? ""]))"""


def route(mission):
    """The options, the seed and the moves of a solo win."""
    header, *lines = (RECORDS / mission / "1-players-keep-all.txt").read_text().splitlines()
    acts = " ".join(line for line in lines if not line.startswith("#")).split(";")[:-1]
    options = json.loads(header)
    del options["players"]
    return options, options.pop("seed"), [act.split(maxsplit=1)[1] for act in acts]


def fewest_presses_one_by_one(moves):
    """On the first release's board, where a press made one move, with the vote that it needed.

    Idle agents shared "All do nothing", which came only after "Spend 1 TU" or another's action.
    """
    verbs = [move.split()[0] for move in moves]
    presses = sum({"enter": 0, "spend": 0, "rest": 0, "travel": 2}.get(verb, 1) for verb in verbs)
    for tu in " ".join(verbs).split("spend ")[1:]:
        actions = takewhile(lambda verb: verb in ("rest", "roll", "go", "choose"), tu.split())
        presses += ("rest" in tu) + (set(actions) == {"rest"})
    return presses


class Soloist:
    """Makes a route's moves in few presses. Typing an answer counts as one."""

    def __init__(self, page, table, state):
        self.page, self.table, self.state, self.presses = page, table, state, 0

    def press(self, *keys):
        for key in keys:
            self.page.evaluate(PRESS, key)
            self.presses += 1

    def follow(self, moves):
        while moves:
            view = self.state.view(0)
            count = self._count_given_together(moves, view)
            group, moves = moves[:count], moves[count:]
            self._make(group, view)
            for move in group:
                self.state.play(0, move)
            assert self.table.look(0)["view"]["agents"] == self.state.view(0)["agents"], group

    @staticmethod
    def _count_given_together(moves, view):
        """A vote and its actions, as far as a shield to break or an agent's return."""
        if moves[0].startswith("take"):
            return len(view["agents"])
        is_vote = moves[0] in ("enter", "spend")
        able = {agent["name"] for agent in view["agents"] if agent["options"]}
        if not is_vote and view["phase"] not in ("placing", "actions"):
            return 1
        for count, move in enumerate(moves[is_vote:], is_vote):
            if not able & set(move.split()[1:2]):
                return count
            able.remove(move.split()[1])
        return len(moves)

    def _make(self, group, view):
        verb, *words = group[0].split()
        offered = self.page.evaluate(OFFERED)
        if verb == "travel":
            self.press(*["travel"] * ("travel" in offered), group[0])
        elif verb == "answer":
            self.page.locator(".puzzle input").fill(" ".join(words))
            self.press("answer")
            expect(self.page.locator("body.is-sending")).to_have_count(0)
        elif verb == "take":
            self.press(*(["same-team"] if "same-team" in offered else group))
        elif verb in ("enter", "spend") or view["phase"] in ("placing", "actions"):
            self._give_orders(self._moves_first(group))
        else:
            self._give(group[0], [], offered)

    def _give_orders(self, todo):
        while todo:
            agents = self.table.look(0)["view"]["agents"]
            self._next_press(todo, self.page.evaluate(OFFERED), agents)
            view = self.table.look(0)["view"]
            owing = [a["name"] for a in view["agents"] if a["owes"] and a["options"]]
            is_over = view["phase"] not in ("placing", "actions")
            todo = [] if is_over else [move for move in todo if move.split()[1] in owing]

    def _next_press(self, todo, offered, agents):
        orders = offered.get("whole-tu", "").split(",")
        spaces = {agent["name"]: agent["space"] for agent in agents}
        rolled, news = set(), []
        for move in todo:
            verb, name = move.split()[:2]
            is_spared = verb == "rest" and spaces[name] in rolled and f" {name} " in str(orders)
            news += [move] * (move not in orders and not is_spared)
            if verb == "roll":
                rolled.add(spaces[name])
        if not news:
            self.press("whole-tu")
        elif todo[0].startswith("rest") and "spend" in offered:
            self.press("spend")
        elif all(move.startswith("rest") for move in todo) and "rest-all" in offered:
            self.press("rest-all")
        else:
            self._give(todo[0], todo, offered)

    def _moves_first(self, group):
        """The group's actions with moves before rolls and rests last, if that changes nothing."""
        votes = [move for move in group if " " not in move]
        actions = group[len(votes) :]
        eager = sorted(actions, key=lambda move: {"roll": 1, "rest": 2}.get(move.split()[0], 0))
        outcomes = [self.state.clone(), self.state.clone()]
        with suppress(IllegalMove):
            for state, moves in zip(outcomes, (actions, eager), strict=True):
                for move in votes + moves:
                    state.play(0, move)
            if outcomes[0].view(0)["agents"] == outcomes[1].view(0)["agents"]:
                return eager
        return actions

    def _give(self, move, actions, offered):
        verb, name, *detail = move.split()
        if verb not in ("go", "rest"):
            return self.press(move)
        key = f"go-{detail[0]}" if detail else "rest"
        is_for_all = detail and all(each.endswith(f" {detail[0]}") for each in actions)
        if is_for_all and len(actions) > 1 and f"all-{detail[0]}" in offered:
            return self.press(f"all-{detail[0]}")
        if self.page.locator(f'[data-key="pick-{name}"][aria-pressed="false"]').count():
            self.press(f"pick-{name}")
        return self.press(key)


@pytest.mark.slow
@pytest.mark.parametrize(("mission", "share"), [("frost-fair", 0.7), ("sixty-summers", 2 / 3)])
def test_a_recorded_win_takes_fewer_presses_than_one_by_one(visit, server, mission, share):
    options, seed, moves = route(mission)
    table = server.table("time-stories", ["human"], options, seed=seed)
    state = chronotable.load("time-stories", 1, **options).start(seed)
    player = Soloist(settled(visit(table.link(0))), table, state)
    player.follow(moves)
    assert table.look()["returns"] == [1]
    before = fewest_presses_one_by_one(moves)
    print(f"{mission}: {before} presses at least before, and now {player.presses}")
    assert player.presses <= before * share


def at_the_shed(server, *spaces):
    table = server.table("time-stories", ["human"], {"receptacles": 3}, seed=1)
    team = ("inga", "pell", "tam")
    for move in (*map("take {}".format, team), "enter", *map("go {} {}".format, team, spaces)):
        table.move(0, move)
    return table


def test_an_agent_told_to_do_nothing_at_a_test_goes_on_so_and_buttons_name_agents(visit, server):
    page = settled(visit(at_the_shed(server, *"DDB").link(0)))
    orders = page.locator('[data-key="whole-tu"]')
    expect(orders).to_contain_text("and Mr Pell roll; Big Tam does nothing (1 TU)")
    expect(page.locator('[data-key="go-C"]')).to_contain_text("Big Tam")
    for key in ("spend", "pick-inga", "rest", "pick-pell", "rest"):
        page.evaluate(PRESS, key)
    expect(orders).to_have_text("Big Tam does nothing")
    orders.click()
    expect(orders).to_have_text("All 3 do nothing (1 TU)")


@pytest.mark.parametrize(("last", "phase"), [("D", "actions"), ("C", "ballot")])
def test_whose_test_is_won_by_another_rests_unless_a_card_is_unread(visit, server, last, phase):
    table = at_the_shed(server, "B", "B", last)
    for move in ("spend", "go inga D", "go pell D", "go tam D" if last == "C" else "rest tam"):
        table.move(0, move)
    page = settled(visit(table.link(0)))
    while (view := table.look(0)["view"])["location"]["spaces"][2]["card"]["tests"]:
        page.evaluate(PRESS, "whole-tu")
    assert view["roll"]["agent"] < 2
    assert view["phase"] == phase
    expect(page.locator('[data-key="card-D"] img')).to_have_count(2)  # the shed's door is open
