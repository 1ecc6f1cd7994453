"""What can stop a batch part-way. The games before it still count."""

from chronotable.kernel.errors import ChronotableError


class BotFault(ChronotableError):
    """A bot could not be made, or could not play."""

    code = "bot_fault"


class NoMove(BotFault):
    """A bot gave no legal move when it was asked. In a batch, a researcher's bot then forfeits."""


class WorkLost(ChronotableError):
    """A worker or a cluster failed."""

    code = "work_lost"
