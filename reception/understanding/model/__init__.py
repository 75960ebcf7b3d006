"""Understanding by the model: its tool calls become commands, and what it writes is checked."""

from reception.understanding.model._asking import answer_beside, ask_model
from reception.understanding.model._calls import BadCall, run_calls
from reception.understanding.model._motive import read_transfer
from reception.understanding.model._tools import BookingCall, SearchCall, read_booking, read_search

__all__ = [
    "BadCall",
    "BookingCall",
    "SearchCall",
    "answer_beside",
    "ask_model",
    "read_booking",
    "read_search",
    "read_transfer",
    "run_calls",
]
