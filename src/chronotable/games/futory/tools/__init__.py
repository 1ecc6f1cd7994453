"""The tools for authors of card sets."""
