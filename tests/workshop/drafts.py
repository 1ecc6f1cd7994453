"""Small packs, written in a test, and the tools run on them."""

from textwrap import dedent, indent

from chronotable.authoring import drafts
from chronotable.packs.pack import Pack
from chronotable.workshop.tools import Job

STEAM = """\
fire: {name: Fire, type: steam, cost: free, pays: fire}
imp: {name: Imp, type: creature, cost: FF, hp: 3}
"""


def card_set(cards, deck="{fire: 5, imp: 1}", base=STEAM):
    """The first of `cards` is on line 7."""
    head = f"format: 1\ngame: futory\nname: trial\ntitle: Trial\ndeck: {deck}\ncards:\n"
    return Pack([{"pack.yaml": head + indent(dedent(cards).strip() + "\n" + base, "  ")}])


def clock(spec):
    """The clock is on line 9, and the first line of `spec` on line 10."""
    head = "format: 1\ngame: take-time\nname: trial\ntitle: Trial\n"
    head += "chapters:\n  one:\n    title: One\n    clocks:\n      T-1:\n"
    return Pack([{"pack.yaml": head + indent(dedent(spec).strip(), " " * 8)}])


def check(pack, games=6, **options):
    return drafts.check(pack, options, Job(games=games, workers=1))


def balance(pack, games, players=None, **options):
    return drafts.balance(pack, options, Job(games=games, players=players, workers=1))


def figure(report, title):
    return next(each for each in report.figures if title in each.title)
