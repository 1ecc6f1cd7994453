"""A game as a file. It holds its own pack, so it replays whatever happens to the original."""

import re
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from typing import Annotated, Any, Self, TypeVar, cast

import orjson
from pydantic import Field, StrictInt, ValidationError, field_validator, model_validator

from chronotable.kernel.errors import BadRecord
from chronotable.kernel.events import Json
from chronotable.kernel.game import Terms
from chronotable.kernel.steps import Step
from chronotable.packs.files import MOST_FILES, decode
from chronotable.packs.large_json import Lazy, emptied, has_more_values, mapped, members, objects_in
from chronotable.packs.model import Model, causes
from chronotable.packs.pack import Pack

RECORD_FORMAT = 1
MOST_STEPS = 50_000
MOST_EARLIER = 5_000  # games of a saved table
_MOST_LAYERS = 8
# Values that are parsed at once: so many, and one more for each 100 bytes of the file.
_VALUES_AT_ONCE = 10_000
_BYTES_PER_VALUE = 100
_SECOND_RECORD = re.compile(rb"}[ \r]*+\n\s*+\{")  # one JSON value would have a comma between

T = TypeVar("T")
M = TypeVar("M", bound=Model)
_List = Annotated[list[T], Field(fail_fast=True)]  # an error takes far more memory than a value
_Text = Annotated[str, Field(max_length=10_000)]
_Name = Annotated[str, Field(max_length=200)]
_FileName = Annotated[str, Field(max_length=4_096)]
_Number = Annotated[StrictInt, Field(ge=-(2**31), le=2**31)]  # compiled rules hold 64 bits


@dataclass(frozen=True)
class Record:
    terms: Terms
    pack: Pack
    names: Sequence[str]
    steps: Sequence[Step]
    returns: Sequence[int] | None = None  # as a batch's record claims them
    table: Json | None = None  # its seats, settings and earlier games, if a table saved it

    def to_json(self) -> Json:
        table = self.table or {}
        if isinstance(earlier := table.get("earlier"), Lazy):
            table = {**table, "earlier": list(earlier)}
        return {
            "format": RECORD_FORMAT,
            **asdict(self.terms),
            "names": list(self.names),
            "steps": list(self.steps),
            "layers": self.pack.layers,
            **({"table": table} if table else {}),
        }


class _Step(Model):
    seat: _Number | None = None
    move: _Text | None = None
    command: _Text | None = None
    chance: _List[_Number | _List[_Number]]
    events: list[Any] = Field(default_factory=list)


class _File(Model):
    format: int = Field(ge=1)
    game: _Name
    revision: int = Field(ge=1)
    players: int
    options: Json
    pack: _Name
    names: _List[_Name]
    steps: _List[dict[str, Any]] = Field(max_length=MOST_STEPS + 1)
    # Only the first record of a batch has these.
    layers: _List[Annotated[dict[_FileName, str], Field(max_length=MOST_FILES)]] | None = Field(
        default=None, min_length=1, max_length=_MOST_LAYERS
    )
    # A batch adds these for those who read its records without the rules.
    returns: _List[StrictInt] | None = None
    truncated: bool = False
    table: Json | None = None

    @field_validator("layers", mode="before")
    @classmethod
    def _has_few_files(cls, layers: Any) -> Any:
        """Pydantic counts a mapping's keys only after it has looked at every value."""
        for layer in layers if isinstance(layers, list) else ():
            if isinstance(layer, dict) and len(layer) > MOST_FILES:
                raise ValueError(f"its pack has more than {MOST_FILES} files")
        return layers

    @model_validator(mode="after")
    def _check(self) -> Self:
        if len(self.names) != self.players:
            raise ValueError(f"it has {len(self.names)} names for {self.players} players")
        return self


