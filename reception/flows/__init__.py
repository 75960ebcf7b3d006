"""Decides what a turn does and says, given commands. Nothing here reads the patient's words."""

from reception.flows._decide import decide, finish
from reception.flows._emergency import GUIDANCE, give_caution, give_guidance, has_had_guidance, withdraw_alarm
from reception.flows._handover import run_handover
from reception.flows._reminder import answer_reminder
from reception.flows._small_talk import ATTACHMENTS, acknowledge_media
from reception.flows.booking import is_self_service

__all__ = [
    "ATTACHMENTS",
    "GUIDANCE",
    "acknowledge_media",
    "answer_reminder",
    "decide",
    "finish",
    "give_caution",
    "give_guidance",
    "has_had_guidance",
    "is_self_service",
    "run_handover",
    "withdraw_alarm",
]
