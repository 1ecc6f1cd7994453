"""Route planning for the companions, compiled by mypyc."""
