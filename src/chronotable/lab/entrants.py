"""The bots that a batch can seat: a game's own levels, and a researcher's classes."""

import sys
import traceback
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

from chronotable.kernel.bot import Bot
from chronotable.kernel.errors import BadOption, quoted, unknown
from chronotable.kernel.game import Game


@dataclass(frozen=True)
class OwnBot:
    """A Bot subclass, under the name `module:Class`."""

    name: str
    kind: type[Bot]

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True)
class _OneFileBot(OwnBot):
    """It pickles as its source, so no worker needs a copy of the file or runs a stale one."""

    path: str
    source: bytes

    def __reduce__(self) -> tuple[Any, ...]:
        return _from_source, (self.name, self.path, self.source)


Entrant = str | OwnBot
"""Text is only ever a level. Nothing is imported but by a call to `own_bot`."""


def make_bot(game: Game, entrant: Entrant, seed: int) -> Bot:
    return game.bot(entrant, seed) if isinstance(entrant, str) else entrant.kind(game, seed)


def entrant_named(game: Game, name: str) -> Entrant:
    """A level, or `module:Class`. It runs the module, so never pass it a stranger's text."""
    if ":" in name:
        return own_bot(name)
    if not game.has_bot(name):
        cause = unknown(f"{game.name} bot", name, game.bot_names())
        raise BadOption(f"{cause} (a bot of your own is module:Class)")
    return name


def own_bot(name: str) -> OwnBot:
    module_name, _, class_name = name.partition(":")
    parts = [*module_name.split("."), class_name]
    if module_name.endswith(".py") or not all(part.isidentifier() for part in parts):
        raise BadOption(
            f"a bot of your own is module:Class, such as my_bots:Greedy for the file my_bots.py, "
            f"not {quoted(name)}"
        )
    try:
        module = import_module(module_name)
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and error.name == parts[0]:
            raise BadOption(f"no module '{error.name}' in this folder or installed") from None
        raise BadOption(f"importing '{module_name}' raised {crash_report(error)}") from error
    found, path = _found_in(module, name), getattr(module, "__file__", None) or ""
    is_one_file = path.endswith(".py") and not module.__package__
    return _OneFileBot(name, found.kind, path, Path(path).read_bytes()) if is_one_file else found


def crash_report(error: BaseException) -> str:
    """An exception, and the lines that led to it from where it was caught."""
    frames = traceback.extract_tb(error.__traceback__)[1:]
    lines = traceback.format_list([each for each in frames if "importlib" not in each.filename])
    return "".join([*traceback.format_exception_only(error), *lines[-8:]]).rstrip()


def _from_source(name: str, path: str, source: bytes) -> OwnBot:
    module = ModuleType(name.partition(":")[0])
    module.__file__ = path
    sys.modules[module.__name__] = module
    try:
        exec(compile(source, path, "exec"), vars(module))
    except Exception as error:
        raise BadOption(f"a worker cannot load {name}: {crash_report(error)}") from None
    return _OneFileBot(name, _found_in(module, name).kind, path, source)


def _found_in(module: ModuleType, name: str) -> OwnBot:
    class_name = name.partition(":")[2]
    bots = {
        key: value
        for key, value in vars(module).items()
        if isinstance(value, type) and issubclass(value, Bot) and value is not Bot
    }
    if class_name in bots:
        return OwnBot(name, bots[class_name])
    if hasattr(module, class_name):
        raise BadOption(f"{name} is not a subclass of chronotable.Bot")
    raise BadOption(f"the module '{module.__name__}' has {unknown('bot', class_name, bots)}")
