"""Who sits where, and the secrets that prove it."""

import hashlib
import hmac
import secrets
import unicodedata
from dataclasses import dataclass
from typing import Literal

from chronotable.kernel.errors import BadOption, unknown
from chronotable.kernel.game import Game
from chronotable.kernel.rivals import read_rival

LONGEST_NAME = 30
_BOT_NAMES = ("Tick", "Tock", "Chime", "Cog")


@dataclass(frozen=True)
class Seat:
    kind: Literal["human", "bot", "open"]
    name: str
    level: str | None = None
    token_hash: str | None = None
    is_program: bool = False  # a "human" seat whose token is held by somebody's own bot
    first_hash: str | None = None  # of the person's first token here, once they have had another

    @property
    def person(self) -> str | None:
        """Tells this table's people apart, whatever their names and tokens come to be."""
        return self.first_hash or self.token_hash


def new_seat(game: Game, number: int, wish: str, name: str = "") -> tuple[Seat, str | None]:
    """The seat for "human", "open" or "bot:LEVEL", and a person's token."""
    name = tidy_name(name)
    if wish == "human":
        token = new_token()
        return Seat("human", name or f"Player {number + 1}", token_hash=hashed(token)), token
    if wish == "open":
        return Seat("open", f"Seat {number + 1}"), None
    kind, _, level = wish.partition(":")
    if kind != "bot" or not game.has_bot(level):
        known = ["human", "open", *(f"bot:{level}" for level in game.bot_names())]
        raise BadOption(unknown("kind of seat", wish, known))
    rival = read_rival(level, game.rivals())
    usual = game.rivals()[rival[0]].name if rival else _BOT_NAMES[number % len(_BOT_NAMES)]
    return Seat("bot", name or usual, level), None


def tidy_name(name: str) -> str:
    name = one_line(name)
    if len(name) > LONGEST_NAME:
        raise BadOption(f"a name has at most {LONGEST_NAME} characters")
    return name


def one_line(text: str) -> str:
    """Without the control characters that could drive a terminal or reverse nearby text."""
    unsafe = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")
    return "".join(
        character
        for character in " ".join(text.split())
        if unicodedata.category(character) != "Cc"
        and unicodedata.bidirectional(character) not in unsafe
    )


def isolated(name: str) -> str:
    """Marked so that, if it is written from right to left, it reorders nothing beside it."""
    if name.isascii():
        return name
    is_mixed = any(unicodedata.bidirectional(each) in ("R", "AL", "AN") for each in name)
    return f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}" if is_mixed else name


def new_token() -> str:
    return secrets.token_urlsafe(18)


def hashed(token: str) -> str:
    """Tokens are long and random, so a fast hash protects them, and comparing hashes is safe."""
    return hashlib.sha256(token.encode("utf-8", "replace")).hexdigest()


def invite_of(host_token: str) -> str:
    """Derived, so that the host can ask for it again although only its hash is stored."""
    return hmac.new(host_token.encode(), b"invite", "sha256").hexdigest()[:24]
