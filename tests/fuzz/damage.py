"""Ways to damage a sound input, and caps on what reading it may cost.

CHRONOTABLE_FUZZ=N makes every test here try N times as many inputs.
"""

import copy
import os
import re
import signal
from contextlib import contextmanager, suppress

import psutil
import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st

from chronotable.kernel.errors import ChronotableError

resource = pytest.importorskip("resource")

MOST_SECONDS = 10  # of processor time, so that only a runaway meets it
MOST_BYTES = 300_000_000
NUMBERS = [-1, 0, 1, 2, 7, 64, 255, 999, 1_000, 10**6, 2**31, 2**62, 2**63, -(2**63), 2**64 - 1]
ODD_WORDS = [
    *map(str, NUMBERS),
    *["", "9" * 30, "9" * 5_000, "²", "٣", "1e999", "nan", "1.5", "+1", "1_0", "-", "0x1"],
    *["(", ")", "{", "{0}", "{@seat}", "[", ":", ",", '"', "\\", "\0", "\n", "\u202e", "İ", "ß"],
]


def tries(count):
    times = int(os.environ.get("CHRONOTABLE_FUZZ", "1"))
    phases = [Phase.generate]  # a damaged input is a few changes already
    return settings(max_examples=count * times, suppress_health_check=HealthCheck, phases=phases)


class Runaway(BaseException):
    """No Exception, so that no parser takes it for a fault of its input."""


@contextmanager
def accepted_or_refused():
    """Anything but a refusal fails the test, and so does passing a cap."""

    def stop(*_):
        raise Runaway

    memory, handler = resource.getrlimit(resource.RLIMIT_DATA), signal.signal(signal.SIGPROF, stop)
    used = psutil.Process().memory_info()
    most = getattr(used, "data", used.vms) + MOST_BYTES
    resource.setrlimit(resource.RLIMIT_DATA, (most, memory[1]))
    signal.setitimer(signal.ITIMER_PROF, MOST_SECONDS)
    try:
        with suppress(ChronotableError):
            yield
    except Runaway as error:
        raise AssertionError(f"it took over {MOST_SECONDS} s") from error
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, handler)
        resource.setrlimit(resource.RLIMIT_DATA, memory)


# Hypothesis favours the first of a list, and every place in a file deserves the same attention.
lucks = st.randoms(use_true_random=True)


def words_in(text):
    return sorted(set(re.findall(r"[\w-]+|\S", text)))


def damaged_text(luck, text, words):
    """With a few words dropped, repeated, or changed for others that the reader knows, or not."""
    parts = re.findall(r"[\w-]+|\s+|\S", text) or [""]
    for _ in range(luck.choice([1, 1, 1, 2, 3])):
        at, word = luck.randrange(len(parts)), luck.choice(luck.choice([words, ODD_WORDS]))
        numbers = [place for place, part in enumerate(parts) if part.isdigit()]
        if numbers and luck.random() < 0.3:
            parts[luck.choice(numbers)] = str(luck.choice(NUMBERS))
        else:
            repeated = f"{parts[at][:20]} " * luck.choice([2, 2_000])
            parts[at] = luck.choice(["", word, word, word, f"{parts[at]} {word} ", repeated])
    return "".join(parts)


def damaged_data(luck, data, words):
    """A copy of some JSON, with a value or two changed, dropped or put in another's place."""
    data = copy.deepcopy(data)
    places = list(_places(data))
    for holder, key in luck.sample(places, min(len(places), luck.choice([1, 1, 2]))):
        with suppress(LookupError):
            old, (other, other_key) = holder[key], luck.choice(places)
            if luck.random() < 0.1:
                del holder[key]
            elif isinstance(old, str) and luck.random() < 0.8:
                holder[key] = damaged_text(luck, old, words)
            elif isinstance(old, int) and luck.random() < 0.8:
                holder[key] = luck.choice(NUMBERS)
            else:
                odd = [None, True, 1.5, "", [], {}, [old] * 40, luck.choice(NUMBERS)]
                holder[key] = copy.deepcopy(luck.choice([*odd, *[other[other_key]] * 4]))
    return data


def damaged_bytes(luck, raw):
    """Most changes fall near the end, where an archive keeps its directory."""
    changed = bytearray(raw)
    for _ in range(luck.choice([1, 1, 2, 8])):
        at = len(changed) - 1 - luck.randrange(luck.choice([min(250, len(changed)), len(changed)]))
        byte = luck.choice([0, 12, 14, 255, luck.randrange(256)])
        changed[at : at + 1] = luck.choice([[byte], [byte], [byte], [], [byte] * 4])
    return bytes(changed)


def _places(data):
    for key in list(data) if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from _places(data[key])
