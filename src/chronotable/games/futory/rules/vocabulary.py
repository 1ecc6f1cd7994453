"""The words that cards are built from. Each tuple spells, in order, the numbers above it."""

from typing import Final

STEAM: Final = 0
LANDMARK: Final = 1
CREATURE: Final = 2
ARTIFACT: Final = 3
SPARK: Final = 4
DESTINY: Final = 5
TYPES: Final = ("steam", "landmark", "creature", "artifact", "spark", "destiny")

# Pips, and what pays them. ANY is both the A pip and the Steam that pays any pip.
FIRE: Final = 0
GOLD: Final = 1
LASER: Final = 2
ANY: Final = 3
TIME: Final = 4
COLOURS: Final = ("fire", "gold", "laser", "any", "time")
PIP_LETTERS: Final = "FGLA"

ALWAYS: Final = 0
BOUGHT: Final = 1
REVEALED: Final = 2
SUMMONED: Final = 3
TURN_START: Final = 4
SKIPPED: Final = 5
STRIKE: Final = 6
HIT: Final = 7
IN_CONSTRUCTION: Final = 8
BEFORE_ATTACK: Final = 9
IN_END_PHASE: Final = 10
ATTACKED: Final = 11
TARGETED: Final = 12
DEFEATED: Final = 13
RESHUFFLED: Final = 14
TRIGGERS: Final = (
    *("always", "bought", "revealed", "summoned", "turn-start", "skip", "strike", "hit"),
    *("construction", "before-attack", "end-phase", "attacked", "targeted"),
    *("defeated", "reshuffle"),
)
RESPONSES: Final = (ATTACKED, TARGETED)
CHOSEN: Final = (IN_CONSTRUCTION, BEFORE_ATTACK, IN_END_PHASE, *RESPONSES)  # by the card's owner

NO_TARGET: Final = 0
A_PLAYER: Final = 1
AN_OPPONENT: Final = 2
A_LANDMARK: Final = 3
A_WOUNDED_CREATURE: Final = 4
THE_CARD: Final = 5  # the one that a response answers
TARGETS: Final = ("none", "player", "opponent", "landmark", "wounded-creature", "that-card")

YOU: Final = 0
TARGET: Final = 1
DEFENDER: Final = 2
EACH: Final = 3
OPPONENTS: Final = 4
MOST_TIME: Final = 5
LEAST_TIME: Final = 6
SUBJECTS: Final = ("you", "target", "defender", "each", "opponents", "most-time", "least-time")

ONE: Final = 0
D6: Final = 1
CARDS_MOVED: Final = 2
LANDMARKS_OWNED: Final = 3
ARTIFACTS_IN_HISTORY: Final = 4
CARDS_IN_HAND: Final = 5
TIME_POINTS: Final = 6
DEFENDER_LANDMARKS: Final = 7
ATTACK_STRENGTH: Final = 8
REFLECTIONS: Final = 9
COUNTERS: Final = 10
COUNTS: Final = (
    *("one", "d6", "cards-moved", "landmarks", "artifacts-in-history", "cards-in-hand"),
    *("time-points", "defender-landmarks", "strength", "reflections", "counters"),
)

HAND: Final = 0
HISTORY: Final = 1
LANDMARKS: Final = 2
CREATURE_ZONE: Final = 3
ABYSS: Final = 4
FUTURE: Final = 5
PLAYED: Final = 6
DESTINY_ABYSS: Final = 7
NOWHERE: Final = 8
ZONES: Final = ("hand", "history", "landmarks", "creature", "abyss", "future")

HAND_LIMIT: Final = 0
HP: Final = 1
STRENGTH: Final = 2
SHIELD: Final = 3
HASTE: Final = 4
UNBLOCKABLE: Final = 5
NO_RESPONSE: Final = 6
NO_ATTACK: Final = 7
FRAGILE: Final = 8
EXILED_BY_RESHUFFLE: Final = 9
PAY_IN_TIME: Final = 10
DRAW: Final = 11
GAIN: Final = 12
LOSE: Final = 13
PAY: Final = 14
LOSE_DAY_DIE: Final = 15
HEAL: Final = 16
DESTROY: Final = 17
FACE_DOWN: Final = 18
REGATHER: Final = 19
END_TURN: Final = 20
EXTRA_TURN: Final = 21
TAKE_RANDOM: Final = 22
ROLL: Final = 23
CHOOSE: Final = 24
EXTRA_STRIKE: Final = 25
DEFECT: Final = 26
BACKFIRE: Final = 27
REDIRECT: Final = 28
CANCEL: Final = 29
MOVE: Final = 30
TAKE: Final = 31
SWAP: Final = 32
COPY: Final = 33
CLOSE: Final = 34
BORROW_SPARK: Final = 35
ADD_COUNTERS: Final = 36
REMOVE_COUNTERS: Final = 37
VERBS: Final = (
    *("hand-limit", "hp", "strength", "shield", "haste", "unblockable", "no-response"),
    *("no-attack", "fragile", "exiled-by-reshuffle", "pay-in-time"),
    *("draw", "gain", "lose", "pay", "lose-day-die", "heal", "destroy", "face-down", "regather"),
    *("end-turn", "extra-turn", "take-random", "roll", "choose"),
    *("extra-strike", "defect", "backfire", "redirect", "cancel"),
    *("move", "take", "swap", "copy", "close", "borrow-spark"),
    *("add-counters", "remove-counters"),
)

# A verb's group says how it is carried out.
MODIFIER: Final = 0  # lasts while its card is in play, or else for a strike or a turn
COUNTING: Final = 1  # counts out cards or Time Points
ACT: Final = 2
ON_ATTACK: Final = 3  # acts on an attack, or on the card being answered
PICKING: Final = 4  # a player picks cards for it
GROUPS: Final[dict[int, list[int]]] = {
    MODIFIER: [
        *(HAND_LIMIT, HP, STRENGTH, SHIELD, HASTE, UNBLOCKABLE, NO_RESPONSE, NO_ATTACK, FRAGILE),
        *(EXILED_BY_RESHUFFLE, PAY_IN_TIME),
    ],
    COUNTING: [DRAW, GAIN, LOSE, PAY, LOSE_DAY_DIE],
    ACT: [
        *(HEAL, DESTROY, FACE_DOWN, REGATHER, END_TURN, EXTRA_TURN, TAKE_RANDOM, ROLL, CHOOSE),
        *(ADD_COUNTERS, REMOVE_COUNTERS),
    ],
    ON_ATTACK: [EXTRA_STRIKE, DEFECT, BACKFIRE, REDIRECT, CANCEL],
    PICKING: [MOVE, TAKE, SWAP, COPY, CLOSE, BORROW_SPARK],
}
GROUP_OF: Final = {verb: group for group, verbs in GROUPS.items() for verb in verbs}

ANY_NUMBER: Final = 9999
D6_FACES: Final = 6
MOST_COUNTERS: Final = 60  # on one card


def no_rule(kind: str, number: int) -> NotImplementedError:
    """For the end of a dispatch, so that a new word never does what its neighbour does."""
    return NotImplementedError(f"no rule carries out {kind} {number}")
