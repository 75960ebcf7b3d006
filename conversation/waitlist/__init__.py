"""The waitlist: who waits for a time, and to whom a time that comes free is offered."""

from conversation.waitlist._entries import add_entry, close_entries, remove_entry, review_waitlist
from conversation.waitlist._line import Listed, list_entries
from conversation.waitlist._offers import refilled
from conversation.waitlist._refill import refill
from conversation.waitlist._rows import entry_of
from conversation.waitlist._sending import check_offer
from conversation.waitlist._turns import load_waitlist, lock_waitlist, record_waitlist

__all__ = [
    "Listed",
    "add_entry",
    "check_offer",
    "close_entries",
    "entry_of",
    "list_entries",
    "load_waitlist",
    "lock_waitlist",
    "record_waitlist",
    "refill",
    "refilled",
    "remove_entry",
    "review_waitlist",
]
