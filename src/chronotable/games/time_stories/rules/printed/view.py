"""The table as everybody sees it."""

from chronotable.games.time_stories import printed_types as shown
from chronotable.games.time_stories.rules import dice
from chronotable.games.time_stories.rules.life import REINTEGRATION_TU
from chronotable.games.time_stories.rules.mission import COLOURS, PATTERNS, SPACE_LETTERS
from chronotable.games.time_stories.rules.pieces import Agent
from chronotable.games.time_stories.rules.printed.pieces import GROUP, SLOTS, Test, space_of
from chronotable.games.time_stories.rules.printed.tabletop import PHASES, Tabletop
from chronotable.games.time_stories.rules.script import NONE
from chronotable.games.time_stories.rules.time_track import RED_TU


def view_of(t: Tabletop) -> shown.View:
    return {
        "title": t.title,
        "phase": PHASES[t.phase],
        "failure": t.failure(),
        "run": len(t.past) + 1,
        "tu": t.tu,
        "spent": sum(t.past) + t.spent,
        "keep_items": "all" if t.keeps_all_items else "agency",
        "characteristics": t.characteristics.copy(),
        "agents": [_agent(t, agent) for agent in t.agents],
        "captain": t.captain,
        "locations": [_location(t, place) for place in range(len(t.locations))],
        "location": None if t.location == NONE else t.location,
        "tests": [_test(slot, t.tests[slot]) for slot in sorted(t.tests)],
        "copied": [_test(key[1], it) for key, it in t.copied.items() if key[0] == t.location],
        "roll": _roll(t),
        "tokens": t.tokens.copy(),
        "items": [_item(t, number) for number in sorted(t.items)],
        "resources": [
            {"name": name, "amounts": [t.amounts.get((name, each), 0) for each in t.holders()]}
            for name in t.resources
        ],
        "notes": [
            {"number": number, "text": note.text, "tu": None if note.tu == NONE else note.tu}
            for number, note in t.notes.items()
        ],
        "rules": {
            "captain_die": list(dice.CAPTAIN_DIE),
            "spaces": list(SPACE_LETTERS),
            "tests": SLOTS.copy(),
            "tokens": [f"{colour} {pattern}" for colour in COLOURS for pattern in PATTERNS],
            "red_tu": RED_TU,
            "return_tu": REINTEGRATION_TU,
            "rest_lp": dice.REST_LP,
            "riposte_lp": dice.RIPOSTE_LP,
            "heart_lp": dice.HEART_LP,
            "time_tu": dice.TIME_TU,
        },
    }


def _agent(t: Tabletop, agent: Agent) -> shown.Agent:
    receptacle, is_alive = t.receptacles[agent.number], agent.lp > 0
    return {
        "name": receptacle.name,
        "ratings": receptacle.ratings[: len(t.characteristics)],
        "resistance": receptacle.resistance,
        "lp": agent.lp,
        "most_lp": agent.most_lp,
        "back_at": None if agent.back_at == NONE else agent.back_at,
        "space": SPACE_LETTERS[agent.space] if is_alive and agent.space != NONE else None,
        "return_spaces": [SPACE_LETTERS[space] for space in t.return_spaces(agent)],
        "held": agent.is_held,
        "has_action": is_alive and not agent.has_acted,
        "rest_lp": t.rest_lp(agent),
        "bonuses": [
            {"characteristic": key[1], "amounts": bonus.amounts.copy(), "kept": bonus.is_kept}
            for key, bonus in t.bonuses.items()
            if key[0] == agent.number
        ],
        "odds": _odds(t, agent) if is_alive else [],
    }


def _odds(t: Tabletop, agent: Agent) -> list[shown.Odds]:
    found: list[shown.Odds] = []
    for slot in sorted(t.tests):
        test = t.tests[slot]
        characteristic = t.best_characteristic(agent, test)
        if t.is_at_test(agent, slot) and characteristic != NONE:
            hand = t.hand(agent, characteristic)
            odds = dice.odds(hand, dice.action_die(), test.row, test.needed)
            found.append(
                {
                    "test": SLOTS[slot],
                    "characteristic": characteristic,
                    "dice": hand.size(),
                    "win": round(odds.win, 6),
                    "riposte": round(odds.riposte, 6),
                }
            )
    return found


def _location(t: Tabletop, place: int) -> shown.Location:
    won = [SPACE_LETTERS[space] for where, space in sorted(t.won) if where == place]
    return {"name": t.locations[place].name, "red": t.locations[place].is_red, "won": won}


def _test(slot: int, test: Test) -> shown.Test:
    kinds = range(len(dice.SHIELDS))
    return {
        "name": SLOTS[slot],
        "space": SPACE_LETTERS[space_of(slot)],
        "characteristics": test.characteristics.copy(),
        "shields": [dice.SHIELDS[k] for k in kinds for _ in range(dice.count(test.row, k))],
        "hits": test.needed,
        "padlock": test.padlock,
    }


def _roll(t: Tabletop) -> shown.Roll | None:
    if t.roll is None:
        return None
    faces = [dice.FACES[face] for face in t.roll.faces]
    return {"agent": t.roll.agent, "faces": faces, "spare_hits": t.spare_hits}


def _item(t: Tabletop, number: int) -> shown.Item:
    item = t.items[number]
    holder = None if item.holder == GROUP else item.holder
    return {"number": number, "name": item.name, "holder": holder, "agency": item.has_logo}
