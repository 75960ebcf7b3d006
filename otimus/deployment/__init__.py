"""What `otimus init`, `check`, `connect`, `backup` and `restore` do, and how a command finds its clinic."""
