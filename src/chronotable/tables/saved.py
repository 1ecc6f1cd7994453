"""What a saved file says of its table, beside the game: who played, how, and the series so far."""

from collections.abc import Collection, Sequence
from dataclasses import asdict
from typing import Annotated, Any, Self, TypeVar

from pydantic import Field, ValidationError, field_validator, model_validator

from chronotable.box import AnyBox, Played
from chronotable.kernel.errors import BadOption, BadRecord
from chronotable.kernel.events import Json
from chronotable.packs.large_json import Lazy, mapped
from chronotable.packs.model import Model, causes
from chronotable.packs.record import MOST_EARLIER, Record
from chronotable.tables.entries import TableSettings
from chronotable.tables.roster import Seats
from chronotable.tables.simple_json import require_short
from chronotable.tables.table import Table

M = TypeVar("M", bound=Model)


class _Game(Model):
    options: Json
    result: Json

    @model_validator(mode="after")
    def _is_simple(self) -> Self:
        require_short({"options": self.options, "result": self.result}, "An earlier game")
        return self


class SavedTable(Model):
    seats: list[Annotated[str, Field(max_length=100)]] = Field(max_length=20)
    """Whoever opens the file takes the "human" ones, and other people's are "open"."""
    pace: float = Field(ge=0, le=5)
    hints: bool
    turn_seconds: float | None = Field(ge=1, le=604_800)
    end_by_agreement: bool
    earlier: list[Any] = Field(max_length=MOST_EARLIER)
    """Each is checked as `played` reads it."""

    @field_validator("earlier", mode="wrap")
    @classmethod
    def _stays_lazy(cls, earlier: Any, validate: Any) -> Any:
        return earlier if isinstance(earlier, Lazy) else validate(earlier)

    def settings(self) -> TableSettings:
        return TableSettings(**self.model_dump(exclude={"seats", "earlier"}))

    def played(self, box: AnyBox, record: Record) -> Sequence[Played]:
        """Tried out here, since a table could never show a series that its game cannot read."""

        def played_as(written: Any) -> Played:
            game = _checked(_Game, written)
            return Played(box.read_options(game.options).model_dump(mode="json"), game.result)

        try:
            played = mapped(played_as, self.earlier)
            for options in (record.terms.options, *(game.options for game in played[-1:])):
                box.series(box.content(record.pack), played, options)
            if not all(game.result["returns"][0] in (0, 1) for game in played):
                raise ValueError
        except BadRecord:
            raise
        except (BadOption, LookupError, TypeError, ValueError):
            raise BadRecord("the record is damaged: its earlier games cannot be read") from None
        return played


def describe(table: Table, number: int, seats: Seats, mine: Collection[int]) -> Json:
    """For the file of one of a table's games. `mine` are the seats of whoever saves it."""
    people = [n for n, seat in enumerate(seats) if not seat.level]
    own = [n for n in people if n in mine] or people[:1] or [0]
    kinds = [
        "human" if n in own else f"bot:{seat.level}" if seat.level else "open"
        for n, seat in enumerate(seats)
    ]
    settings = asdict(table.history.settings)
    before: Sequence[Played] = [
        *table.history.earlier,
        *(each.played for each in table.finished if each.round < number),
    ]
    return {
        "seats": kinds,
        **{key: settings[key] for key in SavedTable.model_fields if key in settings},
        "earlier": [asdict(played) for played in before],
    }


def read(written: Json) -> SavedTable:
    return _checked(SavedTable, written)


def _checked(model: type[M], written: Any) -> M:
    try:
        return model.model_validate(written)
    except ValidationError as error:
        raise BadRecord(f"the record's table is damaged: {next(causes(error))[1]}") from None
