"""Runs turns, deliveries and the periodic work, each at its time."""

from conversation.jobs._jobs import current_job, pending_jobs, run_job
from conversation.jobs._periodic import alert_cannot_store, can_store, do_periodic_work
from conversation.jobs._queue import Queue

__all__ = ["Queue", "alert_cannot_store", "can_store", "current_job", "do_periodic_work", "pending_jobs", "run_job"]
