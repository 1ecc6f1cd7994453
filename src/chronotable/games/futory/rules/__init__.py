"""The rules. Compiled by mypyc, so they use plain classes and whole numbers."""
