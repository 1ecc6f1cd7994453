"""Which words of the vocabulary go together. A pack that passes cannot stall or leak."""

from collections.abc import Iterator

from pydantic import ConfigDict

from chronotable.games.futory.content.model import (
    AbilitySpec,
    CardPack,
    CardSpec,
    EffectSpec,
    effects_in,
)
from chronotable.games.futory.rules import vocabulary as v
from chronotable.games.futory.rules.cards import MOST_PILES
from chronotable.kernel.errors import advised, prefixed, unknown
from chronotable.packs.problems import KeyPath

Faults = Iterator[tuple[KeyPath, str]]

_IN_PLAY = ("always", "bought", "turn-start", "skip", "strike", "hit", "defeated", "reshuffle")
TRIGGERS_OF = {
    "steam": ("bought",),
    "landmark": (*_IN_PLAY, "construction", "before-attack", "end-phase"),
    "creature": (*_IN_PLAY, "summoned"),
    "artifact": ("bought", "construction", "attacked", "targeted"),
    "spark": ("bought",),
    "destiny": ("revealed",),
}
MODIFIERS = [v.VERBS[verb] for verb in v.GROUPS[v.MODIFIER]]
_CHOSEN = [v.TRIGGERS[when] for when in v.CHOSEN]
_ONLY_WHEN = {
    **dict.fromkeys(("fragile", "exiled-by-reshuffle", "pay-in-time"), ("always",)),
    **dict.fromkeys(("defect", "backfire"), ("strike",)),
    "redirect": ("attacked",),
    "cancel": ("attacked", "targeted"),
    "extra-strike": ("before-attack",),
    "end-turn": ("revealed", "turn-start", "construction"),
}
_ONLY_ON = {"fragile": "creature", "exiled-by-reshuffle": "creature", "pay-in-time": "landmark"}
_NEEDS_TARGET = {"redirect": "opponent", "destroy": "landmark"}
_COUNTED = ("hand-limit", "hp", "strength", "shield", "draw", "gain", "lose", "pay", "end-turn")
_COUNTER_VERBS = ("add-counters", "remove-counters")
_KEYS_OF = {
    **dict.fromkeys((*_COUNTED, *_COUNTER_VERBS, "extra-strike"), ("amount", "per")),
    "move": ("amount", "per", "from", "to", "only", "may", "then"),
    "roll": ("faces",),
    "choose": ("options",),
    "swap": ("swaps",),
    "pay-in-time": ("rates",),
}
_REQUIRED = ("from", "to", "faces", "options", "swaps", "rates")
HELD = ("steam", "landmark", "creature", "artifact")


def _lack(cause: str) -> str:
    return advised(cause, "add it", is_obvious=True)


def _excess(cause: str) -> str:
    return advised(cause, "remove it", is_obvious=True)


def faults(pack: "CardPack") -> Faults:
    if (piles := sum(card.type != "destiny" for card in pack.cards.values())) > MOST_PILES:
        yield ("cards",), f"the Bazaar holds at most {MOST_PILES} piles, not {piles}"
    for key in pack.deck:
        cause = why_not_held(pack, key)
        if cause and pack.extends and key in pack.cards:
            yield (
                ("cards", key, "type"),
                advised(f"{cause}, yet it is in the starting deck", "rename it"),
            )
        elif cause:
            yield ("deck", key), cause
    if not sum(pack.deck.values()):
        yield ("deck",), "the starting deck has no cards"
    for key, card in pack.cards.items():
        for path, cause in _card(pack, card):
            yield ("cards", key, *path), prefixed(f"{card.name}: ", cause)


def why_not_held(pack: "CardPack", key: str) -> str | None:
    """Why a card cannot be in a hand, Future or History."""
    if key not in pack.cards:
        return unknown("card", key, pack.cards)
    kind = pack.cards[key].type
    return None if kind in HELD else f"'{key}' is a {kind} card, which no player ever holds"


