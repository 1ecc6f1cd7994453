"""How long `check` takes on each built-in mission, and how loading grows with a mission's size.

    uv run --no-editable python benchmarks/mission_check.py

Times are CPU seconds of one process, reading the files included. The large pack is a built-in
mission with ten of each card and item. The two sizes are loaded in turn.
"""

import io
import statistics
import time
from collections.abc import Callable
from functools import partial
from typing import Any

from ruamel.yaml import YAML

from chronotable.authoring import drafts
from chronotable.games.time_stories.box import BOX
from chronotable.kernel.state import is_compiled
from chronotable.packs.pack import Pack
from chronotable.workshop.tools import Job

MOST_SECONDS = 30
USUAL = "frost-fair"
ROUNDS = 5


def seconds(work: Callable[[], Any]) -> float:
    started = time.process_time()
    work()
    return time.process_time() - started


def multiplied(times: int) -> str:
    content = BOX.content(BOX.open_pack(USUAL))
    mission = content.model_dump(mode="json", by_alias=True, exclude_unset=True)

    def copies(things: dict[str, Any]) -> dict[str, Any]:
        return {f"{name}-{n}": each for name, each in things.items() for n in range(1, times)}

    mission["items"] |= copies(mission["items"])
    for place in mission["locations"].values():
        spares = place.get("spares", {})
        place["spares"] = spares | copies(place["cards"] | spares)
    yaml, text = YAML(typ="safe"), io.StringIO()
    yaml.representer.ignore_aliases = lambda _: True
    yaml.dump(mission, text)
    return text.getvalue()


def load(text: str) -> None:
    Pack([{"pack.yaml": text}]).read(BOX.content_model)


def main() -> None:
    print("compiled" if is_compiled() else "uncompiled")
    for name in BOX.pack_index.names():
        taken = seconds(lambda name=name: drafts.check(BOX.open_pack(name), {}, Job(workers=1)))
        print(f"check {name}: {taken:.1f} s, against a target of {MOST_SECONDS}")
    usual, large = multiplied(1), multiplied(10)
    ratios = [seconds(partial(load, large)) / seconds(partial(load, usual)) for _ in range(ROUNDS)]
    print(
        f"{len(large) / len(usual):.1f} times the text of {USUAL} loads in "
        f"{statistics.median(ratios):.1f} times the time ({min(ratios):.1f} to {max(ratios):.1f})"
    )


if __name__ == "__main__":
    main()
