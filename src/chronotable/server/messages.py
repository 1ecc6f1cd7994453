"""What clients send, over HTTP or a socket, and how it is checked."""

from typing import Annotated, Literal, TypeVar

import orjson
from pydantic import Field, StrictInt, ValidationError

from chronotable.kernel.events import Json
from chronotable.packs.large_json import has_more_values
from chronotable.packs.model import Model, causes
from chronotable.tables.errors import BadRequest, TooLarge
from chronotable.tables.simple_json import MOST_VALUES, require_simple

M = TypeVar("M", bound=Model)
Word = Annotated[str, Field(max_length=100)]
TableId = Annotated[str, Field(pattern="^[0-9a-f]{20}$")]
Pace = Annotated[float, Field(ge=0, le=5)]
Text = Annotated[str, Field(max_length=2_000)]


class NewTable(Model):
    game: Word
    options: Json = Field(default_factory=dict)
    seats: list[Word] = Field(max_length=20)
    names: list[Word] = Field(default_factory=list, max_length=20)
    seed: StrictInt | None = None
    pace: Pace = 0
    hints: bool = False
    turn_seconds: float | None = Field(default=None, ge=1, le=604_800)
    end_by_agreement: bool = False


class DailyDeal(Model):
    game: Word
    name: Word = ""
    pace: Pace = 0


class Greeting(Model):
    token: Word | None = None


class Move(Model):
    prompt: Word
    move: Text


class Command(Model):
    command: Text
    id: Word | None = None


class Chat(Model):
    chat: Text
    id: Word | None = None


class Join(Model):
    invite: Word
    name: Word = ""
    seat: StrictInt | None = None
    old_tokens: list[Word] = Field(default_factory=list, max_length=100)


class Invite(Model):
    invite: Word
    old_tokens: list[Word] = Field(default_factory=list, max_length=100)


class AnySeat(Model):
    seat: StrictInt | None = None


class OneSeat(Model):
    seat: StrictInt


class Leave(Model):
    to: Word


class Propose(Model):
    what: Literal["replace", "host"]
    seat: StrictInt | None = None


class HandOver(Model):
    to: Word
    name: Word = ""


class Rename(Model):
    name: Word


class NextGame(Model):
    options: Json | None = None
    round: StrictInt | None = None


class Undo(Model):
    version: StrictInt | None = None


class Consent(Model):
    agree: bool


class Tokens(Model):
    tokens: list[Word] = Field(max_length=100)
    name: Word = ""


class ShowCode(Model):
    new: bool = False


class Recover(Model):
    code: Word
    merge: bool = False


class Endpoint(Model):
    endpoint: Text


class PushKeys(Model):
    p256dh: Word
    auth: Word


class Subscription(Endpoint):
    keys: PushKeys


class QrText(Model):
    text: str = Field(min_length=1, max_length=700)


def parse(raw: bytes) -> Json:
    # A large body is a few long texts. Parsing it as tiny values would take 25 times its size.
    if has_more_values(raw, 2 * MOST_VALUES):  # an empty list counts twice
        if not raw.lstrip().startswith(b"{"):
            raise BadRequest("The request is not JSON, or not an object.")
        raise TooLarge(f"A request may hold {MOST_VALUES:,} values.")
    try:
        data = orjson.loads(raw or "{}")
    except orjson.JSONDecodeError as error:
        raise BadRequest(f"The request is not JSON: {error}.") from None
    if not isinstance(data, dict):
        raise BadRequest("The request should be a JSON object.")
    require_simple(data, "A request")
    return data


def check(model: type[M], data: Json) -> M:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        found = [cause for _, cause in causes(error)]
        raise BadRequest(f"The request is refused: {'; '.join(found[:5])}") from None
