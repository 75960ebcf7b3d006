"""The caller's end of a call, as the audio input and output of a real `AgentSession`.

Time on the line is its audio. That stands still while the worker transcribes, asks the service or synthesises, so
nothing sleeps, and a slow machine plays the same call as a fast one.
"""

import asyncio
import json
import time
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass
from io import BytesIO
from uuid import uuid4

import httpx
import numpy
import soundfile
from livekit import rtc
from livekit.agents import DEFAULT_API_CONNECT_OPTIONS, APIStatusError, tts, vad
from livekit.agents.voice import io

from calls import Call, LocalTranscriber, Service, Speech
from conversation.voice import NotHeard
from otimus.testing.stage import CALLS_TOKEN

RATE = 8000
_TICK = 1024
"""Samples that are sent at once."""
_LETTERS_A_SECOND = 20


@dataclass
class Reply:
    text: str
    began: float
    delay: float | None = None
    """Real seconds from a transcript to the first frame, when the line's time stood still between them."""
    seconds: float = 0
    played: float = 0
    is_over: bool = False
    is_cut: bool = False


class Phone:
    """With no `whisper`, speech is a level and its transcript is scripted."""

    def __init__(self, service, *, whisper=None, line=lambda samples: samples):
        self.now = 0.0
        self.replies = []
        self.requests = []
        """The last part of each route that the worker called, with the body."""
        self.transfers = []
        self.transfer_works = True
        self.is_dropped = False
        self.utterances = []
        self.transcribed_at = (None, None)
        self.voice = _Voice()
        self._line = line
        self._work = 0
        self._idle = asyncio.Event()
        self._timers = []
        self._microphone = _Microphone()
        self._script = _Script(self)
        self._whisper = whisper or self._script
        self.speech = Speech(LocalTranscriber(self), self.voice)
        self._detector = self.speech.detector = _Watched(self.speech.detector if whisper else _Level())
        self.transport = _Transport(self, service)

    @asynccontextmanager
    async def dial(self, dialled, caller):
        headers = {"Authorization": f"Bearer {CALLS_TOKEN}"}
        async with httpx.AsyncClient(
            transport=self.transport, base_url="http://stage.invalid", headers=headers
        ) as http:
            call = self.attach(Call(Service(http, f"SCL_{uuid4().hex}", dialled, caller), self.speech, self))
            async with self.answered_by(call.run()):
                yield self

    def attach(self, call):
        self.call = call
        self._earpiece = call.session.output.audio = _Earpiece(self)
        call.session.input.audio = self._microphone
        call.session.output.transcription = _Captions(self)
        return call

    @asynccontextmanager
    async def answered_by(self, worker):
        """She hangs up at the end, if the worker has not."""
        self._running = asyncio.create_task(worker)
        self._running.add_done_callback(lambda _: self._detector.close())
        try:
            await self._detector.reach(0)
            await self._settle()
            yield
        finally:
            await self.hang_up()

    async def hang_up(self):
        self.call.caller_hung_up()
        for _, timer in self._timers:
            timer.set()
        await self._running

    async def speak(self, words, *, seconds=1.0, transcribed_after=0.0):
        """`words` is what the transcriber will make of it, or None if it will fail."""
        await self.play(numpy.full(int(seconds * RATE), self._script.add(words, transcribed_after), "int16"))

    async def press(self, keys):
        for key in keys:
            self.call.listener.press(key)
            await self.wait(0.25)

    async def wait(self, seconds):
        await self.play(numpy.zeros(int(seconds * RATE), "int16"))

    async def play(self, samples):
        samples = self._line(numpy.pad(samples, (0, -len(samples) % _TICK)))
        for tick in samples.reshape(-1, _TICK):
            if self._running.done():
                return
            self._microphone.frames.put_nowait(rtc.AudioFrame(tick.tobytes(), RATE, 1, _TICK))
            self.now += _TICK / RATE
            self._earpiece.play(_TICK / RATE)
            await self._detector.reach(self.now - 0.1)
            for due, timer in self._timers:
                if due <= self.now:
                    timer.set()
            await self._settle()

    async def reply_begins(self):
        """The reply that is playing, or else the next. None if the line is dropped first."""
        began, count = self.now, len(self.replies)
        while not (self._earpiece.reply or len(self.replies) > count or self._running.done()):
            assert self.now - began < 60, "She was left in silence for a minute"
            await self.wait(0.1)
        return self.replies[-1] if self._earpiece.reply or len(self.replies) > count else None

    async def listen(self):
        """Hears that reply out, and returns its text."""
        reply = await self.reply_begins()
        while reply and not (reply.is_over or self._running.done()):
            await self.wait(0.1)
        return reply.text if reply else ""

    async def say(self, words, **how):
        await self.speak(words, **how)
        return await self.listen()

    async def delay(self, seconds):
        """For a slow service or transcriber: the line's time goes on meanwhile."""
        timer = asyncio.Event()
        self._timers.append((self.now + seconds, timer))
        with self.working(-1):
            await timer.wait()

    @contextmanager
    def working(self, amount=1):
        self.add_work(amount)
        try:
            yield
        finally:
            self.add_work(-amount)

    def add_work(self, amount):
        self._work += amount
        self._idle.set()

    async def _settle(self):
        idle_turns = 0
        while idle_turns < 12 and not self._running.done():  # enough for one task to start the next
            if self._work > 0:
                idle_turns = 0
                self._idle.clear()
                await self._idle.wait()
            idle_turns += 1
            await asyncio.sleep(0)

    # What the worker calls: its transcriber, and its `Line`.

    async def transcribe(self, audio, vocabulary):
        with self.working():
            words = await self._whisper.transcribe(audio, vocabulary)
        self.transcribed_at = (self.now, time.perf_counter())
        return words

    async def transfer(self, number):
        self.transfers.append(number)
        if self.transfer_works:
            self.call.caller_hung_up()  # she leaves the room before LiveKit answers
        return self.transfer_works

    async def drop(self):
        self.is_dropped = True


