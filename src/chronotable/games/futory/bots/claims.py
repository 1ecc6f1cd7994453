"""What a hint says, as data. A test holds each kind of claim against what then happens."""

from dataclasses import dataclass, field

from chronotable.games.futory.rules import measures
from chronotable.games.futory.rules import moves as m
from chronotable.games.futory.rules import vocabulary as v
from chronotable.games.futory.rules.cards import Card
from chronotable.games.futory.rules.previews import played_out
from chronotable.games.futory.rules.state import WarState
from chronotable.games.futory.rules.turn import END_CARDS
from chronotable.games.futory.rules.war import END_DRAW
from chronotable.kernel.events import Json

WORDS = {
    "only-move": "It is your only move.",
    "sure-win": "It leads to a win this turn, whatever anyone does.",
    "odds": "Between equal players, this move wins about {percent}% of the time.",
    "next-best": "“{label}” wins about {percent}%.",
    "as-good": "“{label}” is nearly as good.",
    "opens": "With it you can buy {names} this turn.",
    "steam": "Spent Steam comes round again, and more of it pays for dearer cards.",
    "landmark": "A Landmark goes straight into play, and stays there from turn to turn.",
    "artifact": "An Artifact goes to your History, and is free to play once you draw it.",
    "spark": "A Spark is used up at once, so it never takes a place in your deck.",
    "creature": "It goes to your hand, and has {hp} HP.",
    "attacks-now": "It can attack at once.",
    "attacks-next-turn": "Unless a card stops it, it can attack on your next turn.",
    "makes-room": "If you are still fighting after it, you can summon {name} this turn.",
    "saves-time": "Blocking leaves you {time} TP, not {unblocked}.",
    "spares-creature": "This blow then leaves your {name} unhurt.",
    "draws-more": "You draw {amount} cards, not {usual}.",
    "keeps-steam": "Steam that you do not spend stays in your hand, towards a dearer card.",
}
_MOST_NAMED = 3
_OPTIMISM = 1.35  # the best of many rough estimates overstates the odds, by about this factor
_TURN_ALONE = 1  # the stack's height when nothing is resolving
_BY_TYPE = {v.STEAM: "steam", v.LANDMARK: "landmark", v.ARTIFACT: "artifact"}


@dataclass(frozen=True)
class Claim:
    kind: str
    data: Json = field(default_factory=dict)

    def __str__(self) -> str:
        return WORDS[self.kind].format(**self.data)


def odds(world: WarState, seat: int, move: int, chances: dict[int, float]) -> list[Claim]:
    percents = {each: _percent(chance) for each, chance in chances.items()}
    own = percents.pop(move)
    claims = [Claim("odds", {"percent": own})]
    if percents:
        other = max(percents, key=chances.__getitem__)
        data = {"move": other, "label": world.label(seat, other), "percent": percents[other]}
        claims.append(Claim("as-good" if percents[other] == own else "next-best", data))
    return claims


def _percent(estimate: float) -> int:
    """Never 0 or 100, since an estimate is no certainty."""
    share = min(max(estimate, 0), 1)
    return min(max(round(100 * share / (share + _OPTIMISM * (1 - share))), 1), 99)


def purpose(world: WarState, seat: int, move: int) -> Claim | None:
    """What a move is for. It is tried first, since an author's cards can bend any rule of thumb."""
    if m.is_attack(move):
        return _of_attacking(world, move)
    if move == m.SKIP:
        return _of_skipping(world)
    if move == m.END:
        return _of_ending(world)
    if move in (m.BLOCK, m.PASS) and m.BLOCK in world.options():
        return _of_defending(world, seat, move)
    if m.act_of(move) not in (m.BUY, m.SUMMON):
        return None
    card, after = m.card_of(world.cards, move), _certainly_after(world, move)
    if card.kind == v.SPARK:
        return Claim("spark")
    if after is None or not after.seats[seat].is_in():
        return None
    if m.act_of(move) == m.SUMMON:
        return _of_summoning(after, card)
    if card.kind == v.STEAM and (opened := _opened(world, after)):
        names = " or ".join(each.name for each in opened)
        return Claim("opens", {"cards": [each.key for each in opened], "names": names})
    if card.kind == v.CREATURE:
        is_fixed = not card.modifies >> v.HP & 1
        return Claim("creature", {"hp": card.hp}) if is_fixed else None
    return Claim(_BY_TYPE[card.kind])


def _certainly_after(world: WarState, move: int) -> WarState | None:
    """None if a draw or die has a say, since what comes up in an imagined world is no promise."""
    after = world.twin()
    after.revealed = False
    after.make(move, _TURN_ALONE)
    return None if after.revealed else after


def _is_free_to_act(war: WarState) -> bool:
    return not war.is_over and len(war.stack) == _TURN_ALONE and war.phase < END_DRAW


def _of_summoning(after: WarState, card: Card) -> Claim | None:
    player = after.active
    if not _is_free_to_act(after) or player.creature is not card:
        return None
    if measures.may_attack(after):
        return Claim("attacks-now")
    return None if measures.modifier(after, player, v.NO_ATTACK) else Claim("attacks-next-turn")


def _of_attacking(world: WarState, move: int) -> Claim | None:
    waiting = [card for card in world.active.hand if card.kind == v.CREATURE]
    after = played_out(world, move) if waiting else None
    if not isinstance(after, WarState) or not _is_free_to_act(after):
        return None
    card = max(waiting, key=lambda card: card.hp)
    is_free = m.card_move(m.SUMMON, card) in after.options()
    return Claim("makes-room", {"card": card.key, "name": card.name}) if is_free else None


def _of_defending(world: WarState, seat: int, move: int) -> Claim | None:
    blocked, hit = (_certainly_after(world, each) for each in (m.BLOCK, m.PASS))
    if blocked is None or hit is None:
        return None
    if move == m.PASS:
        creature = hit.seats[seat].creature
        return Claim("spares-creature", {"name": creature.name}) if creature else None
    time, unblocked = blocked.seats[seat].time, hit.seats[seat].time
    is_saving = time > unblocked and len(blocked.stack) == _TURN_ALONE  # no strike is to come
    return Claim("saves-time", {"time": time, "unblocked": unblocked}) if is_saving else None


def _of_skipping(world: WarState) -> Claim | None:
    after = _certainly_after(world, m.SKIP)
    if after is None or after.is_over or len(after.stack) > _TURN_ALONE:
        return None
    drawn = min(after.end_draw, len(after.active.future) + len(after.active.history))
    return Claim("draws-more", {"amount": drawn, "usual": END_CARDS}) if drawn > END_CARDS else None


def _of_ending(world: WarState) -> Claim | None:
    player = world.active
    has_room = len(player.hand) + END_CARDS <= measures.hand_limit(world, player)
    could_spend = player.purse() and any(card.need for card in _for_sale(world))
    return Claim("keeps-steam") if has_room and could_spend else None


def _opened(before: WarState, after: WarState) -> list[Card]:
    """The dearest of the cards that a move makes affordable."""
    known = _for_sale(before)
    opened = [card for card in _for_sale(after) if card not in known]
    return sorted(opened, key=lambda card: -len(card.price.pips))[:_MOST_NAMED]


def _for_sale(war: WarState) -> list[Card]:
    moves = war.options() if _is_free_to_act(war) else []
    return [m.card_of(war.cards, move) for move in moves if m.act_of(move) == m.BUY]
