"""A mission as cards to print."""
