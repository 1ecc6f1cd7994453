"""On whose behalf the server is working, so that each cost is counted against who caused it."""

from contextvars import ContextVar

CLIENT: ContextVar[str] = ContextVar("client", default="")
"""The address of the request in hand. It is empty for what the server does unasked."""
