"""The page holds nothing that its reader may not know."""

from tests.browser.driving import settled
from tests.server.positions import every_game, moments, table_at, with_other_secrets


@every_game
def test_a_spectators_markup_is_the_same_whatever_the_secrets(visit, server, name):
    game, _, log = list(moments(name, seeds=1, most=12))[-1]
    other = with_other_secrets(game, log, None)
    assert other is not None
    page, markups = visit("about:blank"), []
    for played in ((game, log), other):
        page.goto(table_at(server, *played).link())
        markups.append(settled(page).locator("#page").inner_html())
    assert markups[0] == markups[1]
