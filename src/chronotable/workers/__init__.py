"""The server's worker processes, in which bots think and authors' jobs run."""
