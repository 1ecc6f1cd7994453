"""The rules, which are compiled."""
