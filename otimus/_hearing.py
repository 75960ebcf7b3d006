"""Chooses the transcriber."""

from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager
from importlib.util import find_spec

import httpx

from conversation.voice import Hearing, LocalWhisper, RemoteTranscriber
from otimus._settings import Settings, StartError
from reception.provider import OPENAI_URL, is_openai
from wts_client import Files


@asynccontextmanager
async def open_hearing(
    settings: Settings, wts_transport: httpx.AsyncBaseTransport | None = None
) -> AsyncIterator[Hearing | None]:
    if settings.transcriber is None:
        yield None
        return
    origins = map(str, settings.wts_file_origins)
    async with aclosing(open_transcriber(settings)) as transcriber, aclosing(Files(origins, wts_transport)) as files:
        yield Hearing(files, transcriber)


def open_transcriber(
    settings: Settings, transport: httpx.AsyncBaseTransport | None = None
) -> LocalWhisper | RemoteTranscriber:
    if settings.transcriber == "local":
        if find_spec("faster_whisper") is None:
            raise StartError("OTIMUS_TRANSCRIBER=local needs otimus installed with its extra: pip install '.[whisper]'")
        return LocalWhisper(settings.transcriber_model or "small")
    # The chat model's key goes to no other address.
    key = settings.transcriber_api_key or (None if settings.transcriber_base_url else settings.openai_api_key)
    if key is None:
        raise StartError("OTIMUS_TRANSCRIBER=openai needs OTIMUS_TRANSCRIBER_API_KEY")
    address = str(settings.transcriber_base_url or settings.openai_base_url or OPENAI_URL)
    # Servers that host Whisper themselves answer to OpenAI's name for it.
    model = settings.transcriber_model or ("gpt-transcribe" if is_openai(address) else "whisper-1")
    return RemoteTranscriber(address, key.get_secret_value(), model, transport)
