"""The names by which the staff know a contact, and each other."""

from typing import Any

from sqlalchemy import ColumnElement, case, func, select

from conversation import Owner
from storage import appointments, conversations, users

_TALK, _EXAM = conversations.c, appointments.c


def booked_name(clinic_id: Any, contact_key: Any) -> ColumnElement[Any]:
    """The patient of this phone's latest appointment, or an empty text."""
    hers = (_EXAM.clinic_id == clinic_id, _EXAM.contact_key == contact_key, _EXAM.contact_key != "")
    latest = select(_EXAM.patient_name).where(*hers, _EXAM.kind == "exam").order_by(_EXAM.starts_at.desc()).limit(1)
    return func.coalesce(latest.correlate_except(appointments).scalar_subquery(), "")


BOOKED_NAME = booked_name(_TALK.clinic_id, _TALK.contact_key).label("patient_name")

_TAKER = select(users.c.name).where(users.c.login == _TALK.taken_by).correlate_except(users).scalar_subquery()
TAKER_NAME = case((_TALK.owner == Owner.ATTENDANT.value, func.coalesce(_TAKER, _TALK.taken_by)), else_="").label(
    "taker"
)
"""Who has a conversation. Empty when she took it by writing in WTS, which does not say who she is."""
