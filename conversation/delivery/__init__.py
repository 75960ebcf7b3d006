"""Sends an outbox row if it is still true, and retries until its outcome is known."""

from conversation.delivery._deliver import deliver

__all__ = ["deliver"]
