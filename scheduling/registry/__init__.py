"""The database's record of each clinic: its published versions, and its ids through renames and removals."""

from scheduling.registry._matching import ClinicFile
from scheduling.registry._misfits import Misfit, Unfit, misfits
from scheduling.registry._publishing import NotPublished, as_next_version, publish
from scheduling.registry._records import ClinicRecord, lock_records, mark_alerted, read_record, read_records
from scheduling.registry._review import (
    FileTrouble,
    Review,
    Verdict,
    orphan_trouble,
    register_new,
    review_files,
    store_review,
)
from scheduling.registry._versions import Version, published_versions, read_version, versions_of

__all__ = [
    "ClinicFile",
    "ClinicRecord",
    "FileTrouble",
    "Misfit",
    "NotPublished",
    "Review",
    "Unfit",
    "Verdict",
    "Version",
    "as_next_version",
    "lock_records",
    "mark_alerted",
    "misfits",
    "orphan_trouble",
    "publish",
    "published_versions",
    "read_record",
    "read_records",
    "read_version",
    "register_new",
    "review_files",
    "store_review",
    "versions_of",
]
