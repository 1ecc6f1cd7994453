"""The named rivals: a style, the plans that were evolved for it, and a strength."""

from collections.abc import Mapping
from functools import cache, cached_property
from typing import SupportsIndex

from chronotable.games.futory.base_game import BaseGame
from chronotable.games.futory.bots.learned import Learned, learned_for, untrained
from chronotable.games.futory.bots.planners import imagine
from chronotable.games.futory.bots.skill import PRACTISED, Play
from chronotable.games.futory.bots.strong import StrongBot
from chronotable.games.futory.bots.styles import Style, all_rounder, styles
from chronotable.games.futory.rules.cards import CardSet, bits
from chronotable.games.futory.search.shopping_plan import ShoppingPlan
from chronotable.games.futory.search.weighing import Weigher
from chronotable.kernel.bot import Bot, Knowledge
from chronotable.kernel.chance import Chance, seeded
from chronotable.kernel.rivals import STRENGTHS, Rival


class Repertoire:
    """All that a rival brings to a war on one card set."""

    def __init__(
        self, cards: CardSet, style: Style, plans: list[ShoppingPlan], learned: Learned
    ) -> None:
        self._cards = cards
        self._plans = plans
        self._weights = learned.weights(cards)
        self._beginners_plan = style.beginners_plan(cards)
        self._liked = bits(style.liked(cards))
        self._barred = bits(cards.piles) & ~bits(style.allowed(cards))

    def play(self, skill: float, habit: Chance, luck: Chance) -> Play:
        """`habit` settles what lasts a war: the lapses, and the plan."""
        plan = self._plans[habit.below(len(self._plans))]
        weigher = Weigher(self._cards, self._weights, plan, luck)
        weigher.barred = self._barred
        return Play(skill, self._beginners_plan, weigher, self._liked, habit.fraction())


class RivalBot(Bot):
    game: BaseGame

    def __init__(self, game: BaseGame, seed: SupportsIndex | None, key: str, strength: int) -> None:
        super().__init__(game, seed)
        self._asked, self._wished = key, strength
        self._key = key if styles()[key].liked(game.cards) else all_rounder()

    @cached_property
    def _teacher(self) -> Learned:
        """A set that has not taught this rival borrows what ships."""
        own = learned_for(self.game.digest)
        return own if self._key in own.rivals else untrained()

    @cached_property
    def _strength(self) -> int:
        return min(self._teacher.skills(self._key), key=lambda each: abs(each - self._wished))

    @cached_property
    def _repertoire(self) -> Repertoire:
        cards, style, own = self.game.cards, styles()[self._key], learned_for(self.game.digest)
        plain, allowed = style.beginners_plan(cards), style.allowed(cards)
        plans = [
            self._teacher.read_plan(stored, allowed, plain)
            for stored in self._teacher.rivals[self._key]["plans"]
        ]
        return Repertoire(cards, style, plans or [own.plan(cards, self.game.players)], own)

    def __getstate__(self) -> dict[str, object]:
        """Without the weights, which do not pickle and which every process has."""
        return {name: value for name, value in vars(self).items() if name != "_repertoire"}

    def decide(self, known: Knowledge) -> int:
        if len(known.moves) == 1:
            return known.moves[0]
        skill = self._teacher.skills(self._key)[self._strength]
        play = self._repertoire.play(skill, seeded(self.seed, known.seat), known.chance)
        return play.move(imagine(known))

    def convention(self) -> str:
        style, words = styles()[self._asked], f"Strength {self._strength} of {STRENGTHS[-1]}."
        if self._key != self._asked:
            words += f" This set has no cards for my style ({style.style}), so I buy whatever wins."
        else:
            words += f" {style.about}"
        if self._teacher.digest != self.game.digest:
            words += " I have not studied this set, so my strength is a guess."
            words += " `chronotable train` teaches it to me."
        return words


def rival_bot(game: BaseGame, key: str, strength: int, seed: SupportsIndex | None) -> Bot:
    is_top = key == all_rounder() and strength == STRENGTHS[-1]
    return StrongBot(game, seed) if is_top else RivalBot(game, seed, key, strength)


@cache
def rivals() -> Mapping[str, Rival]:
    """With the strengths that they reach on the built-in cards."""
    found = {}
    for key, style in styles().items():
        reached = untrained().skills(key)
        top = STRENGTHS[-1] if key == all_rounder() else max(reached)
        found[key] = Rival(style.name, style.style, style.about, range(min(reached), top + 1))
    return found


def strengths_of_levels() -> dict[str, int]:
    ladder = untrained().skills(all_rounder())
    normal = min(ladder, key=lambda strength: abs(ladder[strength] - PRACTISED))
    return {"easy": STRENGTHS[0], "normal": normal, "strong": STRENGTHS[-1]}
