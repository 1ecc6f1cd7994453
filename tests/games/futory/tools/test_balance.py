import pytest

from chronotable import BadOption, catalogue
from chronotable.authoring import drafts
from chronotable.games.futory.tools.wars import Wars
from chronotable.kernel import steps
from chronotable.lab.batch import play_out, seed_for
from chronotable.workshop.tools import Job
from tests.workshop.drafts import STEAM, balance, card_set, figure

BOX = catalogue.box("futory")
CARDS = """
titan: {name: Titan, type: creature, cost: FFF, hp: 12}
trap:
  {name: Trap, type: spark, cost: F, abilities: {when: bought, effects: {do: lose, amount: 23}}}
"""


@pytest.fixture(scope="module")
def report():
    return balance(card_set(CARDS), 60)


def test_banning_the_best_card_and_forcing_the_worst_both_lose(report):
    assert figure(report, "Banning").rows["Titan"].high < -0.15
    assert figure(report, "Forcing").rows["Trap"].high < -0.15
    assert "Hardest to do without: Titan" in " ".join(report.facts)


def test_buy_rates_and_seats_are_counted(report):
    buys, seats = figure(report, "Buy rates").rows, figure(report, "turn order").rows
    assert buys["Trap"].value == 0
    assert buys["Titan"].value > 0.8
    assert sum(row.value for row in seats.values()) == pytest.approx(1)
    assert sum(figure(report, "Turns").counts.values()) == 60


def test_each_outlier_replays_to_the_war_that_was_measured(report):
    lengths = figure(report, "Turns").counts
    shortest, longest = (
        steps.replay(BOX.reload(each.record.pack, each.record.terms), each.record.steps)
        for each in [each for each in report.replays if each.title.startswith("The ")][:2]
    )
    assert [shortest.is_over, longest.is_over] == [True, True]
    assert (shortest.turn, longest.turn) == (min(lengths), max(lengths))


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_the_quick_path_plays_the_war_that_the_bot_itself_would(level):
    game = BOX.load(BOX.open_pack("unity"), 2, {})
    for number in range(3):
        war = play_out(game.start(seed_for(5, number)), [game.bot(level, 5)] * 2)
        summary = Wars(game, level, 5).summary(number)
        assert (summary.turns, summary.margin) == (war.turn, max(seat.time for seat in war.seats))


def test_a_stronger_creature_shortens_the_same_deals():
    weak, strong = card_set(CARDS.replace("hp: 12", "hp: 4")), card_set(CARDS)
    compared = drafts.compare(weak, {}, strong, {}, Job(games=40, workers=1))
    name, before, after, change = figure(compared, "Side by side").rows[1]
    assert name == "Turns in a war"
    assert change.value == pytest.approx(after.value - before.value)
    assert change.high < 0


def test_an_option_that_no_card_reads_changes_nothing():
    pack, job = card_set(CARDS), Job(games=10, workers=1)
    assert drafts.compare(pack, {}, pack, {"meridia_exile": True}, job).data["turns_change"] == 0
    with pytest.raises(BadOption, match="the same"):
        drafts.compare(pack, {}, pack, {"refill": True}, job)


def test_a_losing_move_is_never_the_best_and_an_unused_card_is_named():
    facts = balance(
        card_set(CARDS.split("\n", 2)[2], base=STEAM.replace("3}", "3, copies: 0}")), 20
    ).facts
    assert not any(f.startswith("Best to go") and ", -" in f for f in facts)
    assert any("never chose to buy" in fact and "Trap" in fact for fact in facts)
