"""Speech to text, through an OpenAI-compatible endpoint or on this machine."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from io import BytesIO
from typing import Any, Protocol

import httpx
from pydantic import BaseModel, ValidationError

_WAIT_SECONDS = 30
_EXTENSIONS = {b"OggS": "ogg", b"RIFF": "wav", b"fLaC": "flac"}


class NotHeard(Exception):
    """The transcriber failed. The message holds nothing of the recording."""


class Transcriber(Protocol):
    async def transcribe(self, audio: bytes, vocabulary: str) -> str:
        """`vocabulary` holds words that it may otherwise mishear. Raises `NotHeard`."""

    async def aclose(self) -> None: ...


class _Transcript(BaseModel):
    text: str


class RemoteTranscriber:
    def __init__(self, base_url: str, key: str, model: str, transport: httpx.AsyncBaseTransport | None = None) -> None:
        self._model = model
        headers = {"Authorization": f"Bearer {key}"}
        self._http = httpx.AsyncClient(base_url=base_url, headers=headers, timeout=_WAIT_SECONDS, transport=transport)

    async def transcribe(self, audio: bytes, vocabulary: str) -> str:
        name = f"audio.{_EXTENSIONS.get(audio[:4], 'mp3')}"  # the endpoint goes by it
        fields = {"model": self._model, "language": "pt", "prompt": vocabulary}
        try:
            response = await self._http.post("audio/transcriptions", data=fields, files={"file": (name, audio)})
            if not response.is_success:
                raise NotHeard(f"HTTP {response.status_code}")
            return _Transcript.model_validate_json(response.content).text
        except (httpx.HTTPError, ValidationError) as error:
            raise NotHeard(type(error).__name__) from None

    async def aclose(self) -> None:
        await self._http.aclose()


class LocalWhisper:
    """`model` is a size such as "small", or a folder or hub name of a model converted for faster-whisper."""

    def __init__(self, model: str) -> None:
        self._name = model
        self._thread = ThreadPoolExecutor(1)  # one at a time: each takes every core

    async def transcribe(self, audio: bytes, vocabulary: str) -> str:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, self._transcribe, audio, vocabulary)
        except Exception as error:
            raise NotHeard(f"the Whisper model {self._name} failed: {type(error).__name__}") from error

    async def aclose(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    @cached_property
    def _model(self) -> Any:
        from faster_whisper import WhisperModel

        return WhisperModel(self._name, device="cpu", compute_type="int8")

    def _transcribe(self, audio: bytes, vocabulary: str) -> str:
        segments, _ = self._model.transcribe(
            BytesIO(audio), language="pt", initial_prompt=vocabulary, vad_filter=True, condition_on_previous_text=False
        )
        return " ".join(segment.text.strip() for segment in segments)
