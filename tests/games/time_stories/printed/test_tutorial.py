"""Our own tutorial, won from its printed deck, in the texts that stored games hold."""

import chronotable
from chronotable.games.time_stories.box import BOX
from tests.games.time_stories.printed.evening import NAME
from tests.games.time_stories.tools.test_deck import sides

# What a card must say, and what the group then tells the table. A move begins with ">".
STEPS = {
    "With three receptacles: 24 TU in run 1, then 27 TU.": "set team 3; set tu 24",
    "Characteristics: Brawn, Talk, Knack.": "characteristics Brawn, Talk, Knack",
    "Brawn 4 · Talk 1 · Knack 2": "name 1 Inga; set rating 1 1 4; set rating 1 2 1",
    "Resistance 3 · 4 LP": "set resistance 1 3; set most-lp 1 4",
    "Brawn 1 · Talk 3 · Knack 2": "name 2 Pell; set rating 2 1 1; set rating 2 2 3",
    "Brawn 1 · Talk 2 · Knack 4": "name 3 Wick; set rating 3 1 1; set rating 3 3 4",
    "Each run begins at location 1.": ">start; location new plain Jetty; >travel 1",
    "Brawn or Knack: 3 normal shields. Success: read note 3, take item 1.": (
        "test D of=1,3 normal=3 agents=1; >spend; dice 1 D hit double blank skull; item 1 1 plain"
    ),
    "The Selkie": "location new plain Selkie; travel 2 2",
    "Talk: +1 die.": "bonus 2 2 dice=1",
    "Talk: 3 normal shields. Success: read note 4, gain the yellow dots token.": (
        "test B of=2 normal=3 agents=2,3; >spend; dice 2 B hit hit hit blank; "
        "token gain yellow dots"
    ),
    "Opens if you have the yellow dots token.": ">go 1 D",
    "First reader in a run: take item 2.": "item 2 1 agency",
    "While the team holds this, location 4 is open.": "location new red Causeway; travel 3 3",
    "Knack: 1 normal shield, 1 heart shield, 1 time shield.": (
        "test C of=3 normal=1 heart=1 time=1 agents=3; >spend; dice 3 C hit hit blank blank; "
        ">break heart; >spend; dice 3 C hit skull skull skull"
    ),
    "open location 5": "location new plain Lantern room; travel 4 2",
    "put back item 1, gain the blue stripes token": "remove item 1; token gain blue stripes",
    "Brawn or Knack: 4 normal shields. Success: gain the green cross token.": (
        "test C of=1,3 normal=4 agents=1; >spend; dice 1 C double hit hit skull; "
        "token gain green cross"
    ),
    "Opens if you have the blue stripes token and you have the green cross token.": ">go 2 D",
    "Right: read ending 1.": ">win; >close",
}


def test_the_paper_holds_every_number_that_a_win_needs():
    paper = " ".join(side for card in sides(BOX.open_pack("tutorial")) for side in card)
    state = chronotable.load(NAME).start(1)
    for words, texts in STEPS.items():
        assert words in paper
        for text in texts.split("; "):
            state.play(0, text[1:]) if text.startswith(">") else state.command(0, text)
    view = state.view(0)
    assert (state.returns, view["tu"]) == ([1], 9)
    assert [place["won"] for place in view["locations"]] == [["D"], ["B"], ["C"], ["C"]]
