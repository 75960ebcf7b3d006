"""What only a caller says. All else of an utterance is read as a message is."""

from reception.understanding.spoken._reader import amend, read, speaks_of_reminders

__all__ = ["amend", "read", "speaks_of_reminders"]
