"""Builds conditions, effects, choices and powers, and notes each fault with its place."""

from collections.abc import Iterator
from contextlib import contextmanager

from chronotable.games.time_stories.content import model
from chronotable.games.time_stories.content.names import Fault, Names, Thing
from chronotable.games.time_stories.content.phrases import (
    Bare,
    read_condition,
    read_effect,
    read_price,
)
from chronotable.games.time_stories.rules import script
from chronotable.games.time_stories.rules.mission import (
    MOST_AGENTS,
    Choice,
    Frame,
    Kit,
    Mission,
    Page,
    Power,
)
from chronotable.games.time_stories.rules.script import ALWAYS, NO_LIMIT, Condition, Cost, Effect
from chronotable.kernel.errors import advised, message_of
from chronotable.packs.problems import KeyPath

LIMITS = {"visit": script.VISIT, "run": script.RUN, "mission": script.MISSION, "none": NO_LIMIT}
_WHOM = {
    "everyone": script.EVERY_AGENT,
    "here": script.HERE,
    "others": script.OTHERS,
    "chosen": script.CHOSEN,
}


class Scripts:
    def __init__(self, title: str, names: Names) -> None:
        self.names = names
        self.faults = names.faults
        self.mission = Mission(Frame(title))
        self.pages: dict[tuple[str, int], int] = {}
        self.replacements: list[tuple[KeyPath, int, int]] = []
        # The page whose effects are being built: its sayings are filed under it.
        self.speaker = Page("mission", "base", title, "", "")
        self._sayings: dict[str, int] = {}
        self._choice: Choice | None = None  # the one whose effects are being built

    @contextmanager
    def at(self, *path: str | int) -> Iterator[None]:
        try:
            yield
        except Fault as fault:
            self.faults.append((path, message_of(fault)))

    def require(self, truth: object, path: KeyPath, cause: str) -> None:
        if not truth:
            self.faults.append((path, cause))

    def numbers(self, names: list[str], path: KeyPath, *kinds: str) -> list[int]:
        found = []
        for name in names:
            with self.at(*path):
                found.append(self.names.find(name, *kinds).number)
        return found

    def marks(self, count: int = 1) -> int:
        self.mission.frame.marks += count
        return self.mission.frame.marks - count

    def add_page(self, page: Page) -> int:
        self.mission.pages.append(page)
        return len(self.mission.pages) - 1

    def page_of(self, thing: Thing) -> int:
        return self.pages["item" if thing.kind == "ally" else thing.kind, thing.number]

    def condition(self, text: str | None, path: KeyPath, other: str = "") -> Condition:
        with self.at(*path):
            return ALWAYS if text is None else read_condition(text, self.names, self.page_of, other)
        return ALWAYS

    def effect(self, bare: Bare, condition: Condition = ALWAYS) -> Effect:
        extra = MOST_AGENTS if bare[0] == script.THRESHOLD else 0
        return Effect(self.marks(1 + extra), *bare, condition)

    def effects(self, steps: list[model.EffectEntry], path: KeyPath) -> list[Effect]:
        found: list[Effect] = []
        for index, step in enumerate(steps):
            with self.at(*path, index):
                found += self._step(step, (*path, index))
        return found

    def _step(self, step: model.EffectEntry, path: KeyPath) -> list[Effect]:
        keys = {key.rstrip("_") for key in step.model_fields_set}
        if step.effect is not None and keys == {"effect"}:
            return [self._phrase(part, path) for part in step.effect.split(",") if part.strip()]
        if (step.say or step.announce) and len(keys) == 1:
            kind = script.SAY if step.say else script.ANNOUNCE
            return [self.effect((kind, self._saying(step.say or step.announce or ""), 0))]
        if step.if_ is not None and "do" not in keys and keys <= {"if", "then", "else"}:
            block = self.effect((script.IF, 0, NO_LIMIT), self.condition(step.if_, (*path, "if")))
            block.then = self.effects(step.then, (*path, "then"))
            block.otherwise = self.effects(step.else_, (*path, "else"))
            return [block]
        if step.for_ is not None and keys == {"for", "do"}:
            block = self.effect((script.FOR, _WHOM[step.for_], 0))
            if block.what == script.CHOSEN:
                self._ask_for_companion()
        elif step.after is not None and keys == {"after", "do"}:
            block = self.effect((script.AFTER, 0, step.after))
        else:
            raise Fault(
                advised(
                    "an effect is a phrase, 'say', 'announce', 'if' with 'then' or 'else', "
                    "'for' with 'do', or 'after' with 'do'",
                    "start each one with a dash",
                )
            )
        block.then = self.effects(step.do, (*path, "do"))
        return [block]

    def _ask_for_companion(self) -> None:
        if self._choice is None:
            cause = "'for: chosen' works only in a choice, whose taker names the companion"
            raise Fault(advised(cause, "put it under a choice's 'do'"))
        self._choice.names_companion = True

    def _phrase(self, text: str, path: KeyPath) -> Effect:
        effect = self.effect(read_effect(text.strip(), self.names))
        if effect.kind == script.REPLACE:
            self.replacements.append((path, effect.what, effect.amount))
        elif effect.kind == script.ADD_MOST_LP or (effect.kind, effect.what) == (script.ADD_LP, 1):
            self.mission.raises_lp = True
        return effect

    def _saying(self, text: str) -> int:
        speaker = self.speaker
        count = self._sayings[speaker.name] = self._sayings.get(speaker.name, 0) + 1
        page = Page(f"{speaker.name}.{count}", "saying", speaker.title, speaker.where, text)
        page.text = text
        return self.add_page(page)

    def cost(self, parts: list[str], path: KeyPath) -> Cost:
        prices = []
        for part in parts:
            with self.at(*path):
                prices.append(read_price(part, self.names))
        self.require(
            len({bare[:2] for bare, _ in prices}) == len(prices), path, "a cost is repeated"
        )
        return Cost([self.effect(bare) for bare, _ in prices], ", ".join(w for _, w in prices))

    def choices(self, written: list[model.Choice], path: KeyPath) -> list[Choice]:
        choices = []
        for index, each in enumerate(written):
            needs = self.condition(each.needs, (*path, index, "needs"))
            cost = self.cost(each.cost, (*path, index, "cost"))
            choice = Choice(self.marks(), each.label, needs, cost, LIMITS[each.limit])
            choice.is_secret, choice.is_action = each.secret, each.action
            self._choice = choice
            choice.effects = self.effects(each.do, (*path, index, "do"))
            self._choice = None
            if choice.names_companion:
                text = f"({each.needs}) and not alone" if needs is not ALWAYS else "not alone"
                choice.needs = self.condition(text, (*path, index, "needs"))
            choices.append(choice)
        return choices

    def triggers(self, written: list[model.Trigger], path: KeyPath) -> list[list[Effect]]:
        by_moment: list[list[Effect]] = [[] for _ in script.MOMENTS]
        for index, each in enumerate(written):
            is_threshold = each.on == "threshold"
            self.require(each.if_ or not is_threshold, (*path, index), "a threshold needs an 'if'")
            bare = (script.THRESHOLD if is_threshold else script.IF, 0, LIMITS[each.limit])
            trigger = self.effect(bare, self.condition(each.if_, (*path, index, "if")))
            trigger.then = self.effects(each.do, (*path, index, "do"))
            by_moment[script.MOMENTS.index(each.on)].append(trigger)
        return by_moment

    def kit(self, written: model.Kit, path: KeyPath) -> Kit:
        kit = Kit()
        kit.powers = [self._power(p, (*path, "powers", n)) for n, p in enumerate(written.powers)]
        kit.choices = self.choices(written.choices, (*path, "choices"))
        if written.triggers:
            kit.triggers = self.triggers(written.triggers, (*path, "triggers"))
        return kit

    def _power(self, written: model.Power, path: KeyPath) -> Power:
        frame = self.mission.frame
        condition = self.condition(written.if_, (*path, "if"), "the roller" * written.helps)
        power = Power(
            frame.powers, written.title, condition, self.cost(written.cost, (*path, "cost"))
        )
        frame.powers += 1
        power.skills = self.numbers(written.skill, (*path, "skill"), "skill")
        power.dice, power.hits, power.reroll = written.dice, written.hits, written.reroll
        power.skulls, power.resistance = written.skulls, written.resistance
        power.recharge, power.helps = written.recharge, written.helps
        power.is_optional = bool(written.cost or written.recharge)
        power.text = written.text or _in_words(power, frame.skills)
        return power


def _in_words(power: Power, skills: list[str]) -> str:
    changes = [
        power.dice and f"{power.dice:+} {'die' if abs(power.dice) == 1 else 'dice'}",
        power.hits and f"{power.hits:+} to the hits, if any are rolled",
        power.reroll and f"re-roll up to {power.reroll} of the dice that miss",
        power.skulls and f"{power.skulls:+} to the skulls, if any are rolled",
        power.resistance and f"{power.resistance:+} resistance",
    ]
    rolls = " or ".join(skills[skill] for skill in power.skills) or "Any roll"
    whose = ", for others on the space" if power.helps else ""
    sentences = [
        f"{rolls}{whose}: {'; '.join(change for change in changes if change) or 'no change'}",
        power.condition.words and f"Only if {power.condition.words}",
        power.cost.words and f"Costs {'its owner ' * power.helps}{power.cost.words}",
        power.recharge and f"Recharges in {power.recharge} TU",
    ]
    return " ".join(f"{sentence}." for sentence in sentences if sentence)
