"""Games by a goal player that knows the whole mission, which show what is possible."""
