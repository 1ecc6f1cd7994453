"""A researcher's bot in a seat at a live table, with the manners of the table's own bots."""

import secrets
from base64 import b64decode
from collections.abc import Iterator
from typing import cast

import chronotable
from chronotable import catalogue
from chronotable.adapters._link import WAIT_SECONDS, Link, Refused
from chronotable.kernel import samples
from chronotable.kernel.bot import Bot
from chronotable.kernel.errors import BadOption
from chronotable.kernel.events import EVERYONE, Event
from chronotable.kernel.game import Terms
from chronotable.kernel.state import State
from chronotable.lab.entrants import entrant_named
from chronotable.lab.match import Match
from chronotable.tables.seats import LONGEST_NAME
from chronotable.tables.snapshot_types import Snapshot

_MOVED_ON = ("stale_prompt", "not_now")


class SeatedBot:
    """`bot` is a level or module:Class. `pack` is the path of the table's, if it is an author's."""

    def __init__(self, link: Link, bot: str, pack: str | None, seed: int) -> None:
        self._link, self._name, self._pack, self._seed = link, bot, pack, seed
        self._made: tuple[tuple[Terms, int, int], Match, Bot] | None = None

    def sit(self, name: str | None) -> int:
        """Takes the seat. All that can be checked is checked first, so that none is wasted."""
        link = self._link
        release = link.ask_once("/api/health").get("version")
        if release != chronotable.__version__:
            theirs = f"Chronotable {release}" if release else "an older Chronotable"
            raise BadOption(f"the server has {theirs}, and this is {chronotable.__version__}")
        shown = link.ask_once(link.path)
        revision = catalogue.box(shown["game"]).revision
        terms = Terms(shown["game"], revision, len(shown["seats"]), shown["options"], shown["pack"])
        self._bot(terms, shown["round"], 0)
        if link.invite:
            name = name or self._name.rpartition(":")[2][:LONGEST_NAME]
            joined = link.ask_once(f"{link.path}/join", {"invite": link.invite, "name": name})
            link.token = joined["token"]
        elif name:
            link.ask("/name", {"name": name})
        return int(link.ask("/program", {})["seat"])

    def play(self) -> Iterator[Snapshot]:
        """Plays one game after another, and yields the last snapshot of each."""
        now, playing = self._look(""), 0
        while True:
            if not now["over"]:
                playing = now["round"]
            elif playing == now["round"]:
                playing = 0
                yield now
            try:
                now = self._act(now) or self._look(f"?after={now['version']}&wait={WAIT_SECONDS}")
            except Refused as refusal:
                if refusal.code not in _MOVED_ON:
                    raise
                now = self._look("")

    def _look(self, query: str) -> Snapshot:
        return cast(Snapshot, self._link.ask(query))

    def _post(self, route: str, **body: object) -> Snapshot:
        return cast(Snapshot, self._link.ask(f"/{route}", body))

    def _act(self, now: Snapshot) -> Snapshot | None:
        """The table after doing what is due. None if nothing is, until the table changes."""
        if now["undo_agreed"]:
            return None if now["seat"] in now["undo_agreed"] else self._post("consent", agree=True)
        if now["prompt"] is None:
            return None
        known = self._link.ask("/knowledge")
        now, seat = cast(Snapshot, known["snapshot"]), known["snapshot"]["seat"]
        if now["undo_agreed"]:
            return now
        match, bot = self._bot(Terms(**known["terms"]), now["round"], seat)
        state = samples.load(match.game, b64decode(known["sample"]))
        state.events = [Event(EVERYONE, it["kind"], it["text"], it["data"]) for it in now["log"]]
        return self._decide(now, match, bot, state)

    def _decide(self, now: Snapshot, match: Match, bot: Bot, state: State) -> Snapshot | None:
        seat, prompt = now["seat"], now["prompt"]
        assert seat is not None
        assert prompt
        people = {
            n for n, it in enumerate(now["seats"]) if it["kind"] != "bot" and "program" not in it
        }
        if not people and (command := state.command_for_bots()):
            return self._post("commands", command=command, id=secrets.token_hex(8))
        if people.intersection(now["to_act"]) and not state.is_urgent(seat):
            return None  # people choose who starts, and lead the votes
        asked = state.clone()
        move = match.let_move(bot, state, seat)
        return self._post("moves", prompt=prompt["id"], move=asked.notation(seat, move))

    def _bot(self, terms: Terms, game_number: int, seat: int) -> tuple[Match, Bot]:
        """It is made afresh for each game, as in a batch."""
        key = (terms, game_number, seat)
        if self._made is None or self._made[0] != key:
            box = catalogue.box(terms.game)
            given = box.open_pack(self._pack) if self._pack else None
            pack = catalogue.built_in_pack(terms.game, terms.pack) or given
            if pack is None or pack.hash != terms.pack:
                cause = f"is not {self._pack}" if given else "is not built in; give it with --pack"
                raise BadOption(f"the table's pack {cause}")
            game = box.reload(pack, terms)
            seated = [entrant_named(game, self._name)] * game.players
            match = Match(game, seated, self._seed, game_number)
            self._made = key, match, match.bot(seat)
        return self._made[1:]
