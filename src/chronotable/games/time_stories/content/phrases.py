"""Reads the phrases of conditions, effects and costs, and puts conditions into a player's words."""

import re
from collections.abc import Callable

from chronotable.games.time_stories.content.names import Fault, Names, Thing
from chronotable.games.time_stories.rules import script
from chronotable.games.time_stories.rules.script import BOUNDLESS, Condition
from chronotable.kernel.errors import prefixed, quoted, unknown

Bare = tuple[int, int, int]
"""An effect's kind, what it is about, and its amount."""

_DEEPEST = 12
_SIGNS = (">=", "<=", ">", "<", "=", "==", "!=")
_WORD = re.compile(r"[<>!=]=|[<>=()]|[^\s<>!=()]+|!")
_NUMBER = re.compile(r"[0-9]{1,3}")
# Each wording has "[this|that]" for what is said when it holds, and when it must not. Wordings come
# in pairs: a clause that can follow "if", and a brief one that can follow "Needs:".
_AMOUNTS = {
    "tu": (script.TU, "TU left [is|is not] {}", "[|not ]{} TU left"),
    "lp": (script.LP, "LP [is|is not] {}", "LP [|not ]at {}"),
    "run": (script.RUN_NUMBER, "the run [is|is not] {}", "[|not ]run {}"),
    "company": (script.COMPANY, "there [are|are not] {} agents here", "[|not ]{} agents here"),
    "agents": (script.AGENTS, "the team [has|does not have] {} agents", "[|not ]a team of {}"),
}
_TO_BE_AT = "[|not ]to be at "
_ITEMS, _BODIES = ("item", "ally"), ("receptacle", "tag")
_FACTS = {
    "has": (script.HAS, _ITEMS, "{who} [has|lacks] {}", "[|no ]{} in hand"),
    "team has": (script.TEAM_HAS, _ITEMS, "the team [has|lacks] {}", "[|a team without ]{}"),
    "is": (script.IS, _BODIES, "{who} [is|is not] {}", "[|someone other than ]{}"),
    "with": (script.WITH, _BODIES, "{who} [is|is not] with {}", "{} [on|not on] the same card"),
    "team includes": (
        script.INCLUDES,
        _BODIES,
        "the team [includes|does not include] {}",
        "a team [with|without] {}",
    ),
    "at": (script.AT, ("location",), "the group [is|is not] at {}", _TO_BE_AT + "{}"),
    "on": (script.ON, ("card",), "{who} [is|is not] at {}", _TO_BE_AT + "{}"),
    "won": (script.WON, ("card",), "the team [has|has not] succeeded at {}", "[|no ]success at {}"),
    "seen": (
        script.SEEN,
        ("card", "item", "ally", "location"),
        "the team [has|has not] seen {}",
        "[a|no] look at {}",
    ),
}
# A tag's title may be any part of speech, such as "Sailor" or "Can read".
_TRAITS = {
    "is": ("{who} [has|lacks] the trait {}", "an agent [with|without] the trait {}"),
    "with": (
        "{who} [is|is not] with someone who has the trait {}",
        "[someone|nobody] else here with the trait {}",
    ),
    "team includes": (
        "[someone|nobody] in the team has the trait {}",
        "[someone|nobody] in the team with the trait {}",
    ),
}
_PERSONAL = (script.LP, script.COMPANY, script.HAS, script.IS, script.WITH, script.ON)
_BARE_VERBS = {
    "hold": script.HOLD,
    "release": script.RELEASE,
    "save": script.SAVE,
    "restore": script.RESTORE,
}
_VERBS = {
    "give": (script.GIVE, "item", 0),
    "take": (script.TAKE, "item", 0),
    "recruit": (script.GIVE, "ally", 0),
    "dismiss": (script.TAKE, "ally", 0),
    "set": (script.PUT, "token", 1),
    "clear": (script.PUT, "token", 0),
    "reveal": (script.REVEAL, "card", 0),
    "remove": (script.REMOVE, "card", 0),
    "move to": (script.MOVE_TO, "card", 0),
    "travel to": (script.TRAVEL_TO, "location", 0),
    "open": (script.OPEN, "location", 0),
    "close": (script.CLOSE, "location", 0),
    "plan": (script.PLAN, "plan", 0),
    "swap to": (script.SWAP, "receptacle", 0),
    "draw": (script.DRAW, "pile", 0),
    "end": (script.END, "ending", 0),
}


def read_condition(
    text: str, names: Names, page_of: Callable[[Thing], int], other: str = ""
) -> Condition:
    """`other` names whom it is about, if that is not the agent whose card it is written on."""
    reader = _Reader(text, names, page_of, other)
    condition = reader.either(0)
    if reader.words:
        raise Fault(f"expected 'and' or 'or' before {quoted(reader.words[0])} in {quoted(text)}")
    wanted = [part for part in condition.parts if part.kind != script.NOT]
    if condition.kind == script.ALL and 0 < len(wanted) < len(condition.parts):
        condition.wanted = _over(script.ALL, wanted)
        condition.wanted.brief = _listed(condition.wanted, True)
    condition.words, condition.brief = _said(condition, True), _listed(condition, True)
    return condition


