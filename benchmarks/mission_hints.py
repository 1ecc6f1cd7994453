"""How often a player who follows only Hint, and a puzzle's own hints, wins a mission.

    python benchmarks/mission_hints.py [--mission tutorial] [--games 200]

The player has the first seat and companions the others, in teams of one to four seats. A roll is
counted as needless if its test, once won, would give the team nothing that it lacks.
"""

import argparse
from collections import Counter

import chronotable
from chronotable.games.time_stories.rules import moves, script
from chronotable.games.time_stories.rules.conditions import rest_lp
from chronotable.games.time_stories.rules.mission import HINTS_GIVEN, SPACE_LETTERS
from chronotable.games.time_stories.rules.pieces import FIRST_CHOICE, SOLVING
from chronotable.kernel.bot import Knowledge, advise
from chronotable.lab.statistics import percent

FIRST_SEED = 1_000_000  # the bots were tuned on seeds below this
MOST_RUNS = 6
MOST_STEPS = 5000


def follow_hint(state, adviser):
    move, _, instead = advise(adviser, state, 0)
    if not instead:
        state.apply(0, move)
        return
    task = adviser.task_for_words(Knowledge(state, 0, adviser.seed))
    card = state.mission.cards[task.card]
    if task.deed != SOLVING:
        letter = SPACE_LETTERS[state.space_of(task.card)]
        state.command(0, f"suggest {letter} {task.deed - FIRST_CHOICE + 1}")
    elif state.stamps[card.mark + HINTS_GIVEN] < len(card.puzzle.hints):
        state.command(0, "hint")
    else:  # the last hint gives the answer
        state.play(0, f"answer {card.puzzle.answers[0]}")


def is_needless(state, move):
    agent = state.agents[moves.agent_in(move)]
    if agent.is_held or rest_lp(state, agent):
        return False
    test = state.open_tests(agent.card)[moves.detail_in(move) // moves.POWER_SETS]
    return all(
        effect.kind in (script.SAY, script.ANNOUNCE)
        or (effect.kind == script.OPEN and state.plan() >> effect.what & 1)
        or (effect.kind == script.GIVE and state.holder(effect.what))
        or (effect.kind == script.PUT and state.amount(effect.what, agent) == effect.amount)
        for effect in test.success
    )


def play(mission, players, seed, level="normal"):
    """The final state, and a count of the companions' rolls by whether they were needless."""
    options = {"pack": mission, "puzzles": "typed", "max_runs": MOST_RUNS}
    game = chronotable.load("time-stories", players, **options)
    state, rolls = game.start(seed), Counter()
    adviser, companion = game.bot("strong", seed), game.bot(level, seed)
    for _ in range(MOST_STEPS):
        if state.is_over:
            break
        # As at a table, companions wait for the person unless they have something urgent.
        bots = [s for s in state.to_act if s and (0 not in state.to_act or state.is_urgent(s))]
        if not bots:
            follow_hint(state, adviser)
            continue
        move = companion.choose(state, bots[0])
        if moves.verb_in(move) == moves.ROLL:
            rolls[is_needless(state, move)] += 1
        state.apply(bots[0], move)
    return state, rolls


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--mission", default="tutorial")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--first-seed", type=int, default=FIRST_SEED)
    parser.add_argument("--bots", default="normal", choices=["easy", "normal", "strong"])
    given = parser.parse_args()
    won, rolls = Counter(), Counter()
    for number in range(given.games):
        state, rolled = play(given.mission, number % 4 + 1, given.first_seed + number, given.bots)
        rolls += rolled
        won[len(state.past)] += state.is_over and state.returns[0] == 1
    for runs in (1, 2, 3, MOST_RUNS):
        wins = sum(count for run, count in won.items() if run <= runs)
        print(f"won by run {runs}: {percent(wins, given.games)}")
    print(f"needless rolls by companions: {rolls[True]} of {rolls.total()}")


if __name__ == "__main__":
    main()
