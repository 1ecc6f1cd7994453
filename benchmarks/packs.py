"""How the time to load a pack grows with its size, and how soon a swollen file is refused.

uv run --no-editable python benchmarks/packs.py
"""

import time
from collections.abc import Callable
from functools import partial

from chronotable import BadPack
from chronotable.authoring.drafts import box_of
from chronotable.packs.files import layer_of
from chronotable.packs.pack import Pack
from chronotable.packs.spreadsheet import write_csv
from chronotable.packs.workbook import write_workbook

HEAD = "format: 1\nname: big\ntitle: Big\ngame: "
OMEN = "{when: revealed, effects: [{do: gain, amount: 2}, {do: draw, who: each}]}"
FIRE = "cards:\n  fire: {name: Fire, type: steam, cost: free, pays: fire}\n"
SET = f"{HEAD}futory\ndeck: {{fire: 5}}\n{FIRE}"
SWOLLEN = {
    "100,000 deep": "a: " + "[" * 100_000,
    "aliases, 9 to the 30th": "a0: &a0 x\n"
    + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(30)),
    "300,000 plain values": "a: [" + "1, " * 300_000 + "]",
}


def clocks(count: int) -> dict[str, bytes]:
    spec = "{hand: fixed, rules: [no cap], segments: {1: [only solar], 4: [total 8..12]}}"
    lines = "".join(f"      C-{n}: {spec}\n" for n in range(count))
    chapters = f"chapters:\n  a:\n    title: A\n    clocks:\n{lines}"
    return {"pack.yaml": f"{HEAD}take-time\n{chapters}".encode()}


def cards(ending: str, count: int) -> dict[str, bytes]:
    """Destiny cards, since the Bazaar holds only 60 piles."""
    rows = [["name", "type", "abilities"], *([f"c{n}", "destiny", OMEN] for n in range(count))]
    lines = "".join(f"  {n}: {{name: {n}, type: {t}, abilities: {a}}}\n" for n, t, a in rows[1:])
    body = {"yaml": f"cards:\n{lines}".encode(), "csv": write_csv(rows).encode()}.get(ending)
    return {"pack.yaml": SET.encode(), f"cards.{ending}": body or write_workbook("Cards", rows)}


def seconds_to_load(files: dict[str, bytes]) -> float:
    started = time.process_time()
    pack = Pack([layer_of(files)[0]])
    pack.read(box_of(pack).content_model)
    return time.process_time() - started


def main() -> None:
    makers: dict[str, Callable[[int], dict[str, bytes]]] = {"clocks": clocks}
    makers |= {f"cards.{ending}": partial(cards, ending) for ending in ("yaml", "csv", "xlsx")}
    for name, make in makers.items():
        packs = make(50), make(500)
        rounds = [[seconds_to_load(files) for files in packs] for _ in range(5)]
        usual, large = map(min, zip(*rounds, strict=True))
        print(f"{name}: 50 in {usual:.3f} s, 500 in {large:.3f} s, {large / usual:.1f} times")
    for name, text in SWOLLEN.items():
        started = time.process_time()
        try:
            seconds_to_load({"pack.yaml": text.encode()})
        except BadPack as error:
            print(f"{name}: refused in {time.process_time() - started:.2f} s: {error}")


if __name__ == "__main__":
    main()
