"""Opens the chat model that the settings name."""

from collections.abc import Callable
from datetime import datetime
from typing import TYPE_CHECKING

from otimus._settings import Settings
from reception import Model
from reception.provider import OPENAI_URL, is_openai

__all__ = ["OPENAI_URL", "is_openai", "open_model"]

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
