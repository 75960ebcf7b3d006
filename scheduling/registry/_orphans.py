"""Upcoming appointments that a version of a clinic file has no place for."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from datetime import datetime
from typing import Any, Literal, NamedTuple

from sqlalchemy import ColumnElement, Connection, Row, select

from scheduling.agenda._rows import LONGEST_ROW, ROW
from scheduling.availability._calendar import Status
from scheduling.clinic._clinic import Clinic
from scheduling.clinic._ids import ID_KINDS, IdKind, Ids

_COLUMNS = ROW[("id", "starts_at", "busy_until", "remote", *ID_KINDS)]
_MOST_NAMED = 10
_RENAMED = "If it was renamed, keep the old name in `aliases`."
_ADVICE = {
    "doctor": f"{_RENAMED} Otherwise keep the entry with no `hours`",
    "procedure": f"{_RENAMED} Otherwise keep the entry with `staff_only: true`",
    "insurance": f"{_RENAMED} Otherwise keep the entry",
    "unit": "If it was renamed, keep its address, or the old name in `aliases`. Otherwise keep it with no shifts",
    "room": "To rename a room, change nothing else about which exams use it. Otherwise keep it in the file",
}


class Orphan(NamedTuple):
    row_id: int
    kind: IdKind
    cause: Literal["removed", "merged"]
    """Its doctor, room or the like is not in the file, or was merged with another that is taken at that time."""


def find_orphans(connection: Connection, clinic: Clinic, now: datetime, before: Ids | None = None) -> set[Orphan]:
    """Appointments that had no place under the ids `before` either are left out."""
    if not _can_orphan(clinic.ids):
        return set()
    rows = upcoming_rows(connection, clinic.id, now)
    known = _find(rows, before, clinic) if before else set()
    return _find(rows, clinic.ids, clinic) - known


def orphaned(connection: Connection, clinic: Clinic, now: datetime, *, before: Ids | None = None) -> list[str]:
    """A line for each doctor, room or the like. It gives ids and times, and nothing of a patient."""
    orphans = find_orphans(connection, clinic, now, before)
    return _describe(orphans, upcoming_rows(connection, clinic.id, now), clinic) if orphans else []


def is_upcoming(clinic_id: str, now: datetime) -> list[ColumnElement[bool]]:
    """The appointments and blocks still to come. Without her blocks, a doctor could be booked on holiday."""
    ahead = (ROW.starts_at >= now - LONGEST_ROW, ROW.ends_at > now)
    standing = ROW.status.in_([Status.BOOKED.value, Status.CONFIRMED.value])
    return [ROW.clinic_id == clinic_id, ROW.kind != "hold", standing, *ahead]


def upcoming_rows(connection: Connection, clinic_id: str, now: datetime) -> Sequence[Row[Any]]:
    query = select(*_COLUMNS).where(*is_upcoming(clinic_id, now))
    return connection.execute(query.order_by(ROW.starts_at, ROW.id)).all()


def _can_orphan(ids: Ids) -> bool:
    maps = (ids.doctor, ids.procedure, ids.insurance, ids.unit, *ids.rooms.values())
    return any(entry.removed or len(entry.ids) > 1 for each in maps for entry in each.entries)


def _find(rows: Sequence[Row[Any]], ids: Ids, clinic: Clinic) -> set[Orphan]:
    roomless = {procedure.name for procedure in clinic.procedures if not procedure.rooms}
    orphans = set(_clashes(rows, ids))
    for row in rows:
        unneeded = {
            "unit": row.remote or not (row.room or row.procedure),  # a doctor's block holds in every unit
            "room": row.remote or ids.procedure.name_of(row.procedure) in roomless,
        }
        lost = [kind for kind in ID_KINDS if ids.of(kind, row.unit).is_removed(getattr(row, kind))]
        orphans.update(Orphan(row.id, kind, "removed") for kind in lost if not unneeded.get(kind))
    return orphans


def _describe(orphans: Collection[Orphan], rows: Sequence[Row[Any]], clinic: Clinic) -> list[str]:
    by_id = {row.id: row for row in rows}
    groups: dict[tuple[IdKind, str, str], list[Row[Any]]] = defaultdict(list)
    for row_id, kind, cause in sorted(orphans, key=lambda each: (by_id[each.row_id].starts_at, each)):
        groups[kind, cause, getattr(clinic.ids.names(by_id[row_id]), kind)].append(by_id[row_id])
    lines = []
    for (kind, why, name), hers in groups.items():
        listed = _listed(hers, clinic)
        if why == "merged":
            lines.append(f"the {kind} {name!r} would have these at the same time: {listed}. Move one of them first.")
        elif name:
            advice = f"{_ADVICE[kind]}, or move or cancel these first."
            lines.append(f"the {kind} {name!r} is not in the file, but still has {listed}. {advice}")
        else:
            advice = "Give one unit exactly the `address` that the clinic had, or move or cancel these first."
            lines.append(f"no unit has the clinic's address, at which there are still {listed}. {advice}")
    return lines


def _clashes(rows: Sequence[Row[Any]], ids: Ids) -> Iterator[Orphan]:
    """Finds overlaps that merging two doctors or rooms would cause. The database prevents all others."""
    running: dict[tuple[IdKind, str, str], list[Row[Any]]] = defaultdict(list)
    for row in rows:
        names = ids.names(row)
        holders: list[tuple[IdKind, str, str]] = [("doctor", names.doctor, ""), ("room", names.room, names.unit)]
        for holder in holders:
            kind, name, _ = holder
            if not name or ids.of(kind, row.unit).is_removed(getattr(row, kind)):
                continue
            running[holder] = [earlier for earlier in running[holder] if row.starts_at < earlier.busy_until]
            for earlier in running[holder]:
                if _stored_as(earlier, kind) != _stored_as(row, kind):  # or they share a class, or an arrival period
                    yield from (Orphan(each.id, kind, "merged") for each in (earlier, row))
            running[holder].append(row)


def _stored_as(row: Row[Any], kind: IdKind) -> tuple[str, ...]:
    return (row.doctor,) if kind == "doctor" else (row.unit, row.room)


def _listed(rows: Sequence[Row[Any]], clinic: Clinic) -> str:
    def name(row: Row[Any]) -> str:
        start = row.starts_at.astimezone(clinic.zone)
        return f"{'appointment' if row.procedure else 'block'} {row.id} ({start:%d/%m/%Y %H:%M})"

    others = f" and {len(rows) - _MOST_NAMED} more" if len(rows) > _MOST_NAMED else ""
    return ", ".join(map(name, rows[:_MOST_NAMED])) + others
