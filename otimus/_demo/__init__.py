"""`otimus demo`: the real service on a local WTS sandbox, with a chat in the terminal."""
