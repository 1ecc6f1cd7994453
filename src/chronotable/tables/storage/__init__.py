"""The log of every table, in SQLite or PostgreSQL. It knows nothing of what entries mean."""
