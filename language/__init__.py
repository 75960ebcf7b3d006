"""Reading and writing Brazilian Portuguese. Pure functions that are given the clock."""

from language._text import fold

__all__ = ["fold"]
