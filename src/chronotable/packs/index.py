"""The packs that can be asked for by name or hash."""

from collections.abc import Iterable
from pathlib import Path

from chronotable.kernel.errors import BadOption, unknown
from chronotable.packs.files import read_pack
from chronotable.packs.pack import Pack
from chronotable.packs.problems import refuse


class PackIndex:
    """One game's packs. Built-in ones are folders named after the pack, read when first needed."""

    def __init__(self, built_in: Iterable[Path]) -> None:
        self._packs: dict[str, Pack | Path] = {path.stem: path for path in built_in}

    def copy(self) -> "PackIndex":
        twin = PackIndex([])
        twin._packs = dict(self._packs)
        return twin

    def names(self) -> list[str]:
        return list(self._packs)

    def get(self, name_or_hash: str) -> Pack:
        found = self._packs.get(name_or_hash)
        if isinstance(found, Path):
            found = self._packs[name_or_hash] = self.complete(read_pack(found))
        found = found or next(
            (pack for pack in map(self.get, self.names()) if pack.hash == name_or_hash), None
        )
        if found is None:
            raise BadOption(unknown("pack", name_or_hash, self._packs))
        return found

    def complete(self, pack: Pack) -> Pack:
        """The pack with the one that it extends beneath it, so that its hash covers both."""
        base = pack.heading("extends")
        if base is None:
            return pack
        if base not in self._packs:
            raise refuse([pack.problem("extends", unknown("pack", base, self._packs))])
        return pack.on_top_of(self.get(base))

    def add(self, name: str, pack: Pack) -> None:
        if name in self._packs:
            raise refuse([pack.problem("name", f"there is already a pack named '{name}'")])
        self._packs[name] = pack
