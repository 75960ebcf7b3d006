"""Sends an outbox row if it is still true, and retries until its outcome is known."""

from conversation.delivery._deliver import carry_out, claim, deliver

__all__ = ["carry_out", "claim", "deliver"]
