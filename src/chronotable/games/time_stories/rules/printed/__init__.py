"""The rulebook applied to cards that lie on a real table, and that only the players read."""
