"""The pack format for clocks and tokens."""
