"""Games by a player that knows the whole mission, which show what is possible."""
