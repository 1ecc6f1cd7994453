"""The hot loops of the bots and the solver. They are compiled, so they are written for mypyc."""
