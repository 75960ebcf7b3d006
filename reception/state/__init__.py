"""What a conversation knows, what one turn is given, and the commands that pass from understanding to the flows."""

from reception.state._contacts import EMAIL, PHONE, mask_contacts
from reception.state._cpfs import (
    given_cpf,
    mask,
    mask_given,
    pieces_in,
    placeholder,
    with_first_piece,
    without_placeholders,
)
from reception.state._dialogue import Dialogue, Question, Round, Which
from reception.state._draft import MAX_EXAMS, Draft, Slots
from reception.state._functions import CallFunctions, Use
from reception.state._person import ADULT, Person, first_name
from reception.state._pregnancy import Pregnancy
from reception.state._proposal import READ_BACK_LASTS, Proposal
from reception.state._renamed import renamed_visit, update_names
from reception.state._reply import AskPatient, Code, Refer, Reply
from reception.state._series import SeriesWish
from reception.state._turn import (
    Contact,
    Handover,
    OpenReminder,
    Quote,
    Said,
    Transfer,
    Turn,
    Work,
    Write,
)
from reception.state._waitlist import WaitlistEntry, WaitlistOffer
from reception.state._wishes import Wishes, suits

__all__ = [
    "ADULT",
    "EMAIL",
    "MAX_EXAMS",
    "PHONE",
    "READ_BACK_LASTS",
    "AskPatient",
    "CallFunctions",
    "Code",
    "Contact",
    "Dialogue",
    "Draft",
    "Handover",
    "OpenReminder",
    "Person",
    "Pregnancy",
    "Proposal",
    "Question",
    "Quote",
    "Refer",
    "Reply",
    "Round",
    "Said",
    "SeriesWish",
    "Slots",
    "Transfer",
    "Turn",
    "Use",
    "WaitlistEntry",
    "WaitlistOffer",
    "Which",
    "Wishes",
    "Work",
    "Write",
    "first_name",
    "given_cpf",
    "mask",
    "mask_contacts",
    "mask_given",
    "pieces_in",
    "placeholder",
    "renamed_visit",
    "suits",
    "update_names",
    "with_first_piece",
    "without_placeholders",
]
