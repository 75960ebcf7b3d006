"""Turns a voice note into the patient's words, or says why it could not."""

from conversation.voice._transcribers import LocalWhisper, NotHeard, RemoteTranscriber, Transcriber
from conversation.voice._transcript import spoken_words, transcribe, vocabulary

__all__ = ["LocalWhisper", "NotHeard", "RemoteTranscriber", "Transcriber", "spoken_words", "transcribe", "vocabulary"]
