"""T.I.M.E Stories through the page."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import button, serious_faults, settled
from tests.games.time_stories.test_review import recorded
from tests.server.positions import table_at

pytestmark = pytest.mark.browser


class Player:
    """One device, which keeps all that it is sent."""

    def __init__(self, visit, table, seat, *, phone=False):
        self.table, self.seat, self.is_phone = table, seat, phone
        self.page = visit("about:blank", phone=phone)
        self.received = []
        self.page.on("websocket", lambda socket: socket.on("framereceived", self._keep))
        self.page.on("response", lambda response: self._keep(response.url))
        self.page.goto(table.link(seat))

    def _keep(self, payload):
        self.received.append(payload if isinstance(payload, str) else payload.decode())

    def was_sent(self, words):
        return words in "".join(self.received) + self.page.content()

    def press(self, *keys):
        """By touch on a phone, and by keyboard otherwise."""
        for key in keys:
            control = self.page.locator(f'[data-key="{key}"]:enabled').last
            control.tap() if self.is_phone else control.press("Enter")

    def act(self, *keys):
        """Presses, and waits until the table has changed and the page shows it."""
        version = self.table.look()["version"]
        self.press(*keys)
        self.table.until(lambda now: now["version"] > version)
        self.settle()

    def settle(self):
        version = self.table.look()["version"]
        expect(self.page.locator(f'.board[data-version="{version}"]')).to_be_attached()

    def text(self, selector):
        return expect(self.page.locator(selector).first)


class Team:
    def __init__(self, table, *players):
        self.table, self.players = table, players

    @property
    def view(self):
        return self.table.look()["view"]

    def agree(self, *keys):
        """The first seat proposes with these presses, and the second agrees."""
        first, second = self.players
        first.settle()
        first.act(*keys)
        second.settle()
        second.act(self.view["votes"][0]["move"])

    def travel(self, place):
        self.agree("travel", f"travel {place}")

    def each(self, press):
        """Every agent that owes a move makes the one that `press` names for it."""
        for player in self.players:
            while owing := [
                a for a in self.view["agents"] if a["owes"] and a["seat"] == player.seat
            ]:
                player.settle()
                if len(owing) > 1:
                    player.press(f"pick-{owing[0]['name']}")
                key = press(owing[0]["name"])
                is_standing = key == "rest" and not player.page.locator('[data-key="rest"]').count()
                player.act("whole-tu" if is_standing else key)

    def enter(self, **spaces):
        self.agree("enter")
        self.each(lambda name: f"go-{spaces[name]}")

    def spend(self, **presses):
        self.agree("spend")
        self.each(lambda name: presses.get(name, "rest"))

    def beat(self, space, *names):
        """Rolls until the test is won. Whoever's action comes after that does nothing."""

        def stands():
            return self.view["location"]["spaces"][space]["card"]["tests"]

        while stands():
            self.agree("spend")
            self.each(lambda name: f"roll {name} 1" if name in names and stands() else "rest")

    def pick(self):
        for player, names in zip(self.players, [("inga", "pell"), ("wick", "tam")], strict=True):
            for name in names:
                player.settle()
                player.act(f"take {name}")


@pytest.mark.slow
def test_two_devices_fail_a_run_and_win_the_next_and_neither_gets_the_others_card(server, visit):
    table = server.table("time-stories", ["human", "human"], {"low_luck": True}, seed=3)
    ada, bo = Player(visit, table, 0), Player(visit, table, 1, phone=True)
    team = Team(table, ada, bo)
    team.pick()
    team.enter(inga="D", pell="B", wick="C", tam="D")
    ada.text(".reading").to_contain_text("and him teetotal")
    expect(bo.page.get_by_alt_text("a name with gaps")).to_have_js_property("complete", True)
    expect(ada.page.locator(".reading .face .letter")).to_have_text(["B", "D"])
    expect(bo.page.locator(".reading .face > p").first).to_be_in_viewport(ratio=1)
    ada.press("closer")
    ada.text("dialog .fitted").to_be_in_viewport(ratio=1)
    ada.text("dialog details p").to_be_hidden()
    ada.page.keyboard.press("Escape")
    team.beat(2, "inga", "tam")
    team.travel("inn")
    team.enter(inga="B", pell="B", wick="C", tam="C")
    team.beat(0, "inga", "pell")
    team.spend(pell="go-D")
    ada.text(".reading").to_contain_text("eleven minutes old")
    ada.settle()
    ada.act(
        next(
            f"share-{p['id']}" for p in table.look(0)["view"]["journal"] if p["name"] == "upstairs"
        )
    )
    bo.text(".gists").to_contain_text("the name of the keeper's boat")

    while team.view["phase"] != "base":
        team.travel("kirk" if team.view["location"]["name"] == "inn" else "inn")
    bo.text(".ending").to_contain_text("Mission Failed")
    team.pick()
    team.travel("causeway")  # the tide table was kept
    team.enter(inga="B", pell="B", wick="B", tam="B")
    team.beat(0, "inga", "pell", "wick", "tam")
    team.travel("lighthouse")
    team.enter(inga="C", pell="B", wick="C", tam="C")
    ada.settle()
    ada.act("choose pell 1")
    team.beat(1, "inga", "wick", "tam")
    team.spend(wick="go-D")
    for answer in ("Primrose", " mari GOLD "):
        ada.settle()
        ada.press("to-answer")
        ada.page.keyboard.press("ControlOrMeta+A")
        ada.page.keyboard.type(answer)
        ada.act("answer")
    for player in (ada, bo):
        player.text(".ending").to_contain_text("Mission Successful")

    for owner, other, secrets in [
        (ada, bo, ["and him teetotal", "eleven minutes old", "art/keeper.svg"]),
        (bo, ada, ["three letters of its name", "M_R_G_LD", "art/boat.svg", "The wick catches"]),
    ]:
        assert [words for words in secrets if owner.was_sent(words)] == secrets
        assert [words for words in secrets if other.was_sent(words)] == []
    assert bo.page.evaluate("document.querySelector('.board').scrollWidth") <= 360


