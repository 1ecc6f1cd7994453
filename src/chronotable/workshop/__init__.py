"""The authors' tools, as far as they are the same for every game."""