class _Reader:
    def __init__(
        self, text: str, names: Names, page_of: Callable[[Thing], int], other: str
    ) -> None:
        self.other = other
        self.who = other or "the agent"
        self.text = text
        self.words = _WORD.findall(text.lower())
        self.names = names
        self.page_of = page_of

    def either(self, depth: int) -> Condition:
        parts = [self._both(depth)]
        while self._skip("or"):
            parts.append(self._both(depth))
        return _over(script.ANY, parts)

    def _both(self, depth: int) -> Condition:
        parts = [self._one(depth)]
        while self._skip("and"):
            parts.append(self._one(depth))
        return _over(script.ALL, parts)

    def _one(self, depth: int) -> Condition:
        if depth > _DEEPEST:
            raise Fault(f"a condition is nested at most {_DEEPEST} deep")
        if self._skip("not"):
            return _over(script.NOT, [self._one(depth + 1)])
        if not self._skip("("):
            return self._plain(self._next())
        inner = self.either(depth + 1)
        if not self._skip(")"):
            raise Fault(f"a bracket is not closed in {quoted(self.text)}")
        return inner

    def _plain(self, word: str) -> Condition:
        word = f"team {self._next()}" if word == "team" else word
        if word in _FACTS:
            return self._fact(word)
        if word == "skill" and self.words[1:2] and self.words[1] in _SIGNS:
            return self._skill()
        if word == "always":
            return Condition(script.ALL)
        if word == "never":
            never = Condition(script.ANY)
            return _worded(never, "another card reveals it", "another card to reveal it")
        if word == "alone":
            alone = Condition(script.COMPANY, 0, 0, 1)
            return _worded(alone, f"{self.who} [is|is not] alone", "[no other|another] agent here")
        if word in _AMOUNTS:
            kind, words, brief = _AMOUNTS[word]
            whose = f"{self.other}'s " if self.other and kind == script.LP else ""
            return self._comparison(kind, 0, whose + words, brief)
        thing = self.names.find(word, "token", "counter")
        is_own = self.names.is_per_agent(thing)
        if thing.kind == "token":
            found, look = Condition(script.COUNTER, thing.number), self.names.looks[thing.number]
            owner = self.other if is_own else "the group"
            has = f"{owner} [has|lacks]" if self.other else "you [have|lack]"
            _worded(found, f"{has} {thing.title}", f"[|no ]{look} token")
            found.looks = [look]
        else:
            words, brief = f"{thing.title} [is|is not] {{}}", f"{thing.title} [|not ]at {{}}"
            whose = f"{self.other}'s " if self.other and is_own else ""
            found = self._comparison(script.COUNTER, thing.number, whose + words, brief)
        found.personal = is_own
        return found

    def _fact(self, word: str) -> Condition:
        kind, kinds, words, brief = _FACTS[word]
        thing = self.names.find(self._next(), *kinds)
        what = self.page_of(thing) if kind == script.SEEN else thing.number
        what = self.names.bodies(thing) if kinds == _BODIES else what
        words, brief = _TRAITS[word] if thing.kind == "tag" else (words, brief)
        title = f"“{thing.title}”" if thing.kind == "tag" else thing.title
        words = words.format(title, who=self.who)
        return _worded(Condition(kind, what), words, brief.format(title))

    def _skill(self) -> Condition:
        """Skills never change, so this asks which receptacle the agent is."""
        skill = self.names.find(self._next(), "skill")
        words = f"{self.who}'s {skill.title} [is|is not] {{}}"
        found = self._comparison(script.IS, 0, words, f"{skill.title} [|not ]at {{}}")
        inner = found.parts[0] if found.parts else found
        inner.what = self.names.skilled(skill, inner.low, inner.high)
        return found

    def _comparison(self, kind: int, what: int, words: str, brief: str) -> Condition:
        sign, number = [*self.words, "", ""][:2]
        del self.words[:2]
        n = int(number) if _NUMBER.fullmatch(number) else None
        if n is None or sign not in _SIGNS:
            raise Fault(f"an amount needs a comparison, such as '>= 2', in {quoted(self.text)}")
        low = {">": n + 1, "<": 0, "<=": 0}.get(sign, n)
        high = {"<": n - 1, ">": BOUNDLESS, ">=": BOUNDLESS}.get(sign, n)
        bound = f"{low} or more" if high == BOUNDLESS else f"{high} or less" if low < high else high
        words, brief = (str(bound).join(each.rsplit("{}", 1)) for each in (words, brief))
        if kind == script.COMPANY and bound == 1:
            words, brief = "there [is|is not] 1 agent here", "[|not ]1 agent here"
        found = _worded(Condition(kind, what, low, high), words, brief)
        return _over(script.NOT, [found]) if sign == "!=" else found

    def _skip(self, word: str) -> bool:
        return self.words[:1] == [word] and bool(self.words.pop(0))

    def _next(self) -> str:
        if not self.words:
            raise Fault(f"the condition {quoted(self.text)} stops short")
        return str(self.words.pop(0))


