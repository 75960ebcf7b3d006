"""What `otimus init`, `check`, `connect`, `backup` and `sandbox` do."""
