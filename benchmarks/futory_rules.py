"""Seeded random wars: no exception, no card lost or duplicated, and every card's effect fires.

    python benchmarks/futory_rules.py [--games 10000] [--pack PATH] [--json]

Tables of 2, 3 and 4 take turns, under every mix of the options. Exit status 1 means a fault.
"""

import argparse
import itertools
import json
import random
import sys
from collections import Counter
from dataclasses import dataclass, field

import chronotable
from chronotable.games.futory.rules import vocabulary as v

OPTIONS = ("block_at_once", "refill", "wild_steam", "meridia_exile")
# For each type, the news in which a card of that type is at work, and not merely bought or moved.
AT_WORK = {
    v.LANDMARK: {"use"},
    v.CREATURE: {"attack"},
    v.ARTIFACT: {"play", "respond"},
    v.SPARK: {"buy"},
    v.DESTINY: {"destiny"},
}


@dataclass
class Census:
    games: int = 0
    truncated: int = 0
    decisions: int = 0
    faults: list[str] = field(default_factory=list)
    fired: Counter[str] = field(default_factory=Counter)


def watch(game, seed: int, census: Census) -> None:
    cards, luck = game.cards.by_key, random.Random(seed)
    state = game.start(seed)
    components = Counter(state.components())
    while not state.is_over:
        (seat,) = state.to_act
        move = luck.choice(state.legal_moves(seat))
        note_silent_work(state, seat, state.notation(seat, move), census.fired)
        state.events, turn = [], state.turn
        state.apply(seat, move)
        for event in state.events:
            card = cards.get(event.data.get("id"))
            if card and event.kind in AT_WORK.get(card.kind, ()):
                census.fired[card.key] += 1
        if (state.turn != turn or state.is_over) and Counter(state.components()) != components:
            census.faults.append(f"seed {seed}: a card was lost or duplicated in turn {turn}")
            break
    if state.is_over and sum(state.returns) != (not state.is_truncated):
        census.faults.append(f"seed {seed}: the returns are {state.returns}")
    census.games += 1
    census.truncated += state.is_truncated
    census.decisions += state.moves_made


def note_silent_work(state, seat: int, move: str, fired: Counter[str]) -> None:
    """Steam, and Landmarks that work by themselves, make no news under their own names."""
    player = state.seats[seat]
    if move.startswith("pay ") and move != "pay time":
        fired.update(c.key for c in state.cards.steam if v.COLOURS[c.colour] == move[4:])
    for card in filter(player.is_face_up, player.landmarks):
        is_skipped = move == "skip" and card.triggers >> v.SKIPPED & 1
        is_limit = move.startswith("discard") and card.modifies >> v.HAND_LIMIT & 1
        fired[card.key] += bool(is_skipped or is_limit)


def take_census(count: int, pack: str | None = None) -> tuple[Census, list[str]]:
    """The census, and the cards that never fired."""
    games = [
        chronotable.load("futory", players, pack=pack, **dict(zip(OPTIONS, mix, strict=True)))
        for mix in itertools.product([True, False], repeat=len(OPTIONS))
        for players in (2, 3, 4)
    ]
    census = Census()
    for seed, game in zip(range(count), itertools.cycle(games)):
        watch(game, seed, census)
        if (seed + 1) % 1000 == 0:
            print(f"{seed + 1:,} of {count:,}", file=sys.stderr)
    return census, [key for key in games[0].cards.by_key if not census.fired[key]]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--pack")
    parser.add_argument("--json", action="store_true")
    given = parser.parse_args()
    census, idle = take_census(given.games, given.pack)
    if given.json:
        print(json.dumps({**vars(census), "never_fired": idle}))
    else:
        print(f"{census.games:,} wars, {census.decisions:,} moves, {census.truncated} truncated")
        print(
            "Fired least:", *(f"{k} {n}" for k, n in census.fired.most_common()[:-4:-1]), sep="  "
        )
        print("Never fired:", ", ".join(idle) or "none")
        print("\n".join(census.faults) or "No card was lost or duplicated.")
    return int(bool(census.faults or idle))


if __name__ == "__main__":
    sys.exit(main())
