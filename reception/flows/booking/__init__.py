"""The flow that books a visit."""

from reception.flows.booking._flow import resume_after_a_crash, run
from reception.flows.booking._questions import private_instead, unknown_exam, which_exam

__all__ = ["private_instead", "resume_after_a_crash", "run", "unknown_exam", "which_exam"]
