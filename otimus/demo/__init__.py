"""`otimus demo` and `otimus sandbox`: the real service on a local WTS sandbox, with a chat in the terminal."""
