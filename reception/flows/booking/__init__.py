"""The flow that books a visit."""

from reception.flows.booking._flow import resume_after_a_crash, run
from reception.flows.booking._questions import private_instead

__all__ = ["private_instead", "resume_after_a_crash", "run"]
