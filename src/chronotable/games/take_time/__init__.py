"""Take Time, with the Mirage expansion."""