def _card(pack: "CardPack", card: "CardSpec") -> Faults:
    needs = {"cost": card.type != "destiny", "hp": card.type == "creature"}
    for key, is_needed in (needs | {"pays": card.type == "steam"}).items():
        if is_needed and getattr(card, key) is None:
            yield (), _lack(f"a {card.type} card needs '{key}'")
        elif not is_needed and getattr(card, key) not in (None, ""):
            yield ((key,), _excess(f"a {card.type} card has no '{key}'"))
    if card.emblem and card.emblem not in pack.emblems:
        yield ("emblem",), unknown("emblem", card.emblem, pack.emblems)
    if sum(ability.when in _CHOSEN for ability in card.abilities) > 1:
        yield ("abilities",), "a card has at most one ability that its owner chooses to use"
    yield from _counters(card)
    for place, ability in enumerate(card.abilities):
        for path, cause in _ability(pack, card, ability):
            yield ("abilities", place, *path), cause


def _counters(card: "CardSpec") -> Faults:
    effects = card.effects()
    are_put = any(effect.do == "add-counters" for effect in effects)
    are_read = any(ability.spend for ability in card.abilities) or any(
        effect.counts_counters or any(option.do == "remove-counters" for option in effect.options)
        for effect in effects
    )
    for place, ability in enumerate(card.abilities):
        path, own = ("abilities", place), [effect for _, effect in effects_in(ability.effects)]
        if not (ability.spend or any(e.counts_counters or e.do in _COUNTER_VERBS for e in own)):
            continue
        if card.type not in ("landmark", "creature"):
            yield path, "only a Landmark or a creature holds counters"
        elif card.type == "creature" and ability.when in ("bought", "defeated"):
            yield path, f"on '{ability.when}' a creature is not in play, so it has no counters"
        elif not are_put:
            yield path, advised("nothing puts counters on this card", "give it 'add-counters'")
        elif not are_read:
            yield path, advised("nothing uses its counters", "add a 'per', an 'if' or a 'spend'")


def _ability(pack: "CardPack", card: "CardSpec", ability: "AbilitySpec") -> Faults:
    if ability.when not in TRIGGERS_OF[card.type]:
        allowed = ", ".join(TRIGGERS_OF[card.type])
        yield (
            ("when",),
            advised(f"a {card.type} card cannot act on '{ability.when}'", f"it can on {allowed}"),
        )
    is_used = card.type == "landmark" and ability.when in _CHOSEN
    is_limited = ability.once or ability.discard or ability.spend
    if is_used and not is_limited:
        yield (
            (),
            advised("this could be used without end", "give it 'once: true' or a 'discard' cost"),
        )
    if not is_used and is_limited:
        yield (), "'once', 'discard' and 'spend' are for a Landmark that its owner chooses to use"
    cancels = any(effect.do == "cancel" for effect in ability.effects)
    if ability.target != "none" and (ability.when == "always" or cancels):
        yield ("target",), "an ability that always holds, or that cancels, names no target"
    for place, effect in enumerate(ability.effects):
        yield from _tree(pack, card, ability, effect, ("effects", place))


def _tree(
    pack: "CardPack", card: "CardSpec", ability: "AbilitySpec", effect: "EffectSpec", path: KeyPath
) -> Faults:
    causes = [
        *_keys(effect),
        *_setting(card, ability, effect, path),
        *_counts(ability, effect, path),
    ]
    if effect.do == "move":
        causes += _movement(effect)
    causes += filter(None, (why_not_held(pack, k) for pair in effect.swaps.items() for k in pair))
    for cause in causes:
        yield path, cause
    branches: dict[KeyPath, list[EffectSpec]] = {("then",): effect.then}
    branches[("options",)] = effect.options
    branches |= {("faces", face): effects for face, effects in effect.faces.items()}
    for branch, effects in branches.items():
        for place, inner in enumerate(effects):
            yield from _tree(pack, card, ability, inner, (*path, *branch, place))


def _keys(effect: "EffectSpec") -> Iterator[str]:
    given = effect.model_dump(by_alias=True, exclude_defaults=True)
    allowed = _KEYS_OF.get(effect.do, ())
    for key in given:
        if key not in ("do", "who", "if", "turns", *allowed):
            yield _excess(f"'{effect.do}' takes no '{key}'")
    for key in allowed:
        if key in _REQUIRED and key not in given:
            yield _lack(f"'{effect.do}' needs '{key}'")
    if effect.rates and len(effect.rates) < v.TIME:
        yield "'rates' needs all of fire, gold, laser and any"
    if len(effect.options) == 1:
        yield "a choice needs two options or more"


