"""Reads YAML into plain data, and remembers the line of every value.

Every scalar stays text until a model says what it is, so a card may be named No or 007.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.error import YAMLError

from chronotable.kernel.errors import BadPack, advised, prefixed, quoted
from chronotable.packs.problems import KeyPath, Place, Problem, fold, refuse, repeated

MOST_DEPTH = 32
MOST_VALUES = 200_000
_LETTERS_PER_VALUE = 40  # long text counts as several values, so aliases cannot multiply it
_NOTHING = ("", "~", "null")
_BLANKS_AT_THE_END = re.compile(r"(?<![ \t])[ \t]+$", re.MULTILINE)
_NUMBER_SIGN = re.compile(r" #\d")  # as in "Room #4", where YAML sees a comment
_COMMENT_LINE = re.compile(r"^ *#.*", re.MULTILINE)
_LIST_LINE = re.compile(r"^ *-[ \n]", re.MULTILINE)
_TOO_MANY = f"more than {MOST_VALUES:,} values, aliases included"
_QUOTE_IT = "put text that has ': ', ' #' or quotation marks in single quotation marks"


@dataclass
class Node:
    """Text, nothing, a list of nodes or a mapping of nodes."""

    value: "str | list[Node] | dict[str, Node] | None"
    place: Place
    size: int = 1
    depth: int = 0
    heading: "Node | None" = None  # of a sheet's cell

    def plain(self) -> Any:
        if isinstance(self.value, list):
            return [item.plain() for item in self.value]
        if isinstance(self.value, dict):
            return {key: item.plain() for key, item in self.value.items()}
        return self.value

    def key_like(self, key: object) -> str | None:
        """This mapping's own spelling of a key."""
        return self._spellings.get(fold(key))

    @cached_property
    def _spellings(self) -> dict[str, str]:
        return {fold(own): own for own in self.value} if isinstance(self.value, dict) else {}

    def locate(self, path: KeyPath) -> Place:
        return self.find(path).place

    def find(self, path: KeyPath) -> "Node":
        """A value, or the nearest thing around it that exists."""
        node = self
        for key in path:
            if isinstance(node.value, dict) and (own := node.key_like(key)) is not None:
                node = node.value[own]
            elif isinstance(node.value, list) and isinstance(key, int) and key < len(node.value):
                node = node.value[key]
        return node


def parse(file: str, text: str) -> Node:
    """One file, which must hold one mapping."""
    text = _BLANKS_AT_THE_END.sub("", text)
    if _marks_in(text) > MOST_VALUES:
        raise refuse([Problem(Place(file, 1), _TOO_MANY)])
    try:
        root = _Reader(file, text, YAML(typ="safe", pure=True).parse(text)).read()
    except YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        cause = getattr(error, "problem", None) or str(error).splitlines()[0]
        advice = f"check the indentation, and {_QUOTE_IT}"
        cause = advised("a tab", "use spaces") if "\\t" in cause else advised(cause, advice)
        place = Place(file, mark.line + 1 if mark else 1)
        raise refuse([Problem(place, prefixed("not valid YAML: ", cause))]) from None
    if not isinstance(root.value, dict):
        raise refuse([Problem(root.place, "a pack file holds 'key: value' lines")])
    return root


def _marks_in(text: str) -> int:
    """Roughly the least number of values, by punctuation: parsing so many would take seconds."""
    text = _COMMENT_LINE.sub("", text)
    keys = text.count(": ") + text.count(":\n")
    return max(2 * keys + len(_LIST_LINE.findall(text)), text.count(","))


@dataclass
class _Reader:
    file: str
    text: str
    stream: Iterator[Any]
    anchors: dict[str, Node] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)  # those that reading can go on after

    def read(self) -> Node:
        root = Node({}, Place(self.file, 1))
        documents = 0
        for event in self.stream:
            if isinstance(event, events.DocumentStartEvent):
                node = self._node(next(self.stream), 0)
                if node.value is None:
                    continue
                root, documents = node, documents + 1
                if documents > 1:
                    raise self._refuse(event, advised("a second document", "use another file"))
        if self.problems:
            raise refuse(self.problems)
        return root

    def _node(self, event: Any, depth: int) -> Node:
        if isinstance(event, events.AliasEvent):
            if event.anchor not in self.anchors:
                raise self._refuse(event, f"no anchor {quoted(event.anchor)} ends before here")
            return self.anchors[event.anchor]
        node = Node(None, self._place(event))
        if isinstance(event, events.ScalarEvent):
            if not event.style and _NUMBER_SIGN.match(self.text, event.end_mark.index):
                cause = advised("the '#' cuts this text short", _QUOTE_IT)
                self.problems.append(Problem(node.place, cause))
            if event.style or event.value not in _NOTHING:
                node.value = event.value.strip()
                node.size += len(node.value) // _LETTERS_PER_VALUE
        elif depth < MOST_DEPTH:
            self._fill(node, event, depth)
        else:
            node.depth = 1
        if depth + node.depth > MOST_DEPTH:
            raise self._refuse(event, f"nested more than {MOST_DEPTH} deep")
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def _fill(self, node: Node, opening: Any, depth: int) -> None:
        children: list[Node] = []
        while not isinstance(event := next(self.stream), events.CollectionEndEvent):
            children.append(child := self._node(event, depth + 1))
            node.size += child.size
            node.depth = max(node.depth, child.depth + 1)
            if node.size > MOST_VALUES:
                raise self._refuse(event, _TOO_MANY)
        is_list = isinstance(opening, events.SequenceStartEvent)
        node.value = children if is_list else self._mapping(children[::2], children[1::2])

    def _place(self, event: Any) -> Place:
        return Place(self.file, event.start_mark.line + 1)

    def _refuse(self, event: Any, cause: str) -> BadPack:
        return refuse([*self.problems, Problem(self._place(event), cause)])

    def _mapping(self, keys: list[Node], values: list[Node]) -> dict[str, Node]:
        mapping: dict[str, Node] = {}
        seen: dict[str, Place] = {}
        for key, value in zip(keys, values, strict=True):
            if not isinstance(key.value, str):
                self.problems.append(Problem(key.place, "a key must be a word or a number"))
            elif first := seen.get(fold(key.value)):
                self.problems.append(repeated(key.place, key.value, f"on line {first.line}"))
            else:
                seen[fold(key.value)] = key.place
                # A block starts on the line after its key, and the key is where an author looks.
                mapping[key.value] = Node(value.value, key.place, value.size, value.depth)
        return mapping