class _Transport(httpx.AsyncBaseTransport):
    def __init__(self, phone, service):
        self._phone, self._service = phone, service

    async def handle_async_request(self, request):
        body = json.loads(request.content)
        self._phone.requests.append((request.url.path.split("/")[-1], body))
        if "text" in body:
            self._phone.utterances.append((self._phone.now, body["text"]))
        with self._phone.working():
            return await self._service.handle_async_request(request)


class _Microphone(io.AudioInput):
    def __init__(self):
        super().__init__(label="microphone")
        self.frames = asyncio.Queue()

    async def __anext__(self):
        return await self.frames.get()


class _Captions(io.TextOutput):
    def __init__(self, phone):
        super().__init__(label="captions", next_in_chain=None)
        self._phone = phone

    async def capture_text(self, text):
        self._phone.replies[-1].text += text

    def flush(self):
        pass


class _Earpiece(io.AudioOutput):
    def __init__(self, phone):
        super().__init__(label="earpiece", capabilities=io.AudioOutputCapabilities(pause=True))
        self.reply = None
        self._phone = phone
        self._is_paused = self._is_synthesising = False
        phone.call.session.on("speech_created", self._begin)

    def _begin(self, event):
        self.reply = Reply("", self._phone.now)
        self._phone.replies.append(self.reply)
        self._hold_time(not self._phone.voice.hangs)
        event.speech_handle.add_done_callback(lambda _, reply=self.reply: self._end(reply))

    def _end(self, reply):
        reply.is_over = True
        if self.reply is reply:
            self.reply = None
            self._hold_time(False)

    def _hold_time(self, is_synthesising):
        self._phone.add_work(is_synthesising - self._is_synthesising)
        self._is_synthesising = is_synthesising

    async def capture_frame(self, frame):
        await super().capture_frame(frame)
        if not self.reply.seconds:
            line_time, real_time = self._phone.transcribed_at
            if line_time == self._phone.now:
                self.reply.delay = time.perf_counter() - real_time
            self.on_playback_started(created_at=time.time())
        self.reply.seconds += frame.duration

    def flush(self):
        super().flush()
        self._hold_time(False)

    def play(self, seconds):
        if self._is_playing() and not self._is_paused:
            self.reply.played = min(self.reply.seconds, self.reply.played + seconds)
            if self.reply.played == self.reply.seconds:
                self.on_playback_finished(playback_position=self.reply.played, interrupted=False)

    def clear_buffer(self):
        if self._is_playing():
            self.reply.is_cut = True
            self.on_playback_finished(playback_position=self.reply.played, interrupted=True)

    def _is_playing(self):
        return self.reply and not self.reply.is_cut and self.reply.played < self.reply.seconds

    def pause(self):
        self._is_paused = True

    def resume(self):
        self._is_paused = False


