"""Games by a pilot that knows the whole mission, which show what is possible."""
