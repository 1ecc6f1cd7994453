"""Readable transcripts that are kept in the tree. CHRONOTABLE_REWRITE=1 writes them anew."""

import os

from chronotable.kernel import steps
from chronotable.kernel.templates import sentence

NAMES = ["Ada", "Bo", "Cy", "Di"]


def bot_game(game, level, seed):
    """The final state and the steps of a game that one kind of bot plays."""
    bot = game.bot(level, seed)
    state, step = steps.set_up(game, seed)
    log = [step]
    while not state.is_over:
        seat = state.to_act[0]
        state, step = steps.make_move(state, seat, state.notation(seat, bot.choose(state, seat)))
        log.append(step)
    return state, log


def transcript(log):
    lines = []
    for step in log:
        if "seat" in step:
            lines.append(f"{NAMES[step['seat']]}: {step.get('move') or step['command']}")
        for event in step["events"]:
            seats = [name for seat, name in enumerate(NAMES) if event["audience"] >> seat & 1]
            to = "" if event["audience"] == -1 else f" [to {', '.join(seats)}]"
            lines.append(f"    {sentence(event, NAMES)}{to}")
    return "\n".join(lines) + "\n"


def assert_matches(path, text):
    if os.environ.get("CHRONOTABLE_REWRITE"):
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")
    assert text == path.read_text(encoding="utf-8")
