"""High Hour, a toy game that shows all that a game must supply. Start at box.py."""
