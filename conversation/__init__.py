"""The way of a message: stored, debounced, answered in a turn, and delivered through the outbox."""

from conversation._attempt import DropReason
from conversation._chats import IS_CHAT, CallState, Owner, conversation_id
from conversation._services import Job, Services, Tenant
from conversation._smtp import Smtp

__all__ = ["IS_CHAT", "CallState", "DropReason", "Job", "Owner", "Services", "Smtp", "Tenant", "conversation_id"]
