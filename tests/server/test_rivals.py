"""Rivals take seats as levels do, and a person's results suggest the next."""

from chronotable.games.futory.game import Futory
from chronotable.tables.next_rival import Duel, suggestion
from tests.games.futory.wars import seat
from tests.serving import Browser, refused

WON = {"position": {"players": [seat(creature="vulcanem"), seat(time=1)]}}


def win(server, browser, level, **more):
    table = server.table("futory", ["human", f"bot:{level}"], WON, **more)
    browser.keep(table, 0)
    table.move(0, "attack 1")
    table.until(lambda now: now["over"])
    return table


def test_a_rival_sits_under_its_name_says_how_it_plays_and_plays(server):
    table = server.table("futory", ["bot:mason-3", "bot:ember"], {"max_turns": 4})
    seats = table.until(lambda now: now["over"])["seats"]
    assert [(each["name"], each["level"]) for each in seats] == [
        ("Mason", "mason-3"),
        ("Ember", "ember"),
    ]
    assert seats[0]["convention"].startswith("Strength 3 of 10. Builds Landmarks")


def test_a_wrong_strength_and_a_game_without_rivals_are_refused(server):
    wish = {"game": "futory", "seats": ["human", "bot:dash-0"]}
    assert "from 1 to 10" in server.http.post("/api/tables", json=wish).json()["reason"]
    assert "futory" in refused(Browser(server).get("/rivals/take-time"), 404, "not_found")


def test_the_suggestion_follows_my_own_games_but_not_those_with_a_chosen_seed(server):
    ada = Browser(server)
    assert ada.get("/rivals/futory").json()["next"]["strength"] == 2
    win(server, ada, "strong", seed=1)
    assert ada.get("/rivals/futory").json()["last"] is None
    win(server, ada, "atlas-6", seed=None)
    told = ada.get("/rivals/futory").json()
    assert told["last"] == {"rival": "atlas", "name": "Atlas", "strength": 6, "won": True}
    assert (told["next"]["strength"], told["beaten"]) == (7, {"atlas": 6})
    assert told["next"]["rival"] != "atlas"


def test_whoever_keeps_winning_meets_every_rival_on_the_way_to_the_top_and_a_loss_steps_down():
    duels = []
    for won in [True] * 10 + [False]:
        key, strength = suggestion(Futory, duels)["next"].values()
        assert strength in Futory.rivals()[key].strengths
        duels.append(Duel(key, key, strength, won))
    assert [duel.strength for duel in duels] == [*range(2, 11), 10, 10]
    assert {duel.rival for duel in duels} == set(Futory.rivals())
    assert suggestion(Futory, duels)["next"]["strength"] == 9
