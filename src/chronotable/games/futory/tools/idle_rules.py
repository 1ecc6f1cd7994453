"""Words that load, but that can do nothing where they stand. Stored sets may hold them."""

from collections.abc import Iterator

from chronotable.games.futory.content.checks import HELD, MODIFIERS
from chronotable.games.futory.content.model import (
    AbilitySpec,
    CardPack,
    CardSpec,
    EffectSpec,
    effects_in,
)
from chronotable.kernel.errors import advised, prefixed
from chronotable.packs.problems import KeyPath

_UNCONDITIONAL = ("pay-in-time", "exiled-by-reshuffle")
_FOR_ATTACKS = ("strength", "haste", "unblockable", "no-response", "no-attack")
_FOR_OWN_TURN = (*_FOR_ATTACKS, "hand-limit")
_AFTER_ATTACKS = ("skip", "end-phase")
_IN_OWN_TURN = (
    *("revealed", "summoned", "turn-start", "construction", "before-attack", "strike", "hit"),
    *("bought", *_AFTER_ATTACKS),
)
_IN_OTHERS_TURNS = ("attacked", "defeated")
_KINDS_IN = {"landmarks": ("landmark",), "creature": ("creature",)}
_LONGER = "give it 'turns: 2' or more"


def idle_rules(pack: CardPack) -> Iterator[tuple[KeyPath, str]]:
    for key, card in pack.cards.items():
        for path, cause in _card(card):
            yield ("cards", key, *path), prefixed(f"{card.name}: ", cause)


def _card(card: CardSpec) -> Iterator[tuple[KeyPath, str]]:
    if card.type == "destiny" and card.cost is not None:
        yield ("cost",), advised("nobody buys a Destiny card, so 'cost' does nothing", "remove it")
    paying = [each for each in card.abilities for e in each.effects if e.do == "pay-in-time"]
    if len(paying) > 1 and not paying[0].option:
        yield ("abilities",), advised("only the first 'pay-in-time' counts", "keep one")
    for place, ability in enumerate(card.abilities):
        here, effects = ("abilities", place), dict(effects_in(ability.effects))
        is_aimed = (e.who == "target" or e.do in ("destroy", "redirect") for e in effects.values())
        if ability.target != "none" and not any(is_aimed):
            cause = "a 'target' is named, and no effect touches it"
            yield (*here, "target"), advised(cause, "add 'who: target' to one")
        for path, effect in effects.items():
            around = [outer.who for at, outer in effects.items() if path[: len(at)] == at]
            who = next((each for each in reversed(around) if each != "you"), "you")
            if who == "defender" or (who, ability.target) == ("target", "opponent"):
                who = "opponents"
            for cause in (*_keys(effect), *_timing(ability, effect, who)):
                yield (*here, *path), cause


def _keys(effect: EffectSpec) -> Iterator[str]:
    verb, test = effect.do, effect.condition
    if test and verb in _UNCONDITIONAL:
        yield advised(f"'{verb}' holds whatever its 'if' says", "remove the 'if'")
    elif test and not test.at_least and test.at_most is None:
        yield advised("this 'if' is always true", "give it 'at-least' or 'at-most'")
    if verb == "destroy" and effect.who not in ("you", "target"):
        yield advised("'destroy' takes only the targeted Landmark", "use 'move' with this 'who'")
    if effect.only and effect.only not in _KINDS_IN.get(effect.source or "", HELD):
        cause = f"no {effect.only} card is ever in '{effect.source}'"
        yield advised(cause, "change 'only' or 'from'")
    if effect.source == "creature" and (effect.per or effect.amount not in (1, "any")):
        yield advised("a player has one creature, so the amount does nothing", "remove it")
    if any(given == taken for given, taken in effect.swaps.items()):
        yield advised("this swaps a card for itself", "name another")


def _timing(ability: AbilitySpec, effect: EffectSpec, who: str) -> Iterator[str]:
    """`who` is "you" for the card's owner, and "opponents" if it is surely somebody else."""
    verb, when = effect.do, ability.when
    is_waiting = when in {"you": _IN_OTHERS_TURNS, "opponents": _IN_OWN_TURN}.get(who, ())
    if verb == "extra-turn" and is_waiting:
        yield advised("only the player whose turn it is can have an 'extra-turn'", "remove it")
    if verb not in MODIFIERS or when == "always" or effect.turns > 1:
        return
    if when == "strike" and verb in ("haste", "no-attack", "hand-limit"):
        yield advised(f"'{verb}' would end with the strike", "put it under 'hit'")
    elif verb in _FOR_OWN_TURN and is_waiting:
        advice = "put it under 'hit', with 'turns: 2'" if when == "strike" else _LONGER
        yield advised(f"'{verb}' would end before that player's own turn", advice)
    elif verb in _FOR_ATTACKS and when in _AFTER_ATTACKS:
        yield advised(f"'{verb}' would end before anyone can attack", _LONGER)
    elif (verb, who) == ("shield", "you") and when in _IN_OWN_TURN and when != "strike":
        yield advised("this 'shield' would end before anyone else can attack", _LONGER)
