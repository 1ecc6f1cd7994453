"""A pack as text: what is hashed, stored with a game and embedded in a record."""

import hashlib
import json
from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import PurePath
from typing import Any, TypeVar

from pydantic import ValidationError

from chronotable.kernel.errors import advised
from chronotable.packs.document import MOST_VALUES, Node, parse
from chronotable.packs.model import PACK_FORMAT, Content, causes
from chronotable.packs.pictures import Picture, art_name, picture_of
from chronotable.packs.problems import KeyPath, Place, Problem, Refused, fold, refuse, repeated
from chronotable.packs.spreadsheet import SHEET_ENDINGS, parse_sheet, slug, stray_column
from chronotable.packs.typos import faults_behind

Layer = dict[str, str]
"""One folder's files, by their relative names."""

YAML_ENDINGS = (".yaml", ".yml")
SOURCE_ENDINGS = (*YAML_ENDINGS, *SHEET_ENDINGS)
C = TypeVar("C", bound=Content)


class Pack:
    """A stack of layers: the packs that this one extends, and then its own files."""

    def __init__(
        self, layers: list[Layer], folder: str = "", guesses: Sequence[Problem] = ()
    ) -> None:
        self.layers = layers
        self.guesses = guesses  # how its files that are not Unicode were read
        self._folder = folder  # only for messages

    @cached_property
    def hash(self) -> str:
        return hashlib.sha256(json.dumps(self.layers, sort_keys=True).encode()).hexdigest()

    @cached_property
    def text_bytes(self) -> int:
        return sum(len(f"{name}{text}".encode()) for at in self.layers for name, text in at.items())

    @cached_property
    def read_bytes(self) -> int:
        """About how much more memory it takes once it is read, as the built-in packs measure."""
        return 30 * len(json.dumps(self._root.plain()))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Pack) and other.hash == self.hash

    def __hash__(self) -> int:
        return int(self.hash[:15], 16)

    def on_top_of(self, base: "Pack") -> "Pack":
        return Pack([*base.layers, *self.layers], self._folder, self.guesses)

    @property
    def is_only_sheets(self) -> bool:
        return not any(name.lower().endswith(YAML_ENDINGS) for name in self.layers[-1])

    def with_heading(self, game: str, base: str) -> "Pack":
        """Sheets on their own take their file's name, and add to a base unless they have a deck."""
        if not self.is_only_sheets:
            return self
        title = PurePath(_sources(self.layers[-1])[0]).stem[:80]
        name = slug(title) if slug(title) not in ("", base) else f"my-{base}"
        heading = {"format": 1, "game": game, "name": name, "title": title}
        heading |= {} if self.own("deck") else {"extends": base}
        layer = {"pack.yaml": json.dumps(heading, ensure_ascii=False), **self.layers[-1]}
        return Pack([layer], self._folder, self.guesses)

    def own(self, key: str) -> Any:
        """A top-level value of the pack's own files, as plain text, lists and mappings."""
        return next((node.plain() for own, node in self._own.items() if fold(own) == key), None)

    def art(self, name: str) -> Picture | None:
        """The picture that a view calls `art/NAME.svg`: that file, or a bitmap of that name."""
        for layer in reversed(self.layers if name.endswith(".svg") else []):
            for file in [name] if name in layer else layer:
                if art_name(file) == name:
                    return picture_of(file, layer[file])
        return None

    def require_art(self, uses: Iterable[tuple[KeyPath, str]]) -> None:
        names = {art_name(file) for layer in self.layers for file in layer}
        missing = [
            Problem(self.locate(path), f"there is no file '{art}', .png, .jpg or .webp")
            for path, art in uses
            if art not in names
        ]
        if missing:
            raise refuse(missing)

    def heading(self, key: str) -> str | None:
        """A top-level word of the pack's own files, before anything is validated."""
        value = {fold(own): node.value for own, node in self._own.items()}.get(key)
        return value.lower() if isinstance(value, str) else None

    def problem(self, key: str, cause: str, within: KeyPath = ()) -> Problem:
        """A problem with a top-level key of the pack's own files, or with a value within it."""
        return Problem(Node(self._own, self._first_line).locate((key, *within)), cause)

    def read(self, model: type[C]) -> C:
        """Validates the pack, and reports all its problems at once."""
        version = self.heading("format") or ""
        if version.isdecimal() and len(version) < 9 and int(version) > PACK_FORMAT:
            cause = advised(
                f"pack format {version} needs a newer Chronotable", f"this one reads {PACK_FORMAT}"
            )
            raise refuse([self.problem("format", cause)])
        written = self._root.plain()
        try:
            content = model.model_validate(written)
            faults = list(content.faults())
        except ValidationError as error:
            faults = list(causes(error))
            faults += faults_behind([path for path, _ in faults], model, written)
        if faults:
            found = [(self._root.find(path), cause) for path, cause in faults]
            raise refuse(
                stray_column(node, model.columns) or Problem(node.place, cause)
                for node, cause in found
            )
        return content

    def locate(self, path: KeyPath) -> Place:
        """The file and line of a value, or of the nearest thing around it that exists."""
        return self._root.locate(path)

    @cached_property
    def _root(self) -> Node:
        root: dict[str, Node] = {}
        for layer in self.layers[:-1]:
            _merge(root, _read_layer(layer, "inherited "), replace=True)
        _merge(root, self._own, replace=True)
        return Node(root, self._first_line)

    @cached_property
    def _own(self) -> dict[str, Node]:
        return _read_layer(self.layers[-1], self._folder)

    @property
    def _first_line(self) -> Place:
        return Place(self._folder + next(iter(_sources(self.layers[-1])), "pack.yaml"), 1)


