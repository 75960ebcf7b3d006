"""The receptionist: understanding yields commands, flows decide, and wording says it."""

from reception._steps import answer_by_rules, answer_for_the_staff, close, listen, send_reply, use_tool
from reception._warm_up import warm_up
from reception.flows import GUIDANCE
from reception.state import (
    Contact,
    Dialogue,
    Handover,
    OpenReminder,
    Question,
    Quote,
    Round,
    Said,
    Transfer,
    Turn,
    WaitlistEntry,
    WaitlistOffer,
    Write,
    mask,
    mask_contacts,
    renamed_visit,
    update_names,
)
from reception.state.commands import HandOver
from reception.understanding.local import find_emergency, withdraws_the_alarm
from reception.understanding.model import (
    BookingCall,
    SearchCall,
    ask_model,
    read_booking,
    read_search,
    read_transfer,
    run_calls,
)
from reception.wording import staff_absence, write_doctors

__all__ = [
    "GUIDANCE",
    "BookingCall",
    "Contact",
    "Dialogue",
    "HandOver",
    "Handover",
    "OpenReminder",
    "Question",
    "Quote",
    "Round",
    "Said",
    "SearchCall",
    "Transfer",
    "Turn",
    "WaitlistEntry",
    "WaitlistOffer",
    "Write",
    "answer_by_rules",
    "answer_for_the_staff",
    "ask_model",
    "close",
    "find_emergency",
    "listen",
    "mask",
    "mask_contacts",
    "read_booking",
    "read_search",
    "read_transfer",
    "renamed_visit",
    "run_calls",
    "send_reply",
    "staff_absence",
    "update_names",
    "use_tool",
    "warm_up",
    "withdraws_the_alarm",
    "write_doctors",
]
