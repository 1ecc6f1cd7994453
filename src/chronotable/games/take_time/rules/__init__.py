"""The rules. Compiled, so plain classes and ints only."""
