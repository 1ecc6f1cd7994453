"""A game as a file. It holds its own pack, so it replays whatever happens to the original."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from typing import Annotated, Any, Self, TypeVar

import orjson
from pydantic import Field, StrictInt, ValidationError, field_validator, model_validator

from chronotable.kernel.errors import BadRecord
from chronotable.kernel.events import Json
from chronotable.kernel.game import Terms
from chronotable.kernel.steps import Step
from chronotable.packs.files import MOST_FILES, decode
from chronotable.packs.model import Model, causes
from chronotable.packs.pack import Layer, Pack

RECORD_FORMAT = 1
MOST_STEPS = 50_000
_MOST_LAYERS = 8

T = TypeVar("T")
_List = Annotated[list[T], Field(fail_fast=True)]  # an error takes far more memory than a value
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
        return {
            "format": RECORD_FORMAT,
            **asdict(self.terms),
            "names": list(self.names),
            "steps": list(self.steps),
            "layers": self.pack.layers,
            **({"table": self.table} if self.table else {}),
        }


class _Step(Model):
    seat: _Number | None = None
    move: str | None = None
    command: str | None = None
    chance: _List[_Number | _List[_Number]]
    events: list[Any] = Field(default_factory=list)


class _File(Model):
    format: int = Field(ge=1)
    game: str
    revision: int = Field(ge=1)
    players: int
    options: Json
    pack: str
    names: _List[Annotated[str, Field(max_length=200)]]
    steps: _List[_Step] = Field(min_length=1, max_length=MOST_STEPS + 1)
    # Only the first record of a batch has these.
    layers: list[Annotated[Layer, Field(max_length=MOST_FILES)]] | None = Field(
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
        for number, step in enumerate(self.steps[1:], start=1):
            if step.seat is None or (step.move is None) == (step.command is None):
                raise ValueError(f"step {number} needs a seat, and a move or a command")
        return self


def read_record(
    raw: bytes, find_pack: Callable[[str, str], Pack | None] = lambda _game, _hash: None
) -> Record:
    """Checks a record's form. Only replaying it checks its moves.

    `find_pack` supplies the pack, by game and hash, of a record that leaves it out.
    """
    try:
        data = orjson.loads(decode(raw)[0])
    except orjson.JSONDecodeError as error:
        if error.lineno > 1 and "after document" in error.msg:
            raise BadRecord(
                "this holds several records; `chronotable replay --line N` picks one"
            ) from None
        raise BadRecord(f"this is not a record, which is JSON: {error}") from None
    if not isinstance(data, dict) or not isinstance(data.get("format"), int):
        raise BadRecord("this is not a record: it has no 'format' number")
    if data["format"] > RECORD_FORMAT:
        raise BadRecord(
            f"record format {data['format']} needs a newer Chronotable; "
            f"this one reads up to {RECORD_FORMAT}"
        )
    try:
        file = _File.model_validate(data)
    except ValidationError as error:
        raise BadRecord(f"the record is damaged: {next(causes(error))[1]}") from None
    pack = Pack(file.layers) if file.layers else find_pack(file.game, file.pack)
    if pack is None:
        raise BadRecord(
            "this record lacks its pack, which is in the first line of its batch; "
            "`chronotable replay BATCH --line N --save FILE` makes a whole record"
        )
    if pack.hash != file.pack:
        raise BadRecord("the record is damaged: its pack does not match its hash")
    steps: list[Any] = [step.model_dump(exclude_none=True) for step in file.steps]
    terms = Terms(file.game, file.revision, file.players, file.options, file.pack)
    return Record(terms, pack, file.names, steps, file.returns, file.table)
