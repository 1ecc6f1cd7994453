"""A pack of cards, as docs/cards.md describes it."""

import hashlib
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal

from pydantic import AfterValidator, BeforeValidator, Field, WithJsonSchema

from chronotable.games.futory.rules import vocabulary as v
from chronotable.games.futory.rules.moves import MOST_OPTIONS, MOST_PLAYERS
from chronotable.games.futory.rules.player import BOTH_DICE
from chronotable.kernel.errors import quoted, unknown
from chronotable.packs.model import AnyCase, Content, Model, Several, Slug
from chronotable.packs.problems import KeyPath

MOST_AMOUNT = 24
MOST_PIPS = 12


def _one_of(kind: str, words: Sequence[str]) -> BeforeValidator:
    def check(value: Any) -> str:
        word = "-".join(str(value).lower().replace("_", " ").split())
        if word not in words:
            raise ValueError(unknown(kind, value, words))
        return word

    return BeforeValidator(check, json_schema_input_type=Literal[tuple(words)])


def _pips(value: Any) -> str:
    letters = "".join(str("" if value is None else value).replace(",", " ").split()).upper()
    if letters in ("FREE", "0"):
        return ""
    if set(letters) - set(v.PIP_LETTERS) or len(letters) > MOST_PIPS:
        raise ValueError(
            f"a cost is 'free' or up to {MOST_PIPS} of the letters F, G, L and A, "
            f"such as FGG; not {quoted(value)}"
        )
    return "".join(sorted(letters, key=v.PIP_LETTERS.index))


def _amount(value: Any) -> int | str:
    word = str(value).strip().lower()
    if word in ("d6", "any"):
        return word
    if not re.fullmatch(r"[+-]?\d{1,2}", word) or not 0 < abs(int(word)) <= MOST_AMOUNT:
        raise ValueError(f"an amount is 1 to {MOST_AMOUNT}, 'd6' or 'any'; not {quoted(value)}")
    return int(word)


def _path(text: str) -> str:
    if not re.fullmatch(r"[Mm][MmLlHhVvCcSsQqTtAaZz0-9\s,.+-]*", text):
        raise ValueError("an emblem is the data of one SVG path, such as 'M8 40 24 8 40 40z'")
    return " ".join(text.split())


def _listed(value: Any) -> Any:
    return [value] if isinstance(value, dict) else value


Pips = Annotated[str, BeforeValidator(_pips)]
Amount = Annotated[
    int | str, BeforeValidator(_amount), WithJsonSchema({"type": ["integer", "string"]})
]
CardType = Annotated[str, _one_of("card type", v.TYPES)]
Count = Annotated[str, _one_of("count", v.COUNTS[v.CARDS_MOVED :])]
Colour = Annotated[str, _one_of("colour", v.COLOURS[: v.TIME])]
Zone = Annotated[str, _one_of("zone", v.ZONES)]
Switch = Annotated[str, _one_of("option", ("wild-steam", "meridia-exile"))]
Effects = Annotated[list["EffectSpec"], BeforeValidator(_listed), Field(max_length=8)]


class Condition(Model):
    count: Count
    at_least: int = Field(default=0, ge=0, le=99)
    at_most: int | None = Field(default=None, ge=0, le=99)


class EffectSpec(Model):
    do: Annotated[str, _one_of("effect", v.VERBS)]
    who: Annotated[str, _one_of("subject", v.SUBJECTS)] = "you"
    """Inside `then`, `options` or `faces`, 'you' is the player whom the outer effect touched."""
    amount: Amount = 1
    per: Count | None = None
    """Multiplies the amount."""
    condition: Condition | None = Field(default=None, alias="if")
    turns: int = Field(default=1, ge=1, le=99)
    """How long a modifier lasts. Every player's turn counts, and so does this one."""
    source: Zone | None = Field(default=None, alias="from")
    to: Zone | None = None
    only: CardType | None = None
    may: bool = False
    """The player may stop short of the amount."""
    then: Effects = Field(default_factory=list)
    options: Effects = Field(default_factory=list, max_length=MOST_OPTIONS)
    faces: dict[Literal["1", "2", "3", "4", "5", "6"], Effects] = Field(default_factory=dict)
    swaps: dict[Slug, Slug] = Field(default_factory=dict)
    rates: dict[Colour, Annotated[int, Field(ge=1, le=MOST_AMOUNT)]] = Field(default_factory=dict)

    @property
    def is_optional(self) -> bool:
        return self.may or self.amount == "any" or self.do in ("swap", "copy")

    @property
    def counts_counters(self) -> bool:
        return "counters" in (self.per, self.condition and self.condition.count)


def effects_in(
    effects: Iterable[EffectSpec], path: KeyPath = ("effects",)
) -> Iterator[tuple[KeyPath, EffectSpec]]:
    """Each effect with its path, and all those inside it."""
    for place, effect in enumerate(effects):
        here = (*path, place)
        yield here, effect
        yield from effects_in(effect.then, (*here, "then"))
        yield from effects_in(effect.options, (*here, "options"))
        for face, inner in effect.faces.items():
            yield from effects_in(inner, (*here, "faces", face))


class AbilitySpec(Model):
    when: Annotated[str, _one_of("trigger", v.TRIGGERS)]
    target: Annotated[str, _one_of("target", v.TARGETS[: v.THE_CARD])] = "none"
    discard: Pips = ""
    """The Steam that using a Landmark costs."""
    spend: int = Field(default=0, ge=0, le=MOST_AMOUNT)
    """The counters that using a Landmark takes off it."""
    once: bool = False
    """Once a turn, or for 'before-attack', once an attack."""
    option: Switch | None = None
    """The table option without which the card lacks this ability."""
    effects: Effects = Field(min_length=1)


