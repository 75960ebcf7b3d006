"""Sends a conversation, and sends it again when a short wait or another way of writing it can help."""

import asyncio
import logging
import random
import re
from collections.abc import Callable, Sequence
from datetime import date, datetime
from email.utils import parsedate_to_datetime
from typing import TYPE_CHECKING
from urllib.parse import quote

from langchain_core.messages import AIMessage, BaseMessage
from pydantic import TypeAdapter

from model_client._dialect import Dialect, Json, Request
from model_client._failure import Cause, Failure
from model_client._roles import alternate
from model_client._shutdown import read_shutdown_date

if TYPE_CHECKING:
    import httpx2

    from model_client._base import ChatApi

logger = logging.getLogger(__name__)

_TRANSIENT = frozenset({Cause.RATE_LIMIT, Cause.OVERLOADED, Cause.UNREACHABLE, Cause.SERVER, Cause.TIMEOUT})
_LONGEST_WAIT = 2
"""In seconds. Rather than keep a patient waiting for longer before a retry, guided mode answers."""
_BODY = TypeAdapter(Json)
"""Unlike `json`, it refuses half a character, which could be neither stored nor sent."""


class Client:
    """The SDK's own retries are off, since they can wait for minutes."""

    def __init__(
        self,
        dialect: Dialect,
        *,
        api_key: str,
        base_url: str,
        timeout: float,
        retries: int,
        transport: "httpx2.AsyncBaseTransport | None",
        clock: Callable[[], datetime],
    ) -> None:
        # Importing these takes about a second, which guided mode should not pay.
        from openai import AsyncOpenAI, DefaultAsyncHttpxClient

        from model_client._chat import ChatCompletions
        from model_client._responses import Responses

        self._dialect, self._retries, self._clock = dialect, retries, clock
        options: Json = {
            "model": dialect.model,
            "api_key": api_key,
            "base_url": base_url,
            "timeout": timeout,
            "max_retries": 0,
            "http_async_client": DefaultAsyncHttpxClient(transport=transport),
            "http_socket_options": (),  # or LangChain warns that it ignores HTTPS_PROXY, which this client follows
        }
        self._apis = {"chat": ChatCompletions(**options), "responses": Responses(**options)}
        self._sdk: AsyncOpenAI = self._apis["chat"].root_async_client

    async def complete(self, messages: Sequence[BaseMessage], tools: list[Json]) -> AIMessage:
        """The model's whole answer. Raises `Failure`."""
        messages, dialect, retries = alternate(messages), self._dialect, 0
        known = dialect
        while True:
            api, request = self._apis[dialect.api], Request(dialect)
            try:
                body = await self._post(api.path, api.write(request, messages, tools))
                if dialect != known:  # kept only once it has worked, since a refusal can be misread
                    logger.info("The provider refused the usual request, and takes this one: %s", dialect)
                    self._dialect = dialect
                return _read(api, body)
            except Failure as failure:
                if other := dialect.after(failure, request.optional):
                    dialect = other
                    continue
                wait = _backoff(retries) if failure.retry_after is None else failure.retry_after
                if failure.cause not in _TRANSIENT or retries == self._retries or wait > _LONGEST_WAIT:
                    raise
            retries += 1
            await asyncio.sleep(wait)

    async def shutdown_date(self) -> date | None:
        from httpx2 import Response
        from openai import OpenAIError

        try:
            record = await self._sdk.get(f"models/{quote(self._dialect.model, safe='')}", cast_to=Response)
        except OpenAIError:
            return None
        return read_shutdown_date(record.content)

    async def aclose(self) -> None:
        await self._sdk.close()

    async def _post(self, path: str, body: Json) -> bytes:
        from httpx2 import ConnectError, ConnectTimeout, Response
        from openai import APIConnectionError, APIStatusError, APITimeoutError

        try:
            return (await self._sdk.post(path, body=body, cast_to=Response)).content
        except APIStatusError as error:
            failure = Failure.of_response(error.status_code, error.response.text)
            failure.retry_after = _retry_after(error.response, self._clock())
            raise failure from None
        except APIConnectionError as error:
            cause = Cause.TIMEOUT if isinstance(error, APITimeoutError) else Cause.SERVER
            never_connected = isinstance(error.__cause__, ConnectError | ConnectTimeout)
            raise Failure(Cause.UNREACHABLE if never_connected else cause, type(error).__name__) from None


def _read(api: "ChatApi", body: bytes) -> AIMessage:
    try:
        return api.read(_BODY.validate_json(body))
    except (ValueError, TypeError, LookupError, AttributeError):  # their messages can quote the answer
        raise Failure(Cause.MALFORMED, "malformed answer") from None


def _backoff(retries: int) -> float:
    return min(0.5 * 2.0**retries, _LONGEST_WAIT) * random.uniform(0.75, 1)


def _retry_after(response: "httpx2.Response", now: datetime) -> float | None:
    """In seconds. OpenAI and Azure say it in a header, and Gemini in the body."""
    number = r"\d+(?:\.\d+)?"
    if re.fullmatch(number, milliseconds := response.headers.get("retry-after-ms", "")):
        return float(milliseconds) / 1000
    if re.fullmatch(number, header := response.headers.get("retry-after", "")):
        return float(header)
    if delay := re.search(rf'"retryDelay":\s*"({number})s"', response.text):
        return float(delay[1])
    try:
        return max(0, parsedate_to_datetime(header).timestamp() - now.timestamp())
    except ValueError:
        return None
