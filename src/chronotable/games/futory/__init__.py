"""Futory Cards: the 24-Hour War."""
