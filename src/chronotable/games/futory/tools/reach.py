"""What can be proved of a card set without playing it. Every bound errs towards 'possible'."""

from collections import Counter
from collections.abc import Iterator

from chronotable.games.futory.content.model import (
    AbilitySpec,
    CardPack,
    CardSpec,
    EffectSpec,
    Options,
    effects_in,
)
from chronotable.games.futory.rules import vocabulary as v
from chronotable.games.futory.rules.bazaar import LAST_CARD_LOSS
from chronotable.games.futory.rules.measures import USUAL_HAND_LIMIT
from chronotable.games.futory.rules.moves import MOST_PLAYERS
from chronotable.games.futory.rules.player import BOTH_DICE

_FULLEST_HAND = USUAL_HAND_LIMIT + 1  # with the one Steam that is bought before anything else
_FILLS_HAND = {"hand-limit", "draw", "take", "take-random", "copy", "move", "regather"}
_IN_AN_ATTACK = ("always", "strike", "hit", "attacked")
_NO_BOUND = 999


class Reach:
    """The cards that a player could ever get, starting from the deck."""

    def __init__(self, pack: CardPack, options: Options) -> None:
        self.pack = pack
        self.options = options
        self.offered = {
            key: card
            for key, card in pack.cards.items()
            if card.stock and options.allows(card.option)
        }
        self.dealt = {key for key, count in pack.deck.items() if count}
        self.won = {key for key, card in self.offered.items() if card.type == "destiny"}
        self._verbs: set[str] = set()
        while more := self._next_in_reach() - self.won:
            self.won |= more

    def has(self, key: str) -> bool:
        return key in self.won or key in self.dealt

    def why_unaffordable(self, pips: str, *, with_time: bool) -> str | None:
        verbs = self._verbs
        if with_time and "pay-in-time" in verbs:
            return None
        supply: Counter[str] = Counter()
        decks = MOST_PLAYERS if verbs & {"take", "take-random"} else 1
        for key, card in self.pack.cards.items():
            if card.pays:
                supply[card.pays] += decks * self.pack.deck.get(key, 0)
                supply[card.pays] += card.stock if key in self.won else 0
        for letter, colour in zip("FGL", v.COLOURS, strict=False):
            if (most := supply[colour] + supply["any"]) < pips.count(letter):
                have = f"only {most}" if most else "none"
                return f"it takes {pips.count(letter)} {colour} Steam, and a player can get {have}"
        if supply.total() < len(pips):
            return f"it takes {len(pips)} Steam, and a player can get only {supply.total()}"
        if len(pips) > _FULLEST_HAND and not verbs & _FILLS_HAND:
            return f"it takes {len(pips)} Steam, and no hand can hold more than {_FULLEST_HAND}"
        return None

    def why_idle(self, card: CardSpec, ability: AbilitySpec) -> str | None:
        if short := self.why_unaffordable(ability.discard, with_time=False):
            return short
        if ability.spend > (most := _most_counters(card)):
            return f"it takes {ability.spend} counters, and this card can get only {most}"
        if ability.target == "landmark" and not self._of_type("landmark"):
            return "nobody can have a Landmark to aim it at"
        fights = ability.when in ("strike", "hit", "before-attack", "attacked", "defeated")
        if (fights or ability.target == "wounded-creature") and not self._of_type("creature"):
            return "nobody can have a creature"
        if ability.when in ("strike", "hit") and _forbids_attack(card):
            return "this card forbids its owner to attack"
        is_aimed = (
            any(each.target != "none" for each in other.abilities)
            for other in self._of_type("artifact") + self._of_type("spark")
        )
        if ability.when == "targeted" and not any(is_aimed):
            return "no Artifact or Spark names a target"
        return None

    def why_void(self, card: CardSpec, ability: AbilitySpec, effect: EffectSpec) -> str | None:
        if effect.per and not self._most(effect.per, card, ability):
            return f"'{effect.per}' is always 0 here"
        if not (test := effect.condition):
            return None
        if test.at_most is not None and test.at_most < test.at_least:
            return f"no count is at least {test.at_least} and at most {test.at_most}"
        if (most := self._most(test.count, card, ability)) < test.at_least:
            return f"'{test.count}' is never above {most} here, and it needs {test.at_least}"
        if test.count == "time-points" and test.at_most == 0:
            return "a player with no Time Points is out of the war"
        return None

    def falls_at_once(self, card: CardSpec) -> bool:
        return card.type == "creature" and not card.hp and "hp" not in self._verbs

    def is_harmless(self) -> bool:
        """Emptying a pile costs everyone time, so enough piles would end a war too."""
        hurts = self._verbs & {"lose", "pay", "pay-in-time", "lose-day-die"}
        return (
            not hurts and not self.has_fighters() and len(self.offered) * LAST_CARD_LOSS < BOTH_DICE
        )

    def has_fighters(self) -> bool:
        return any(not self.falls_at_once(card) for card in self._of_type("creature"))

    def _most(self, count: str, card: CardSpec, ability: AbilitySpec) -> int:
        if count == "counters":
            return _most_counters(card)
        if count in ("defender-landmarks", "reflections") and ability.when not in _IN_AN_ATTACK:
            return _NO_BOUND if ability.when == "targeted" else 0
        if count.endswith("landmarks"):
            return len(self._of_type("landmark"))
        if count == "artifacts-in-history" and not self._of_type("artifact"):
            return 0
        if count == "reflections" and "redirect" not in self._verbs:
            return 0
        return BOTH_DICE if count == "time-points" else _NO_BOUND

    def _next_in_reach(self) -> set[str]:
        verbs = self._verbs = {effect.do for effect in self._effects()}
        found = {
            key
            for key, card in self.offered.items()
            if not self.why_unaffordable(card.cost or "", with_time=card.type != "steam")
            or ("borrow-spark" in verbs and card.type == "spark")
            or ("copy" in verbs and key in self.dealt)
        }
        swaps = (pair for effect in self._effects() for pair in effect.swaps.items())
        return found | {taken for given, taken in swaps if self.has(given)}

    def _of_type(self, kind: str) -> list[CardSpec]:
        return [c for key, c in self.pack.cards.items() if c.type == kind and self.has(key)]

    def _effects(self) -> Iterator[EffectSpec]:
        for key in self.won | self.dealt:
            for ability in self.pack.cards[key].abilities:
                if self.options.allows(ability.option):
                    yield from (effect for _, effect in effects_in(ability.effects))


def _most_counters(card: CardSpec) -> int:
    """It is bought or summoned just once for each time in play. All else may happen again."""
    total = 0
    for ability in card.abilities:
        for path, effect in effects_in(ability.effects):
            if effect.do == "add-counters":
                is_once = ability.when in ("bought", "summoned") and len(path) == 2
                is_fixed = is_once and isinstance(effect.amount, int) and not effect.per
                total += int(effect.amount) if is_fixed else _NO_BOUND
    return min(total, v.MOST_COUNTERS)


def _forbids_attack(card: CardSpec) -> bool:
    always = (each for each in card.abilities if each.when == "always" and not each.option)
    return any(e.do == "no-attack" and not e.condition for each in always for e in each.effects)
