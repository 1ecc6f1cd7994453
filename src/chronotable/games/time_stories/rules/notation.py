"""The stable text of moves. It names only what the seat has found, so it gives nothing away."""

from chronotable.games.time_stories.rules import moves
from chronotable.games.time_stories.rules.dice import SHIELDS
from chronotable.games.time_stories.rules.mission import MOST_TESTS, SPACE_LETTERS
from chronotable.games.time_stories.rules.moves import POWER_SETS, VERBS, move_of
from chronotable.games.time_stories.rules.pieces import Agent
from chronotable.games.time_stories.rules.script import NONE
from chronotable.games.time_stories.rules.world import World
from chronotable.kernel.errors import IllegalMove, MalformedMove, quoted, unknown


def notation(w: World, seat: int, move: int) -> str:
    verb, detail = moves.verb_in(move), moves.detail_in(move)
    words = [VERBS[verb]]
    if verb in moves.BY_AN_AGENT:
        words.append(_pick(agent_names(w), moves.agent_in(move)))
    if verb == moves.ROLL:
        words.append(str(detail // POWER_SETS + 1))
        words += [f"+{bit + 1}" for bit in range(moves.MOST_POWERS) if detail >> bit & 1]
    elif verb in moves.CHOICES and moves.agent_in(move) < len(w.agents):
        index, companion = moves.read_detail(w, verb, w.agents[moves.agent_in(move)], detail)
        words.append(str(index + 1))
        if companion is not None:
            words.append(agent_name(w, companion))
    else:
        names = _details(w, seat, verb)
        if names is not None:
            words.append(_pick(names, detail))
    return " ".join(words)


def parse(w: World, seat: int, text: str) -> int:
    words = text.lower().split() or [""]
    verb = index_of("move", words.pop(0), list(VERBS))
    agent = detail = 0
    if verb in moves.BY_AN_AGENT:
        agent = index_of("agent", _next(words, text), agent_names(w))
    names = _details(w, seat, verb)
    if verb == moves.ROLL:
        detail = index_of("test", _next(words, text), _numbers(MOST_TESTS)) * POWER_SETS
        while words:
            detail |= 1 << index_of("power", words.pop(), _numbers(moves.MOST_POWERS, "+"))
    elif names is not None:
        detail = index_of(f"way to {VERBS[verb]} called", _next(words, text), names)
    if verb in moves.CHOICES:
        detail = _with_companion(w, verb, w.agents[agent], detail, words)
    if words:
        raise MalformedMove(f"{quoted(text)} has too many words.")
    return move_of(verb, detail, agent)


def _with_companion(w: World, verb: int, agent: Agent, index: int, words: list[str]) -> int:
    """The detail of a choice. It takes the companion's name from the words, if it needs one."""
    offered = moves.offered_choices(w, verb, agent)
    if moves.read_detail(w, verb, agent, index)[1] is not None:
        raise IllegalMove(f"This agent has no choice {index + 1}.")
    if not words or index >= len(offered) or not offered[index].names_companion:
        return index
    companion = w.agents[index_of("agent", words.pop(0), agent_names(w))]
    detail = moves.detail_for(w, verb, index, agent, companion)
    return detail if detail < moves.DETAILS else index


def agent_names(w: World) -> list[str]:
    return [agent_name(w, agent) for agent in w.agents]


def agent_name(w: World, agent: Agent) -> str:
    return "" if agent.body == NONE else w.mission.pages[w.body(agent).page].name


def index_of(kind: str, word: str, names: list[str]) -> int:
    for index, name in enumerate(names):
        if name and name.lower() == word.lower():
            return index
    raise MalformedMove(f"There is {unknown(kind, word, [name for name in names if name])}")


def _details(w: World, seat: int, verb: int) -> list[str] | None:
    """The names that a verb takes, with "" for those unknown; None if it takes none."""
    mission = w.mission
    if verb == moves.TRAVEL:
        return [p.name if w.listed >> n & 1 else "" for n, p in enumerate(mission.locations)]
    if verb == moves.TAKE:
        return ["" if r.is_hidden else mission.pages[r.page].name for r in mission.receptacles]
    if verb == moves.SHARE:
        return [mission.pages[page].name for page in moves.shareable(w, seat)]
    if verb == moves.BREAK:
        return list(SHIELDS)
    if verb == moves.GO:
        return list(SPACE_LETTERS)
    return _numbers(moves.DETAILS) if verb in moves.CHOICES else None


def _numbers(count: int, sign: str = "") -> list[str]:
    return [f"{sign}{number + 1}" for number in range(count)]


def _pick(names: list[str], index: int) -> str:
    return (names[index] if index < len(names) else "") or "?"


def _next(words: list[str], text: str) -> str:
    if not words:
        raise MalformedMove(f"{quoted(text)} lacks a word.")
    return words.pop(0)
