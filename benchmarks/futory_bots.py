"""The strength of the Futory bots: each level and rung against the one below, and each rival.

    python benchmarks/futory_bots.py [ROW...] [--games 400] [--hunt 30] [--workers N] [--json]

A row is a level, `exploiter`, a rung such as `sage-4`, or a rival such as `dash-2`, which meets the
rung of its strength. `dash` is its highest strength.
Seats rotate, and the seeds were never used in training. Progress is saved after every few games,
so running the command again goes on from there. A change to the bots starts the count anew.
"""

import argparse
import hashlib
import json
import random
import sys
import time
from collections import Counter
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

import chronotable
from chronotable import catalogue
from chronotable.games.futory.bots.evolution import evolve
from chronotable.games.futory.bots.learned import Learned, learned_for, plan_json
from chronotable.games.futory.bots.planners import NormalBot
from chronotable.games.futory.bots.rivals import rivals
from chronotable.games.futory.bots.strong import weigher_for
from chronotable.games.futory.bots.styles import all_rounder
from chronotable.games.futory.rules import moves as m
from chronotable.games.futory.search.training import put_to_use
from chronotable.kernel.chance import seeded
from chronotable.kernel.rivals import STRENGTHS
from chronotable.kernel.state import is_compiled
from chronotable.lab.batch import seed_for
from chronotable.lab.parallel import in_parallel
from chronotable.lab.statistics import percent, wilson

WARM_UP_GENERATIONS = 15
HUNTING_GAMES = 12
WON_WITH = "won with "  # and a card's key
LEAST_USE = 1 / 8  # of some rival's wins


@dataclass(frozen=True)
class Row:
    """One seat has `bot`, and all the others have `field`."""

    bot: str
    field: str
    players: int = 2
    least: float = 0.0
    most: float = 1.0


ROWS = {
    "easy": Row("easy", "random", least=0.90),
    "normal": Row("normal", "easy", least=0.70),
    "strong": Row("strong", "normal", least=0.65),
    "exploiter": Row("exploiter", "strong", most=0.45),
    "normal-3": Row("normal", "easy", 3, least=1 / 3),
    "normal-4": Row("normal", "easy", 4, least=1 / 4),
    "strong-3": Row("strong", "normal", 3, least=1 / 3),
    "strong-4": Row("strong", "normal", 4, least=1 / 4),
}
RUNGS = {strength: f"{all_rounder()}-{strength}" for strength in STRENGTHS}
ROWS |= {RUNGS[n]: Row(RUNGS[n], RUNGS[n - 1], least=0.60, most=0.75) for n in STRENGTHS[1:]}
STYLED = {key: rival for key, rival in rivals().items() if key != all_rounder()}
ROWS |= {
    name: Row(name, RUNGS[strength], least=0.35, most=0.65)
    for key, rival in STYLED.items()
    for strength in rival.strengths
    for name in [key if strength == rival.strengths[-1] else f"{key}-{strength}"]
}


class Ledger:
    """What has been measured so far, for one version of the game's code, cards and bots."""

    def __init__(self, path: Path) -> None:
        folder = catalogue.box("futory").folder
        files = sorted(p for p in folder.rglob("*") if p.suffix in (".py", ".yaml", ".json"))
        version = hashlib.sha256(b"".join(map(Path.read_bytes, files))).hexdigest()
        stored = json.loads(path.read_text()) if path.exists() else {}
        self.path = path
        self.entries = stored if stored.get("version") == version else {"version": version}

    def save(self) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        draft = self.path.with_suffix(".tmp")
        draft.write_text(json.dumps(self.entries))
        draft.replace(self.path)


def breed_exploiter(game: Any, generations: int) -> dict[str, Any]:
    """A plan evolved from nothing: first among its own kind, and then against the evaluation."""
    luck = random.Random("exploiter")
    *_, leaders = islice(evolve(game.cards, 2, luck, 150), WARM_UP_GENERATIONS)
    hunt = evolve(game.cards, 2, luck, HUNTING_GAMES, leaders, [weigher_for(game, seeded(1))])
    for done in range(1, generations + 1):
        leaders = next(hunt)
        print(f"exploiter: generation {done} of {generations}", file=sys.stderr)
    return plan_json(leaders[0])


def make_bot(game: Any, level: str, seed: int, exploit: dict[str, Any] | None) -> chronotable.Bot:
    if level != "exploiter":
        return game.bot(level, seed)
    bot = NormalBot(game, seed)
    bot.plan = Learned("", {"2": exploit}, learned_for(game.digest).rows).plan(game.cards, 2)
    return bot


