"""How long the solver takes over a fresh deal with every hand known, on each built-in clock.

python benchmarks/take_time_solve.py [DEALS]
"""

import sys
import time

import chronotable
from chronotable import catalogue
from chronotable.games.take_time.tools.solve import passing_play
from chronotable.kernel.state import is_compiled


def main() -> None:
    deals = int(sys.argv[1]) if sys.argv[1:] else 15
    box = catalogue.box("take-time")
    times, unsolvable = [], 0
    for number, clock in enumerate(box.content(box.open_pack(None)).chapter_of):
        for deal in range(deals):
            game = chronotable.load("take-time", 2 + deal % 3, clock=clock)
            state, started = game.start(number * deals + deal), time.process_time()
            unsolvable += passing_play(state) is None
            times.append((1000 * (time.process_time() - started), clock))
    times.sort()
    quick = sum(each < 100 for each, _ in times) / len(times)
    print("compiled" if is_compiled() else "NOT COMPILED")
    print(f"{len(times)} deals, {unsolvable} unsolvable, {quick:.1%} in under 100 ms")
    print(f"median {times[len(times) // 2][0]:.2f} ms; the slowest:")
    print(", ".join(f"{each:.0f} ms on {clock}" for each, clock in times[:-6:-1]))


if __name__ == "__main__":
    main()
