"""The way of a message: stored, debounced, answered in a turn, and delivered through the outbox."""

from conversation._alerts import alert
from conversation._chores import do_chores
from conversation._health import alert_cannot_store, can_store
from conversation._intake import receive_completion, receive_message
from conversation._jobs import current_job, pending_jobs, run_job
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
from conversation._outbox import Delivery
from conversation._owner import Owner
from conversation._parcel import Why as DropReason
from conversation._queue import Queue
from conversation._rows import conversation_id
from conversation._services import Job, Services, Tenant
from conversation._smtp import Smtp
from conversation.notices import Change, tell_of_change

__all__ = [
    "Change",
    "Delivery",
    "DropReason",
    "Job",
    "Owner",
    "Queue",
    "Services",
    "Smtp",
    "Tenant",
    "alert",
    "alert_cannot_store",
    "can_store",
    "conversation_id",
    "current_job",
    "do_chores",
    "dropped_deliveries",
    "failed_deliveries",
    "measure_backlog",
    "pause_clinic",
    "pause_conversation",
    "pending_jobs",
    "receive_completion",
    "receive_message",
    "resume_clinic",
    "resume_conversation",
    "retry_deliveries",
    "run_job",
    "tell_of_change",
]