def _sources(layer: Layer) -> list[str]:
    """In reading order: pack.yaml, and then the others by name."""
    names = [name for name in layer if name.lower().endswith(SOURCE_ENDINGS)]
    return sorted(names, key=lambda name: (name != "pack.yaml", name))


def _read_layer(layer: Layer, folder: str) -> dict[str, Node]:
    merged: dict[str, Node] = {}
    problems: list[Problem] = []
    size = 0
    for name in _sources(layer):
        read = parse_sheet if name.lower().endswith(SHEET_ENDINGS) else parse
        try:
            file = read(folder + name, layer[name])
            assert isinstance(file.value, dict)
            _merge(merged, file.value, replace=False)
        except Refused as error:
            problems += error.problems
            continue
        if (size := size + file.size) > MOST_VALUES:
            cause = f"the pack has more than {MOST_VALUES:,} values, aliases included"
            raise refuse([*problems, Problem(file.place, cause)])
    if problems:
        raise refuse(problems)
    return merged


def _merge(root: dict[str, Node], additions: dict[str, Node], *, replace: bool) -> None:
    """Top-level lists are joined and mappings united. Only a later layer may say a thing twice."""
    spellings, problems = {fold(own): own for own in root}, []
    for key, new in additions.items():
        own = spellings.get(fold(key), key)
        old = root.get(own)
        if old and isinstance(old.value, list) and isinstance(new.value, list):
            new = Node(old.value + new.value, old.place)
        elif old and isinstance(old.value, dict) and isinstance(new.value, dict):
            entries = {fold(name): (name, entry) for name, entry in old.value.items()}
            for name, entry in new.value.items():
                if fold(name) in entries and not replace:
                    first = entries[fold(name)][1].place
                    problems.append(repeated(entry.place, name, f"at {first}"))
                entries[fold(name)] = (name, entry)
            new = Node(dict(entries.values()), old.place)
        elif old and not replace:
            problems.append(repeated(new.place, key, f"at {old.place}"))
        root[own] = new
    if problems:
        raise refuse(problems)
