"""How often Take Time's bots pass each clock at the first attempt, through the public interface.

    python benchmarks/take_time_bots.py [TEAM] [--clocks I-1,M-2] [--players 2,3,4] [--deals 200]

TEAM is a level for every seat, or a level and one partner: `strong+chart` seats one player who
knows only the briefing and the icons, and `strong+easy` one who ignores the briefing. It resumes:
each batch of deals is kept in --keep, under the plans and code that it was measured with.
"""

import argparse
import hashlib
import json
import re
import sys
import time
from collections import Counter
from pathlib import Path

import chronotable
from chronotable import catalogue
from chronotable.games.take_time.rules import moves
from chronotable.games.take_time.rules.cards import COLOURS, NONE, SEGMENTS, VALUES
from chronotable.games.take_time.search.chart import Chart
from chronotable.games.take_time.search.follower import Follower
from chronotable.kernel.state import is_compiled

FIRST_SEED = 1_000_000  # rehearsal never deals from these
BATCH = 25
BOX = catalogue.box("take-time")
CLOCKS = list(BOX.content(BOX.open_pack(None)).chapter_of)


class ChartFollower(chronotable.Bot):
    """Reads the briefing as a person does, and never sees the plan behind it."""

    def __init__(self, game, seed, briefing):
        super().__init__(game, seed)
        self.hand = (briefing["hand"] or 1) - 1
        self.chart = chart = Chart()
        text = briefing["text"].lower()
        chart.order = ("high cards first" in text) - ("low cards first" in text)
        if found := re.search(r"start if you hold (?:a )?(\d+)( or more| or less)?", text):
            value = int(found[1])
            ends = {" or more": (value, VALUES), " or less": (1, value), None: (value, value)}
            low, high = ends[found[2]]
            chart.openers = (1 << high) - (1 << low - 1)
        for segment, entry in enumerate(briefing["segments"]):
            place = (segment - self.hand) % SEGMENTS
            first, gap = (re.search(rf"{word} (\d+)", entry["note"]) for word in ("about", "gap"))
            chart.cards[place], chart.totals[place] = entry["cards"], entry["total"]
            chart.lows[place], chart.highs[place] = entry["low"], entry["high"]
            chart.firsts[place] = int(first[1]) if first else NONE
            chart.ranks[place] = int(gap[1]) if gap else entry["total"]
            colour = entry["colour"]
            chart.colours[place] = COLOURS.index(colour.title()) if colour else NONE

    def decide(self, known):
        if moves.LOOK in known.moves:
            look = moves.look(self.hand, NONE)
            return look if look in known.moves else moves.LOOK
        world, follower = known.sample(), Follower(self.game.clock, self.hand, self.chart)
        if moves.START in known.moves:
            is_last = moves.WAIT not in known.moves
            return moves.START if is_last or follower.starts(world, known.seat) else moves.WAIT
        follower.decide(world, known.chance)
        segment = (follower.place + self.hand) % SEGMENTS
        return moves.play(world.deck[follower.slot], follower.up, segment)


def measure(team, clock, players, first, last):
    game = chronotable.load("take-time", players, clock=clock)
    level, _, other = team.partition("+")
    bot = partner = chronotable.bot(game, level, seed=1)
    if other == "chart":
        partner = ChartFollower(game, 1, bot.briefing(game.start(0).view(None)))
    elif other:
        partner = chronotable.bot(game, other, seed=1)
    passed = cards = 0
    seconds = 0.0
    for deal in range(first, last):
        # Each cell has its own deals, so that the cells' errors are independent.
        state = game.start(FIRST_SEED * (CLOCKS.index(clock) * 5 + players) + deal)
        while not state.is_over:
            seat = state.to_act[0]
            player = partner if seat == deal % players else bot
            started = time.process_time()
            move = player.choose(state, seat)
            if player is bot and move < moves.START:
                seconds += time.process_time() - started
                cards += 1
            state.apply(seat, move)
        passed += state.returns[0]
    return {"passed": passed, "deals": last - first, "cards": cards, "seconds": seconds}


def edition(clock, players):
    """Changes with the code, and with this cell's plan."""
    files = [
        path for part in ("bots", "rules", "search") for path in (BOX.folder / part).glob("*.py")
    ]
    files.append(BOX.folder / "bots" / "plans" / f"{clock}.{players}.plan")
    return hashlib.sha256(b"".join(path.read_bytes() for path in sorted(files))).hexdigest()[:12]


def summary(cells):
    """The mean of the cells' rates with its 95% interval, and the time for a card."""
    rates = [(cell["passed"] / cell["deals"], cell["deals"]) for cell in cells]
    mean = sum(rate for rate, _ in rates) / len(rates)
    error = 1.96 * sum(rate * (1 - rate) / deals for rate, deals in rates) ** 0.5 / len(rates)
    each = 1000 * sum(cell["seconds"] for cell in cells) / sum(cell["cards"] for cell in cells)
    return f"{mean:.1%} ± {error:.1%}, lowest {min(rates)[0]:.1%}, {each:.2f} ms a card"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("team", nargs="?", default="strong")
    parser.add_argument("--clocks", default=",".join(CLOCKS))
    parser.add_argument("--players", default="2,3,4")
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--keep", type=Path, default=Path(".local/take-time-bots.jsonl"))
    given = parser.parse_args()
    clocks, counts = given.clocks.upper().split(","), list(map(int, given.players.split(",")))
    if set(clocks) - set(CLOCKS) or given.deals < 1:
        parser.error("give one deal or more, and clocks from I-1 to X-4 or M-1 to M-4")
    print("compiled" if is_compiled() else "NOT COMPILED", file=sys.stderr)
    given.keep.parent.mkdir(parents=True, exist_ok=True)
    with given.keep.open("a+", encoding="utf-8") as file:
        file.seek(0)
        kept = dict(json.loads(line) for line in file if line.endswith("]\n"))
        cells = {}
        for clock in clocks:
            for players in counts:
                cells[clock, players] = Counter()
                for first in range(0, given.deals, BATCH):
                    batch = given.team, clock, players, first, min(first + BATCH, given.deals)
                    key = " ".join([*map(str, batch), edition(clock, players)])
                    if key not in kept:
                        kept[key] = measure(*batch)
                        print(json.dumps([key, kept[key]]), file=file, flush=True)
                    cells[clock, players].update(kept[key])
            rates = (cells[clock, players]["passed"] / given.deals for players in counts)
            print(f"{clock:7}", *(f"{rate:6.1%}" for rate in rates), flush=True)
    base = [clock for clock in clocks if not clock.startswith("M")]
    for players in counts if base else []:
        found = summary([cells[clock, players] for clock in base])
        print(f"{given.team}, {players} players, {len(base)} base clocks: {found}")


if __name__ == "__main__":
    main()
