"""The flow that books a visit, and the gate through which every change to the agenda passes."""

from reception.flows.booking._flow import resume, resume_after_a_crash, run
from reception.flows.booking._proposal import carry_out, propose_cancelling
from reception.flows.booking._questions import private_instead, specialities_among, unknown_exam, which_exam
from reception.flows.booking._search import still_free
from reception.flows.booking._self_service import change_referral, is_self_service

__all__ = [
    "carry_out",
    "change_referral",
    "is_self_service",
    "private_instead",
    "propose_cancelling",
    "resume",
    "resume_after_a_crash",
    "run",
    "specialities_among",
    "still_free",
    "unknown_exam",
    "which_exam",
]
