"""What commands and verdicts say, which random play does not reach."""

import pytest

from chronotable.kernel import steps
from chronotable.kernel.templates import sentence, told
from tests.games.take_time.positions import dealt, lay, pack_of, started


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("target 2 9", "Bo pins the target 9 on segment 2."),
        ("target 2", "Bo clears the target on segment 2."),
        ("note 2 {0} or {@seat}", "Bo pins “{0} or {@seat}” on segment 2."),
        ("note 2", "Bo clears the note on segment 2."),
        ("hand 2", "Bo puts the Hand before segment 2."),
        ("second 5", "Bo puts the Second Hand on 2 and 5."),
        ("concede", "Bo gives up the attempt. The clock is failed."),
    ],
)
def test_a_command_is_told_with_its_seat_and_numbers_as_data(command, said):
    state = dealt(pack_of("loose second hand", hand="free"))
    [event] = steps.give_command(state, 1, command)[1]["events"]
    assert sentence(event, ["Ada", "Bo", "Cy"]) == said
    assert not any(map(str.isdigit, event["template"]))


def test_a_failure_names_each_broken_rule_in_a_sentence_of_its_own():
    state = started(pack_of("no cap", s6=["2 cards"]), "S1 S2 S3 S4 | S5 S6 S7 S8 | L1 L2 L3 L4")
    state.events = []
    lay(state, 1, 2, 3, 4, 5, *[6] * 7)
    assert sentence(told(state.events[-1]), []) == (
        "The clock is failed. Segments 2, 3: Totals must never fall, but 1 follows 5. "
        "Segment 6: Exactly 2 cards, but it has 7."
    )
