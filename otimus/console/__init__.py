"""The staff's console: its pages, its API, and what the staff can do through either."""