def read_record(
    raw: bytes, find_pack: Callable[[str, str], Pack | None] = lambda _game, _hash: None
) -> Record:
    """Checks a record's form. Only replaying it checks its moves.

    `find_pack` supplies the pack, by game and hash, of a record that leaves it out.
    A large record's steps and earlier games stay as JSON, and are parsed as they are used.
    """
    data, steps, earlier = _parts(decode(raw)[0].encode(errors="replace"))
    if not isinstance(data, dict) or not isinstance(data.get("format"), int):
        raise BadRecord("this is not a record: it has no 'format' number")
    if data["format"] > RECORD_FORMAT:
        raise BadRecord(
            f"record format {data['format']} needs a newer Chronotable; "
            f"this one reads up to {RECORD_FORMAT}"
        )
    file = _checked(_File, data)
    log = mapped(_step, steps or file.steps)
    if not log:
        raise BadRecord("the record is damaged: 'steps' should have at least 1 item")
    for number, step in enumerate(log):
        if number and ("seat" not in step or ("move" in step) == ("command" in step)):
            raise BadRecord(
                f"the record is damaged: step {number} needs a seat, and a move or a command"
            )
    pack = Pack(file.layers) if file.layers else find_pack(file.game, file.pack)
    if pack is None:
        raise BadRecord(
            "this record lacks its pack, which is in the first line of its batch; "
            "`chronotable replay BATCH --line N --save FILE` makes a whole record"
        )
    if pack.hash != file.pack:
        raise BadRecord("the record is damaged: its pack does not match its hash")
    terms = Terms(file.game, file.revision, file.players, file.options, file.pack)
    table = {**file.table, "earlier": earlier} if file.table and earlier else file.table
    return Record(terms, pack, file.names, log, file.returns, table)


def _parts(raw: bytes) -> tuple[Any, Sequence[Any], Sequence[Any]]:
    """The record, and any steps and earlier games that have been taken out of it."""
    most = _VALUES_AT_ONCE + len(raw) // _BYTES_PER_VALUE
    if not has_more_values(raw, most):
        return _parsed(raw, most), (), ()
    spans = members(raw, raw.find(b"{"), [b"steps", b"table"])
    if b"table" in spans:
        spans |= members(raw, spans.pop(b"table")[0], [b"earlier"])
    lists: dict[bytes, Sequence[bytes]] = {}
    for key, span in spans.items():
        longest = MOST_STEPS + 1 if key == b"steps" else MOST_EARLIER
        if (found := objects_in(raw, span, longest)) is None:
            raise BadRecord(
                f"the record is damaged: '{key.decode()}' should list at most {longest:,} objects"
            )
        lists[key] = found
    rest = emptied(raw, spans.values())
    if second := _SECOND_RECORD.search(rest):
        rest = rest[: second.end()]  # enough to be told so

    def step(place: int) -> Any:
        if has_more_values(text := steps[place], most):  # replay tells the events anew
            text = emptied(text, members(text, 0, [b"events"]).values())
        return _parsed(text, most)

    steps, earlier = lists.get(b"steps", ()), lists.get(b"earlier", ())
    games = Lazy(lambda place: _parsed(earlier[place], most), range(len(earlier)))
    return _parsed(rest, most), Lazy(step, range(len(steps))), games


def _parsed(raw: bytes, most: int) -> Any:
    if has_more_values(raw, most):
        raise BadRecord("the record is cut short, or holds more values than one of its size can")
    try:
        return orjson.loads(raw)
    except orjson.JSONDecodeError as error:
        if error.lineno > 1 and "after document" in error.msg:
            raise BadRecord(
                "this holds several records; `chronotable replay --line N` picks one"
            ) from None
        raise BadRecord(f"this is not a record, which is JSON: {error}") from None


def _step(written: Any) -> Step:
    step = _checked(_Step, written)
    return cast(Step, {key: value for key, value in vars(step).items() if value is not None})


def _checked(model: type[M], written: Any) -> M:
    try:
        return model.model_validate(written)
    except ValidationError as error:
        raise BadRecord(f"the record is damaged: {next(causes(error))[1]}") from None
