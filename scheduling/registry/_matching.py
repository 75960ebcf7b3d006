"""Which clinic each file is."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from scheduling.clinic._clinic import Clinic
from scheduling.registry._records import ClinicRecord
from spelling import fold_name


@dataclass(frozen=True, eq=False)
class ClinicFile:
    path: Path
    source: str = ""
    clinic: Clinic | None = None
    error: str = ""
    """Why there is no `clinic`."""


def match_files(
    files: Sequence[ClinicFile], records: Sequence[ClinicRecord], now: datetime
) -> dict[ClinicFile, ClinicRecord]:
    """The likeliest pairs first, each file and each clinic at most once. A file that is left over is a new clinic."""
    pairs = [(rank, file, record) for file in files for record in records if (rank := _rank(file, record, now))]
    matched: dict[ClinicFile, ClinicRecord] = {}
    taken = set()
    for _, file, record in sorted(pairs, key=lambda pair: (pair[0], pair[2].missing_since is not None)):
        if file not in matched and record.id not in taken:
            matched[file] = record
            taken.add(record.id)
    return matched


def _rank(file: ClinicFile, record: ClinicRecord, now: datetime) -> int | None:
    """From 1. The clinic's name alone is never enough: a copy made for a second branch has it too."""
    stem = file.path.stem == record.stems[0]
    if not file.clinic:  # a mistake in the file must not let a copy of it take its place
        return 1 if stem and not record.has_expired(now) else None
    channel = file.clinic.channel in (record.channel, record.file.channel)
    if not (stem or channel):
        return None
    name = fold_name(file.clinic.name) in (fold_name(record.name), fold_name(record.file.name))
    signs = (
        channel and stem,
        channel and name,
        stem and name,
        channel and not record.has_expired(now),
        stem and not record.missing_since,
    )
    return next((rank for rank, holds in enumerate(signs, 2) if holds), None)
