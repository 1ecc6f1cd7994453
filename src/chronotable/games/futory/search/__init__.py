"""The hot loops of the bots. Compiled by mypyc."""
