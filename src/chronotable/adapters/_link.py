"""A table's link, and requests to that table that outlast a lost connection."""

import json
import re
import time
from collections.abc import Callable
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.parse import parse_qsl, urlsplit
from urllib.request import Request, urlopen

from chronotable.kernel.errors import BadOption, ChronotableError
from chronotable.kernel.events import Json

WAIT_SECONDS = 25  # for a change, in one request
_TIMEOUT_SECONDS = WAIT_SECONDS + 15
_FIRST_PAUSE, _LONGEST_PAUSE = 0.2, 5.0
_BUSY, _SERVER_FAULT = 429, 500
_SECRET = re.compile(r"[\w-]+", re.ASCII)
_FORM = "a link is http://HOST/t/ID#join=INVITE or #seat=TOKEN"


class Refused(ChronotableError):
    """The server said no. `code` is that of docs/http.md."""

    def __init__(self, code: str, reason: str) -> None:
        super().__init__(f"the table refused: {reason}")
        self.code = code


class Unreachable(ChronotableError):
    code = "unreachable"


class Link:
    """Messages never quote the link, since it is a secret."""

    def __init__(self, text: str, say: Callable[[str], None]) -> None:
        self._say = say
        try:
            parts = urlsplit(text.strip())
        except ValueError:
            raise BadOption(f"this is not a table's link: {_FORM}") from None
        path = re.fullmatch(r"/t/([\w-]+)/?", parts.path, re.ASCII)
        if parts.scheme not in ("http", "https") or not parts.netloc or not path:
            raise BadOption(f"this is not a table's link: {_FORM}")
        secrets = [pair for pair in parse_qsl(parts.fragment) if pair[0] in ("join", "seat")]
        if len(secrets) > 1:
            raise BadOption("this link holds several seats, and a bot takes one")
        if not secrets or not _SECRET.fullmatch(secrets[0][1]):
            raise BadOption(f"this link holds no invite and no seat: {_FORM}, in quotes")
        self.origin, self._id = f"{parts.scheme}://{parts.netloc}", path[1]
        self.path = f"/api/tables/{self._id}"
        self.invite, self.token = dict(secrets).get("join"), dict(secrets).get("seat")

    @property
    def of_seat(self) -> str:
        return f"{self.origin}/t/{self._id}#seat={self.token}"

    def ask(self, route: str, body: Json | None = None) -> Json:
        """A request of the table that is safe to repeat. It is sent until it is answered."""
        pause = _FIRST_PAUSE
        while True:
            try:
                answer = self.ask_once(self.path + route, body)
            except Unreachable as error:
                if pause == _FIRST_PAUSE:
                    self._say(f"Trying again until it works: {error}")
                time.sleep(pause)
                pause = min(2 * pause, _LONGEST_PAUSE)
            else:
                if pause > _FIRST_PAUSE:
                    self._say("Connected again.")
                return answer

    def ask_once(self, path: str, body: Json | None = None) -> Json:
        data = None if body is None else json.dumps(body).encode()
        request = Request(self.origin + path, data, {"content-type": "application/json"})
        if self.token:
            request.add_unredirected_header("authorization", f"Bearer {self.token}")
        try:
            status, text = _send(request)
        except (OSError, HTTPException, UnicodeError) as error:
            cause = getattr(error, "reason", error)
            raise Unreachable(f"no answer from {self.origin} ({cause})") from None
        if status == _SERVER_FAULT:  # unlike a proxy's 502 or a 503, it would only happen again
            raise Refused("server_fault", "it met a fault, which is in the server's log.")
        if status == _BUSY or status > _SERVER_FAULT:
            raise Unreachable(f"{self.origin} cannot answer now (status {status})")
        try:
            answer: Json = dict(json.loads(text))
            refusal = None if status == 200 else Refused(answer["code"], answer["reason"])
        except (ValueError, TypeError, KeyError):
            cause = f"does not answer as Chronotable does (status {status})"
            raise Unreachable(f"{self.origin} {cause}") from None
        if refusal:
            raise refusal
        return answer


def _send(request: Request) -> tuple[int, bytes]:
    try:
        response = urlopen(request, timeout=_TIMEOUT_SECONDS)
    except HTTPError as refusal:
        response = refusal
    with response:
        return response.status, response.read()
