"""A mission in words, for a language model. It is written from a seat's view alone."""

from collections.abc import Iterable, Sequence

from chronotable.games.time_stories.view_types import (
    Agent,
    Body,
    Choice,
    Counter,
    Page,
    Place,
    Power,
    Space,
    Test,
    View,
)
from chronotable.kernel.prose import joined, listed, section, sentences

_PHASES = {
    "base": "At the Base, the players are choosing receptacles.",
    "ballot": "The players are voting on what the group does next.",
    "placing": "Each agent is choosing a space to step onto.",
    "actions": "Each agent is taking its action for the TU just spent.",
    "breaking": "An agent who rolled is choosing a shield to break.",
    "returning": "A dead agent is choosing where to return.",
    "over": "The mission is over.",
}


class MissionInWords:
    """The story comes first and the present last. Each page's text is given once."""

    def __init__(self, view: View, names: Sequence[str]) -> None:
        self._view, self._names = view, names
        self._pages = {page["id"]: page for page in view["journal"]}

    def describe(self) -> str:
        view = self._view
        notes = [f"{self._names[note['seat']]}: {note['text']}" for note in view["notes"]]
        return joined(
            [
                section(f"{view['title']}: your journal", map(_page, view["journal"])),
                section("The team's notes", notes),
                section("Receptacles on offer", map(self._body, view["receptacles"])),
                section(
                    "Agents", [self._agent(agent) for agent in view["agents"] if agent["body"]]
                ),
                section("The group's tokens and tracks", map(_counter, view["counters"])),
                section("The plan", self._plan()),
                self._location(),
                section("Now", self._now()),
            ]
        )

    def _titles(self, pages: Iterable[int]) -> str:
        return listed(f"“{self._pages[page]['title']}”" for page in pages if page in self._pages)

    def _body(self, body: Body) -> str:
        skills = zip(self._view["skills"], body["skills"], strict=True)
        return sentences(
            f"{body['title']} (`{body['name']}`): {body['text']}",
            f"Dice: {listed(f'{skill} {dice}' for skill, dice in skills)}.",
            f"Resistance {body['resistance']}, and {body['lp']} LP when unhurt.",
            body["traits"] and f"Traits: {listed(body['traits'])}.",
            *map(_power, body["powers"]),
        )

    def _agent(self, agent: Agent) -> str:
        location, space, back_at = self._view["location"], agent["space"], agent["back_at"]
        return sentences(
            agent["body"] and self._body(agent["body"]),
            f"Played by {self._names[agent['seat']]}, with {agent['lp']} LP now.",
            back_at is not None and f"Dead until {back_at} TU are left.",
            location and space is not None and f"On space {location['spaces'][space]['letter']}.",
            agent["held"] and "Held by a padlock.",
            f"Items and allies: {listed(item['title'] for item in agent['items'])}.",
            *(_power(power) for item in agent["items"] for power in item["powers"]),
            *map(_counter, agent["counters"]),
            *map(_choice, agent["choices"]),
        )

    def _plan(self) -> list[object]:
        plan = self._view["plan"]
        return [
            *map(_place, plan["places"]),
            plan["places"] and f"Travel costs {plan['cost']}.",
            plan["held"] and "A padlock keeps the group from travelling.",
        ]

    def _location(self) -> str:
        location = self._view["location"]
        if location is None:
            return ""
        title = f"The group is at {self._titles([location['page']])}"
        return section(title, map(self._space, location["spaces"]))

    def _space(self, space: Space) -> str:
        card = space["card"]
        if card is None:
            return f"Space {space['letter']} is empty."
        return sentences(
            f"Space {space['letter']}: “{card['back']}”.",
            f"Its face is {self._titles([card['page']])} in your journal."
            if card["page"] is not None
            else "Another player has read it."
            if card["read"]
            else "Nobody has read it.",
            card["seal"] and f"It is sealed. {card['seal']['words']}.",
            card["padlock"] and "It has a padlock.",
            *map(self._test, card["tests"]),
            *map(_choice, card["choices"]),
        )

    def _test(self, test: Test) -> str:
        skills = " or ".join(self._view["skills"][skill] for skill in test["skills"])
        shields = f"shields left: {listed(test['shields'])}"
        goal = f"hits needed in one roll: {test['hits']}" if test["hits"] else shields
        return sentences(
            f"Test “{test['label']}”, in {skills}; {goal}.",
            test["special"] and f"Special shield: {test['special']}.",
            test["who"] and f"Only for: {test['who']['words']}.",
        )

    def _now(self) -> list[object]:
        view, names = self._view, self._names
        votes = zip(names, view["votes"], strict=True)
        return [
            f"Run {view['run']}, with {view['tu']} of {view['allowance']} TU left.",
            *(
                f"Run {number} ended with {self._titles([run['ending']])}."
                for number, run in enumerate(view["past"], start=1)
            ),
            view["timers"] and f"Something is due at {listed(map(str, view['timers']))} TU.",
            f"The Time Captain is {names[view['captain']]}.",
            view["said"] and f"New in your journal: {self._titles(view['said'])}.",
            *(
                sentences(f"Puzzle: {it['question']}", *(f"Hint: {hint}" for hint in it["hints"]))
                for it in view["puzzles"]
            ),
            _PHASES[view["phase"]],
            *(f"{name} has voted: {vote['label']}." for name, vote in votes if vote),
        ]


def _page(page: Page) -> str:
    return sentences(
        f"“{page['title']}”",
        page["where"] and f"(at {page['where']})",
        page.get("hearsay") and "(you were only told of it)",
        page["text"],
        page.get("description") and f"Picture: {page['description']}",
    )


def _place(place: Place) -> str:
    return sentences(
        f"{place['title']} (`{place['name']}`):",
        "the group is here." if place["here"] else "visited." if place["visited"] else "unvisited.",
        place["red"] and "It is a red location.",
    )


def _power(power: Power) -> str:
    spent = power["ready_at"] is not None
    return sentences(f"Power “{power['title']}”: {power['text']}", spent and "It is not ready.")


def _counter(counter: Counter) -> str:
    look = counter["look"] and f" ({counter['look']})"
    return sentences(f"{counter['title']}{look}: {counter['amount']}.", counter["text"])


def _choice(choice: Choice) -> str:
    if choice["used"] or choice["past"]:
        return ""
    return sentences(
        f"Choice “{choice['label']}”." if choice["label"] else "A secret choice.",
        choice["needs"] and f"It needs: {choice['needs']['words']}.",
        choice["cost"] and f"It costs {choice['cost']}.",
    )
