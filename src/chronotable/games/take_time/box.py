"""What the catalogue gets for Take Time."""

import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, cast

from chronotable.box import Box, Offer, Played, Reviewer, Series
from chronotable.games.take_time.campaign import Campaign, CampaignSeries, bonus_earned
from chronotable.games.take_time.content.model import MOST_BONUS, ClockPack, Options
from chronotable.games.take_time.game import TakeTime
from chronotable.games.take_time.view_types import View
from chronotable.kernel.errors import BadOption
from chronotable.kernel.events import Json
from chronotable.kernel.game import Game, Terms
from chronotable.kernel.state import State

if TYPE_CHECKING:
    from chronotable.workshop.tools import Workshop


class TakeTimeBox(Box[ClockPack, Options]):
    name = "take-time"
    title = "Take Time"
    tagline = "Agree on a plan, fall silent, and lay twelve cards round the clock in rising order."
    minutes = "5 to 10"
    player_counts = range(2, 5)
    default_players = 3
    default_pack = "standard"
    is_cooperative = True
    content_model = ClockPack
    options_model = Options
    game_class = TakeTime
    view_type = View
    series_type = CampaignSeries

    def build(self, terms: Terms, content: ClockPack, options: Options) -> Game:
        clock = content.clock(content.clock_id(options.clock), options.tokens)
        clock.lock_hand = options.lock_hand
        terms = replace(terms, options={**terms.options, "clock": clock.name})
        game = TakeTime(terms, clock, options.bonus, options.position)
        if options.position:
            game.start(0)  # so that a position which the rules refuse fails here
        return game

    def workshop(self) -> "Workshop[ClockPack]":
        from chronotable.games.take_time.tools.workshop import ClockWorkshop

        return ClockWorkshop()

    def describe(self, content: ClockPack) -> Json:
        return {
            "chapters": [
                {
                    "title": chapter.title,
                    "note": chapter.note,
                    "clocks": [_about_clock(content, name) for name in chapter.clocks],
                }
                for chapter in content.chapters.values()
            ],
            "tokens": [_about_token(content, name) for name in content.tokens],
            "campaign": Campaign(content, []).to_json(),
        }

    def reviewer(self) -> Reviewer:
        from chronotable.games.take_time.review import TakeTimeReviewer

        return TakeTimeReviewer()

    def table_options(
        self, content: ClockPack, played: Sequence[Played], wish: Json, people: int
    ) -> Json:
        options = self.read_options(wish)
        clock = content.clock_id(options.clock)
        if options.campaign and options.position:
            raise BadOption("a campaign deals its own cards; choose free play to use a position")
        if options.campaign:
            Campaign(content, played).require_open(clock, options.tokens)
        settled = options.model_dump()
        if played or options.campaign:
            earned = bonus_earned(played, clock, options.campaign)
            settled["bonus"] = earned if options.earn_bonus else 0
        return settled

    def series(self, content: ClockPack, played: Sequence[Played], current: Json) -> CampaignSeries:
        campaign = Campaign(content, played)
        offers = campaign.offers() if current["campaign"] or campaign.attempted else []
        if not current["campaign"] or not offers:
            offers = _free_offers(content, played, current) + offers[:1]
        for offer in offers:
            again = offer["options"]["clock"] == current["clock"]
            kept = {"tokens": current["tokens"]} if again else {"position": None}
            offer["options"] = {**current, **offer["options"], **kept}
        plans = (p.result["plan"] for p in played[::-1] if p.options["clock"] == current["clock"])
        return {
            "offers": offers,
            "campaign": campaign.to_json(),
            "last_plan": next(plans, None),
        }

    def caption(self, content: ClockPack, state: State, options: Json, series: Series) -> str:
        title = "" if content.name == self.default_pack else f"{content.title}: "
        if not options["campaign"]:
            return f"{title}Clock {options['clock']}"
        if not state.is_over:
            return f"{title}Campaign, {options['clock']}"
        if self.is_unfinished(options, series):
            return f"{title}Campaign, {series['offers'][0]['options']['clock']} next"
        return f"{title}Campaign"

    def is_unfinished(self, options: Json, series: Series) -> bool:
        return options["campaign"] and not cast(CampaignSeries, series)["campaign"]["complete"]

    def daily(self, content: ClockPack, day: int) -> Json:
        """Every clock in turn, by a stride that makes neighbouring days differ."""
        names = list(content.chapter_of)
        return {"clock": names[day * 13 % len(names)]}

    def commands(self) -> Sequence[Callable[..., None]]:
        from chronotable.games.take_time.tools import commands

        return [
            commands.judge_command(self),
            commands.solve_command(self),
            commands.teamwork_command(self),
        ]

    def option_values(self, content: ClockPack) -> dict[str, list[Any]]:
        tokens = list(content.tokens)
        return {
            "clock": list(content.chapter_of),
            "tokens": [[], *([token] for token in tokens), tokens[::2], tokens[1::2]],
            "lock_hand": [False, True],
            "bonus": [0, MOST_BONUS],
        }


def _free_offers(content: ClockPack, played: Sequence[Played], current: Json) -> list[Offer]:
    names = list(content.chapter_of)
    clock = current["clock"]
    offers: list[Offer] = [
        {"kind": "retry", "label": f"Play {clock} again", "options": {"clock": clock}}
    ]
    for following in names[names.index(clock) + 1 :][:1]:
        options = {"clock": following, "tokens": []}
        offer: Offer = {"kind": "next", "label": f"On to {following}", "options": options}
        passed = bool(played) and played[-1].result["returns"][0]
        offers.insert(0 if passed else 1, offer)
    return offers


def _about_clock(content: ClockPack, name: str) -> Json:
    refused = []
    for token in content.tokens:
        try:
            content.clock(name, [token])
        except BadOption:
            refused.append(token)
    picture = json.loads(content.clock(name).picture)
    difficulty = content.chapters[content.chapter_of[name]].clocks[name].difficulty
    advice = Campaign(content, []).advice(name)
    return {**picture, "refuses": refused, "advice": advice, "difficulty": difficulty}


def _about_token(content: ClockPack, name: str) -> Json:
    token = content.tokens[name]
    advice = token.suggested and f"Try it first on {content.clock_id(token.suggested)}."
    return {
        "id": name,
        "title": token.title,
        "note": " ".join(filter(None, [*token.in_words(), token.note, advice])),
        "suggested": token.suggested,
        "icons": content.token_icons(name),
    }


BOX = TakeTimeBox()
