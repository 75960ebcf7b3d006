"""Decides what a turn does and says, given commands. Nothing here reads the patient's words."""

from reception.flows._caller import ask_for_a_birth_date, needs_a_birth_date
from reception.flows._decide import decide, finish
from reception.flows._emergency import GUIDANCE, give_caution, give_guidance, has_had_guidance, withdraw_alarm
from reception.flows._handover import run_handover, tell_of_the_transfer
from reception.flows._line import round_off, set_heard, what_was_asked, write_what_is_undone
from reception.flows._reminder import answer_reminder
from reception.flows._small_talk import ATTACHMENTS, acknowledge_media
from reception.flows.booking import is_self_service

__all__ = [
    "ATTACHMENTS",
    "GUIDANCE",
    "acknowledge_media",
    "answer_reminder",
    "ask_for_a_birth_date",
    "decide",
    "finish",
    "give_caution",
    "give_guidance",
    "has_had_guidance",
    "is_self_service",
    "needs_a_birth_date",
    "round_off",
    "run_handover",
    "set_heard",
    "tell_of_the_transfer",
    "what_was_asked",
    "withdraw_alarm",
    "write_what_is_undone",
]
