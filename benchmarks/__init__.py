"""`make bench` and `make chaos`. docs/performance.md has the method."""
