"""Decides which version of each clinic is served: a new one from its changed file, or the published one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from hashlib import sha256
from typing import Literal, NamedTuple

from sqlalchemy import Connection

from scheduling.agenda._rows import lock_id
from scheduling.clinic._clinic import Clinic
from scheduling.registry._adoption import adopt
from scheduling.registry._matching import ClinicFile, match_files
from scheduling.registry._orphans import orphaned
from scheduling.registry._records import GRACE, AcceptedFile, ClinicRecord, lock_records, read_records, write_record
from scheduling.registry._renames import follow
from scheduling.registry._versions import BY_FILE, Version, store_version
from spelling import contact_key

Merge = Callable[[ClinicRecord, ClinicFile], tuple[ClinicFile, tuple[str, ...]]]
"""The changed file with what was published in the console since, and the places at which it overrules the console."""


class FileTrouble(NamedTuple):
    kind: Literal["refused", "missing", "orphans"]
    text: str
    """For the operator. It names no patient."""
    key: str
    """The same for as long as this is the same trouble, so that it is told once."""


@dataclass(frozen=True)
class Verdict:
    record: ClinicRecord
    stored: ClinicRecord | None
    """What the database had before."""
    file: ClinicFile | None
    trouble: FileTrouble | None = None
    served: bool = True
    overruled: tuple[str, ...] = ()
    """What the changed file undoes of the console's edits."""

    @property
    def is_new_version(self) -> bool:
        return self.stored is None or self.stored.version != self.record.version


class Review(NamedTuple):
    verdicts: list[Verdict]
    troubles: list[FileTrouble]
    """Those that belong to no clinic."""


def review_files(connection: Connection, files: Sequence[ClinicFile], now: datetime, merge: Merge) -> Review:
    """Writes nothing. A clinic's file is refused alone, and the others are still taken up."""
    records = read_records(connection)
    matched = match_files(files, records, now)
    added, strays = adopt(connection, [file for file in files if file not in matched], records, now)
    troubles = [FileTrouble("orphans", text, text) for text in strays]
    verdicts = []
    for file in files:
        if file in matched:
            verdicts.append(_review_edit(connection, file, matched[file], now, merge))
        elif file in added:
            verdicts.append(Verdict(added[file], None, file))
        else:
            troubles.append(_refusal(file, file.error))
    while refusals := _channel_refusals(verdicts):
        for place, trouble in sorted(refusals.items(), reverse=True):
            verdict = verdicts.pop(place)
            if verdict.file and verdict.stored and verdict.stored.channel != verdict.record.channel:
                verdicts.insert(place, _keep(verdict.file, verdict.stored, trouble))
            else:
                troubles.append(trouble)
    present = {verdict.record.id for verdict in verdicts}
    for record in records:
        if record.id not in present:
            verdicts.append(_without_file(record, verdicts, now))
    return Review(verdicts, troubles)


def store_review(connection: Connection, files: Sequence[ClinicFile], now: datetime, merge: Merge) -> Review:
    lock_records(connection)
    review = review_files(connection, files, now, merge)
    for verdict in review.verdicts:
        _store(connection, verdict, now)
    return review


def register_new(connection: Connection, files: Sequence[ClinicFile], now: datetime, merge: Merge) -> Review:
    """Stores only the clinics that are new, for a command that is about to write under their ids."""
    lock_records(connection)
    review = review_files(connection, files, now, merge)
    for verdict in review.verdicts:
        if not verdict.stored:
            _store(connection, verdict, now)
    return review


def orphan_trouble(connection: Connection, clinic: Clinic, now: datetime) -> FileTrouble | None:
    """Reports appointments that the accepted file already has no place for."""
    lines = [f"clinic {clinic.stem}: {line}" for line in orphaned(connection, clinic, now)]
    return FileTrouble("orphans", "\n".join(lines), "orphans") if lines else None


def _store(connection: Connection, verdict: Verdict, now: datetime) -> None:
    record = verdict.record
    if verdict.is_new_version:
        store_version(connection, record, Version(record.version, now, BY_FILE, "file", None, bool(verdict.overruled)))
    elif record != verdict.stored:
        write_record(connection, record)


def _review_edit(
    connection: Connection, file: ClinicFile, stored: ClinicRecord, now: datetime, merge: Merge
) -> Verdict:
    if not file.clinic:
        return _keep(file, stored, _refusal(file, file.error))
    if file.source == stored.file.source:
        return _keep(file, stored, None)
    merged, overruled = merge(stored, file)
    if not merged.clinic:
        return _keep(file, stored, _refusal(file, merged.error))
    accepted = AcceptedFile.of(file.source, file.clinic)
    record = replace(stored, stems=_stems(file, stored), file=accepted, missing_since=None)
    if merged.source == stored.source:
        return Verdict(record, stored, file)
    record = record.succeeded_by(merged.source, merged.clinic, follow(stored.ids, merged.clinic))
    lock_id(connection, stored.id)  # nothing is booked between this look and the commit
    if lines := orphaned(connection, record.identify(merged.clinic), now, before=stored.ids):
        return _keep(file, stored, _refusal(file, "\n".join(f"{file.path}: {line}" for line in lines)))
    return Verdict(record, stored, file, overruled=overruled)


def _keep(file: ClinicFile, stored: ClinicRecord, trouble: FileTrouble | None) -> Verdict:
    return Verdict(replace(stored, stems=_stems(file, stored), missing_since=None), stored, file, trouble)


def _stems(file: ClinicFile, stored: ClinicRecord) -> tuple[str, ...]:
    return tuple(dict.fromkeys([file.path.stem, *stored.stems]))


def _refusal(file: ClinicFile, text: str) -> FileTrouble:
    return FileTrouble("refused", text, f"refused {file.path.name} {sha256(file.source.encode()).hexdigest()}")


def _channel_refusals(verdicts: Sequence[Verdict]) -> dict[int, FileTrouble]:
    """By place in the list. A channel stays with the clinic that is answering it."""
    channels = [contact_key(verdict.record.channel) for verdict in verdicts]
    refusals = {}
    for place, verdict in enumerate(verdicts):
        file, stored = verdict.file, verdict.stored
        if stored and stored.channel == verdict.record.channel and not stored.missing_since:
            continue
        others = (verdicts[other].file for other, each in enumerate(channels) if each == channels[place])
        if file and (rival := next((other for other in others if other is not file), None)):
            text = f"{file.path}: channel: {rival.path.name} has the same channel; each clinic needs its own"
            refusals[place] = _refusal(file, text)
    return refusals


def _without_file(stored: ClinicRecord, others: Sequence[Verdict], now: datetime) -> Verdict:
    since = stored.missing_since or now
    record = replace(stored, missing_since=since)
    if any(each.served and contact_key(each.record.channel) == contact_key(record.channel) for each in others):
        outlook, served = "Another clinic answers its channel.", False
    else:
        outlook = f"Its messages are kept for {GRACE.days} days, and are answered once the file is back."
        served = not record.has_expired(now)
    trouble = FileTrouble("missing", f"The file of the clinic {record.stems[0]} is gone. {outlook}", "missing")
    return Verdict(record, stored, None, trouble, served)
