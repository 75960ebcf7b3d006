"""Turns a voice note into the patient's words, or says why it could not."""

from conversation.voice._transcribers import LocalWhisper, NotHeard, RemoteTranscriber
from conversation.voice._transcript import Hearing, spoken_words

__all__ = ["Hearing", "LocalWhisper", "NotHeard", "RemoteTranscriber", "spoken_words"]
