"""Words a notice, as text and as a template, and puts it in the outbox and on record."""

import uuid
from collections.abc import Sequence
from datetime import datetime
from typing import Any, Literal

from sqlalchemy import Connection

import prompts
from conversation._services import Job
from conversation.outbox import OutboxWriter
from language.facts import write_list, write_start, write_time, write_weekday
from scheduling import Appointment, Clinic, Status, Template, TemplateFact
from storage import insert_new, notices

Change = Literal["booked", "moved", "cancelled"]
_CHANGES = {"booked": "marcado", "moved": "remarcado", "cancelled": "cancelado"}


def tell_of_change(
    connection: Connection, clinic: Clinic, appointments: Sequence[Appointment], change: Change, now: datetime
) -> list[Job]:
    """Tells the patient what the staff did to these exams of one visit. No jobs means that she has no phone."""
    return queue_notice(connection, clinic, appointments, change, uuid.uuid4().hex, now)


def queue_notice(
    connection: Connection, clinic: Clinic, visit: Sequence[Appointment], kind: str, key: str, now: datetime
) -> list[Job]:
    first = visit[0]
    record = {"key": key, "kind": kind, "clinic_id": clinic.id, "created_at": now, "contact_key": first.contact_key}
    subject = {"appointment_id": first.id, "visit_id": first.visit_id, "starts_at": first.start}
    if not first.phone or not insert_new(connection, notices, record | subject):
        return []
    payload = {
        "about": kind,
        "appointment": first.id,
        "exams": [[exam.id, exam.start.isoformat()] for exam in visit],
        "start": first.start.isoformat(),
        "phone": first.phone,
        "contact_key": first.contact_key,
        **words_of(clinic, visit, kind),
    }
    writer = OutboxWriter(connection, clinic.id, None, now)
    connection.execute(notices.update().where(notices.c.key == key).values(outbox_id=writer.put("notice", payload)))
    return writer.jobs


def words_of(clinic: Clinic, visit: Sequence[Appointment], kind: str) -> dict[str, Any]:
    template = clinic.reminders.template if kind == "reminder" and clinic.reminders else clinic.change_template
    return {"text": _as_text(clinic, visit, kind), "template": template and _as_template(clinic, visit, kind, template)}


def _as_text(clinic: Clinic, visit: Sequence[Appointment], kind: str) -> str:
    facts = _facts(clinic, visit)
    lines = [prompts.text(clinic, "line_exam", exam=exam.procedure, doctor=exam.doctor) for exam in visit]
    lines.append(prompts.text(clinic, "line_start", start=facts[TemplateFact.WHEN]))
    preparations = []
    if kind != "cancelled":
        lines.append(prompts.text(clinic, "line_address", address=facts[TemplateFact.ADDRESS]))
        preparations = _preparations(clinic, visit)
    paragraphs = [prompts.text(clinic, f"notice_{kind}", name=facts[TemplateFact.FIRST_NAME]), "\n".join(lines)]
    if kind != "reminder":
        closing = "notice_questions"
    else:
        closing = "reminder_confirmed_already" if visit[0].status == Status.CONFIRMED else "reminder_question"
    return "\n\n".join([*paragraphs, *preparations, prompts.text(clinic, closing)])


def _as_template(clinic: Clinic, visit: Sequence[Appointment], kind: str, template: Template) -> dict[str, Any]:
    facts = _facts(clinic, visit) | {TemplateFact.CHANGE: _CHANGES.get(kind, "")}
    # WhatsApp refuses a parameter that is empty or holds a line break.
    parameters = {name: " ".join(facts[fact].split()) or "-" for name, fact in template.parameters.items()}
    return {"id": template.id, "parameters": parameters}


def _facts(clinic: Clinic, visit: Sequence[Appointment]) -> dict[TemplateFact, str]:
    first = visit[0]
    return {
        TemplateFact.FIRST_NAME: first.patient.name.partition(" ")[0],
        TemplateFact.CLINIC: clinic.name,
        TemplateFact.WHEN: write_start(first.start),
        TemplateFact.WEEKDAY: write_weekday(first.start.weekday()),
        TemplateFact.DATE: f"{first.start:%d/%m}",
        TemplateFact.TIME: write_time(first.start),
        TemplateFact.PROCEDURE: write_list(exam.procedure for exam in visit),
        TemplateFact.DOCTOR: write_list(dict.fromkeys(exam.doctor for exam in visit)),
        TemplateFact.ADDRESS: clinic.address_of(first.unit),
        TemplateFact.PREPARATION: " ".join(_preparations(clinic, visit)),
    }


def _preparations(clinic: Clinic, visit: Sequence[Appointment]) -> list[str]:
    # An exam may have left the clinic file since it was booked.
    known = {each.name: each.preparation for each in clinic.procedures if each.preparation}
    exams = [exam.procedure for exam in visit if exam.procedure in known]
    return [prompts.text(clinic, "preparation", exam=exam, preparation=known[exam]) for exam in exams]
