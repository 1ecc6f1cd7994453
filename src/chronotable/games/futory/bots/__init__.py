"""The bots, and what they have learned about a card set."""
