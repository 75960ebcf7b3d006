"""Turns a voice note into the patient's words, or says why it could not."""

from conversation.voice._hearing import Hearing
from conversation.voice._inventions import spoken_words
from conversation.voice._transcribers import LocalWhisper, NotHeard, RemoteTranscriber, Transcriber

__all__ = ["Hearing", "LocalWhisper", "NotHeard", "RemoteTranscriber", "Transcriber", "spoken_words"]
