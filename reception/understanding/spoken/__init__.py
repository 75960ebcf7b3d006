"""What only a caller says. All else of an utterance is read as a message is."""

from reception.understanding.spoken._reader import amend, read

__all__ = ["amend", "read"]
