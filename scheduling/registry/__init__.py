"""Keeps the database's record of each clinic in step with its file, through renames, mistakes and removals."""

from scheduling.registry._matching import ClinicFile
from scheduling.registry._records import ClinicRecord, mark_alerted
from scheduling.registry._review import (
    FileTrouble,
    Review,
    Verdict,
    orphan_trouble,
    register_new,
    review_files,
    store_review,
)

__all__ = [
    "ClinicFile",
    "ClinicRecord",
    "FileTrouble",
    "Review",
    "Verdict",
    "mark_alerted",
    "orphan_trouble",
    "register_new",
    "review_files",
    "store_review",
]
