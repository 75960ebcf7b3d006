"""What the tools do, and all else that code decides in a turn."""

from reception._asking import ask_model
from reception._book import book
from reception._booking_request import BookingRequest
from reception._calls import run_calls
from reception._close import close
from reception._cpfs import mask
from reception._emergency import answer_while_silent, find_emergency
from reception._facts import Facts
from reception._guided import guide
from reception._handover import hand_over
from reception._listen import listen, transcript
from reception._model import Model, ModelError
from reception._search import search
from reception._transfer import transfer
from reception._turn import Contact, Handover, Intent, Ledger, Said, Turn

__all__ = [
    "BookingRequest",
    "Contact",
    "Facts",
    "Handover",
    "Intent",
    "Ledger",
    "Model",
    "ModelError",
    "Said",
    "Turn",
    "answer_while_silent",
    "ask_model",
    "book",
    "close",
    "find_emergency",
    "guide",
    "hand_over",
    "listen",
    "mask",
    "run_calls",
    "search",
    "transcript",
    "transfer",
]
