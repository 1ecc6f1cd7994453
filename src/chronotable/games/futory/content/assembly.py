"""Turns a validated pack into the cards that the rules read."""

from chronotable.games.futory.content.model import (
    AbilitySpec,
    CardPack,
    CardSpec,
    EffectSpec,
    Options,
)
from chronotable.games.futory.content.text import AbilityWriter
from chronotable.games.futory.rules import vocabulary as v
from chronotable.games.futory.rules.cards import Ability, Card, CardSet, Effect, Price, bits, coin


def assemble(pack: CardPack, options: Options) -> CardSet:
    """A pile that an option leaves out keeps its place, so moves keep their numbers."""
    specs = pack.in_order()
    cards = {key: _card(index, key, spec, options) for index, (key, spec) in enumerate(specs)}
    for key, spec in specs:
        for ability in spec.abilities:
            if options.allows(ability.option):
                _add_ability(cards[key], ability, AbilityWriter(pack, spec, ability), cards)
    deck = sorted(cards[key].index for key, count in pack.deck.items() for _ in range(count))
    piles = sum(card.kind != v.DESTINY for card in cards.values())
    made = CardSet(list(cards.values()), piles, deck)
    made.answers_target = bits([card for card in made.piles if card.action_when == v.TARGETED])
    made.answers_attack = bits([card for card in made.piles if card.action_when in v.RESPONSES])
    made.block_at_once = options.block_at_once
    made.refill = options.refill
    made.max_turns = options.max_turns or 0
    return made


def _price(pips: str | None) -> Price:
    return Price([v.PIP_LETTERS.index(letter) for letter in pips or ""])


def _card(index: int, key: str, spec: CardSpec, options: Options) -> Card:
    card = Card(index, key, spec.name, v.TYPES.index(spec.type), _price(spec.cost))
    card.copies = spec.stock if options.allows(spec.option) else 0
    card.hp = spec.hp or 0
    card.takes_counters = any(effect.do == "add-counters" for effect in spec.effects())
    if spec.pays:
        card.colour = v.COLOURS.index(spec.pays)
        card.coin = coin(card.colour)
    return card


def _add_ability(
    card: Card, spec: AbilitySpec, writer: AbilityWriter, cards: dict[str, Card]
) -> None:
    when = v.TRIGGERS.index(spec.when)
    effects = [_effect(each, card, writer, cards) for each in spec.effects]
    if when == v.ALWAYS:
        card.modifiers += effects
        for effect in effects:
            card.modifies |= 1 << effect.verb
        return
    cancels = any(effect.verb == v.CANCEL for effect in effects)
    target = v.THE_CARD if cancels else v.TARGETS.index(spec.target)
    ability = Ability(when, target, _price(spec.discard), effects)
    ability.is_once, ability.counters = spec.once, spec.spend
    for pip in ability.price.pips[:1]:
        steam = [each for each in cards.values() if each.coin]
        ability.payers = bits([s for s in steam if v.ANY in (pip, s.colour) or s.colour == pip])
    if when in v.CHOSEN:
        card.action, card.action_when = ability, when
    else:
        card.triggered.append(ability)
        card.triggers |= 1 << when


def _effect(spec: EffectSpec, card: Card, writer: AbilityWriter, cards: dict[str, Card]) -> Effect:
    effect = Effect(v.VERBS.index(spec.do), writer.phrase(_addressed(spec)))
    effect.card, effect.who = card.index, v.SUBJECTS.index(spec.who)
    if isinstance(spec.amount, int):
        effect.amount, effect.per = spec.amount, v.COUNTS.index(spec.per or "one")
    elif spec.amount == "d6":
        effect.per = v.D6
    else:
        effect.amount = v.ANY_NUMBER
    if test := spec.condition:
        effect.test, effect.least = v.COUNTS.index(test.count), test.at_least
        effect.most = v.ANY_NUMBER if test.at_most is None else test.at_most
    if spec.source and spec.to:
        effect.source, effect.destination = v.ZONES.index(spec.source), v.ZONES.index(spec.to)
    if spec.only:
        effect.only = v.TYPES.index(spec.only)
    effect.is_optional, effect.turns = spec.is_optional, spec.turns
    effect.is_for_strike = writer.ability.when == "strike"
    faces = {int(face): effects for face, effects in spec.faces.items()}
    branches = [faces.get(face, []) for face in range(1, v.D6_FACES + 1)] if faces else []
    branches += [[option] for option in spec.options] + ([spec.then] if spec.then else [])
    effect.branches = [[_effect(each, card, writer, cards) for each in some] for some in branches]
    for option, branch in zip(spec.options, effect.branches, strict=False):
        branch[0].label = writer.label(_addressed(option))
    effect.swaps = {cards[given].index: cards[taken].index for given, taken in spec.swaps.items()}
    effect.rates = [spec.rates[colour] for colour in v.COLOURS if colour in spec.rates]
    return effect


def _addressed(spec: EffectSpec) -> EffectSpec:
    """An effect's own text is for the player whom it touches, so it always says "you"."""
    return spec if spec.do in ("take", "take-random") else spec.model_copy(update={"who": "you"})
