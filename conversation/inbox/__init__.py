"""Stores what a channel reports, and makes a turn due."""

from conversation.inbox._intake import receive_completion, receive_message

__all__ = ["receive_completion", "receive_message"]
