"""The named rivals keep to their styles, and play at the strength that they are given."""

import pickle
from collections import Counter
from pathlib import Path

import pytest

import chronotable
from chronotable.games.futory.bots.learned import untrained
from chronotable.games.futory.bots.strong import StrongBot
from chronotable.games.futory.bots.styles import styles
from chronotable.games.futory.game import Futory
from chronotable.games.futory.search.policy import Shopper
from chronotable.games.futory.search.shopping_plan import plain_plan
from chronotable.games.futory.search.training import wins_in_style
from chronotable.lab.batch import Batch, play_out

STYLED = [key for key, style in styles().items() if style.likes]
TINKERS = Path(__file__).parents[1] / "packs" / "tinkers.yaml"
BARE = """
format: 1
game: futory
name: bare
title: One Steam and one creature
deck: { coal: 7, rat: 1 }
cards:
  coal: { name: Coal, type: steam, cost: free, pays: fire }
  rat: { name: Rat, type: creature, cost: FF, hp: 2 }
"""


def purchases(game, level, seed):
    war, bots = game.start(seed), [game.bot(level, seed), game.bot("easy", seed)]
    bought = Counter()
    while not war.is_over:
        (seat,) = war.to_act
        move = bots[seat].choose(war, seat)
        act, _, card = war.notation(seat, move).partition(" ")
        bought[card] += (seat, act) == (0, "buy")
        war.apply(seat, move)
    return +bought


def test_the_styles_share_out_every_ware_by_what_the_cards_do():
    cards = chronotable.load("futory").cards
    liked = {key: {card.key for card in styles()[key].liked(cards)} for key in STYLED}
    assert liked["dash"] == {"cravus", "rampadon"}
    assert liked["atlas"] == {"time-thief", "vulcanem"}
    assert liked["tess"] == {"laser-catalyst", "clone-factory", "aetherlab"}
    assert liked["mirra"] == {"smoke", "dark-matter", "reflector", "talisman", "meridia"}
    assert sorted(key for each in liked.values() for key in each) == sorted(
        card.key for card in cards.wares
    )


@pytest.mark.parametrize("key", STYLED)
def test_a_rival_wins_wars_in_which_it_uses_each_card_that_it_likes(key):
    cards, style = chronotable.load("futory").cards, styles()[key]
    plain, seeds = plain_plan(cards), list(range(12))
    field = [Shopper(plain), Shopper(untrained().plan(cards, 2))]
    plans = [
        Shopper(untrained().read_plan(stored, cards.piles, plain))
        for stored in untrained().rivals[key]["plans"]
    ]
    unused = [
        card.key
        for card in style.liked(cards)
        if not any(wins_in_style(cards, p, field, seeds, 0, 0, card.bit) for p in plans)
    ]
    assert unused == []


@pytest.mark.parametrize("key", STYLED)
@pytest.mark.parametrize("strength", [1, 10])
def test_a_rival_buys_what_it_likes_and_nothing_that_its_style_rules_out(key, strength):
    game, style = chronotable.load("futory"), styles()[key]
    bought = purchases(game, f"{key}-{strength}", 1)
    if style.least == 1:  # a war can end before the one dear card is saved up for
        bought += purchases(game, f"{key}-{strength}", 2)
    assert set(bought) <= {card.key for card in style.allowed(game.cards)}
    assert sum(bought[card.key] for card in style.liked(game.cards)) >= min(style.least, 2)


def test_the_ladder_runs_from_easy_to_strong():
    game = chronotable.load("futory")
    assert purchases(game, "sage-1", 3) == purchases(game, "easy", 3)
    assert {type(game.bot(level)) for level in ("sage", "sage-10")} == {StrongBot}
    for key in Futory.rivals():
        skills = list(untrained().skills(key).values())
        assert skills == sorted(set(skills))


@pytest.mark.compiled
@pytest.mark.slow
@pytest.mark.parametrize("rung", [2, 3, 4, 5])
def test_a_rung_beats_the_one_below_about_twice_in_three(rung):
    batch = Batch(chronotable.load("futory"), [f"sage-{rung}", f"sage-{rung - 1}"], 1)
    assert 0.56 <= batch.tally(range(200)).wins[0] / 200 <= 0.79


@pytest.mark.parametrize("key", STYLED)
def test_a_rival_never_peeks_and_survives_the_trip_to_a_worker(key):
    game = chronotable.load("futory", 3, pack=TINKERS)
    war, bot = game.start(2), game.bot(key, 2)
    for number in range(40):
        (seat,) = war.to_act
        move = bot.choose(war, seat)
        if number % 8 == 0:
            sent, world = pickle.loads(pickle.dumps((bot, war.resample(seat, number))))
            assert sent.choose(world, seat) == move
        war.apply(seat, move)


def test_a_rival_says_so_when_a_set_has_no_cards_for_its_style(tmp_path):
    (tmp_path / "bare.yaml").write_text(BARE)
    game = chronotable.load("futory", pack=tmp_path / "bare.yaml")
    bots = [game.bot("ember-7", 1), game.bot("jinx", 1)]
    assert ["no cards for my style" in bot.convention() for bot in bots] == [True, False]
    assert all("not studied" in bot.convention() for bot in bots)
    assert sum(play_out(game.start(1), bots).returns) == 1


def test_a_rival_plays_at_the_nearest_strength_that_its_style_allows():
    top = Futory.rivals()["dash"].strengths[-1]
    assert top < 10
    assert chronotable.load("futory").bot("dash-10").convention().startswith(f"Strength {top} of")


@pytest.mark.parametrize(
    ("level", "cause"),
    [
        ("dash-11", "from 1 to 10, not '11'"),
        ("dash-", "from 1 to 10, not ''"),
        ("dahs", "did you mean 'dash'"),
        ("easy-3", "did you mean 'easy'"),
    ],
)
def test_a_wrong_name_or_strength_is_refused(level, cause):
    with pytest.raises(chronotable.BadOption, match=cause):
        chronotable.load("futory").bot(level)
