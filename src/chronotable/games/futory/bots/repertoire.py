"""Evolves a rival's shopping plans: the best in its style, and others for the cards it leaves."""

import random
from dataclasses import dataclass
from functools import partial

from chronotable.games.futory.bots.evolution import next_leaders
from chronotable.games.futory.bots.rushes import Progress, steam_for, wants_of, with_wants
from chronotable.games.futory.bots.styles import Style
from chronotable.games.futory.rules.cards import Card, CardSet, bits
from chronotable.games.futory.search.policy import Policy, Shopper
from chronotable.games.futory.search.shopping_plan import ShoppingPlan, worth
from chronotable.games.futory.search.training import wins_in_style

_HEAT = 24
_TRIAL = 25 * _HEAT
_FIRST_COPIES = (1, 4)
_FIRST_SAVING_ROUNDS = (3, 7, 11)
_USES = 0.5  # a plan uses a card if it does so in this share of its wins
_WORTH_PLAYING = 0.25  # of the best plan's wins


@dataclass(frozen=True)
class Breeder:
    cards: CardSet
    style: Style
    field: list[Policy]
    luck: random.Random

    def plans(
        self, usual: ShoppingPlan, generations: int, progress: Progress
    ) -> list[ShoppingPlan]:
        """Best first, by the wars that they win in style."""
        liked, allowed = self.style.liked(self.cards), self.style.allowed(self.cards)
        beginner = with_wants(usual, wants_of(self.style.beginners_plan(self.cards)))
        within = with_wants(usual, [want for want in wants_of(usual) if want[0] in allowed])
        starts = [beginner, within, *(each for card in liked for each in self._for(card, within))]
        stage = f"Evolving {self.style.name}'s plans"
        plans, needed = [self._evolved(starts, [], 2 * generations)], self.style.needed(self.cards)
        if needed:  # added late, since hardly any early plan wins with them
            starts = [each for card in needed for each in self._for(card, plans[0])]
            plans = [self._evolved(starts, needed, 2 * generations)]
        # The dearest come first, since a plan for one of them often uses cheaper ones too.
        for done, card in enumerate(sorted(liked, key=worth, reverse=True), start=1):
            if not any(self._uses(plan, card) for plan in plans):
                starts = [each for plan in (plans[0], beginner) for each in self._for(card, plan)]
                plan = self._evolved(starts, [card, *needed], generations)
                if plan.goal:  # to save up at the right time, it must change the most
                    plan = self._evolved([plan], [card, *needed], generations)
                plans.append(plan)
            progress(stage, done, len(liked))
        seeds = self._seeds(_TRIAL)
        shares = {plan: self._score(needed, plan, seeds) / _TRIAL for plan in plans}
        plans.sort(key=lambda plan: -shares[plan])
        least = _WORTH_PLAYING * shares[plans[0]]
        return [plan for plan in plans if shares[plan] >= least]

    def _for(self, card: Card, plan: ShoppingPlan) -> list[ShoppingPlan]:
        """With this card first, and the Steam that it takes early or late; or saving up for it."""
        steam, rest = steam_for(self.cards, [card]), wants_of(plan)
        plans = [
            with_wants(plan, [(card, copies), *wants])
            for copies in _FIRST_COPIES
            for wants in (steam + rest, rest + steam)
        ]
        for first in _FIRST_SAVING_ROUNDS:
            saver = with_wants(plan, [(card, 1), *rest])
            saver.goal, saver.saves_from = card, first
            plans.append(saver)
        return plans

    def _evolved(
        self, leaders: list[ShoppingPlan], needed: list[Card], generations: int
    ) -> ShoppingPlan:
        piles, score = self.style.allowed(self.cards), partial(self._score, needed)
        # Liked cards and Steam are what most changes should be about.
        piles += self.style.liked(self.cards) + self.cards.steam
        for _ in range(generations):
            leaders = next_leaders(leaders, piles, score, self.luck, _HEAT)
        return leaders[0]

    def _uses(self, plan: ShoppingPlan, card: Card) -> bool:
        seeds = self._seeds(4 * _HEAT)
        return self._score([card], plan, seeds) > _USES * self._score([], plan, seeds)

    def _score(self, needed: list[Card], plan: ShoppingPlan, seeds: list[int]) -> float:
        liked = bits(self.style.liked(self.cards))
        policy, least = Shopper(plan), self.style.least
        return wins_in_style(self.cards, policy, self.field, seeds, liked, least, bits(needed))

    def _seeds(self, count: int) -> list[int]:
        return [self.luck.getrandbits(64) for _ in range(count)]
