"""Compiles the engine behind a server that `play` started. server/warm_up.py is the other side."""

import os
import signal
import subprocess
import sys
import threading
from pathlib import Path

import engine
from environment import say

_WINDOWS_IDLE_PRIORITY = 0x40


def step_back() -> None:
    """The compilers inherit the lowest priority, and a process group by which to end them."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.kernel32.SetPriorityClass(ctypes.c_void_p(-1), _WINDOWS_IDLE_PRIORITY)
    else:
        os.nice(19)
        os.setpgid(0, 0)


def end_with_server() -> None:
    os.read(0, 1)
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/f", "/t", "/pid", str(os.getpid())], capture_output=True)
    else:
        os.killpg(os.getpid(), signal.SIGTERM)


def main() -> None:
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: sys.exit(1))  # which also clears the build's folder away
    step_back()
    threading.Thread(target=end_with_server, daemon=True).start()
    wanted = engine.binaries()
    try:
        made = engine.compile_engine()
    except subprocess.CalledProcessError:
        made = None
    if made is None:
        say("The engine could not be compiled, so bots stay weaker. Is there a C compiler?")
    elif engine.binaries() != wanted:
        say("The rules were edited while they compiled. Start again to compile them.")
    else:
        sys.stdout.buffer.write(os.fsencode(engine.install(Path(sys.prefix), made)))
        say("The engine is compiled, and the bots are at full strength.")


if __name__ == "__main__":
    main()
