"""Batches of games and their statistics. Is handed a Game and knows none by name."""
