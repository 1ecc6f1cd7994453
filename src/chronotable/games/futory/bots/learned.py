"""What the bots have learned about a card set: shopping plans, the evaluation and the ladder."""

import json
import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any

from librt.vecs import vec
from platformdirs import user_data_path

from chronotable.games.futory.rules.cards import Card, CardSet
from chronotable.games.futory.search.evaluation import UNITS
from chronotable.games.futory.search.features import feature_names
from chronotable.games.futory.search.shopping_plan import ShoppingPlan, plain_plan
from chronotable.kernel.errors import BadPack
from chronotable.kernel.events import Json

SHIPPED = Path(__file__).parents[1] / "packs" / "unity" / "bots.json"
HABITS = ("spares", "caution", "skip_room", "reserve")
_FORMAT = 1
_OUTPUT = "output"
_SCALE = 4096  # weights are stored as whole numbers


@dataclass(frozen=True, eq=False)
class Learned:
    """Everything is keyed by card, so a set can borrow from the one that it extends."""

    digest: str
    """Of the card set that it was learned on."""
    plans: dict[str, Json]
    """By the number of players."""
    rows: dict[str, list[int]]
    rivals: dict[str, Json] = field(default_factory=dict)
    """Each rival's `plans`, and its `skills` by strength. A file may lack any of them."""

    @classmethod
    def of(
        cls, digest: str, cards: CardSet, plans: dict[int, ShoppingPlan], weights: vec[float]
    ) -> "Learned":
        whole = [round(weight * _SCALE) for weight in weights]
        names = [*feature_names(cards), _OUTPUT]
        rows = {name: whole[at * UNITS : (at + 1) * UNITS] for at, name in enumerate(names)}
        return cls(digest, {str(count): plan_json(plan) for count, plan in plans.items()}, rows)

    def plan(self, cards: CardSet, players: int) -> ShoppingPlan:
        return self.read_plan(self.plans[str(players)], cards.piles, plain_plan(cards))

    def read_plan(self, stored: Json, allowed: Sequence[Card], plain: ShoppingPlan) -> ShoppingPlan:
        """After its own list, a borrowed plan buys plainly from the cards that it never met."""
        piles = {card.key: card for card in allowed}
        wants = [(piles[key], count) for key, count in stored["wants"] if key in piles]
        unmet = zip(plain.wants, plain.counts, strict=True)
        wants += [(card, count) for card, count in unmet if f"{card.key}/0" not in self.rows]
        plan = ShoppingPlan([card for card, _ in wants], [count for _, count in wants])
        plan.uses_cards = True
        for habit in HABITS:
            setattr(plan, habit, stored[habit])
        if "goal" in stored:
            plan.goal, plan.saves_from = piles.get(stored["goal"]), stored["saves_from"]
        return plan

    def skills(self, rival: str) -> dict[int, float]:
        return {int(strength): skill for strength, skill in self.rivals[rival]["skills"].items()}

    def weights(self, cards: CardSet) -> vec[float]:
        """Shared between callers, so whoever trains them takes a copy."""
        return _weights(self, cards)

    def save(self, path: Path) -> None:
        lines = [f'"format": {_FORMAT}', f'"digest": "{self.digest}"']
        for key, entries in (("plans", self.plans), ("rivals", self.rivals), ("rows", self.rows)):
            rows = (f'"{k}":{json.dumps(row, separators=(",", ":"))}' for k, row in entries.items())
            lines.append(f'"{key}": {{\n' + ",\n".join(rows) + "\n}")
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(f".{os.getpid()}.tmp")
        draft.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
        draft.replace(path)


def plan_json(plan: ShoppingPlan) -> Json:
    wants = [[card.key, count] for card, count in zip(plan.wants, plan.counts, strict=True)]
    saving = {"goal": plan.goal.key, "saves_from": plan.saves_from} if plan.goal else {}
    return {"wants": wants, **{habit: getattr(plan, habit) for habit in HABITS}, **saving}


def trained_path(digest: str) -> Path:
    """Where the file of an author's trained set is kept."""
    return user_data_path("chronotable", appauthor=False) / "futory-bots" / f"{digest[:24]}.json"


def learned_for(digest: str) -> Learned:
    """What was learned on this set if it has been trained, and otherwise the shipped file."""
    own = trained_path(digest)
    return _read(own, own.stat().st_mtime_ns) if own.is_file() else untrained()


def untrained() -> Learned:
    return _read(SHIPPED, 0)


@lru_cache(maxsize=8)
def _read(path: Path, _changed: int) -> Learned:
    try:
        stored: dict[str, Any] = json.loads(path.read_text(encoding="utf-8"))
        if stored["format"] != _FORMAT or {len(row) for row in stored["rows"].values()} != {UNITS}:
            raise ValueError("it has another format")
        return Learned(stored["digest"], stored["plans"], stored["rows"], stored.get("rivals", {}))
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise BadPack(f"cannot read {path} ({error}); delete it, and train again") from None


@lru_cache(maxsize=8)
def _weights(learned: Learned, cards: CardSet) -> vec[float]:
    rows = (learned.rows.get(name, [0] * UNITS) for name in [*feature_names(cards), _OUTPUT])
    return vec[float]([weight / _SCALE for row in rows for weight in row])