def test_with_companions_one_press_is_a_turn_and_a_known_stretch_can_be_queued(server, visit):
    table = server.table("time-stories", ["human", "bot:easy", "bot:easy"], seed=1, pace=0)
    ada = Player(visit, table, 0)
    ada.press("take inga", "go-D")
    ada.text(".gists").to_contain_text("M_R_G_LD")
    assert serious_faults(ada.page) == []
    while "Can of paraffin" not in str(
        table.until(lambda now: now["to_act"][0] == 0)["view"]["agents"]
    ):
        tu = table.look()["view"]["tu"]
        ada.text(".deed").to_contain_text("to win")
        ada.press("roll inga 1")
        table.until(lambda now, tu=tu: now["view"]["tu"] < tu and now["view"]["phase"] == "ballot")

    ada.press("notes")
    ada.page.get_by_label("A new note").fill("<b>boat</b> {0}")
    ada.page.keyboard.press("Enter")
    ada.text(".notes").to_contain_text("<b>boat</b> {0}")
    ada.page.keyboard.press("Escape")
    ada.press("give-up", "abandon", "take inga", "journal")
    ada.page.get_by_label("Search the journal").fill("swollen")
    ada.text("dialog .face").to_contain_text("The oil store")
    ada.page.get_by_label("Close", exact=True).click()
    ada.press("shortcuts")
    ada.page.get_by_label("A shed marked OIL: Get the door open").check()
    assert serious_faults(ada.page) == []
    ada.press("queue")
    ada.text('[data-key="replay"]').to_have_text(re.compile(r"about \d+ TU"))
    ada.press("replay")
    ada.text(".dock .moment").to_contain_text("The queue stops")


def test_round_one_screen_with_open_cards_each_seat_presses_once(server, visit):
    table = server.table("time-stories", ["human"] * 3, {"open_cards": True}, seed=1)
    page = visit(table.link(0, 1, 2))
    for name in ("Inga Flett", "Mr Pell", "Wick"):
        seats = len(table.look()["to_act"])
        expect(page.get_by_role("button", name="Taken by")).to_have_count(3 - seats)
        page.get_by_role("button", name=f"Be {name}").click()
        table.until(lambda now, seats=seats: len(now["to_act"]) != seats)
    for name, space in (("Wick", "D"), ("Inga Flett", "B"), ("Mr Pell", "C")):
        page.get_by_role("button", name=f"{name} Go to {space}").click()
    shown = table.until(lambda now: now["view"]["location"]["entered"])
    assert [agent["space"] for agent in shown["view"]["agents"]] == [0, 1, 2]
    expect(page.locator(f'.board[data-version="{shown["version"]}"]')).to_be_attached()
    page.get_by_role("button", name="Card C").click()
    expect(page.locator(".reading")).to_contain_text("three letters of its name")


@pytest.mark.parametrize(("moves", "losses"), [(48, [0, 0]), (63, [1, 0])])
def test_all_may_rest_at_one_press_only_where_it_hurts_nobody(server, visit, moves, losses):
    game, log = recorded("tutorial-2-all")
    table = table_at(server, game, log[:moves])
    options = [each for agent in table.look(0)["view"]["agents"] for each in agent["options"]]
    assert [each["lp_lost"] for each in options if "lp_lost" in each] == losses
    page = settled(visit(table.link(0)))
    expect(button(page, "All 2 do nothing")).to_have_count(0 if any(losses) else 1)


def test_a_solo_player_spends_a_tu_at_one_press_and_sees_the_travel_roll(server, visit):
    table = server.table("time-stories", ["human"], {"receptacles": 3}, seed=1)
    for move in (
        "take inga",
        "take pell",
        "take tam",
        "enter",
        "go inga D",
        "go pell B",
        "go tam C",
    ):
        table.move(0, move)
    ada, tu = Player(visit, table, 0, phone=True), table.look()["view"]["tu"]
    ada.text('[data-key="whole-tu"]').to_have_text(
        "Inga Flett (Second wind) rolls; 2 do nothing (1 TU)"
    )
    ada.press("whole-tu")
    table.until(lambda now: now["view"]["tu"] < tu and now["view"]["phase"] == "ballot")
    ada.settle()
    ada.press("travel", "travel inn")
    ada.text(".moment.travel").to_be_in_viewport(ratio=1)


def test_a_picture_just_found_is_in_view_on_a_phone_and_opens_large(server, visit):
    table = server.table(
        "time-stories",
        ["human"],
        {"receptacles": 3, "start_at": "listening", "pack": "knocking"},
        seed=1,
    )
    for move in ("take oduya", "take lind", "take ruiz", "enter", "go oduya C", "go lind E"):
        table.move(0, move)
    ada = Player(visit, table, 0, phone=True)
    ada.act("go-D")
    ada.text(".found .thumbnail").to_be_in_viewport(ratio=1)
    ada.press("found-sharp-trace")
    picture = ada.page.locator("dialog").get_by_alt_text("Five bursts of thin spikes")
    expect(picture).to_have_js_property("complete", True)
    assert picture.bounding_box()["width"] > 240