def play(row: Row, exploit: dict[str, Any] | None, first: int, numbers: range) -> dict[str, float]:
    game = chronotable.load("futory", row.players)
    cards = game.cards  # type: ignore[attr-defined]
    tally: Any = Counter(games=0, wins=0, truncated=0, decisions=0, seconds=0)
    for number in (first + each for each in numbers):
        own = number % row.players
        levels = [row.bot if seat == own else row.field for seat in range(row.players)]
        timed = "strong" if "strong" in levels else row.bot
        bots = [
            make_bot(game, level, seed_for("bench", number, seat), exploit)
            for seat, level in enumerate(levels)
        ]
        state, bought, used = game.start(seed_for("bench", number // row.players)), 0, 0
        while not state.is_over:
            (seat,) = state.to_act
            started = time.process_time()
            move = bots[seat].choose(state, seat)
            if levels[seat] == timed and len(state.legal_moves(seat)) > 1:
                tally["decisions"] += 1
                tally["seconds"] += time.process_time() - started
            if seat == own:
                bought |= m.card_of(cards, move).bit if m.act_of(move) == m.BUY else 0
                used |= put_to_use(cards, move) & bought
            state.apply(seat, move)
        tally.update(WON_WITH + c.key for c in cards.piles if state.returns[own] and c.bit & used)
        tally["games"] += 1
        tally["wins"] += state.returns[own]
        tally["truncated"] += state.is_truncated
    return dict(tally)


def measure(
    name: str, games: int, workers: int | None, hunt: int, ledger: Ledger
) -> dict[str, Any]:
    row = ROWS[name]
    if row.bot == "exploiter" and ledger.entries.get("hunt") != hunt:
        ledger.entries.pop(name, None)
        ledger.entries["plan"] = breed_exploiter(chronotable.load("futory"), hunt)
        ledger.entries["hunt"] = hunt
        ledger.save()
    total = ledger.entries.setdefault(name, play(row, None, 0, range(0)))
    work = partial(play, row, ledger.entries.get("plan"), total["games"])
    for part in in_parallel(work, max(games - total["games"], 0), workers):
        for key, value in part.items():
            total[key] = total.get(key, 0) + value
        ledger.save()
        if "strong" in (row.bot, row.field):
            print(f"{name}: {total['wins']} wins in {total['games']} of {games}", file=sys.stderr)
    rate = total["wins"] / total["games"]
    return total | {
        "rate": rate,
        "interval": wilson(total["wins"], total["games"]),
        "ms_per_decision": 1000 * total["seconds"] / total["decisions"],
        "holds": row.least <= rate <= row.most,
    }


def line(row: Row, found: dict[str, Any]) -> str:
    target = f"{row.least:.0%} to {row.most:.0%}"
    return (
        f"{row.bot} against {row.players - 1} {row.field}: {percent(found['wins'], found['games'])}"
        f" of {found['games']}, {found['truncated']} truncated,"
        f" {found['ms_per_decision']:.2f} ms a decision;"
        f" {target}: {'holds' if found['holds'] else 'FALLS SHORT'}"
    )


def pile_users(results: dict[str, dict[str, Any]]) -> dict[str, dict[str, Any]]:
    """For each pile, the rival that bought and used its card in the largest share of its wins."""
    tallies: dict[str, Counter[str]] = {key: Counter() for key in STYLED}
    for name, found in results.items():  # at every strength that was measured
        if (key := name.partition("-")[0]) in STYLED:
            tallies[key].update({k: found[k] for k in found if k.startswith((WON_WITH, "wins"))})
    users = {}
    for card in chronotable.load("futory").cards.piles:  # type: ignore[attr-defined]
        counts = {key: (each[WON_WITH + card.key], each["wins"]) for key, each in tallies.items()}
        best = max(counts, key=lambda key: counts[key][0] / max(counts[key][1], 1))
        used, wins = counts[best]
        if card.copies:
            holds = used > 0 and used >= LEAST_USE * wins
            users[card.name] = {"rival": best, "used": used, "wins": wins, "holds": holds}
    return users


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"of {', '.join(ROWS)}")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--workers", type=int, help="every core unless given")
    parser.add_argument("--hunt", type=int, default=30, help="generations against the evaluation")
    parser.add_argument("--ledger", type=Path, default=Path(".local/benchmarks/futory-bots.json"))
    parser.add_argument("--json", action="store_true")
    given = parser.parse_args()
    if set(given.rows) - set(ROWS) or given.games < 1:
        parser.error(f"give one game or more, and rows among {', '.join(ROWS)}")
    print("compiled" if is_compiled() else "NOT COMPILED", file=sys.stderr)
    ledger, results = Ledger(given.ledger), {}
    out = sys.stderr if given.json else sys.stdout
    for name in given.rows or ROWS:
        results[name] = measure(name, given.games, given.workers, given.hunt, ledger)
        print(line(ROWS[name], results[name]), file=out, flush=True)
    piles = pile_users(results) if STYLED.keys() <= results.keys() else {}
    for name, found in piles.items():
        verdict = "holds" if found["holds"] else "FALLS SHORT"
        share = f"{percent(found['used'], found['wins'])} of {found['rival']}'s wins"
        print(f"{name} is bought and used in {share}: {verdict}", file=out)
    if given.json:
        print(json.dumps({"compiled": is_compiled(), "rows": results, "piles": piles}))
    return 0 if all(found["holds"] for found in (results | piles).values()) else 1


if __name__ == "__main__":
    sys.exit(main())
