"""Libraries that are installed only when asked for."""

from collections.abc import Iterator
from contextlib import contextmanager

from chronotable.kernel.errors import ChronotableError


class MissingExtra(ChronotableError, ImportError):
    code = "missing_extra"


@contextmanager
def needing(extra: str, who: str) -> Iterator[None]:
    """Turns a failed import into the command that mends it."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtra(
            f"{who} needs the package '{error.name}'. "
            f'In the project\'s folder: pip install ".[{extra}]"'
        ) from None
