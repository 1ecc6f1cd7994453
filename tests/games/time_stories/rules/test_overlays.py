"""A panorama follows the story."""

import pytest

from chronotable.kernel.errors import BadPack
from tests.games.time_stories.positions import BOX, Table, pack_of

SLICE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 340"/>'
SPARE = "locations: {hall: {spares: {ruin: {title: Ruin, back: Ashes, overlays: ashes}}}}"


def test_a_spare_brings_its_overlay_which_nobody_is_sent_before():
    burn = "choices: {label: Burn it, do: replace b with ruin}"
    table = Table(SPARE, art={"ashes": SLICE}, b=burn).enter("BCC")
    assert table.card("B")["overlays"] == []
    assert not table.state.may_see(0, "art/ashes.svg")
    table.play("choose ada 1")
    assert table.card("B", seat=1)["overlays"] == ["art/ashes.svg"]
    assert table.state.may_see(1, "art/ashes.svg")


def test_overlays_and_their_captions_come_and_go_with_their_conditions():
    card = """
    overlays: [pole, {art: flying, if: flag, back: A flag}, {art: bare, if: not flag}]
    choices: [{label: Hoist, do: set flag}, {label: Strike, do: clear flag}]
    """
    table = Table(art=dict.fromkeys(["pole", "flying", "bare"], SLICE), b=card).enter("BCC")

    def shown():
        return table.card("B", seat=1)["back"], table.card("B", seat=1)["overlays"]

    assert shown() == ("Back of b", ["art/pole.svg", "art/bare.svg"])
    table.play("choose ada 1")
    assert shown() == ("A flag", ["art/pole.svg", "art/flying.svg"])
    table.play("choose ada 2")
    assert shown() == ("Back of b", ["art/pole.svg", "art/bare.svg"])


def test_an_overlay_with_no_picture_is_refused():
    with pytest.raises(BadPack, match="ashes"):
        BOX.load(pack_of(SPARE), 3, {})


# Their new words tell of something that is too small to draw, or that does not show.
LOOK_THE_SAME = {"climbed", "crake-paid", "dabney-off-duty", "just-a-show", "meakin-shorn"}
LOOK_THE_SAME |= {"quiet-band", "sexton-keyless"}


@pytest.mark.parametrize("name", ["tutorial", "frost-fair", "sixty-summers"])
def test_a_built_in_spare_with_new_words_on_its_back_has_a_new_picture(name):
    assembly = BOX.content(BOX.open_pack(name)).assembly
    cards, pages = assembly.mission.cards, assembly.mission.pages
    undrawn = {
        pages[cards[new].page].name
        for _, old, new in assembly.replacements
        if cards[old].back != cards[new].back and cards[old].overlays == cards[new].overlays
    }
    assert undrawn <= LOOK_THE_SAME
