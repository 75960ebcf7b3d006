"""Finding or creating a patient in Feegow.

Anyone can type a CPF, and Feegow answers a known one with its owner's record. So a record is used only if its birth
date is the one that the patient gave.
"""

import re

from scheduling.availability._calendar import CalendarError, Patient
from scheduling.calendars._feegow._api import FeegowApi, FeegowRefusal, all_pages, read_day
from scheduling.calendars._remote import Rejected, Uncertain, reading
from spelling import fold_name

_MAX_RECORDS = 60
_MISMATCH = (
    "Já existe no Feegow um cadastro com este CPF, mas a data de nascimento não confere com a informada. "
    "Confirme os dados antes de marcar."
)


async def find_patient(api: FeegowApi, patient: Patient) -> int | None:
    return await _hers(api, patient, await _listed(api, patient))


async def find_or_create_patient(api: FeegowApi, patient: Patient, phone: str) -> int:
    records = await _listed(api, patient) or [await _create(api, patient, phone)]
    if (record := await _hers(api, patient, records)) is None:
        raise Rejected("Feegow has this CPF with another birth date", _MISMATCH)
    return record


def local_phone(phone: str) -> str | None:
    """Digits, without the country. A contact may have a foreign number, or only an opaque id."""
    return phone[3:] if re.fullmatch(r"\+55\d{10,11}", phone) else None


async def _listed(api: FeegowApi, patient: Patient) -> list[int]:
    if not patient.cpf:  # without a filter, the list holds every patient
        raise CalendarError("Feegow needs the patient's CPF")
    rows = await all_pages(
        lambda skip, size: api.get("/patient/list", cpf=patient.cpf, offset=skip, limit=size), "patient_id"
    )
    if len(rows) > _MAX_RECORDS:
        raise CalendarError("Feegow did not filter its patients by CPF")
    return [int(row["patient_id"]) for row in rows]


async def _create(api: FeegowApi, patient: Patient, phone: str) -> int:
    try:
        return await api.create(
            "/patient/create",
            "paciente_id",
            nome_completo=patient.name,
            nome_paciente=patient.name,  # some licences want the name twice
            cpf=patient.cpf,
            data_nascimento=patient.birth_date and patient.birth_date.isoformat(),
            celular=local_phone(phone),
        )
    except FeegowRefusal as refusal:
        raise Rejected(str(refusal), f"O Feegow recusou o cadastro: {refusal.text}") from None
    except Uncertain as error:  # of the record; the appointment has not been sent
        raise Rejected(str(error), "O Feegow não respondeu ao cadastro, que pode ter sido criado.") from None


async def _hers(api: FeegowApi, patient: Patient, records: list[int]) -> int | None:
    for record in records:
        content = await api.get("/patient/search", paciente_id=record)
        with reading("Feegow's patient"):
            (found,) = content if isinstance(content, list) else [content]
            cpf = re.sub(r"\D", "", str((found.get("documentos") or {}).get("cpf") or ""))
            born = found.get("nascimento")
            # Where there is no date to compare, the whole name must do.
            same = read_day(born) == patient.birth_date if born else fold_name(found["nome"]) == fold_name(patient.name)
        if same and cpf in ("", patient.cpf):
            return record
    return None
