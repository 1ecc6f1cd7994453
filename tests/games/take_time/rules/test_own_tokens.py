"""What an author may put on a token, to enter a printed one."""

import json

import pytest

import chronotable
from chronotable.games.take_time.content.icons import ON_A_SEGMENT, ON_THE_CLOCK, examples
from chronotable.games.take_time.rules import moves
from chronotable.games.take_time.tools.idle_rules import idle_rules
from chronotable.games.take_time.tools.solve import passing_play
from chronotable.packs.pack import Pack
from tests.games.take_time.positions import BOX, dealt, game_of, lay, offered, pack_of, play, start
from tests.workshop.drafts import check

RISING = "S1 S4 S7 S10 | S2 S5 S8 S11 | S3 S6 S9 S12"
HUSH = {"judged": "Nobody may smile."}


def with_token(token, *rules, **keys):
    text = pack_of(*rules, **keys).layers[0]["pack.yaml"]
    return Pack([{"pack.yaml": f"{text}tokens: {json.dumps({'own': {'title': 'Own', **token}})}"}])


def laid(*segments):
    state = start(dealt(with_token(HUSH), RISING, tokens=["own"]))
    lay(state, *segments)
    return state


def judging():
    return laid(1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6)


def test_a_token_takes_every_icon_and_rule_that_a_clock_does():
    def told(pack, tokens):
        view = game_of(pack, tokens=tokens).start(0).view(0)
        icons = [{**icon, "token": None} for icon in view["clock"]["icons"]]
        return {**view, "clock": None}, view["clock"]["loose_hand"], sorted(map(str, icons))

    for vocabulary in (ON_A_SEGMENT, ON_THE_CLOCK):
        for phrase in examples(vocabulary, []):
            bird = {"s1": "cloud"} if "bird" in phrase and "starts" not in phrase else {}
            if vocabulary is ON_A_SEGMENT:
                token, clock = {"segments": {"3": phrase}}, pack_of(s3=phrase, **bird)
            else:
                token, clock = {"rules": phrase}, pack_of(phrase, **bird)
            assert told(with_token(token, **bird), ["own"]) == told(clock, []), phrase
    assert told(with_token({"hand": "free"}), ["own"]) == told(pack_of(hand="free"), [])


def test_the_team_chooses_where_the_bird_starts_until_somebody_looks():
    state = dealt(with_token({"rules": "bird starts anywhere"}), tokens=["own"])
    state.command(1, "bird 3")
    assert (state.view(0)["bird"], state.view(0)["may_put_bird"]) == (3, True)
    play(state, "look bird 5")
    with pytest.raises(chronotable.IllegalMove, match="once a player has looked"):
        state.command(1, "bird 2")
    lay(start(state), 5)
    assert (state.view(0)["bird"], state.face.rewound().bird + 1) == (6, 5)
    with pytest.raises(chronotable.IllegalMove, match="no Sand Bird whose start"):
        dealt("M-1").command(0, "bird 2")


def test_the_solver_tries_each_start():
    # From the first segment, the first card would send the bird back across the Hand.
    clock = pack_of("bird starts anywhere", "bird must not cross", s2=["1st", "bird 1 ccw"])
    state = dealt(clock, RISING)
    plays = passing_play(state)
    assert plays[0][1].startswith("look bird")
    for seat, text in plays:
        state.play(seat, text)
    assert state.winners


def test_a_passing_layout_is_shown_and_passes_once_nobody_objects():
    state = judging()
    view = state.view(None)
    assert (view["phase"], view["clock"]["judged"]) == ("judging", ["Own: Nobody may smile."])
    assert [card["value"] for card in view["segments"][5]["cards"]] == [11, 12]
    assert state.may_speak(0)
    assert offered(state) == ["kept"]
    play(state, "kept", "kept")
    assert not state.is_over
    play(state, "kept")
    assert state.winners
    assert state.view(0)["verdict"]["checks"][-1]["holds"]


def test_one_players_objection_fails_the_clock():
    state = judging()
    play(state, "kept")
    state.command(2, "broken")
    verdict = state.view(0)["verdict"]
    assert (state.is_over, state.winners, verdict["passed"]) == (True, 0, False)
    assert verdict["checks"][-1]["finding"] == "the team says that it was broken"


def test_a_layout_that_fails_needs_no_judging():
    assert laid(6, 6, 5, 5, 4, 4, 3, 3, 2, 2, 1, 1).is_over
    with pytest.raises(chronotable.IllegalMove, match="once the layout has passed"):
        laid(1).command(0, "broken")


@pytest.mark.parametrize("level", ["easy", "normal", "strong"])
def test_bots_play_from_a_chosen_start_and_never_object(level):
    game = game_of(with_token({"rules": "bird starts anywhere", **HUSH}), tokens=["own"])
    bot, state = game.bot(level, seed=1), game.start(1)
    state.command(0, "bird 4")
    while state.face.turn < 2:
        state.apply(state.to_act[0], bot.choose(state, state.to_act[0]))
    assert state.face.rewound().bird == 3
    assert bot.choose(judging(), 1) == moves.KEPT


def test_learners_keep_their_layout():
    game, plain = (
        game_of(with_token({"rules": "bird starts anywhere"}), tokens=["own"]),
        game_of("I-1"),
    )
    assert len(game.observer.observe(game.start(0), 0)) == len(plain.observer.blank)
    assert plain.start(0).move_count() == 372


@pytest.mark.parametrize(
    ("pack", "idle"),
    [
        (pack_of(s1=["draw", "draw"]), "already there"),
        (pack_of(s1=["closed", "draw"], s2="turn cw"), "closed icon"),
        (pack_of("no face-up cards", "1 fewer reveals"), "face up anyway"),
        (pack_of(s4="total 0..24"), "always holds"),
        (pack_of("spread 30"), "always holds"),
        (pack_of("neighbours differ by 0"), "always holds"),
        (with_token({"rules": "bird must cross"}), "no clock of this pack"),
    ],
)
def test_what_can_do_nothing_is_named(pack, idle):
    [(_, message)] = idle_rules(BOX.content(pack))
    assert idle in message.cause


def test_check_warns_of_an_idle_icon_and_of_none_in_the_built_in_clocks():
    [found] = check(with_token(HUSH, "spread 30"), 2).findings
    assert (found.severity, found.cause[:24]) == ("warning", "'spread 30' does nothing")
    assert list(idle_rules(BOX.content(BOX.open_pack(None)))) == []