def _worded(condition: Condition, words: str, brief: str) -> Condition:
    condition.words, condition.brief = words, brief
    condition.personal = condition.kind in _PERSONAL
    return condition


def _over(kind: int, parts: list[Condition]) -> Condition:
    if len(parts) == 1 and kind != script.NOT:
        return parts[0]
    whole = Condition(kind)
    whole.parts = parts
    whole.personal = any(part.personal for part in parts)
    whole.looks = [look for part in parts for look in part.looks]
    return whole


def _said(condition: Condition, is_so: bool, is_inner: bool = False) -> str:
    """A clause that can follow "if". Each "not" is carried down to a plain fact."""
    if not condition.parts:
        return _picked(condition.words, is_so)
    if condition.kind == script.NOT:
        return _said(condition.parts[0], not is_so, is_inner)
    joint = " and " if (condition.kind == script.ALL) == is_so else " or "
    clause = joint.join(_said(part, is_so, True) for part in condition.parts)
    return f"({clause})" if is_inner else clause


def _listed(condition: Condition, is_so: bool, is_inner: bool = False) -> str:
    """What can follow "Needs:". Tokens that are all needed are named together, and first."""
    if not condition.parts:
        return _picked(condition.brief, is_so)
    if condition.kind == script.NOT:
        return _listed(condition.parts[0], not is_so, is_inner)
    is_all = (condition.kind == script.ALL) == is_so
    tokens = [part for part in condition.parts if part.looks and not part.parts]
    if len(tokens) < 2 or not (is_all and is_so):
        tokens = []
    terms = [_listed(part, is_so, True) for part in condition.parts if part not in tokens]
    if not is_all:
        if is_so and all(part.kind in (script.AT, script.ON) for part in condition.parts):
            terms[1:] = [part.brief.removeprefix(_TO_BE_AT) for part in condition.parts[1:]]
        return "either " * is_inner + " or ".join(terms)
    if tokens:
        *first, last = (token.looks[0] for token in tokens)
        terms.insert(0, f"{', '.join(first)} and {last} tokens")
    if is_inner:
        return f"({' and '.join(terms)})"
    *first, last = terms
    joint = ", and " if tokens or len(first) > 1 else " and "
    return ", ".join(first) + joint + last if first else last


def _picked(wording: str, is_so: bool) -> str:
    return re.sub(r"\[([^|\]]*)\|([^\]]*)\]", r"\1" if is_so else r"\2", wording, count=1)


def read_effect(text: str, names: Names) -> Bare:
    phrase = " ".join(text.lower().replace("\N{MINUS SIGN}", "-").split())
    if phrase in _BARE_VERBS:
        return _BARE_VERBS[phrase], 0, 0
    if found := re.fullmatch(r"max lp ?([+-]) ?([0-9]{1,2})", phrase):
        return script.ADD_MOST_LP, 0, int(found[1] + found[2])
    if found := re.fullmatch(r"lp ?\+ ?([0-9]{1,2}) above max", phrase):
        return script.ADD_LP, 1, int(found[1])
    if found := re.fullmatch(r"replace (\S+) with (\S+)", phrase):
        old, new = (names.find(name, "card").number for name in found.groups())
        return script.REPLACE, old, new
    if found := re.fullmatch(r"travel to (\S+) free", phrase):
        return script.TRAVEL_TO, names.find(found[1], "location").number, 1
    if found := re.fullmatch(r"(\S+?)(?: ?([+=])| (-)) ?([0-9]{1,3})", phrase):
        return _change(found[1], found[2] or found[3], int(found[4]), names)
    verb, _, name = phrase.rpartition(" ")
    if verb not in _VERBS:
        verbs = [*_VERBS, *_BARE_VERBS, "max lp +1", "replace CARD with", "NAME +1"]
        raise Fault(
            prefixed(f"cannot read {quoted(text)}: ", unknown("effect", verb or name, verbs))
        )
    kind, about, amount = _VERBS[verb]
    return kind, names.find(name, about).number, amount


def _change(name: str, sign: str, number: int, names: Names) -> Bare:
    amount = -number if sign == "-" else number
    if name not in ("tu", "lp"):
        return script.PUT if sign == "=" else script.ADD, names.find(name, "counter").number, amount
    if sign == "=":
        raise Fault(f"'{name}' changes by + or -, and cannot be set")
    return script.ADD_TU if name == "tu" else script.ADD_LP, 0, amount


def read_price(text: str, names: Names) -> tuple[Bare, str]:
    """The effect that pays one part of a cost, and that part in words."""
    if found := re.fullmatch(r"([0-9]{1,3}) +(\S+)", text.lower()):
        name = found[2]
        bare = _change(name, "-", int(found[1]), names)
        if name in ("tu", "lp"):
            return bare, f"{found[1]} {name.upper()}"
        # A title may be singular or plural, so no number stands before it.
        return bare, f"{names.find(name, 'counter').title} \N{MULTIPLICATION SIGN}{found[1]}"
    thing = names.find(text.lower(), "item", "ally", "token")
    bare = (
        (script.ADD, thing.number, -1) if thing.kind == "token" else (script.TAKE, thing.number, 0)
    )
    return bare, thing.title
