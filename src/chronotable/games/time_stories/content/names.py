"""What each name in a mission stands for."""

from collections.abc import Iterator
from dataclasses import dataclass

from chronotable.games.time_stories.content.model import Written
from chronotable.kernel.errors import advised, quoted, unknown
from chronotable.packs.problems import KeyPath

_OWN_SET = ("skill", "pile", "plan", "ending")
_KEYWORDS = """and or not has team is with includes alone at on won seen tu lp run company agents
always never give take recruit dismiss set clear reveal replace remove move hold release travel to
free open close plan swap draw end"""


class Fault(Exception):
    """A phrase that cannot be read. The message is for the author."""


@dataclass(frozen=True)
class Thing:
    kind: str
    number: int
    title: str


class Names:
    def __init__(self, pack: Written, looks: list[str]) -> None:
        self.faults: list[tuple[KeyPath, str]] = []
        self.looks = looks
        self._pack = pack
        self._things: dict[str, dict[str, Thing]] = {}
        numbers: dict[str, int] = {}
        owners: dict[str, str] = {}
        for kind, name, title, path in _declared(pack):
            # Tokens are numbered among the counters, and allies among the items.
            series = {"token": "counter", "ally": "item"}.get(kind, kind)
            number = numbers[series] = numbers.get(series, -1) + 1
            if kind == "token":
                title = f"the {looks[number]} token"
            self._things.setdefault(kind, {})[name] = Thing(kind, number, title)
            if kind in _OWN_SET:
                continue
            if name in _KEYWORDS.split() or name.isdigit():
                self.faults.append(
                    (path, advised(f"{quoted(name)} is a word of the format", "rename it"))
                )
            elif name in owners:
                self.faults.append(
                    (path, f"{quoted(name)} is already the name of a {owners[name]}")
                )
            owners[name] = kind

    def find(self, name: str, *kinds: str) -> Thing:
        known = {n: thing for kind in kinds for n, thing in self._things.get(kind, {}).items()}
        if name in known:
            return known[name]
        wanted = " or ".join(kinds)
        for kind, things in self._things.items():
            if name in things and kind not in _OWN_SET and kinds[0] not in _OWN_SET:
                raise Fault(f"{quoted(name)} is among the {kind}s, and no {wanted}")
        raise Fault(unknown(wanted, name, known))

    def bodies(self, thing: Thing) -> int:
        """The receptacles that are this one or have this tag, one bit each."""
        if thing.kind == "receptacle":
            return 1 << thing.number
        tag = list(self._pack.tags)[thing.number]
        return sum(1 << n for n, r in enumerate(self._pack.receptacles.values()) if tag in r.tags)

    def skilled(self, skill: Thing, low: int, high: int) -> int:
        """The receptacles that roll so many dice in a skill, one bit each."""
        name, bodies = list(self._pack.skills)[skill.number], self._pack.receptacles.values()
        return sum(1 << n for n, r in enumerate(bodies) if low <= r.skills.get(name, 0) <= high)

    def is_per_agent(self, thing: Thing) -> bool:
        states = [*self._pack.tokens.values(), *self._pack.counters.values()]
        return states[thing.number].owner == "agent"


def _declared(pack: Written) -> Iterator[tuple[str, str, str, KeyPath]]:
    for kind, key in (("skill", "skills"), ("tag", "tags")):
        for name, title in getattr(pack, key).items():
            yield kind, name, title, (key, name)
    for kind, key in (
        ("token", "tokens"),
        ("counter", "counters"),
        ("item", "items"),
        ("ally", "allies"),
        ("receptacle", "receptacles"),
        ("location", "locations"),
        ("pile", "piles"),
        ("plan", "plans"),
        ("ending", "endings"),
    ):
        for name, entry in getattr(pack, key).items():
            yield kind, name, getattr(entry, "title", name), (key, name)
    for place, location in pack.locations.items():
        for key in ("cards", "spares"):
            for name, card in getattr(location, key).items():
                # A card's title is on its face, so a requirement names it by its back.
                title = f"“{card.back}”" if card.back else "a certain card"
                yield "card", name, title, ("locations", place, key, name)
