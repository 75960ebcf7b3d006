"""Opens the chat model and the transcriber that the settings name."""

from collections.abc import Callable
from datetime import datetime
from importlib.util import find_spec
from typing import TYPE_CHECKING

import httpx

from conversation.voice import LocalWhisper, RemoteTranscriber
from model_client import OPENAI_URL, Model, is_openai
from otimus.settings import Settings, StartError

__all__ = ["OPENAI_URL", "is_openai", "open_model", "open_transcriber"]

if TYPE_CHECKING:
    import httpx2


def open_model(
    settings: Settings, clock: Callable[[], datetime], transport: "httpx2.AsyncBaseTransport | None" = None
) -> Model | None:
    if settings.openai_api_key is None:
        return None
    return Model(
        api_key=settings.openai_api_key.get_secret_value(),
        base_url=str(settings.openai_base_url) if settings.openai_base_url else None,
        name=settings.model,
        timeout=settings.model_timeout_seconds,
        retries=settings.model_retries,
        temperature=settings.model_temperature,
        reasoning_effort=settings.model_reasoning_effort,
        api=settings.model_api,
        strict=settings.model_strict,
        concurrency=settings.concurrency,
        transport=transport,
        clock=clock,
    )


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
