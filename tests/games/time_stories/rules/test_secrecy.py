"""Who sees what, and puzzles."""

import json

import pytest

import chronotable
from chronotable import IllegalMove, MalformedMove
from chronotable.kernel.templates import told
from tests.conformance.setups import received, whole
from tests.games.time_stories.positions import BOX, Table

PUZZLE = """
puzzle:
  question: Who?
  answers: [Éloïse d'Or]
  clues: c, key
  hints: [Think., It is Eloise.]
  wrong: tu -2
  success: set flag
"""


def sent(table, seat):
    events = [told(e) for e in table.state.events if seat is None or e.audience >> seat & 1]
    return json.dumps(
        [table.view(seat), [e for e in events if seat is not None or e["audience"] < 0]]
    )


def test_only_agents_on_a_space_receive_its_card_and_what_is_said_there():
    table = Table(b="read: {say: A whisper.}").enter("BBC")
    for secret in ("Text of b", "A whisper"):
        assert [secret in sent(table, seat) for seat in (0, 1, 2, None)] == [
            True,
            True,
            False,
            False,
        ]
    assert table.card("B", 2)["back"] == "Back of b"


def test_an_instruction_and_open_cards_are_shown_to_all():
    assert "b" in Table(b="instruction: true").enter("BCC").journal(1)
    assert "b" in Table(options={"open_cards": True}).enter("BCC").journal(1)


def test_sharing_tells_the_gist_and_no_more():
    table = Table(b="gist: In short.").enter("BCC").play("share b")
    assert (table.journal(1)["b"], table.log[-1]) == ("In short.", "ada shares: In short.")
    assert "Text of b" not in sent(table, 1)
    assert "share b" not in table.moves()
    with pytest.raises(MalformedMove):
        table.state.command(0, "share c")
    table.state.command(1, "share c")
    assert table.journal(0)["c"] == "Text of c."


@pytest.mark.parametrize(
    ("kind", "readers", "held"),
    [("public", [0, 1, 2], ["key"]), ("personal", [0], ["key"]), ("returned", [0, 1], [])],
)
def test_the_kinds_of_item(kind, readers, held):
    table = Table(f"items: {{key: {{kind: {kind}}}}}", b="read: give key").enter("BBC")
    assert [seat for seat in range(3) if "Text of the key" in sent(table, seat)] == readers
    assert table.items("ada") == held


def test_a_secret_choice_hides_its_label_until_it_is_met():
    choice = "choices: {label: Say the word, needs: flag, secret: true}"
    table = Table(b=choice, c="read: set flag").enter("BDD")
    assert "Say the word" not in sent(table, 0)
    assert table.spend("go bo C").card("B")["choices"][0]["label"] == "Say the word"


def test_a_picture_is_sent_only_to_those_who_have_seen_it():
    state = chronotable.load("time-stories", 2).start(0)
    for seat, move in enumerate(["take inga", "take pell", "take wick", "take tam"]):
        state.play(seat // 2, move)
    for seat, move in [(0, "enter"), (1, "enter"), (0, "go inga C"), (0, "go pell C")]:
        state.play(seat, move)
    state.play(1, "go wick B")
    state.play(1, "go tam B")
    assert [state.may_see(viewer, "art/boat.svg") for viewer in (0, 1, -1)] == [True, False, False]
    assert (state.may_see(-1, "art/jetty.svg"), state.may_see(0, "art/inn.svg")) == (True, False)
    assert not state.may_see(0, "art/shed-open.svg")


def test_a_typed_answer_ignores_case_accents_and_spacing_and_a_wrong_one_costs():
    table = Table(b=PUZZLE, options={"puzzles": "typed"}).enter("BDD")
    assert "loise" not in sent(table, 0)
    table.state.play(2, "answer {0} Heloise")
    assert (table.tu, table.amounts()) == (28, {})
    assert "cy answers “{0} Heloise”." in table.log
    table.state.play(1, "answer  ELOISE dor ")
    assert (table.amounts(), table.state.takes_text(0)) == ({"flag": 1}, False)
    assert table.agree("abandon").pick().enter("BDD").play("solve").amounts() == {"flag": 1}


def test_without_typing_a_puzzle_is_solved_once_all_its_clues_are_seen():
    table = Table(b=PUZZLE, d="read: give key").enter("BCC")
    assert ("solve" in table.moves(), table.state.takes_text(0)) == (False, False)
    assert table.spend("go bo D").play("solve").amounts() == {"flag": 1}


def test_hints_come_one_at_a_time():
    table = Table(b=PUZZLE).enter("BCC")
    table.state.command(1, "hint")
    assert (table.view(2)["puzzles"][0]["hints"], "loise" in sent(table, 0)) == (["Think."], False)
    table.state.command(1, "hint")
    with pytest.raises(IllegalMove, match="with a hint left"):
        table.state.command(1, "hint")


@pytest.mark.parametrize("pack", BOX.pack_index.names())
def test_deep_in_a_mission_a_resample_keeps_the_view_and_holds_no_unseen_word(pack):
    """Random play, which the conformance suite uses, seldom gets past the first few cards."""
    game = chronotable.load("time-stories", 3, pack=pack)
    state, bot = game.start(5), game.bot("strong", 5)
    while not state.is_over:
        if state.moves_made % 41 == 0:
            for seat in range(3):
                other = state.resample(seat, 1)
                assert received(other, seat) == received(state, seat)
                assert whole(other.resample(seat, 2)) == whole(state.resample(seat, 2))
                kept = {page.text for page in other.mission.pages} - {""}
                pages = enumerate(state.mission.pages)
                assert kept <= {page.text for n, page in pages if state.has_seen(seat, n)}
        state.apply(state.to_act[0], bot.choose(state, state.to_act[0]))
    assert state.returns == [1, 1, 1]
