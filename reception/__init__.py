"""What the tools do, and all else that code decides in a turn."""

from reception._asking import ask_model
from reception._book import book
from reception._booking_request import BookingRequest
from reception._calls import run_calls
from reception._close import close
from reception._contacts import mask_contacts
from reception._cpfs import mask
from reception._emergency import GUIDANCE, answer_while_silent, find_emergency
from reception._facts import Facts, Question, Round
from reception._guided import guide
from reception._handover import hand_over, staff_absence
from reception._listen import listen, transcript
from reception._model import Model, ModelError
from reception._renamed import update_names
from reception._search import search
from reception._transfer import transfer
from reception._turn import Contact, Handover, Intent, Ledger, Quote, Said, Turn
from reception._warm_up import warm_up

__all__ = [
    "GUIDANCE",
    "BookingRequest",
    "Contact",
    "Facts",
    "Handover",
    "Intent",
    "Ledger",
    "Model",
    "ModelError",
    "Question",
    "Quote",
    "Round",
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
    "mask_contacts",
    "run_calls",
    "search",
    "staff_absence",
    "transcript",
    "transfer",
    "update_names",
    "warm_up",
]
