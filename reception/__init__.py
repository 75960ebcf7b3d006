"""What the tools do, and all else that code decides in a turn."""

from reception._cpfs import mask
from reception._facts import Facts
from reception._model import Model
from reception._turn import Contact, Handover, Intent, Ledger, Said, Turn

__all__ = ["Contact", "Facts", "Handover", "Intent", "Ledger", "Model", "Said", "Turn", "mask"]
