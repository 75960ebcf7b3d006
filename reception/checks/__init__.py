"""What stands between a model's words and the patient."""

from reception.checks._evidence import Evidence, Objection, Searched, Start
from reception.checks._reply import check_reply
from reception.checks._whatsapp import to_whatsapp

__all__ = ["Evidence", "Objection", "Searched", "Start", "check_reply", "to_whatsapp"]
