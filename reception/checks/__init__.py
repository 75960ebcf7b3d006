"""What stands between a model's words and the patient."""

from reception.checks._evidence import Evidence, KnownTime, Objection, Searched
from reception.checks._reply import check_reply
from reception.checks._whatsapp import to_whatsapp

__all__ = ["Evidence", "KnownTime", "Objection", "Searched", "check_reply", "to_whatsapp"]