def _setting(
    card: "CardSpec", ability: "AbilitySpec", effect: "EffectSpec", path: KeyPath
) -> Iterator[str]:
    verb, when = effect.do, ability.when
    if when == "always" and (verb not in MODIFIERS or effect.who != "you"):
        yield f"only its owner's modifiers can always hold: {', '.join(MODIFIERS)}"
    if when not in _ONLY_WHEN.get(verb, (when,)):
        yield f"'{verb}' works only on {' or '.join(_ONLY_WHEN[verb])}"
    if effect.turns > 1 and (verb not in MODIFIERS or when in ("always", "strike")):
        yield _excess("'turns' is for a modifier that would otherwise end with the turn")
    if card.type != _ONLY_ON.get(verb, card.type):
        yield f"'{verb}' is for a {_ONLY_ON[verb]} card"
    if ability.target != _NEEDS_TARGET.get(verb, ability.target):
        yield _lack(f"'{verb}' needs 'target: {_NEEDS_TARGET[verb]}' on its ability")
    if effect.who == "target" and ability.target == "none":
        yield "'who: target' needs a 'target' on its ability"
    if effect.who == "defender" and when not in ("strike", "hit"):
        yield "there is a defender only on strike or hit"
    if verb in ("take", "take-random") and effect.who in ("you", "each"):
        yield f"'{verb}' needs a 'who' to take from, such as target"
    if verb in (*_ONLY_WHEN, *_COUNTER_VERBS, "extra-turn") and effect.who != "you":
        yield _excess(f"'{verb}' takes no 'who'")
    if verb == "cancel" and len(path) > 2:
        yield "'cancel' cannot be inside another effect"
    if verb == "pay" and path[-2] != "options":
        yield advised("'pay' is an option of a choice", "elsewhere, use 'lose'")
    if verb == "borrow-spark" and card.type == "spark":
        yield "a Spark that borrows a Spark could borrow itself without end"


def _counts(ability: "AbilitySpec", effect: "EffectSpec", path: KeyPath) -> Iterator[str]:
    tested = effect.condition.count if effect.condition else None
    if tested == "cards-moved" or (effect.per == "cards-moved" and path[-2] != "then"):
        yield "'cards-moved' is only a 'per', directly inside the 'then' of a move"
    if "strength" in (tested, effect.per) and ability.when != "hit":
        yield "'strength' is counted only on hit"
    if effect.amount in ("d6", "any") and effect.per:
        yield _excess(f"'amount: {effect.amount}' takes no 'per'")
    if effect.amount == "any" and effect.do != "move":
        yield "'amount: any' is only for 'move'"
    is_price = effect.do == "pay" or (effect.do, path[-2]) == ("remove-counters", "options")
    if effect.amount == "d6" and (ability.when == "always" or is_price or effect.do == "move"):
        yield "no die can be rolled for this amount"
    is_negative = isinstance(effect.amount, int) and effect.amount < 0
    if is_negative and effect.do not in ("strength", "hand-limit"):
        yield "only 'strength' and 'hand-limit' take an amount below zero"


def _movement(effect: "EffectSpec") -> Iterator[str]:
    if effect.source == "abyss":
        yield "nothing returns from the Abyss"
    if effect.to in ("landmarks", "creature", "future") or (
        effect.to and effect.to == effect.source
    ):
        yield "a card moves to another zone: hand, history or abyss"
    if effect.source == "future" and (effect.only or effect.is_optional):
        yield "cards leave the Future from the top, so nobody picks: no 'only', 'may' or 'any'"
    if effect.source == "future" and effect.to == "hand":
        yield advised("this would be a draw", "use 'do: draw'")
    if effect.source == "hand" and effect.only and not effect.is_optional:
        yield advised("nobody could check that a hand lacks such a card", "add 'may: true'")


class CheckedPack(CardPack):
    model_config = ConfigDict(title="CardPack")  # as its JSON Schema calls it

    def faults(self) -> Faults:
        return faults(self)
