"""Chooses the transcriber."""

from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager
from importlib.util import find_spec

import httpx

from conversation.voice import Hearing, LocalWhisper, RemoteTranscriber, Transcriber
from otimus._settings import Settings, StartError
from wts_client import Files


@asynccontextmanager
async def open_hearing(
    settings: Settings, wts_transport: httpx.AsyncBaseTransport | None = None
) -> AsyncIterator[Hearing | None]:
    if settings.transcriber is None:
        yield None
        return
    origins = map(str, settings.wts_file_origins)
    async with aclosing(_transcriber(settings)) as transcriber, aclosing(Files(origins, wts_transport)) as files:
        yield Hearing(files, transcriber)


def _transcriber(settings: Settings) -> Transcriber:
    if settings.transcriber == "local":
        if find_spec("faster_whisper") is None:
            raise StartError("OTIMUS_TRANSCRIBER=local needs otimus installed with its extra: pip install '.[whisper]'")
        return LocalWhisper(settings.transcriber_model or "small")
    # The chat model's key goes to no other address.
    key = settings.transcriber_api_key or (None if settings.transcriber_base_url else settings.openai_api_key)
    if key is None:
        raise StartError("OTIMUS_TRANSCRIBER=openai needs OTIMUS_TRANSCRIBER_API_KEY")
    address = settings.transcriber_base_url or settings.openai_base_url or "https://api.openai.com/v1"
    return RemoteTranscriber(str(address), key.get_secret_value(), settings.transcriber_model or "whisper-1")
