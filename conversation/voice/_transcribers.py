"""Speech to text, through an OpenAI-compatible endpoint or on this machine."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from io import BytesIO
from typing import Any, Protocol
from urllib.parse import quote

import httpx
from pydantic import BaseModel, ValidationError

from model_client import Cause, Failure, Streak, read_shutdown_date

_WAIT_SECONDS = 30
_EXTENSIONS = {b"OggS": "ogg", b"RIFF": "wav", b"fLaC": "flac"}
_REMEDIES = {
    Cause.KEY: "Copy OTIMUS_TRANSCRIBER_API_KEY, or OPENAI_API_KEY, again.",
    Cause.ACCESS: "Let the key use OTIMUS_TRANSCRIBER_MODEL, or choose another model.",
    Cause.MISSING: "Set OTIMUS_TRANSCRIBER_MODEL to a current model, or OTIMUS_TRANSCRIBER_BASE_URL to its server.",
    Cause.QUOTA: "Add credit to the account, or raise its limit.",
    Cause.RATE_LIMIT: "Raise the account's rate limit, and see to its credit.",
}
_OTHER_REMEDY = "See that OTIMUS_TRANSCRIBER_BASE_URL can be reached, and transcribes with OTIMUS_TRANSCRIBER_MODEL."
_LOCAL_REMEDY = (
    "Set OTIMUS_TRANSCRIBER_MODEL to a size that this machine can download and hold, or to a model's folder."
)


class NotHeard(Exception):
    """The transcriber failed. Nothing here holds a secret or anything of the recording."""

    def __init__(self, problem: str, remedy: str = "", *, needs_operator: bool = False) -> None:
        super().__init__(problem)
        self.remedy = remedy
        self.advice = f"The transcriber {problem}. {remedy}" if needs_operator else ""
        """Empty unless the operator must act."""


class Transcriber(Protocol):
    async def transcribe(self, audio: bytes, vocabulary: str) -> str:
        """`vocabulary` holds words that it may otherwise mishear. Raises `NotHeard`."""

    async def aclose(self) -> None: ...


class _Transcript(BaseModel):
    text: str


class RemoteTranscriber:
    def __init__(self, base_url: str, key: str, model: str, transport: httpx.AsyncBaseTransport | None = None) -> None:
        self.name = model
        self._takes_languages = "gpt-transcribe" in model
        self._streak = Streak()
        headers = {"Authorization": f"Bearer {key}"}
        self._http = httpx.AsyncClient(base_url=base_url, headers=headers, timeout=_WAIT_SECONDS, transport=transport)

    async def transcribe(self, audio: bytes, vocabulary: str) -> str:
        try:
            text = await self._transcribe(audio, vocabulary)
        except Failure as failure:
            problem = f"{self.name} failed ({failure}): {failure.cause.value}"
            remedy = _REMEDIES.get(failure.cause, _OTHER_REMEDY)
            raise NotHeard(problem, remedy, needs_operator=self._streak.add(failure.cause)) from None
        self._streak.end()
        return text

    async def shutdown_date(self) -> date | None:
        """The day on which the provider says that it will stop serving this model."""
        try:
            return read_shutdown_date((await self._http.get(f"models/{quote(self.name, safe='')}")).content)
        except httpx.HTTPError:
            return None

    async def aclose(self) -> None:
        await self._http.aclose()

    async def _transcribe(self, audio: bytes, vocabulary: str) -> str:
        """A deployment's name may hide which model it is, so a refused language hint is sent in its other form."""
        as_list = self._takes_languages
        try:
            return await self._post(audio, vocabulary, as_list)
        except Failure as failure:
            if failure.status not in (400, 422) or "language" not in failure.words:
                raise
        text = await self._post(audio, vocabulary, not as_list)
        self._takes_languages = not as_list
        return text

    async def _post(self, audio: bytes, vocabulary: str, as_list: bool) -> str:
        name = f"audio.{_EXTENSIONS.get(audio[:4], 'mp3')}"  # the endpoint goes by it
        fields = {"model": self.name, "languages[]" if as_list else "language": "pt", "prompt": vocabulary}
        try:
            response = await self._http.post("audio/transcriptions", data=fields, files={"file": (name, audio)})
            if not response.is_success:
                raise Failure.of_response(response.status_code, response.text)
            return _Transcript.model_validate_json(response.content).text
        except httpx.HTTPError as error:
            cause = Cause.TIMEOUT if isinstance(error, httpx.ReadTimeout) else Cause.UNREACHABLE
            raise Failure(cause, type(error).__name__) from None
        except ValidationError:
            raise Failure(Cause.MALFORMED, "malformed answer") from None


class LocalWhisper:
    """`model` is a size such as "small", or a folder or hub name of a model converted for faster-whisper."""

    def __init__(self, model: str) -> None:
        self.name = model
        self._model: Any = None
        self._thread = ThreadPoolExecutor(1)  # one at a time: each takes every core

    async def transcribe(self, audio: bytes, vocabulary: str) -> str:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, self._transcribe, audio, vocabulary)
        except Exception as error:
            problem = f"Whisper {self.name} failed ({type(error).__name__})"
            # Once the model is loaded, a failure is about one recording.
            raise NotHeard(problem, _LOCAL_REMEDY, needs_operator=self._model is None) from error

    async def aclose(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    def _transcribe(self, audio: bytes, vocabulary: str) -> str:
        if self._model is None:
            from faster_whisper import WhisperModel

            self._model = WhisperModel(self.name, device="cpu", compute_type="int8")
        segments, _ = self._model.transcribe(
            BytesIO(audio), language="pt", initial_prompt=vocabulary, vad_filter=True, condition_on_previous_text=False
        )
        return " ".join(segment.text.strip() for segment in segments)
