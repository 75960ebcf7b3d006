"""The way of a message: stored, debounced, answered in a turn, and delivered through the outbox."""

from conversation._attempt import DropReason
from conversation._chats import Owner, conversation_id
from conversation._services import Job, Services, Tenant
from conversation._smtp import Smtp

__all__ = ["DropReason", "Job", "Owner", "Services", "Smtp", "Tenant", "conversation_id"]
