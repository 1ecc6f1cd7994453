"""A language model as a bot, for any of the games.

Give a subclass your model, as any function from a prompt to a reply:

    # my_agent.py, beside this file
    from language_model import LanguageModelBot

    class Mine(LanguageModelBot):
        def ask(self, prompt):
            return my_model(prompt)

    chronotable simulate take-time --bots my_agent:Mine,normal --games 10 --move-seconds 300

To read the prompts and answer them yourself:

    chronotable simulate take-time --bots language_model:You,normal --games 1 --move-seconds 0
"""

import re
import sys

import chronotable

TRIES = 3
REQUEST = "Think if you wish. Then end your reply with one of your legal moves, in backticks."


class LanguageModelBot(chronotable.Bot):
    """It tells the model why a reply was no move. After TRIES of those, it plays at random."""

    def ask(self, prompt: str) -> str:
        raise NotImplementedError("a subclass of LanguageModelBot defines ask(self, prompt)")

    def decide(self, known: chronotable.Knowledge) -> int:
        if len(known.moves) == 1:
            return known.moves[0]
        prompt = "\n\n".join([self.game.describe_rules(), known.describe(), REQUEST])
        for _ in range(TRIES):
            text = move_in(self.ask(prompt))
            try:
                return legal_move(known, text)
            except chronotable.IllegalMove as error:
                prompt += f"\n\nYou replied `{text[:100]}`. {error} {REQUEST}"
        print(f"No legal move in {TRIES} replies, so one is drawn at random.", file=sys.stderr)
        return known.moves[known.chance.below(len(known.moves))]


def move_in(reply: str) -> str:
    """The last text in backticks, or else the last line."""
    candidates = re.findall(r"`+([^`]+)`+", reply) or reply.strip().splitlines() or [""]
    return candidates[-1].strip().rstrip(".")


def legal_move(known: chronotable.Knowledge, text: str) -> int:
    """Tried in an imagined world, so that the rules themselves explain a refusal."""
    world = known.sample()
    move = world.parse(known.seat, text)
    world.apply(known.seat, move)
    return move


class You(LanguageModelBot):
    def ask(self, prompt: str) -> str:
        return input(f"{prompt}\n> ")
