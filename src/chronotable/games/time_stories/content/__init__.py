"""The mission format, and its assembly into what the rules read."""