class _Voice(tts.TTS):
    """Silence, for about as long as the text takes to say."""

    def __init__(self):
        super().__init__(capabilities=tts.TTSCapabilities(streaming=False), sample_rate=RATE, num_channels=1)
        self.fails = self.hangs = False

    def synthesize(self, text, *, conn_options=DEFAULT_API_CONNECT_OPTIONS):
        return _Silence(tts=self, input_text=text, conn_options=conn_options)


class _Silence(tts.ChunkedStream):
    async def _run(self, output_emitter):
        if self._tts.hangs:
            self._tts.hangs = False
            await asyncio.Event().wait()
        if self._tts.fails:
            raise APIStatusError(f"Cannot say {self.input_text}", status_code=400)
        output_emitter.initialize(request_id="silence", sample_rate=RATE, num_channels=1, mime_type="audio/pcm")
        output_emitter.push(bytes(2 * (len(self.input_text) * RATE // _LETTERS_A_SECOND)))


class _Script:
    """A transcriber that knows each phrase by its level."""

    def __init__(self, phone):
        self._phone, self._phrases = phone, []

    def add(self, words, delay):
        self._phrases.append((words, delay))
        return len(self._phrases)

    async def transcribe(self, audio, vocabulary):
        levels = sorted(set(soundfile.read(BytesIO(audio), dtype="int16")[0]) - {0})
        words, delays = zip(*(self._phrases[level - 1] for level in levels), strict=True)
        if max(delays):
            await self._phone.delay(max(delays))
        if None in words:
            raise NotHeard("failed")
        return " ".join(words)


class _Level(vad.VAD):
    """Takes any sound for speech, and ends it after half a second of silence."""

    def __init__(self):
        super().__init__(capabilities=vad.VADCapabilities(update_interval=_TICK / RATE))

    def stream(self):
        return _LevelStream(self)


class _LevelStream(vad.VADStream):
    async def _main_task(self):
        now, began, ended, frames = 0, 0, 0, []

        def send(kind):
            self._event_ch.send_nowait(vad.VADEvent(kind, 0, now, ended - began, now - ended, frames=frames))

        async for frame in self._input_ch:
            if not isinstance(frame, rtc.AudioFrame):
                continue
            now += frame.duration
            if frame.data[0]:
                ended = now
                frames.append(frame)
                if len(frames) == 1:
                    began = now - frame.duration
                    send(vad.VADEventType.START_OF_SPEECH)
            elif frames and now - ended >= 0.5:
                send(vad.VADEventType.END_OF_SPEECH)
                frames = []
            send(vad.VADEventType.INFERENCE_DONE)


class _Watched:
    """A detector that tells how far the worker has listened."""

    def __init__(self, detector):
        self._detector, self._position, self._moved = detector, -1, asyncio.Event()

    def stream(self):
        self._stream = self._detector.stream()
        self._position = 0
        self._moved.set()
        return self

    def __getattr__(self, name):
        return getattr(self._stream, name)

    async def __aiter__(self):
        async for event in self._stream:
            yield event
            self._position = event.timestamp
            self._moved.set()

    def close(self):
        self._position = float("inf")
        self._moved.set()

    async def reach(self, position):
        while self._position < position:
            self._moved.clear()
            await self._moved.wait()
