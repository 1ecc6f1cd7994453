"""One file for each database format, in order."""
