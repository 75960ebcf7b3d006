"""Turns readable word lists into patterns."""

import re


def words(listing: str) -> frozenset[str]:
    return frozenset(listing.split())


def any_of(listing: str) -> str:
    """A pattern for any entry of a comma-separated list, as whole words. An entry may itself be a small pattern."""
    # A long entry may go on in the next line; the break itself stands for nothing.
    entries = (re.sub(r"\n *", "", entry) for entry in re.split(r",\s+", listing.strip().rstrip(",")))
    return rf"(?<!\w)(?:{'|'.join(entries)})(?!\w)"


def cue(listing: str) -> re.Pattern[str]:
    return re.compile(any_of(listing))
