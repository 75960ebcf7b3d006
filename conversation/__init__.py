"""The way of a message: stored, debounced, answered in a turn, and delivered through the outbox."""

from conversation._attempt import DropReason
from conversation._chats import Owner, conversation_id
from conversation._operations import (
    dropped_deliveries,
    failed_deliveries,
    measure_backlog,
    pause_clinic,
    pause_conversation,
    resume_clinic,
    resume_conversation,
    retry_deliveries,
)
from conversation._services import Job, Services, Tenant
from conversation._smtp import Smtp

__all__ = [
    "DropReason",
    "Job",
    "Owner",
    "Services",
    "Smtp",
    "Tenant",
    "conversation_id",
    "dropped_deliveries",
    "failed_deliveries",
    "measure_backlog",
    "pause_clinic",
    "pause_conversation",
    "resume_clinic",
    "resume_conversation",
    "retry_deliveries",
]
