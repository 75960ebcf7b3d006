"""Gives a new clinic its ids. A database from before the table of clinics may already hold its appointments."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime

from sqlalchemy import Connection, select

from scheduling.agenda._rows import ROW
from scheduling.clinic._clinic import Clinic
from scheduling.clinic._ids import ID_KINDS, IdEntry, IdMap, Ids
from scheduling.registry._matching import ClinicFile
from scheduling.registry._orphans import upcoming_rows
from scheduling.registry._records import ClinicRecord
from scheduling.registry._renames import follow, fresh_id
from spelling import fold_name
from storage import appointments, conversations, users


def adopt(
    connection: Connection, files: Sequence[ClinicFile], records: Sequence[ClinicRecord], now: datetime
) -> tuple[dict[ClinicFile, ClinicRecord], list[str]]:
    """A record for each valid file, and a line for each unknown clinic that has upcoming appointments and no file."""
    valid = {file: file.clinic for file in files if file.clinic}
    if not valid:
        return {}, []
    recorded, stems = {record.id for record in records}, {file.path.stem for file in files}
    unrecorded = _clinics_with_data(connection) - recorded
    strays = sorted(id for id in unrecorded - stems if len(files) == 1 or upcoming_rows(connection, id, now))
    ids: dict[ClinicFile, str] = {}
    for file in valid:
        used = recorded | unrecorded | stems | set(ids.values())
        ids[file] = fresh_id(file.path.stem, used) if file.path.stem in recorded else file.path.stem
    if not records and len(strays) == 1:  # its file may have been renamed before this first look
        heirs = [f for f in valid if ids[f] not in unrecorded and _has_a_doctor_of(connection, strays[0], valid[f])]
        if len(heirs) == 1:
            ids[heirs[0]] = strays.pop()
    added = {}
    for file, clinic in valid.items():
        known = follow(_ids_in_use(connection, ids[file], clinic), clinic)
        added[file] = ClinicRecord.of(ids[file], (file.path.stem,), file.source, clinic, known)
    return added, [
        f"The database has upcoming appointments of a clinic {id}, but there is no file {id}.yaml."
        for id in strays
        if upcoming_rows(connection, id, now)
    ]


def _clinics_with_data(connection: Connection) -> set[str]:
    queries = [select(table.c.clinic_id).distinct() for table in (appointments, conversations, users)]
    return {id for query in queries for id in connection.scalars(query) if id}


def _ids_in_use(connection: Connection, clinic_id: str, clinic: Clinic) -> Ids:
    """Every name in its appointments, as its own id."""
    columns = ROW[("remote", *ID_KINDS)]
    rows = connection.execute(select(*columns).where(ROW.clinic_id == clinic_id).distinct()).all()
    rooms: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for row in rows:
        if row.room:
            rooms[row.unit][row.room].update(filter(None, [row.procedure]))
    units: dict[str, Iterable[str]] = {row.unit: () for row in rows if row.unit}
    if any(not (row.unit or row.remote) and (row.room or row.procedure) for row in rows):
        units[""] = [fold_name(clinic.address)]  # where the clinic was before it had units
    return Ids(
        doctor=_listing({row.doctor: () for row in rows if row.doctor}),
        procedure=_listing({row.procedure: () for row in rows if row.procedure}),
        insurance=_listing({row.insurance: () for row in rows if row.insurance}),
        unit=_listing(units),
        rooms={unit: _listing(its_rooms) for unit, its_rooms in rooms.items()},
    )


def _has_a_doctor_of(connection: Connection, clinic_id: str, clinic: Clinic) -> bool:
    names = [name for doctor in clinic.doctors for name in (doctor.name, *doctor.aliases)]
    query = select(ROW.id).where(ROW.clinic_id == clinic_id, ROW.doctor.in_(names))
    return connection.execute(query.limit(1)).first() is not None


def _listing(traits: Mapping[str, Iterable[str]]) -> IdMap:
    return IdMap(tuple(IdEntry(name, (name,), traits=tuple(sorted(traits[name]))) for name in sorted(traits)))
