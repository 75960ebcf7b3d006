"""Gathers the caller's speech and keys into whole utterances.

LiveKit's own turn detection ends a turn with the words transcribed so far, although later speech may still be with the
transcriber. It would hand over the "Sim." of "Sim. Mas espera".
"""

import asyncio
import logging
import re
from collections.abc import AsyncIterable, Callable
from dataclasses import dataclass

from livekit import rtc
from livekit.agents import APIError, vad

from calls._pauses import is_aside, pause_after
from calls._service import LONGEST_TEXT, Answer, Utterance
from calls._speech import Speech, describe
from conversation.voice import spoken_words

logger = logging.getLogger(__name__)

# In seconds.
_SHORTEST_WORD = 0.3
_SHORTEST_INTERRUPTION = 0.5
_PAUSE_AFTER_A_KEY = 3.0
_LONGEST_TRANSCRIPTION = 15.0
_STOP_AMONG_DIGITS = re.compile(r"(?<=\d)[.…]+ (?=\d)")


@dataclass
class _Phrase:
    """Speech between two pauses."""

    replies_heard: int
    seconds: float
    ended: float
    transcription: asyncio.Task[str | None]
    """None when the transcriber failed."""

    @property
    def is_pending(self) -> bool:
        return not self.transcription.done()

    @property
    def failed(self) -> bool:
        return not self.is_pending and (self.transcription.cancelled() or self.transcription.result() is None)

    @property
    def words(self) -> str:
        return "" if self.is_pending or self.failed else self.transcription.result() or ""

    @property
    def is_noise(self) -> bool:
        return not (self.is_pending or self.failed or self.words) and self.seconds < _SHORTEST_WORD


class Listener:
    """Calls `on_change` whenever one of its answers may have changed, which is about 30 times a second."""

    def __init__(self, speech: Speech, on_change: Callable[[], None]) -> None:
        self.now = 0.0
        """Seconds of the caller's audio so far. Every pause is measured by it, so a busy machine shortens none."""
        self._speech = speech
        self._on_change = on_change
        self._reply = Answer(say="", then="listen")
        self._replies = 0
        self._replies_heard = 0
        self._speaking_since: float | None = None
        self._heard_before_speaking = 0
        self._phrases: list[_Phrase] = []
        self._keys = ""
        self._keyed_at = 0.0
        self._heard_before_keying = 0

    async def listen(self, audio: AsyncIterable[rtc.AudioFrame]) -> None:
        stream = self._speech.detector.stream()

        async def feed() -> None:
            async for frame in audio:
                stream.push_frame(frame)
            stream.end_input()

        feeding = asyncio.create_task(feed())
        try:
            async for event in stream:
                self._follow(event)
                self._on_change()
        finally:
            feeding.cancel()
            for phrase in self._phrases:
                phrase.transcription.cancel()
            await stream.aclose()

    def press(self, key: str) -> None:
        """A "#" ends the number, and a "*" starts it again."""
        if key == "*":
            self._keys = self._keys.rstrip("0123456789")
        elif key.isdigit() or (key == "#" and self._keys[-1:].isdigit()):
            if not self._keys:
                self._heard_before_keying = self._replies_heard
            self._keys += key
        self._keyed_at = self.now
        self._on_change()

    def expect_reply(self) -> None:
        """Whatever she begins to say from now until `reply_was_heard` is no answer to that reply."""
        self._replies += 1

    def reply_was_heard(self, reply: Answer) -> None:
        self._reply = reply
        self._replies_heard = self._replies

    @property
    def is_speaking(self) -> bool:
        return self._speaking_since is not None

    @property
    def is_quiet(self) -> bool:
        return not (self.is_speaking or self._phrases or self._keys)

    @property
    def may_be_interrupting(self) -> bool:
        speaking = 0 if self._speaking_since is None else self.now - self._speaking_since
        return max([speaking, *(phrase.seconds for phrase in self._phrases)]) >= _SHORTEST_INTERRUPTION

    def has_interrupted(self) -> bool:
        """Asked while a reply plays or waits to. It forgets a cough or an "aham"."""
        if self._keys or any(phrase.failed or not is_aside(phrase.words) for phrase in self._phrases):
            return True
        self._phrases = [phrase for phrase in self._phrases if phrase.is_pending]
        return False

    def take(self) -> Utterance | None:
        """The next utterance, once she has finished it. Its text is empty if she spoke and no word was made out."""
        self._phrases = [phrase for phrase in self._phrases if not phrase.is_noise]
        if self._phrases:
            return self._take_speech()
        digits, ended, rest = self._keys.partition("#")
        if ended or (digits and self.now - self._keyed_at >= _PAUSE_AFTER_A_KEY):
            self._keys = rest
            return Utterance(digits, keyed=True, heard=self._heard_before_keying == self._replies)
        return None

    async def last_words(self) -> str:
        """What she had said, and nobody had taken, when she hung up."""
        if self._phrases:
            await asyncio.wait([phrase.transcription for phrase in self._phrases], timeout=_LONGEST_TRANSCRIPTION)
        return self._words()

    def _take_speech(self) -> Utterance | None:
        phrases = self._phrases
        if self.is_speaking or any(phrase.is_pending for phrase in phrases):
            return None
        words = self._words()
        if self.now - phrases[-1].ended < pause_after(words, self._reply):
            return None
        self._phrases = []
        heard = phrases[0].replies_heard == self._replies and all(phrase.words for phrase in phrases)
        return Utterance(words, keyed=False, heard=heard)

    def _words(self) -> str:
        """A transcriber ends each phrase with a full stop, even in the middle of a number."""
        joined = " ".join(phrase.words for phrase in self._phrases if phrase.words)
        return _STOP_AMONG_DIGITS.sub(" ", joined)[:LONGEST_TEXT]

    def _follow(self, event: vad.VADEvent) -> None:
        self.now = event.timestamp
        if event.type == vad.VADEventType.START_OF_SPEECH:
            self._speaking_since = self.now - event.speech_duration
            self._heard_before_speaking = self._replies_heard
        elif event.type == vad.VADEventType.END_OF_SPEECH:
            self._speaking_since = None
            transcription = asyncio.create_task(self._transcribe(event.frames))
            transcription.add_done_callback(lambda _: self._on_change())
            ended = self.now - event.silence_duration
            self._phrases.append(_Phrase(self._heard_before_speaking, event.speech_duration, ended, transcription))
        for phrase in self._phrases:
            if self.now - phrase.ended > _LONGEST_TRANSCRIPTION and phrase.transcription.cancel():
                logger.error("The transcriber took more than %d seconds", _LONGEST_TRANSCRIPTION)

    async def _transcribe(self, frames: list[rtc.AudioFrame]) -> str | None:
        try:
            return spoken_words(await self._speech.transcribe(frames))
        except APIError as error:
            logger.error("The transcriber failed (%s)", describe(error))
            return None
