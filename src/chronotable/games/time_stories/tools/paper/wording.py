"""Puts effects and rules into the words of a printed card.

On paper nothing can be hidden behind an effect, so whatever would spoil is on a numbered card.
"""

from collections.abc import Iterator

from chronotable.games.time_stories.rules import dice, script
from chronotable.games.time_stories.rules.labels import plural
from chronotable.games.time_stories.rules.mission import (
    ALLY,
    SPACE_LETTERS,
    Card,
    Choice,
    Kit,
    Mission,
    Test,
)
from chronotable.games.time_stories.rules.script import Condition, Effect

_MOMENTS = {
    "start": "When a run starts",
    "end": "When a run ends",
    "arrive": "On arriving at a location",
    "enter": "On entering a location",
    "leave": "On leaving a location",
    "tu": "After each TU spent",
    "threshold": "As soon as",
    "read": "When an agent steps onto a card",
    "roll": "After a roll",
    "success": "After winning a test",
    "death": "When an agent dies",
}
_LIMITS = {script.VISIT: "once a visit", script.RUN: "once a run", script.MISSION: "once only"}
_WHOM = {
    script.EVERY_AGENT: "every agent",
    script.HERE: "all here",
    script.OTHERS: "the others here",
    script.CHOSEN: "one other agent here, whom you choose",
}


