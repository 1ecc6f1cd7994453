"""T.I.M.E Stories: one mission, played over as many runs as it takes."""
