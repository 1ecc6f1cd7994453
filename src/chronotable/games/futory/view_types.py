"""A war as one seat sees it. Seats count from 0, and a card is named by its key in the pack."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

Phase = Literal["start", "steam", "construction", "creature", "end"]
Colour = Literal["fire", "gold", "laser", "any"]
Question = Literal[
    "turn", "discard", "end", "pay", "target", "strike", "respond", "defend", "choose", "pick"
]


class Creature(TypedDict):
    """The creature in a player's Creature Zone."""

    card: str
    hp: int
    """The Health Points that it has left, after modifiers and damage."""
    damage: int
    ready: bool
    """Whether it has waited its round before attacking, or need not wait."""
    counters: int


class Landmark(TypedDict):
    """A Landmark that a player has in play."""

    card: str
    face_up: bool
    """A Landmark that lies face down does nothing until it is turned up."""
    used: bool
    """Whether its one use for this turn, or for this attack, is spent."""
    counters: int


class Boon(TypedDict):
    """A modifier that a player has until the end of this turn, or of this strike."""

    card: str
    """The card that gave it."""
    text: str
    """What it does, in English."""


class Player(TypedDict):
    """One player's Time Points and cards."""

    time: int
    """Time Points. At 0 the player is out of the war."""
    day_die: bool
    """Whether the player still has the Day Die. Without it, `time` cannot rise above one die."""
    hand_size: int
    hand_limit: int
    """The most cards that the player may keep at the end of their turn."""
    hand: list[str]
    """The cards in this hand that the viewer can name. For the viewer's own hand, that is all."""
    unseen: list[str]
    """The rest of the hand and the whole Future together, in the Bazaar's order."""
    future: int
    """How many cards are in the Future, the player's face-down draw pile."""
    destiny_due: bool
    """Whether a Destiny card would happen if this player's turn began now."""
    history: list[str]
    """The History, the player's face-up discard pile, with the latest card last."""
    played: list[str]
    """Artifacts played in this Construction Phase. They join the History when it ends."""
    creature: Creature | None
    landmarks: list[Landmark]
    """In the order that they were built."""
    boons: list[Boon]
    always_passes: bool
    """Whether the player has chosen not to be asked for responses."""


class Resolving(TypedDict):
    """A card whose effects are not finished yet."""

    card: str
    seat: int
    """Who played, bought or revealed it."""


class Blocked(TypedDict):
    """What an attack comes to if the defender blocks it."""

    hp: int
    """The Health Points that the blocker is left with. At 0 it falls."""
    time: int
    """The Time Points that the defender is left with."""


class Attack(TypedDict):
    """An attack by the active player, and what it would do if it landed now."""

    card: str
    """The attacking creature."""
    defender: int
    strength: int
    """The damage that it deals, after all modifiers."""
    unblockable: bool
    time: int
    """The Time Points that the defender is left with if they do not block."""
    blocked: Blocked | None
    """Null if the defender cannot block."""


class Asked(TypedDict):
    """The decision that the war is waiting for. Its kind says which other fields it has."""

    seat: int
    """Who must decide."""
    kind: Question
    """`turn`: any move of a turn. `discard`: a card, to get down to the hand limit. `end`: use a
    Landmark or end the turn. `pay`: how to pay one pip, which other viewers see as `turn`.
    `target`: the target of a card. `strike`: the target of a further strike. `respond`: answer a
    card, or pass. `defend`: answer an attack. `choose`: one of a card's options. `pick`: a card
    for an effect."""
    excess: NotRequired[int]
    """For `discard`: how many cards must still go."""
    card: NotRequired[str]
    """For `pay`: the card being bought. For `target`, `respond`, `choose` and `pick`: the card
    that is at work."""
    pips: NotRequired[list[Colour]]
    """For `pay`: the whole price, in the order that its pips are paid."""
    paid: NotRequired[int]
    """For `pay`: how many of those pips are settled."""
    steam: NotRequired[list[Colour]]
    """For `pay`: the colour of each Steam card chosen so far."""
    time: NotRequired[int]
    """For `pay`: the Time Points promised so far."""
    of: NotRequired[int | None]
    """For `target`: the seat whose Landmark is to be picked, or null while no player is named.
    For `pick`: the seat whose cards are picked from."""
    by: NotRequired[int]
    """For `respond` and `choose`: the seat whose card it is."""
    landmark: NotRequired[str | None]
    """For `respond` and `choose`: the Landmark that the card targets, if any."""
    text: NotRequired[str]
    """For `pick`: the effect, in English."""
    picked: NotRequired[int]
    """For `pick`: how many cards have been picked so far."""
    from_bazaar: NotRequired[bool]
    """For `pick`: whether it is a pile of the Bazaar that is picked."""


class Purchase(TypedDict):
    """What the move `buy CARD` would cost."""

    steam: list[Colour]
    """The colour of each Steam card that it spends."""
    time: int
    """The Time Points that pay for pips which the Steam does not cover."""
    last: bool
    """Whether it takes the last card of the pile, which costs every player Time Points."""
    times: list[int]
    """Each seat's Time Points after the purchase, before the card itself does anything."""


class MeetsDestiny(TypedDict):
    """For each way to finish the turn, whether its draw leaves a Destiny card due next turn."""

    end: bool
    skip: bool


class Previews(TypedDict):
    """What the viewer's moves would do, worked out by the rules."""

    purchases: dict[str, Purchase]
    """By card, for each one that can be bought now."""
    refusals: dict[str, str]
    """By move, such as `buy CARD`: why a card cannot be bought, used or played, in English."""
    attacks: list[Attack]
    """One for each opponent who can be attacked now. Its outcomes count every strike, as if all
    went at that opponent. If a die has a say, they are for one strike without it."""
    destiny: MeetsDestiny


class Constants(TypedDict):
    """The numbers in the rules. They never change during a war."""

    die: int
    """The Time Points on one die. A player who falls to this many loses the Day Die."""
    end_draw: int
    """The cards drawn for ending a turn."""
    skip_draw: int
    """The cards drawn for skipping a turn."""
    last_card_loss: int
    """The Time Points that every player loses when the last card of a pile is bought."""


class View(TypedDict):
    """All that one seat, or a spectator, knows of a war."""

    turn: int
    """The turn's number, from 1. Every player's turn counts."""
    active: int
    """The seat whose turn it is. `asked` says who must decide, which may be another."""
    phase: Phase
    players: list[Player]
    """By seat."""
    bazaar: dict[str, int]
    """By card, how many are left in its pile."""
    closed: list[str]
    """The piles that nobody may buy from any more."""
    abyss: list[str]
    """The cards that have left the game."""
    destiny: int
    """How many cards are in the Destiny pile."""
    destiny_cards: list[str]
    """Those cards, in the pack's order. The order in which they will come is secret."""
    destiny_abyss: list[str]
    """The spent Destiny cards, with the latest last."""
    extra_turns: int
    """The turns that the active player will take straight after this one."""
    extra_strikes: int
    """The further strikes that the active player's creature will make in its attack."""
    resolving: list[Resolving]
    """In the order that they were played. The last one resolves first."""
    attack: Attack | None
    """The attack in progress, if there is one."""
    asked: Asked | None
    """Null once the war is over."""
    previews: Previews | None
    """Null unless the viewer is being asked for a move of kind `turn`."""
    times_after: dict[str, list[int] | None]
    """By move, each seat's Time Points once it has resolved with no response or block, as far as
    the next choice. Null if chance has a say. It lists only the viewer's moves that change any."""
    truncated: bool
    """Whether the war was stopped with no winner."""
    constants: Constants
