"""The process in which bots think. It answers pickled calls from its server until the pipe ends."""

import faulthandler
import os
import pickle
import signal
import sys
import traceback

from chronotable.kernel.bot import Bot, Knowledge
from chronotable.kernel.state import State

LENGTH_BYTES = 4
_NICENESS = 15


def framed(value: object) -> bytes:
    body = pickle.dumps(value, pickle.HIGHEST_PROTOCOL)
    return len(body).to_bytes(LENGTH_BYTES) + body


def hint(bot: Bot, state: State, seat: int) -> tuple[int, str]:
    bot.is_adviser = True
    move = bot.choose(state, seat)
    return move, bot.reason(Knowledge(state, seat, bot.seed), move)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server, which ends us
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    calls, answers = sys.stdin.buffer, os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # what a bot prints must not get into the answers
    while header := calls.read(LENGTH_BYTES):
        try:
            deadline, function, arguments = pickle.loads(calls.read(int.from_bytes(header)))
            # The server kills a late worker, but it may have died itself.
            faulthandler.dump_traceback_later(2 * deadline, exit=True)
            answer = framed((function(*arguments), None))
        except Exception:
            answer = framed((None, traceback.format_exc()))
        faulthandler.cancel_dump_traceback_later()
        try:
            answers.write(answer)
            answers.flush()
        except BrokenPipeError:
            os._exit(0)


if __name__ == "__main__":
    main()
