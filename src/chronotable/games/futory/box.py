"""What the catalogue gets for Futory Cards."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from chronotable.box import Box, Played, Reviewer
from chronotable.games.futory.content import position
from chronotable.games.futory.content.assembly import assemble
from chronotable.games.futory.content.checks import CheckedPack
from chronotable.games.futory.content.model import CardPack, Options
from chronotable.games.futory.content.text import card_lines
from chronotable.games.futory.game import Futory
from chronotable.games.futory.prose import card_texts
from chronotable.games.futory.rules.war import War
from chronotable.games.futory.view_types import View
from chronotable.kernel.errors import BadOption
from chronotable.kernel.events import Json
from chronotable.kernel.game import Terms
from chronotable.kernel.state import State
from chronotable.packs.pack import Pack

if TYPE_CHECKING:
    from chronotable.workshop.tools import Workshop


class FutoryBox(Box[CardPack, Options]):
    name = "futory"
    title = "Futory Cards"
    tagline = "Build a deck from the Bazaar, and be the last with time left in the 24-Hour War."
    minutes = "20 to 40"
    player_counts = range(2, 5)
    default_players = 2
    default_pack = "unity"
    has_sheets = True
    content_model = CheckedPack
    options_model = Options
    game_class = Futory
    view_type = View

    def content(self, pack: Pack) -> CardPack:
        content = super().content(pack)
        pack.require_art(content.pictures())
        return content

    def build(self, terms: Terms, content: CardPack, options: Options) -> Futory:
        cards = assemble(content, options)
        if options.position:
            causes = list(position.faults(content, cards, options.position, terms.players))
            if causes:
                raise BadOption("position: " + "; ".join(causes))
        return Futory(terms, cards, content.digest, options.position, card_texts(content, options))

    def workshop(self) -> "Workshop[CardPack]":
        from chronotable.games.futory.tools.workshop import CardWorkshop

        return CardWorkshop()

    def describe(self, content: CardPack) -> Json:
        return {
            "title": content.title,
            "cards": {key: _about_card(content, key) for key, _ in content.in_order()},
        }

    def reviewer(self) -> Reviewer:
        from chronotable.games.futory.review import FutoryReviewer

        return FutoryReviewer()

    def table_options(
        self, content: CardPack, played: Sequence[Played], wish: Json, people: int
    ) -> Json:
        """People can concede a war that drags on. Bots alone might never stop."""
        return {"max_turns": None, **wish} if people else wish

    def is_same_turn(self, before: State, after: State) -> bool:
        return bool(before.view(None)["turn"] == after.view(None)["turn"])

    def is_out(self, state: State, seat: int) -> bool:
        assert isinstance(state, War)
        return not state.seats[seat].is_in()

    def commands(self) -> Sequence[Callable[..., None]]:
        from chronotable.games.futory.bots.train_command import train_command

        return [train_command(self)]


def _about_card(content: CardPack, key: str) -> Json:
    card = content.cards[key]
    return {
        "name": card.name,
        "type": card.type,
        "number": card.number,
        "cost": card.cost or "",
        "copies": card.stock,
        "hp": card.hp,
        "pays": card.pays,
        "option": _option(card.option),
        "emblem": content.emblem_of(key),
        "art": content.art_of(key),
        "flavour": card.flavour,
        "text": [
            {"line": line, "option": _option(switch)} for line, switch in card_lines(content, card)
        ],
    }


def _option(switch: str | None) -> str | None:
    return switch and switch.replace("-", "_")


BOX = FutoryBox()
