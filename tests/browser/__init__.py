"""A package, so that its tests can share one browser, which closes before any other test runs."""