class Wording:
    def __init__(self, mission: Mission) -> None:
        self.mission = mission
        self.notes = [n for n, page in enumerate(mission.pages) if page.kind == "saying"]
        self.puzzles = [card for card in mission.cards if card.puzzle]
        kits = [item.kit for item in mission.items] + [body.kit for body in mission.receptacles]
        choices = [card.choices for card in mission.cards] + [kit.choices for kit in kits]
        self.secrets = [c for each in choices for c in each if c.is_secret and c.needs.words]

    def item(self, number: int) -> str:
        return f"{'ally' if self.mission.items[number].kind == ALLY else 'item'} {number + 1}"

    def card(self, number: int) -> str:
        """Such as "card 3C", or "spare 3.1"."""
        location = self.mission.cards[number].location
        place = self.mission.locations[location]
        if (space := number - place.first) < place.size:
            return f"card {location + 1}{SPACE_LETTERS[space]}"
        return f"spare {location + 1}.{space - place.size + 1}"

    def effects(self, effects: list[Effect]) -> str:
        return ", ".join(self._effect(effect) for effect in effects) or "nothing"

    def face(self, card: Card) -> Iterator[str]:
        """The rules on a card's face, a paragraph each."""
        lasts = "run" if card.once else "visit"
        if card.is_instruction:
            yield "Show this card to everybody."
        if card.padlock:
            yield f"PADLOCK. You are held here until you succeed or are released, once a {lasts}."
        if card.read:
            yield f"First reader in a run: {self.effects(card.read)}."
        if card.step:
            yield f"Each time you step here: {self.effects(card.step)}."
        yield from (self._test(test) for test in card.tests)
        if card.tests and (card.once or len(card.tests) > 1):
            yield f"A success closes this card's tests for the {lasts}."
        yield from (self._choice(choice) for choice in card.choices)
        if card.pick_one:
            yield "Taking one choice uses up the others."
        if card.puzzle:
            answer = self.puzzles.index(card) + 1
            yield (
                f"PUZZLE. {card.puzzle.question} Agree on an answer. Then one player reads answer "
                f"{answer}, and says only whether it is right."
            )
            if card.puzzle.hints:
                yield f"If you are stuck, read the hints for answer {answer}, one at a time."

    def kit(self, kit: Kit) -> Iterator[str]:
        yield from (f"{power.title}. {power.text}" for power in kit.powers)
        yield from (self._choice(choice) for choice in kit.choices)
        yield from self.triggers(kit.triggers)

    def triggers(self, by_moment: list[list[Effect]]) -> Iterator[str]:
        for moment, triggers in zip(script.MOMENTS, by_moment, strict=False):
            for trigger in triggers:
                joint = " " if moment == "threshold" else ", if "
                when = _MOMENTS[moment] + (trigger.condition.words and joint)
                limit = _bracketed([_LIMITS.get(trigger.amount, "")])
                yield f"{when}{trigger.condition.words}{limit}: {self.effects(trigger.then)}."

    def _test(self, test: Test) -> str:
        skills = " or ".join(self.mission.frame.skills[skill] for skill in test.skills)
        counts = [(dice.count(test.shields, kind), name) for kind, name in enumerate(dice.SHIELDS)]
        row = ", ".join(plural(count, f"{name} shield") for count, name in counts if count)
        goal = f"{plural(test.hits, 'hit')} in one roll" if test.hits else row
        sentences = [
            f"TEST. {test.label}{_bracketed([_needs(test.who)])}",
            f"{skills}: {goal}{'' if test.retry else ', one try'}",
            test.special and f"Each special shield left: {self.effects(test.special)}",
            test.success and f"Success: {self.effects(test.success)}",
            test.failure and f"Failure: {self.effects(test.failure)}",
        ]
        return " ".join(f"{sentence}." for sentence in sentences if sentence)

    def _choice(self, choice: Choice) -> str:
        if choice not in self.secrets:
            return self.choice(choice)
        return f"If {choice.needs.words}, read secret {self.secrets.index(choice) + 1}."

    def choice(self, choice: Choice) -> str:
        terms = [
            _needs(choice.needs),
            choice.cost.words and f"costs {choice.cost.words}",
            "your action for a TU" * choice.is_action,
            _LIMITS.get(choice.limit, ""),
        ]
        return f"CHOICE. {choice.label}{_bracketed(terms)}: {self.effects(choice.effects)}."

    def _effect(self, effect: Effect) -> str:
        kind, what, amount = effect.kind, effect.what, effect.amount
        if kind == script.IF:
            otherwise = f"; if not, {self.effects(effect.otherwise)}" if effect.otherwise else ""
            need = f"if {effect.condition.words}" if effect.condition.words else "always"
            return f"[{need}: {self.effects(effect.then)}{otherwise}]"
        if kind in (script.FOR, script.AFTER):
            lead = f"for {_WHOM[what]}" if kind == script.FOR else f"{amount} TU from now"
            return f"[{lead}: {self.effects(effect.then)}]"
        if kind in (script.ADD, script.PUT):
            counter = self.mission.counters[what]
            if counter.look:
                return f"{'gain' if amount > 0 else 'lose'} the {counter.look} token"
            title = self.mission.pages[counter.page].title
            return f"{title} {amount:+}" if kind == script.ADD else f"set {title} to {amount}"
        if kind in (script.SAY, script.ANNOUNCE):
            return f"read note {self.notes.index(what) + 1}{' aloud' * (kind == script.ANNOUNCE)}"
        if kind in (script.GIVE, script.TAKE):
            return f"{'take' if kind == script.GIVE else 'put back'} {self.item(what)}"
        if kind == script.REPLACE:
            return f"replace {self.card(what)} with {self.card(amount)}"
        if kind in _OF_CARDS:
            return _OF_CARDS[kind].format(self.card(what))
        if kind == script.SWAP:
            return f"become {self.mission.pages[self.mission.receptacles[what].page].title}"
        words = _NUMBERED[kind].format(number=what + 1, amount=amount)
        words += ", even above your maximum" * (kind == script.ADD_LP and what == 1)
        return words + " for no TU" * (kind == script.TRAVEL_TO and amount == 1)


_OF_CARDS = {
    script.REVEAL: "unseal {} and, if it is here, read it",
    script.REMOVE: "remove {}",
    script.MOVE_TO: "move to {}",
}
_NUMBERED = {
    script.ADD_TU: "{amount:+} TU",
    script.ADD_LP: "{amount:+} LP",
    script.ADD_MOST_LP: "{amount:+} to your maximum LP",
    script.SAVE: "write down the TU and every counter",
    script.RESTORE: "put the TU and counters back as last written down in this run",
    script.HOLD: "you are held here",
    script.RELEASE: "all here are released",
    script.TRAVEL_TO: "travel to location {number}",
    script.OPEN: "open location {number}",
    script.CLOSE: "close location {number}",
    script.PLAN: "use plan {number}",
    script.DRAW: "draw from pile {number}",
    script.END: "read ending {number}",
}


def _needs(condition: Condition) -> str:
    return condition.words and f"if {condition.words}"


def _bracketed(terms: list[str]) -> str:
    return f" ({'; '.join(filter(None, terms))})" if any(terms) else ""
