"""What detects speech, transcribes it and speaks: a hosted provider, or Whisper and espeak-ng on this machine."""

import asyncio
from dataclasses import dataclass, field

from livekit import rtc
from livekit.agents import (
    DEFAULT_API_CONNECT_OPTIONS,
    NOT_GIVEN,
    APIConnectOptions,
    APIError,
    APIStatusError,
    LanguageCode,
    NotGivenOr,
    inference,
    stt,
    tts,
    utils,
    vad,
)
from livekit.plugins import openai

from conversation.voice import NotHeard, Transcriber

PATIENCE = APIConnectOptions(max_retry=1, timeout=4)
"""LiveKit's default of three retries, two seconds apart, is a long silence on a phone."""
_MANNER = "Fale em português do Brasil, com calma e clareza, como a recepcionista de uma clínica."


def _silero() -> vad.VAD:
    """In spite of its module's name, this runs in the process."""
    return inference.VAD(model="silero", min_silence_duration=0.5)


@dataclass
class Speech:
    """For one call."""

    transcriber: "openai.STT | LocalTranscriber"
    voice: tts.TTS[None]
    detector: vad.VAD = field(default_factory=_silero)

    def expect(self, vocabulary: str) -> None:
        self.transcriber.update_options(prompt=vocabulary)

    async def transcribe(self, frames: list[rtc.AudioFrame]) -> str:
        """Raises `APIError`."""
        event = await self.transcriber.recognize(frames, conn_options=PATIENCE)
        return event.alternatives[0].text

    async def aclose(self) -> None:
        await self.transcriber.aclose()
        await self.voice.aclose()


def hosted_speech(*, base_url: str, key: str, transcriber: str, model: str, voice: str) -> Speech:
    """From OpenAI, or a server with the same API."""
    manner: NotGivenOr[str] = _MANNER if model.startswith("gpt-") else NOT_GIVEN
    return Speech(
        openai.STT(base_url=base_url, api_key=key, model=transcriber, language="pt", use_realtime=False),
        openai.TTS(
            base_url=base_url, api_key=key, model=model, voice=voice, instructions=manner, response_format="pcm"
        ),
    )


def local_speech(whisper: Transcriber) -> Speech:
    return Speech(LocalTranscriber(whisper), Espeak())


def describe(error: BaseException) -> str:
    """For the log. The error's own message may quote what was said."""
    while error.__cause__ and not isinstance(error, APIStatusError | NotHeard):
        error = error.__cause__
    if isinstance(error, NotHeard):
        return str(error)
    return f"status {error.status_code}" if isinstance(error, APIStatusError) else type(error).__name__


class LocalTranscriber(stt.STT[None]):
    """The transcriber of voice notes, as a LiveKit plugin."""

    def __init__(self, transcriber: Transcriber) -> None:
        super().__init__(capabilities=stt.STTCapabilities(streaming=False, interim_results=False))
        self._transcriber = transcriber
        self._prompt = ""

    def update_options(self, *, prompt: str) -> None:
        self._prompt = prompt

    async def _recognize_impl(
        self, buffer: utils.AudioBuffer, *, language: NotGivenOr[str] = NOT_GIVEN, conn_options: APIConnectOptions
    ) -> stt.SpeechEvent:
        try:
            text = await self._transcriber.transcribe(rtc.combine_audio_frames(buffer).to_wav_bytes(), self._prompt)
        except NotHeard as error:
            raise APIError("The transcriber failed", retryable=False) from error
        heard = stt.SpeechData(language=LanguageCode("pt"), text=text)
        return stt.SpeechEvent(stt.SpeechEventType.FINAL_TRANSCRIPT, alternatives=[heard])


class Espeak(tts.TTS[None]):
    def __init__(self) -> None:
        super().__init__(capabilities=tts.TTSCapabilities(streaming=False), sample_rate=22050, num_channels=1)

    def synthesize(
        self, text: str, *, conn_options: APIConnectOptions = DEFAULT_API_CONNECT_OPTIONS
    ) -> "_EspeakStream":
        return _EspeakStream(tts=self, input_text=text, conn_options=conn_options)


class _EspeakStream(tts.ChunkedStream):
    async def _run(self, output_emitter: tts.AudioEmitter) -> None:
        pipe = asyncio.subprocess.PIPE
        process = await asyncio.create_subprocess_exec("espeak-ng", "-v", "pt-br", "--stdout", stdin=pipe, stdout=pipe)
        wave, _ = await process.communicate(self.input_text.encode())
        output_emitter.initialize(
            request_id=utils.shortuuid(), sample_rate=self._tts.sample_rate, num_channels=1, mime_type="audio/wav"
        )
        output_emitter.push(wave)
