"""The page that all games share: lobby, seats, chat, log, dialogs and theme."""

from pathlib import Path

SHELL = Path(__file__).parent / "shell"
