"""Companions. They read a mission only as `resample` leaves it, with blanks for the unknown."""
