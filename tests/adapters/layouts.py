"""Writes docs/observations.md from the games' schemas: python -m tests.adapters.layouts"""

from pathlib import Path

import chronotable
from chronotable import catalogue

PAGE = Path(__file__).parents[2] / "docs" / "observations.md"

_OPENING = """\
# Observations

<!-- Made from the encoders' own schemas by: python -m tests.adapters.layouts -->

An observation is one flat `float32` array of whole numbers, built from what one seat knows.
PettingZoo, Gymnasium, OpenSpiel and a bot's `known.observe()` all give the same one;
[research.md](research.md) shows how to get it. `env.split(array)` returns its fields by name,
each in its own shape.

- A field's axes are in row-major order. A cell lies from 0 to the field's *most*, and a larger
  count reads as *most*.
- A field whose *most* is 1 marks what is so. Where there is nothing to mark, it is all 0.
- The `player` axis starts with the observer and goes clockwise. Moves name seats by their own
  numbers, which `seat` lets a learner work out.
- The fields are the same for every player count and pack. The lengths of axes, and so the offsets,
  are those of the game named above each table.
- An action is the engine's own move number, and `state.notation(seat, action)` gives its text.
"""


def page():
    return "\n".join([_OPENING, *(_section(name) for name in catalogue.having("observer"))])


def _section(name):
    box, game = catalogue.box(name), chronotable.load(name)
    observer = game.observer
    lines = [
        f"## {box.title}\n",
        f'`env("{name}", players={game.players}, pack="{box.default_pack}")` has '
        f"{len(observer.blank):,} cells and {game.start(0).move_count():,} actions.\n",
        "| Field | Cells | Axes | Most | Meaning |",
        "|---|---|---|---|---|",
    ]
    axes = {}
    for field in observer.fields:
        axes |= {axis.name: axis for axis in field.axes}
        cells, names = f"{field.start}:{field.stop}", ", ".join(axis.name for axis in field.axes)
        lines.append(f"| `{field.name}` | {cells} | {names} | {field.most} | {field.meaning} |")
    lines += ["", "| Axis | Length | In order |", "|---|---|---|"]
    for axis in axes.values():
        labels = axis.note or ", ".join(axis.labels)
        lines.append(f"| {axis.name} | {len(axis.labels)} | {labels} |")
    return "\n".join([*lines, ""])


if __name__ == "__main__":
    PAGE.write_text(page())
