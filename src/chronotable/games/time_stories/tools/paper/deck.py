"""A mission as a deck to print, in the order in which it is stacked."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from chronotable.games.time_stories.content import model
from chronotable.games.time_stories.content.assembly import MissionPack
from chronotable.games.time_stories.rules import dice, mission, script
from chronotable.games.time_stories.rules.mission import MOST_AGENTS, Item, Location
from chronotable.games.time_stories.rules.time_track import RED_TU
from chronotable.games.time_stories.tools.paper import faces
from chronotable.games.time_stories.tools.paper.faces import SMALL, TALL, CardFront, Size
from chronotable.games.time_stories.tools.paper.wording import Wording
from chronotable.packs.pictures import Picture
from chronotable.workshop.canvas import Canvas
from chronotable.workshop.print_layout import POKER, Piece
from chronotable.workshop.tools import Draft

_KINDS = {
    mission.PERSONAL: "Only you may read this, and you cannot pass it.",
    mission.RETURNED: "All on your space read this. Then put it back.",
    mission.ALLY: "Follows you until the run ends.",
}
_KEPT = {
    mission.NEVER_KEPT: "Lost when the run ends.",
    mission.ALWAYS_KEPT: "AGENCY. Always kept between runs.",
}
_HOW_TO_PLAY = "\n".join(
    [
        "Keep the cards face down. Turn one over only when you are told to. Now read the set-up, "
        "the Base and any rules card, lay out the plan, and choose three or four receptacles.",
        "For dice, time and the rulebook, choose “Play a printed scenario” in Chronotable.",
        "At a location, lay its cards face down in a row, from A. Read A aloud. Each agent then "
        "picks another for free, reads it alone, and describes it.",
        "A blue bar marks a rule. A choice is free unless it shows a cost.",
    ]
)
_LASTS = {script.VISIT: "a visit", script.RUN: "a run", script.MISSION: "the mission"}


def _time_by_run(time: list[int]) -> str:
    *early, last = time
    if not early:
        return f"{last} TU in every run"
    runs = [f"{tu} TU in run {run}" for run, tu in enumerate(early, start=1)]
    return f"{', '.join(runs)}, then {last} TU"


class Deck:
    def __init__(self, draft: Draft[MissionPack]) -> None:
        self.art, self.written = draft.pack.art, draft.content
        self.mission = draft.content.assembly.mission
        self.words = Wording(self.mission)
        places = self.written.locations.values()
        self.cards = [
            c for place in places for c in (*place.cards.values(), *place.spares.values())
        ]

    def pieces(self) -> Iterator[Piece]:
        yield from self._base()
        for number, place in enumerate(self.mission.locations):
            yield from self._location(number + 1, place)
        yield from self._receptacles()
        yield from self._endings()
        for number, item in enumerate(self.mission.items):
            sheet = self._sheet(item.page, list(self._item_rules(item)))
            yield from self._numbered(POKER, sheet, self.words.item(number))
        yield from self._small_cards()
        yield from self._plans()
        for counter in self.mission.counters:
            if counter.look:
                side = partial(faces.token, counter.look)
                yield Piece(faces.TOKEN, side, side, MOST_AGENTS if counter.per_agent else 1)

    def _sheet(self, number: int, rules: list[str]) -> CardFront:
        page = self.mission.pages[number]
        return CardFront(page.title, page.text, rules, "", self.art(page.art), page.description)

    def _numbered(
        self, size: Size, sheet: CardFront, name: str, back: Callable[[Canvas], None] | None = None
    ) -> Iterator[Piece]:
        plain = partial(faces.plain_back, name[:1].upper() + name[1:])
        first, *others = replace(sheet, corner=name).spread(size)
        yield Piece(size, first.draw, back or partial(plain, self.written.title))
        for more in others:
            yield Piece(size, more.draw, partial(plain, "Continued. Keep it under the first."))

    def _base(self) -> Iterator[Piece]:
        yield from self._numbered(TALL, CardFront("Read this first", _HOW_TO_PLAY), "first card")
        yield from self._numbered(TALL, CardFront("Setting up", "", list(self._set_up())), "set-up")
        for number, page in enumerate(self.mission.frame.base, start=1):
            yield from self._numbered(TALL, self._sheet(page, []), f"Base {number}")
        if rules := list(self.words.triggers(self.mission.triggers)):
            yield from self._numbered(TALL, CardFront("Always in play", "", rules), "rules")

    def _set_up(self) -> Iterator[str]:
        made, frame = self.mission, self.mission.frame
        for team, time in zip(("three", "four"), frame.time, strict=True):
            yield f"With {team} receptacles: {_time_by_run(time)}."
        if frame.start != script.NONE:
            yield f"Each run begins at location {frame.start + 1}."
        yield f"Characteristics: {', '.join(frame.skills)}."
        yield "A location with a white number is not on the plan until it is opened, in each run."
        action = ", ".join(dice.FACES[face] for face in frame.action_die)
        yield f"Action die: {action}. Captain's die: {', '.join(map(str, frame.captain_die))}."
        yield (
            f"Out of TU, read ending {frame.out_of_time + 1}. If all are dead, read ending "
            f"{frame.all_dead + 1}. If you give up a run, read ending {frame.abandoned + 1}."
        )
        yield "You keep your items between runs, unless an item says otherwise."
        for counter in made.counters:
            page, lasts = made.pages[counter.page], _LASTS[counter.lasts]
            owner = "each agent's own" if counter.per_agent else "the group's"
            if not counter.look:
                kept = ", cannot be passed" * (counter.per_agent and not counter.may_pass)
                limits = f"starts at {counter.start}, at most {counter.most}, lasts {lasts}{kept}"
                yield f"{page.title}: {owner}, {limits}. {page.text}"
            elif counter.per_agent or counter.lasts != script.RUN:
                yield f"The {counter.look} token is {owner}, and lasts {lasts}."
        yield "Any other token is the group's, and lasts a run."

    def _location(self, number: int, place: Location) -> Iterator[Piece]:
        words, art = self.words, self.art(self.mission.pages[place.page].art)
        rules = [f"RED. Leaving costs {RED_TU} TU more."] * place.is_red
        for moment, effects in (("arriving", place.arrive), ("leaving", place.leave)):
            rules += [f"On {moment}: {words.effects(effects)}."] * bool(effects)
        lines = [f"Location {number}, card A", place.title]
        back = partial(faces.panorama_back, art, 0, place.size + 1, lines)
        yield from self._numbered(TALL, self._sheet(place.page, rules), f"card {number}A", back)
        for index, card in enumerate(self.mission.cards):
            if card.location == number - 1:
                name, space = words.card(index), index - place.first + 1
                lines = [f"{name[:1].upper()}{name[1:]}", card.back]
                if card.seal.words:
                    lines += self._seal(self.cards[index])
                piece = art if space <= place.size else None
                back = partial(faces.panorama_back, piece, space, place.size + 1, lines)
                if overlays := self._lasting_overlays(card):
                    slot = self._first_in_its_place(index) - place.first + 1
                    back = partial(
                        faces.panorama_back, art, slot, place.size + 1, lines, overlays=overlays
                    )
                sheet = self._sheet(card.page, list(words.face(card)))
                if piece:
                    scene = partial(faces.panorama, piece, space, place.size + 1)
                    sheet = replace(sheet, scene=scene)
                yield from self._numbered(TALL, sheet, name, back)

    def _lasting_overlays(self, card: mission.Card) -> list[Picture]:
        """Paper cannot follow a condition."""
        lasting = (each.art for each in card.overlays if each.condition is script.ALWAYS)
        return [picture for art in lasting if (picture := self.art(art))]

    def _first_in_its_place(self, card: int) -> int:
        """The card of the panorama that a spare replaces, perhaps after other spares."""
        line = [card]
        for each in line:
            replacements = self.written.assembly.replacements
            line += {old for _, old, new in replacements if new == each} - set(line)
        return min(line)

    def _seal(self, card: model.Card) -> list[str]:
        """Players keep the rules here, so an author's own words for a seal are not enough."""
        rule = self.written.assembly.condition(card.sealed, ()).words
        return [*filter(None, [card.seal]), f"SEALED. Opens if {rule}."]

    def _receptacles(self) -> Iterator[Piece]:
        for body in self.mission.receptacles:
            skills = zip(self.mission.frame.skills, body.skills, strict=True)
            rules = [" · ".join(f"{skill} {dice}" for skill, dice in skills)]
            rules.append(
                " · ".join([f"Resistance {body.resistance}", f"{body.lp} LP", *body.traits])
            )
            sheet = self._sheet(body.page, rules + list(self.words.kit(body.kit)))
            name = "hidden receptacle" if body.is_hidden else "receptacle"
            back = partial(faces.plain_back, name.capitalize(), sheet.title)
            yield from self._numbered(TALL, sheet, name, back)

    def _endings(self) -> Iterator[Piece]:
        for number, ending in enumerate(self.mission.endings, start=1):
            rules = ["The game is won." if ending.is_success else "Return to the Base."]
            if not ending.is_success and any(len(set(t)) > 1 for t in self.mission.frame.time):
                rules.append("The set-up card gives the next run's TU.")
            if ending.next_run and not ending.is_success:
                rules.append(f"When the next run starts: {self.words.effects(ending.next_run)}.")
            yield from self._numbered(TALL, self._sheet(ending.page, rules), f"ending {number}")

    def _item_rules(self, item: Item) -> Iterator[str]:
        if item.kind in _KINDS:
            yield _KINDS[item.kind]
        if item.kept in _KEPT and item.kind in (mission.PUBLIC, mission.PERSONAL):
            yield _KEPT[item.kept]
        for place in range(len(self.mission.locations)):
            if item.opens >> place & 1:
                yield f"While the team holds this, location {place + 1} is open."
        if item.gain:
            yield f"When you take this: {self.words.effects(item.gain)}."
        yield from self.words.kit(item.kit)

    def _small_cards(self) -> Iterator[Piece]:
        words = self.words
        for number, page in enumerate(words.notes, start=1):
            sheet = CardFront(f"Note {number}", self.mission.pages[page].text)
            yield from self._numbered(SMALL, sheet, f"note {number}")
        for number, choice in enumerate(words.secrets, start=1):
            sheet = CardFront(f"Secret {number}", "", [words.choice(choice)])
            yield from self._numbered(SMALL, sheet, f"secret {number}")
        for number, entries in enumerate(self.mission.piles, start=1):
            for entry in entries:
                sheet = CardFront(f"Pile {number}", "", [f"Now: {words.effects(entry.then)}."])
                yield from self._numbered(SMALL, sheet, f"pile {number}")
        answers = [card.puzzle.answers for card in self.cards if card.puzzle]
        puzzles = [card.puzzle for card in words.puzzles if card.puzzle]
        for number, (puzzle, accepted) in enumerate(zip(puzzles, answers, strict=True), start=1):
            for count, hint in enumerate(puzzle.hints, start=1):
                name = f"hint {count} for answer {number}"
                yield from self._numbered(SMALL, CardFront(f"Hint {count}", hint), name)
            rules = [
                f"Right: {words.effects(puzzle.success)}. Wrong: {words.effects(puzzle.wrong)}."
            ]
            sheet = CardFront(f"Answer {number}", " / ".join(accepted), rules)
            yield from self._numbered(SMALL, sheet, f"answer {number}")

    def _plans(self) -> Iterator[Piece]:
        made = self.mission
        places = [(p, bool(made.frame.first_plan >> n & 1)) for n, p in enumerate(made.locations)]
        pictures = [self.art(made.pages[page].art) for page in made.frame.plans] or [None]
        for number, art in enumerate(pictures, start=1):
            back = partial(faces.plain_back, f"Plan {number}", self.written.title)
            yield Piece(faces.PLAN, partial(faces.plan, art, places), back)
