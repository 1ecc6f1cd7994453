"""A printed scenario as a box of its own: it has a table, a board and records, and no bots."""
