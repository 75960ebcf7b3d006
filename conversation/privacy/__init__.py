"""What the LGPD asks of stored data: a patient's copy of it, its erasure, and its expiry."""

from conversation.privacy._copy import write_copy
from conversation.privacy._erase import NotErased, erase_patient
from conversation.privacy._export import export_patient
from conversation.privacy._find import find_patient
from conversation.privacy._people import Subject, WhichPerson
from conversation.privacy._records import Kept, KeptBecause, Records
from conversation.privacy._retention import apply_retention

__all__ = [
    "Kept",
    "KeptBecause",
    "NotErased",
    "Records",
    "Subject",
    "WhichPerson",
    "apply_retention",
    "erase_patient",
    "export_patient",
    "find_patient",
    "write_copy",
]
