"""A mission as a graph of needs, and what that proves without playing."""
