"""Bots for Take Time."""
