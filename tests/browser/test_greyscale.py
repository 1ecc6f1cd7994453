"""What a player must tell apart differs in lightness, and not by colour alone."""

import io

import numpy as np
from PIL import Image

from tests.browser.driving import button, settled
from tests.games.futory.wars import F, G, seat

_PLAIN_STEP = 48  # of 255 greys
_LEAST_PIXELS = 60  # of 80 by 80: most of a thin line along one side


def grey(page, control):
    """The control and a margin round it, with no pointer or focus on it."""
    page.mouse.move(0, 0)
    page.evaluate("document.activeElement.blur()")
    box = control.bounding_box()
    clip = {key: round(value) + (-6 if key in "xy" else 12) for key, value in box.items()}
    shot = Image.open(io.BytesIO(page.screenshot(clip=clip, animations="disabled")))
    return np.asarray(shot.convert("L").resize((80, 80)), dtype=int)


def differ(one, other):
    return (abs(one - other) >= _PLAIN_STEP).sum() >= _LEAST_PIXELS


def test_a_card_shows_its_colour_and_being_chosen_and_a_segment_being_open(server, visit):
    position = {"hands": ["S5 L5 S1 L12", "S3 L4 S9 L10", "L2 S6 L7 S11"]}
    table = server.table("take-time", ["human"] * 3, {"clock": "I-2", "position": position})
    for number in range(3):
        table.move(number, "look")
    table.move(0, "start")
    page = settled(visit(table.link(0), phone=True))
    solar, lunar = (button(page, f"{colour} 5") for colour in ("Solar", "Lunar"))
    segment = button(page, "Segment 1")
    before = [grey(page, each) for each in (solar, lunar, segment)]
    assert differ(before[0], before[1])
    assert not differ(before[0], grey(page, solar))

    solar.tap()
    assert differ(before[0], grey(page, solar))
    assert differ(before[2], lit := grey(page, segment))
    segment.tap()
    assert differ(lit, grey(page, segment))


def test_a_pile_shows_that_it_is_for_sale_and_steam_shows_its_kind(server, visit):
    def seen(*hand):
        position = {"players": [seat(hand=list(hand)), seat()]}
        table = server.table("futory", ["human"] * 2, {"position": position})
        page = settled(visit(table.link(0), phone=True))
        parts = ('[data-pile="ichor"]', ".hand .face")
        return [grey(page, page.locator(part).first) for part in parts]

    assert list(map(differ, seen(F, F), seen(G, G))) == [True, True]


def test_a_card_of_the_panorama_shows_that_it_is_chosen(server, visit):
    table = server.table("time-stories", ["human", "bot:easy", "bot:easy"], seed=1, pace=0)
    table.move(0, "take inga")
    table.until(lambda now: now["view"]["location"] and now["to_act"][0] == 0)
    page = settled(visit(table.link(0), phone=False))
    card = button(page, "Card C")
    before = grey(page, card)
    card.click()
    assert differ(before, grey(page, card))
