"""Deletes what is older than the clinic file allows, a batch at a time."""

from collections.abc import Callable, Iterator
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import Connection, Select, exists, select

from conversation._services import Services
from conversation.privacy._tables import delete_rows
from scheduling import Clinic
from storage import appointments, conversations, function_calls, inbox, notices, outbox, waitlist

_BATCH = 100
"""Small enough that a webhook never waits long for the writer."""
_UNCLAIMED = timedelta(days=30)
"""For conversations that no clinic file speaks for: groups, other numbers of the account, unknown channels."""

_Rule = tuple[Select[Any], Callable[[Connection, list[Any]], object]]
"""The keys of what has expired, and how it is deleted."""


async def apply_retention(services: Services) -> None:
    """Takes the writer only when there is something to delete."""
    now = services.clock()
    rules = [_conversations(None, now - _UNCLAIMED)]
    rules += [rule for tenant in services.tenants.values() for rule in _rules(tenant.clinic, now)]
    for due in await services.database.read(_with_work, rules):
        await services.database.write(_apply, due)


def _with_work(connection: Connection, rules: list[_Rule]) -> list[_Rule]:
    return [(expired, delete) for expired, delete in rules if connection.scalar(expired.limit(1))]


def _apply(connection: Connection, rule: _Rule) -> None:
    expired, delete = rule
    # What is locked is in use, or another worker is deleting it.
    delete(connection, list(connection.scalars(expired.limit(_BATCH).with_for_update(skip_locked=True))))


def _rules(clinic: Clinic, now: datetime) -> Iterator[_Rule]:
    if days := clinic.retention.conversation_days:
        for rule in (_conversations, _closed_entries, _loose_messages, _loose_calls):
            yield rule(clinic.id, now - timedelta(days))
    if days := clinic.retention.appointment_days:
        yield _appointments(clinic.id, now - timedelta(days))


def _conversations(clinic: str | None, limit: datetime) -> _Rule:
    chat = conversations.c
    ours = chat.clinic_id == clinic
    quiet = (ours & (chat.last_inbound_at < limit)) | (ours & chat.last_inbound_at.is_(None))
    heard = exists().where(inbox.c.conversation_id == chat.id, inbox.c.received_at >= limit)
    recent = (outbox.c.created_at >= limit) | outbox.c.due_at.is_not(None)
    told = exists().where(outbox.c.conversation_id == chat.id, recent)
    answered = chat.due_at.is_(None).is_(True)  # a plain IS NULL has SQLite walk that index, which is every row
    expired = select(chat.id).where(quiet, chat.created_at < limit, answered, ~heard, ~told)
    return expired, lambda connection, keys: delete_rows(connection, chats=keys)


def _closed_entries(clinic: str, limit: datetime) -> _Rule:
    expired = select(waitlist.c.id).where(waitlist.c.clinic_id == clinic, waitlist.c.closed_at < limit)
    return expired, lambda connection, keys: delete_rows(connection, entries=keys)


def _loose_messages(clinic: str, limit: datetime) -> _Rule:
    """Reminders, news and alerts. A reminder is counted from its visit, or it would be sent again."""
    row = outbox.c
    needed = exists().where(notices.c.outbox_id == row.id, notices.c.starts_at >= limit)
    needed_sms = exists().where(notices.c.sms_id == row.id, notices.c.starts_at >= limit)
    expired = select(row.id).where(row.conversation_id.is_(None), row.clinic_id == clinic, row.created_at < limit)
    expired = expired.where(row.due_at.is_(None), ~needed, ~needed_sms)
    return expired, lambda connection, keys: connection.execute(outbox.delete().where(row.id.in_(keys)))


def _loose_calls(clinic: str, limit: datetime) -> _Rule:
    call = function_calls.c
    needed = exists().where(conversations.c.id == call.conversation_id)
    expired = select(call.key).where(call.clinic_id == clinic, call.created_at < limit, ~needed)
    return expired, lambda connection, keys: delete_rows(connection, calls=keys)


def _appointments(clinic: str, limit: datetime) -> _Rule:
    exam = appointments.c
    expired = select(exam.id).where(exam.clinic_id == clinic, exam.starts_at < limit, exam.ends_at < limit)
    return expired, lambda connection, keys: delete_rows(connection, exams=keys)
