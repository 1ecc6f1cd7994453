"""A preview is a promise: what the view says of a move is what the move then does."""

import random

import pytest

import chronotable
from tests.games.futory.wars import F, G, L, War, seat

LANDMARKS = ["clone-factory", "lethargos-temple", "laser-catalyst", "fountain-of-youth"]
CREATURES = ["vulcanem", "time-thief", "meridius", "entrophy", "rampadon", "meridia"]


def rich_player(luck):
    cards = [F, G, G, L, "dark-matter", "smoke", "reflector", "talisman", *CREATURES]
    return {
        "time": luck.randint(8, 24),
        "hand": luck.choices(cards, k=4),
        "future": luck.choices(cards, k=6),
        "landmarks": luck.sample(LANDMARKS, 2),
        "creature": luck.choice(CREATURES),
    }


def outcome(state, mover, move, *, blocks=False):
    """Everybody's TP by the events of this turn, if nobody responds; or None if a die is rolled."""
    state = state.clone()
    times = [player["time"] for player in state.view(None)["players"]]
    state.events = []
    state.play(mover, move)
    while (asked := state.view(None)["asked"]) and "turn" not in [e.kind for e in state.events]:
        who = asked["seat"]
        moves = [state.notation(who, each) for each in state.legal_moves(who)]
        if asked["kind"] in ("respond", "defend") and who != mover:
            state.play(who, "block" if blocks and "block" in moves else "pass")
        elif asked["kind"] == "strike" and move in moves:
            state.play(who, move)
        else:
            break
    for event in state.events:
        if event.kind == "turn":
            break
        if event.kind == "roll":
            return None
        change = {"gain": 1, "lose": -1}.get(event.kind, 0) * event.data.get("amount", 0)
        if change:
            times[event.data["seat"]] = max(0, times[event.data["seat"]] + change)
    return times


@pytest.mark.parametrize("players", [2, 3])
def test_in_random_wars_every_preview_equals_its_outcome(players):
    luck, promises = random.Random(players), 0
    for seed in range(8):
        position = {"players": [rich_player(luck) for _ in range(players)]}
        state = chronotable.load("futory", players, position=position, max_turns=8).start(seed)
        while not state.is_over:
            (mover,) = state.to_act
            view = state.view(mover)
            now = [player["time"] for player in view["players"]]
            moves = [state.notation(mover, move) for move in state.legal_moves(mover)]
            attacks = (view["previews"] or {"attacks": []})["attacks"]
            for attack in attacks:
                move, defender = f"attack {attack['defender']}", attack["defender"]
                if times := outcome(state, mover, move):
                    assert attack["time"] == times[defender]
                    if attack["blocked"]:
                        blocked = outcome(state, mover, move, blocks=True)
                        assert attack["blocked"]["time"] == blocked[defender]
            move = luck.choice(moves)
            for tried in {move, *view["times_after"]}:
                assert view["times_after"].get(tried, now) == outcome(state, mover, tried), tried
            promises += len(view["times_after"])
            state.play(mover, move)
    assert promises > 200


def test_an_attack_with_the_clone_factory_counts_both_strikes():
    ada = seat(hand=[G], creature="vulcanem", landmarks=["clone-factory"])
    war = War(ada, seat(time=20)).play("use clone-factory")
    assert war.previews["attacks"][0]["time"] == war.play("attack bo").bo.time == 8


def test_a_payment_that_would_end_the_war_says_so():
    ada = seat(time=2, hand=[G, G], landmarks=["lethargos-temple"])
    war = War(ada).play("pay-for cravus", "pay gold")
    assert war.state.view(0)["times_after"] == {"pay time": [0, 24]}
    assert war.state.view(1)["times_after"] == {}


def test_a_payment_shows_the_steam_chosen_and_can_be_called_off():
    war = War(seat(hand=[F, F, L]))
    before = war.state.view(0)
    war.play("pay-for pandorama", "pay fire")
    assert war.state.view(0)["asked"]["steam"] == ["fire"]
    with pytest.raises(chronotable.IllegalMove, match="not paying"):
        war.state.command(1, "cancel-payment")
    war.state.command(0, "cancel-payment")
    assert war.state.view(0) == before
