"""The vocabulary of a mission: conditions, effects and costs, as plain data."""

from typing import Final

from mypy_extensions import mypyc_attr

NONE: Final = -1
BOUNDLESS: Final = 1 << 20

# How long something lasts, or how often it may happen.
VISIT: Final = 0
RUN: Final = 1
MISSION: Final = 2
NO_LIMIT: Final = 3

# Conditions.
COUNTER: Final = 0
TU: Final = 1
LP: Final = 2
RUN_NUMBER: Final = 3
COMPANY: Final = 4
AGENTS: Final = 5
ALL: Final = 6
ANY: Final = 7
NOT: Final = 8
HAS: Final = 9
TEAM_HAS: Final = 10
IS: Final = 11  # these three take a set of receptacles, one bit each
WITH: Final = 12
INCLUDES: Final = 13
AT: Final = 14
ON: Final = 15
WON: Final = 16
SEEN: Final = 17
COMPARISONS: Final = (COUNTER, TU, LP, RUN_NUMBER, COMPANY, AGENTS)  # with `low` and `high`

# Effects.
ADD: Final = 0  # `amount` to the counter `what`; a token is a counter that stops at 1
PUT: Final = 1
ADD_TU: Final = 2
ADD_LP: Final = 3  # beyond the maximum if `what` is 1
GIVE: Final = 4
TAKE: Final = 5
REVEAL: Final = 6
REPLACE: Final = 7  # the card `what` with the card `amount`
REMOVE: Final = 8
MOVE_TO: Final = 9
HOLD: Final = 10
RELEASE: Final = 11
TRAVEL_TO: Final = 12  # free if `amount` is 1
OPEN: Final = 13
CLOSE: Final = 14
PLAN: Final = 15
SWAP: Final = 16
DRAW: Final = 17
END: Final = 18
SAY: Final = 19
ANNOUNCE: Final = 20
IF: Final = 21  # a trigger is an IF whose `amount` is its limit
THRESHOLD: Final = 22
FOR: Final = 23
AFTER: Final = 24
ADD_MOST_LP: Final = 25
SAVE: Final = 26
RESTORE: Final = 27
OF_BELONGINGS: Final = (ADD, PUT, ADD_TU, ADD_LP, ADD_MOST_LP, GIVE, TAKE)
OF_SPACES: Final = (REVEAL, REPLACE, REMOVE, MOVE_TO, HOLD, RELEASE)
OF_PLAN: Final = (TRAVEL_TO, OPEN, CLOSE, PLAN)
BLOCKS: Final = (IF, THRESHOLD, FOR, AFTER)  # these hold other effects

# Whom a FOR is about.
EVERY_AGENT: Final = 0
HERE: Final = 1
OTHERS: Final = 2
CHOSEN: Final = 3  # the agent `amount`, which is filled in when the choice is taken

# When triggers fire.
MOMENTS: Final = (
    "start",
    "end",
    "arrive",
    "enter",
    "leave",
    "tu",
    "threshold",
    "read",
    "roll",
    "success",
    "death",
)
ON_START: Final = 0
ON_END: Final = 1
ON_ARRIVE: Final = 2
ON_ENTER: Final = 3
ON_LEAVE: Final = 4
ON_TU: Final = 5
ON_THRESHOLD: Final = 6
ON_READ: Final = 7
ON_ROLL: Final = 8
ON_SUCCESS: Final = 9
ON_DEATH: Final = 10
ONE_AGENTS_MOMENTS: Final = (ON_READ, ON_ROLL, ON_SUCCESS, ON_DEATH)


def unhandled(what: str, kind: int) -> AssertionError:
    """Ends each dispatch, so that a new kind is never taken for an old one."""
    return AssertionError(f"no branch handles {what} {kind}")


@mypyc_attr(serializable=True)
class Condition:
    def __init__(self, kind: int, what: int = 0, low: int = 1, high: int = BOUNDLESS) -> None:
        self.kind = kind
        self.what = what
        self.low = low
        self.high = high
        self.parts: list[Condition] = []
        self.personal = False  # whether the answer can differ between agents
        # What a player is shown: a phrase, and the looks of the tokens in it.
        self.words = ""
        self.brief = ""  # as a list of what is needed
        self.wanted: Condition | None = None  # the same without its "not" parts, if it has both
        self.looks: list[str] = []


ALWAYS: Final = Condition(ALL)


@mypyc_attr(serializable=True)
class Effect:
    """Its `mark` is stamped when it happens, which is also how the team comes to know it."""

    def __init__(
        self, mark: int, kind: int, what: int, amount: int, condition: Condition = ALWAYS
    ) -> None:
        self.mark = mark
        self.kind = kind
        self.what = what
        self.amount = amount
        self.condition = condition
        self.then: list[Effect] = []
        self.otherwise: list[Effect] = []


@mypyc_attr(serializable=True)
class Cost:
    """Paid by doing its effects, each of which takes something away."""

    def __init__(self, effects: list[Effect], words: str) -> None:
        self.effects = effects
        self.words = words