class CardSpec(Model):
    name: str = Field(min_length=1, max_length=40)
    type: CardType
    number: int | None = Field(default=None, ge=0, le=999)
    """Its place in its row of the Bazaar."""
    cost: Pips | None = None
    copies: int | None = Field(default=None, ge=0, le=99)
    """By default 10 of a Steam, 1 of a Destiny card and 3 of any other."""
    hp: int | None = Field(default=None, ge=0, le=MOST_AMOUNT)
    pays: Colour | None = None
    emblem: Slug | None = None
    """One of the pack's emblems. By default, the one with this card's key, or else its type's."""
    art: Slug | None = None
    """The picture `art/NAME.png`, `.jpg`, `.webp` or `.svg`, shown in place of the emblem."""
    flavour: str = Field(default="", max_length=200)
    """Words that have no effect on play."""
    option: Switch | None = None
    """The table option without which the pile is left out."""
    abilities: Annotated[list[AbilitySpec], BeforeValidator(_listed)] = Field(
        default_factory=list, max_length=6
    )

    @property
    def stock(self) -> int:
        usual = {"steam": 10, "destiny": 1}.get(self.type, 3)
        return usual if self.copies is None else self.copies

    def effects(self) -> list[EffectSpec]:
        return [effect for each in self.abilities for _, effect in effects_in(each.effects)]


class CardPack(Content):
    columns: ClassVar[tuple[str, ...]] = tuple(CardSpec.model_fields)

    deck: dict[Slug, Annotated[int, Field(ge=0, le=40)]]
    """Each player's starting cards, which are extra to the piles."""
    cards: dict[Slug, CardSpec] = Field(min_length=1)
    emblems: dict[Slug, Annotated[str, Field(max_length=2000), AfterValidator(_path)]] = Field(
        default_factory=dict
    )
    """Line drawings in a square of 48 units."""

    def in_order(self) -> list[tuple[str, CardSpec]]:
        """By type and number, as the Bazaar is laid out."""
        return sorted(
            self.cards.items(),
            key=lambda item: (v.TYPES.index(item[1].type), item[1].number is None, item[1].number),
        )

    def emblem_of(self, key: str) -> str:
        card = self.cards[key]
        return self.emblems.get(card.emblem or key) or self.emblems.get(card.type, "")

    def art_of(self, key: str) -> str:
        return f"art/{art}.svg" if (art := self.cards[key].art) else ""

    def pictures(self) -> list[tuple[KeyPath, str]]:
        return [(("cards", key, "art"), art) for key in self.cards if (art := self.art_of(key))]

    @cached_property
    def digest(self) -> str:
        """Of what bears on play. Bots trained on a set survive a change of names or looks."""
        looks = {"name", "emblem", "number", "art", "flavour"}
        cards = {
            k: c.model_dump(exclude=looks, exclude_defaults=True) for k, c in self.cards.items()
        }
        return hashlib.sha256(json.dumps([self.deck, cards], sort_keys=True).encode()).hexdigest()


Pile = Annotated[Several[Slug], Field(max_length=200)]


class Seating(Model):
    """A player's part of a position. With no hand, Future or History, they are dealt as usual."""

    time: int = Field(default=BOTH_DICE, ge=1, le=BOTH_DICE)
    hand: Pile | None = None
    future: Pile | None = None
    """From the top down."""
    history: Pile | None = None
    creature: Slug | None = None
    damage: int = Field(default=0, ge=0, le=MOST_AMOUNT)
    ready: bool = True
    """Whether the creature has waited its round."""
    landmarks: Pile = Field(default_factory=list)
    face_down: Pile = Field(default_factory=list)
    """Further Landmarks, which lie face down."""
    counters: dict[Slug, Annotated[int, Field(ge=0, le=v.MOST_COUNTERS)]] = Field(
        default_factory=dict
    )
    """On the creature and Landmarks."""


class Position(Model):
    """A war already under way. Its cards are extra to the piles."""

    players: list[Seating] = Field(default_factory=list, max_length=MOST_PLAYERS)
    active: int = Field(default=0, ge=0, le=MOST_PLAYERS - 1)
    phase: AnyCase[Literal["start", "steam", "construction", "creature"]] = "steam"
    """At 'start', Destiny has yet to be checked."""
    bazaar: dict[Slug, Annotated[int, Field(ge=0, le=99)]] = Field(default_factory=dict)
    """The piles that are not full."""
    closed: Pile = Field(default_factory=list)
    destiny: Pile = Field(default_factory=list)
    """The top of the Destiny pile. The rest lie shuffled beneath."""


class Options(Model):
    block_at_once: bool = True
    """A creature may block in the round it enters."""
    refill: bool = True
    """Another creature may enter whenever an attacker has just retired."""
    wild_steam: bool = False
    """Adds a pile of Steam that pays any pip."""
    meridia_exile: bool = False
    """Meridia goes to the Abyss when her owner reshuffles."""
    count_cards: bool = True
    """The board lists what a player who counts cards would know of each hand and Future."""
    max_turns: int | None = Field(default=500, ge=1, le=1_000_000)
    """A war that lasts this long is stopped, with no winner."""
    position: Position | None = None
    """Starts from this position. Options are public, so it hides nothing."""

    def allows(self, switch: str | None) -> bool:
        return switch is None or bool(getattr(self, switch.replace("-", "_")))
