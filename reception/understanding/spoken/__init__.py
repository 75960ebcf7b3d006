"""What only a caller says. All else of an utterance is read as a message is."""

from reception.understanding.spoken._reader import ends_the_call, read

__all__ = ["ends_the_call", "read"]
