"""What can stop a batch part-way. The games before it still count."""

from chronotable.kernel.errors import ChronotableError


class BotFault(ChronotableError):
    """A bot crashed, or chose a move that is not legal."""

    code = "bot_fault"


class WorkLost(ChronotableError):
    """A worker or a cluster failed."""

    code = "work_lost"
