"""The rivals' styles: which cards each likes, by what the cards do."""

from functools import cache
from pathlib import Path

from pydantic import Field
from ruamel.yaml import YAML

from chronotable.games.futory.bots.rushes import wants_of, with_wants
from chronotable.games.futory.rules import vocabulary as v
from chronotable.games.futory.rules.cards import Card, CardSet
from chronotable.games.futory.search.shopping_plan import ShoppingPlan, plain_plan, worth
from chronotable.packs.model import Model

_BEGINNERS_COPIES = 3


class Liking(Model):
    type: str
    has: str | None = None
    """A modifier, such as haste."""
    lacks: str | None = None
    counts: str | None = None
    """Something that one of its modifiers grows with."""
    least_hp: int = Field(0, alias="least-hp")
    most_hp: int | None = Field(None, alias="most-hp")
    least_pips: int = Field(0, alias="least-pips")
    most_pips: int | None = Field(None, alias="most-pips")
    """These two count the pips of its cost that take one colour."""
    needed: bool = False
    """Whether every plan must buy these cards."""

    def fits(self, card: Card) -> bool:
        modifiers = [v.VERBS[effect.verb] for effect in card.modifiers]
        pips = sum(pip != v.ANY for pip in card.price.pips)
        return (
            v.TYPES[card.kind] == self.type
            and self.has in (None, *modifiers)
            and self.lacks not in modifiers
            and self.counts in (None, *(v.COUNTS[effect.per] for effect in card.modifiers))
            and self.least_hp <= card.hp <= (self.most_hp or card.hp)
            and self.least_pips <= pips <= (self.most_pips or pips)
        )


class Style(Model):
    name: str
    style: str
    about: str
    likes: tuple[Liking, ...] = ()
    """With none, it plays as the levels do."""
    shuns: tuple[str, ...] = ()
    tolerates: tuple[str, ...] = ()
    """Both are types of card."""
    least: int = 0

    def liked(self, cards: CardSet) -> list[Card]:
        return [c for c in cards.wares if c.copies and any(each.fits(c) for each in self.likes)]

    def needed(self, cards: CardSet) -> list[Card]:
        return [c for c in self.liked(cards) if any(e.needed and e.fits(c) for e in self.likes)]

    def allowed(self, cards: CardSet) -> list[Card]:
        liked = self.liked(cards)
        types = {card.kind for card in liked} | set(map(v.TYPES.index, self.shuns))
        types -= set(map(v.TYPES.index, self.tolerates))
        return [card for card in cards.piles if card in liked or card.kind not in types]

    def beginners_plan(self, cards: CardSet) -> ShoppingPlan:
        """The plain plan within this style. Its other liked cards come after the dear Steam."""
        plain, allowed = plain_plan(cards), self.allowed(cards)
        wants = [want for want in wants_of(plain) if want[0] in allowed]
        others = sorted((c for c in self.liked(cards) if c not in plain.wants), key=worth)[::-1]
        place = max(
            (n + 1 for n, (card, _) in enumerate(wants) if card.coin and card.need), default=0
        )
        wants[place:place] = [(card, _BEGINNERS_COPIES) for card in others]
        return with_wants(plain, wants)


@cache
def styles() -> dict[str, Style]:
    written = YAML(typ="safe").load(Path(__file__).with_suffix(".yaml"))
    return {key: Style.model_validate(style) for key, style in written.items()}


def all_rounder() -> str:
    """The key of the rival with no likings, whose strengths are the ladder."""
    return next(key for key, style in styles().items() if not style.likes)
