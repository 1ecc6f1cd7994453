"""The contract that every game keeps. Does no I/O and imports nothing above it."""
