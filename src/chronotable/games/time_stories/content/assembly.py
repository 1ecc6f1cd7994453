"""Turns a validated pack into the Mission that the rules read."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import product

from chronotable.games.time_stories.content import model
from chronotable.games.time_stories.content.names import Names
from chronotable.games.time_stories.content.scripts import LIMITS, Scripts
from chronotable.games.time_stories.rules import dice, mission, script
from chronotable.games.time_stories.rules.mission import (
    COLOURS,
    PATTERNS,
    Card,
    Counter,
    Ending,
    Item,
    Location,
    Overlay,
    Page,
    Puzzle,
    Receptacle,
    Test,
)
from chronotable.packs.problems import KeyPath

_KINDS = {"public": mission.PUBLIC, "personal": mission.PERSONAL, "returned": mission.RETURNED}


class MissionPack(model.Written):
    """A T.I.M.E Stories mission."""

    @cached_property
    def assembly(self) -> "Assembly":
        return Assembly(self)

    def faults(self) -> Iterator[tuple[KeyPath, str]]:
        return iter(self.assembly.faults)


class Assembly(Scripts):
    """`mission` is sound only if `faults` is empty."""

    def __init__(self, pack: model.Written) -> None:
        looks = _looks(pack)
        super().__init__(pack.title, Names(pack, looks))
        self.pack = pack
        self.pictures: list[tuple[KeyPath, str]] = []
        self.cover = pack.cover and f"art/{pack.cover}.svg"
        if self.cover:
            self.pictures.append((("cover",), self.cover))
        self.require(len(set(looks)) == len(looks), ("tokens",), "two tokens look the same")
        self._frame()
        self._number_pages()
        self.mission.triggers = self.triggers(pack.triggers, ("triggers",))
        for name, entries in pack.piles.items():
            self.mission.piles.append([self._entry(e, name, n) for n, e in enumerate(entries)])
        self._counters(looks)
        for name, item in pack.items.items():
            self._item(name, item, ("items", name))
        for name, ally in pack.allies.items():
            self._item(name, ally, ("allies", name))
        for name, receptacle in pack.receptacles.items():
            self._receptacle(name, receptacle)
        for name, location in pack.locations.items():
            self._location(name, location)
        self._endings()
        self._check_whole()

    def _frame(self) -> None:
        pack, frame = self.pack, self.mission.frame
        frame.skills = list(pack.skills.values())
        frame.time = [list(pack.time.three), list(pack.time.four)]
        frame.action_die = [dice.FACES.index(face) for face in pack.action_die]
        frame.captain_die = list(pack.captain_die)
        frame.base = [
            self._page(f"base-{n + 1}", "base", card, ("base", n))
            for n, card in enumerate(pack.base)
        ]
        frame.plans = [self._page(n, "plan", plan, ("plans", n)) for n, plan in pack.plans.items()]
        for start in self.numbers([pack.start] if pack.start else [], ("start",), "location"):
            frame.start = start

    def _number_pages(self) -> None:
        """Before any condition or clue refers to one."""
        pack, cards = self.pack, 0
        for number, (name, item) in enumerate([*pack.items.items(), *pack.allies.items()]):
            key = "items" if isinstance(item, model.Item) else "allies"
            self.pages["item", number] = self._page(name, "item", item, (key, name))
        for number, (name, place) in enumerate(pack.locations.items()):
            path = ("locations", name)
            self.pages["location", number] = self._page(name, "location", place, path, place.title)
            for key in ("cards", "spares"):
                for own, card in getattr(place, key).items():
                    page = self._page(own, "card", card, (*path, key, own), place.title)
                    self.pages["card", cards] = page
                    cards += 1

    def _page(
        self,
        name: str,
        kind: mission.AnyPageKind,
        written: model.Pictured,
        path: KeyPath,
        where: str = "",
    ) -> int:
        title, text = getattr(written, "title", "The plan"), getattr(written, "text", "")
        opening = re.split(r"(?<=[.!?])\s", text)[0] if kind == "card" else text
        page = Page(name, kind, title, where, getattr(written, "gist", "") or opening or title)
        page.text, page.description = text, written.description
        if written.art:
            page.art = f"art/{written.art}.svg"
            self.pictures.append(((*path, "art"), page.art))
            self.require(written.description, (*path, "art"), "a picture needs a 'description'")
        return self.add_page(page)

    def _speak_as(self, page: int) -> int:
        self.speaker = self.mission.pages[page]
        return page

    def _entry(self, entry: model.PileEntry, pile: str, index: int) -> script.Effect:
        block = self.effect((script.IF, 0, script.NO_LIMIT))
        block.then = self.effects(entry.do, ("piles", pile, index, "do"))
        return block

    def _counters(self, looks: list[str]) -> None:
        for (name, token), look in zip(self.pack.tokens.items(), looks, strict=True):
            page = self.add_page(Page(name, "counter", token.label or look, "", ""))
            made = Counter(page, look, token.owner == "agent", LIMITS[token.lasts], 1)
            self.mission.counters.append(made)
        for name, written in self.pack.counters.items():
            page = self.add_page(Page(name, "counter", written.title, "", ""))
            self.mission.pages[page].text = written.text
            made = Counter(page, "", written.owner == "agent", LIMITS[written.lasts], written.max)
            made.start, made.may_pass = written.start, made.per_agent and not written.personal
            self.require(written.start <= written.max, ("counters", name), "'start' is above 'max'")
            self.mission.counters.append(made)

    def _item(self, name: str, written: model.Ally, path: KeyPath) -> None:
        kind, kept = mission.ALLY, mission.NEVER_KEPT
        if isinstance(written, model.Item):
            kind = _KINDS[written.kind]
            belongs_to_body = any(name in each.items for each in self.pack.receptacles.values())
            if written.agency:
                kept = mission.ALWAYS_KEPT
            elif not written.fleeting and not belongs_to_body:
                kept = mission.USUALLY_KEPT
            cause = "an item with the Agency logo cannot be fleeting"
            self.require(not (written.agency and written.fleeting), path, cause)
        page = self._speak_as(self.pages["item", len(self.mission.items)])
        item = Item(page, name, written.title, kind, kept, self.kit(written, path))
        for place in self.numbers(written.opens, (*path, "opens"), "location"):
            item.opens |= 1 << place
        item.gain = self.effects(written.gain, (*path, "gain"))
        self.mission.items.append(item)

    def _receptacle(self, name: str, written: model.Receptacle) -> None:
        path = ("receptacles", name)
        page = self._speak_as(self._page(name, "receptacle", written, path))
        self.numbers(list(written.skills), (*path, "skills"), "skill")
        self.numbers(written.tags, (*path, "tags"), "tag")
        skills = [written.skills.get(skill, 0) for skill in self.pack.skills]
        body = Receptacle(page, skills, written.resistance, written.lp, self.kit(written, path))
        body.is_hidden, body.carries = written.hidden, written.carries
        body.traits = [self.pack.tags.get(tag, tag) for tag in written.tags]
        body.traits += ["Cannot hold items"] * (not written.carries)
        for own, amount in written.start.items():
            with self.at(*path, "start", own):
                counter = self.names.find(own, "counter")
                body.start.append(self.effect((script.PUT, counter.number, amount)))
                one = f"{counter.title} \N{MULTIPLICATION SIGN}1"  # titles are in the plural
                body.traits.append(one if amount == 1 else f"{amount} {counter.title}")
        for own in written.items:
            with self.at(*path, "items"):
                item = self.names.find(own, "item", "ally")
                cause = "it cannot hold items, so it cannot start with one"
                self.require(written.carries or item.kind == "ally", (*path, "items"), cause)
                body.start.append(self.effect((script.GIVE, item.number, 0)))
                body.traits.append(item.title)
        self.mission.receptacles.append(body)

    def _location(self, name: str, written: model.Location) -> None:
        path, number = ("locations", name), len(self.mission.locations)
        page = self._speak_as(self.pages["location", number])
        place = Location(page, len(self.mission.cards), len(written.cards))
        place.name, place.title, place.is_red = name, written.title, written.red
        place.x, place.y = float(written.x), float(written.y)
        place.arrive = self.effects(written.arrive, (*path, "arrive"))
        place.leave = self.effects(written.leave, (*path, "leave"))
        self.mission.locations.append(place)
        if not written.hidden:
            self.mission.frame.first_plan |= 1 << number
        for key in ("cards", "spares"):
            for own, card in getattr(written, key).items():
                self.mission.cards.append(self._card(number, card, (*path, key, own)))

    def _card(self, location: int, written: model.Card, path: KeyPath) -> Card:
        page = self._speak_as(self.pages["card", len(self.mission.cards)])
        card = Card(self.marks(mission.CARD_MARKS), page, location)
        card.back = written.back or "A card"
        card.overlays = [
            self._overlay(each, (*path, "overlays", n)) for n, each in enumerate(written.overlays)
        ]
        card.seal = self.condition(written.sealed, (*path, "sealed"))
        if card.seal.words:
            card.seal.words = written.seal or f"Needs: {card.seal.brief}"
        self.require(written.sealed or not written.seal, (*path, "seal"), "'sealed' is missing")
        card.is_instruction, card.padlock = written.instruction, written.padlock
        card.once, card.pick_one = written.once, written.pick_one
        card.read = self.effects(written.read, (*path, "read"))
        card.step = self.effects(written.step, (*path, "step"))
        card.tests = [self._test(t, (*path, "tests", n)) for n, t in enumerate(written.tests)]
        card.choices = self.choices(written.choices, (*path, "choices"))
        if written.puzzle:
            card.puzzle = self._puzzle(written.puzzle, (*path, "puzzle"))
        return card

    def _overlay(self, written: model.Overlay, path: KeyPath) -> Overlay:
        art = f"art/{written.art}.svg"
        self.pictures.append(((*path, "art"), art))
        return Overlay(art, self.condition(written.if_, (*path, "if")), written.back or "")

    def _test(self, written: model.Test, path: KeyPath) -> Test:
        skills = self.numbers(written.skill, (*path, "skill"), "skill")
        counts = written.shields.model_dump()
        row = sum(counts[name] * dice.shield(kind) for kind, name in enumerate(dice.SHIELDS))
        cause = "a test has either 'shields', at least one, or 'hits'"
        self.require(bool(row) != bool(written.hits), path, cause)
        cause = "'failure' and 'retry' belong to a check, which has 'hits'"
        self.require(written.hits or (written.retry and not written.failure), path, cause)
        cause = "special shields need 'special' and 'special_text'"
        self.require(
            not counts["special"] or (written.special and written.special_text), path, cause
        )
        label = written.label or " or ".join(self.mission.frame.skills[s] for s in skills)
        who = self.condition(written.who, (*path, "who"))
        test = Test(self.marks(), label, skills, row, written.hits, who)
        test.retry, test.special_text = written.retry, written.special_text
        test.success = self.effects(written.success, (*path, "success"))
        test.failure = self.effects(written.failure, (*path, "failure"))
        test.special = self.effects(written.special, (*path, "special"))
        return test

    def _puzzle(self, written: model.Puzzle, path: KeyPath) -> Puzzle:
        clues = []
        for name in written.clues:
            with self.at(*path, "clues"):
                clues.append(
                    self.page_of(self.names.find(name, "card", "item", "ally", "location"))
                )
        puzzle = Puzzle(written.question, list(written.answers), clues, list(written.hints))
        puzzle.success = self.effects(written.success, (*path, "success"))
        puzzle.wrong = self.effects(written.wrong, (*path, "wrong"))
        return puzzle

    def _endings(self) -> None:
        endings, frame = self.pack.endings, self.mission.frame
        for name, written in endings.items():
            page = self._speak_as(
                self._page(f"ending-{name}", "ending", written, ("endings", name))
            )
            next_run = self.effects(written.next_run, ("endings", name, "next_run"))
            self.mission.endings.append(Ending(page, written.result == "success", next_run))
        numbers = {name: number for number, name in enumerate(endings)}
        self.require("out-of-time" in numbers, ("endings",), "the ending 'out-of-time' is missing")
        frame.out_of_time = numbers.get("out-of-time", 0)
        frame.all_dead = numbers.get("all-dead", frame.out_of_time)
        frame.abandoned = numbers.get("abandoned", frame.out_of_time)

    def _check_whole(self) -> None:
        made = self.mission
        self.require(any(e.is_success for e in made.endings), ("endings",), "none is a success")
        offered = sum(not each.is_hidden for each in made.receptacles)
        cause = f"at least {mission.MOST_AGENTS} receptacles must not be hidden"
        self.require(offered >= mission.MOST_AGENTS, ("receptacles",), cause)
        for path, old, new in self.replacements:
            cause = "a card is replaced by another of the same location"
            self.require(made.cards[old].location == made.cards[new].location, path, cause)


def _looks(pack: model.Written) -> list[str]:
    """Each token's colour and pattern: its own, or the first that is free."""
    free = [(colour, pattern) for pattern, colour in product(PATTERNS, COLOURS)]
    looks = {}
    by_freedom = sorted(pack.tokens.items(), key=lambda t: (not t[1].colour) + (not t[1].pattern))
    for name, token in by_freedom:
        fits = [(c, p) for c, p in free if token.colour in (None, c) and token.pattern in (None, p)]
        colour, pattern = fits[0] if fits else (token.colour or "red", token.pattern or "plain")
        free = [look for look in free if look != (colour, pattern)]
        looks[name] = f"{colour} {pattern}"
    return [looks[name] for name in pack.tokens]
