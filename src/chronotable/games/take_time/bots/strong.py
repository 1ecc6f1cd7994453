"""The same bot as `normal`, with far more thought for each card."""

from chronotable.games.take_time.bots.normal import NormalBot


class StrongBot(NormalBot):
    turns = 24_000
    deep_turns = 32_000
