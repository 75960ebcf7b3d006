"""Converts between the waitlist's rows, which hold ids, and entries and visits, which hold today's names."""

from dataclasses import asdict, replace
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import Row

from reception import WaitlistEntry, renamed_visit
from scheduling import Clinic, Patient, Visit
from spelling import fold_name
from storage import waitlist, waitlist_offers

ENTRY, OFFER = waitlist.c, waitlist_offers.c
IS_OPEN = ENTRY.closed_at.is_(None)
_VISIT = TypeAdapter(Visit)


def entry_columns(clinic: Clinic, entry: WaitlistEntry) -> dict[str, Any]:
    patient, elsewhere = asdict(entry.patient), {"id", "patient", "expires_at", "offer"}
    wanted = _translated(clinic, entry, to_ids=True).model_dump(mode="json", exclude=elsewhere)
    return {"patient_name": patient.pop("name"), **patient, "wanted": wanted}


def entry_of(clinic: Clinic, row: Row[Any]) -> WaitlistEntry:
    expires_at = row.expires_at.astimezone(clinic.zone)
    patient = Patient(row.patient_name, row.cpf, row.birth_date, row.guardian, row.cpf_is_guardians)
    entry = WaitlistEntry.model_validate(row.wanted | {"id": row.id, "patient": patient, "expires_at": expires_at})
    return _translated(clinic, entry, to_ids=False)


def _translated(clinic: Clinic, entry: WaitlistEntry, *, to_ids: bool) -> WaitlistEntry:
    ids, request = clinic.ids, entry.request
    exam, insurer, doctor, unit = (
        each.id_of if to_ids else each.name_of for each in (ids.procedure, ids.insurance, ids.doctor, ids.unit)
    )
    request = replace(
        request,
        procedures=tuple(dict.fromkeys(map(exam, request.procedures))),
        insurance=insurer(request.insurance),
        doctor=request.doctor and doctor(request.doctor),
        birth_date=entry.patient.birth_date or request.birth_date,
        ignoring=(),
    )
    return entry.model_copy(update={"request": request, "unit": entry.unit and unit(entry.unit)})


def visit_column(visit: Visit) -> Any:
    return _VISIT.dump_python(visit, mode="json")


def visit_of(clinic: Clinic, offer: Row[Any]) -> Visit:
    """An offer is short-lived, so it keeps names, as a dialogue does."""
    return renamed_visit(clinic, _VISIT.validate_python(offer.visit))


def is_same_patient(one: Patient, other: Patient) -> bool:
    """Of two on one phone. The staff may leave the CPF out, and the name then tells."""
    return one.is_same(other) if one.cpf and other.cpf else fold_name(one.name) == fold_name(other.name)
