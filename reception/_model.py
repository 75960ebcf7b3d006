"""The chat model, behind a breaker: while the provider is down nobody waits for it."""

import asyncio
import inspect
import logging
from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from typing import TYPE_CHECKING, Any, Literal

from langchain_core.messages import AIMessage, BaseMessage
from langchain_core.tools import BaseTool
from langchain_core.utils.function_calling import convert_to_openai_tool

if TYPE_CHECKING:
    import httpx2

logger = logging.getLogger(__name__)

REST = timedelta(seconds=30)
"""How long a provider that failed is left alone before one turn tries it again."""


class ModelError(Exception):
    """The provider gave no answer. The message names the kind of failure and nothing that was sent."""


class Model:
    """An OpenAI-compatible chat model."""

    def __init__(
        self,
        *,
        api_key: str,
        base_url: str | None,
        name: str,
        timeout: float,
        retries: int,
        temperature: float | None = None,
        reasoning_effort: str | None = None,
        api: Literal["chat", "responses"] | None = None,
        strict: bool = True,
        transport: "httpx2.AsyncBaseTransport | None" = None,
        clock: Callable[[], datetime],
    ) -> None:
        # Importing these takes about a second, which guided mode should not pay.
        from langchain_openai import ChatOpenAI
        from openai import DefaultAsyncHttpxClient

        if api is None and base_url:
            api = "chat"
        self.name = name
        self.patience = timeout * (retries + 1)
        """The longest wait for one answer, in seconds."""
        self._strict = strict
        self._clock = clock
        self._resting_until: datetime | None = None
        self._schemas: dict[str, dict[str, Any]] = {}
        self._http = DefaultAsyncHttpxClient(transport=transport)
        self._chat = ChatOpenAI(
            api_key=api_key,
            base_url=base_url,
            model=name,
            timeout=timeout,
            max_retries=retries,
            temperature=temperature,
            reasoning_effort=reasoning_effort,
            use_responses_api=None if api is None else api == "responses",
            disable_streaming=True,
            http_async_client=self._http,
        )

    @property
    def available(self) -> bool:
        return self._resting_until is None or self._clock() >= self._resting_until

    async def ask(self, messages: list[BaseMessage], tools: Sequence[BaseTool]) -> AIMessage:
        """The model's next message. Raises `ModelError` for whatever goes wrong on the provider's side."""
        if self._resting_until is not None:
            # This call is the probe; the other turns stay in guided mode until it is back.
            self._resting_until = self._clock() + REST + timedelta(seconds=self.patience)
        try:
            async with asyncio.timeout(self.patience):
                answer = await self._chat.ainvoke(messages, tools=[self._schema(tool) for tool in tools])
        except Exception as error:
            status = getattr(error, "status_code", None)
            # A refused request is about one conversation, and must not cost the others their model.
            self._resting_until = None if status in {400, 413, 422} else self._clock() + REST
            cause = f"HTTP {status}" if status else type(error).__name__
            logger.warning("The model failed (%s); guided mode answers instead", cause)
            raise ModelError(cause) from error
        self._resting_until = None
        return answer

    async def aclose(self) -> None:
        await self._http.aclose()

    def _schema(self, tool: BaseTool) -> dict[str, Any]:
        if tool.name not in self._schemas:
            schema = self._schemas[tool.name] = convert_to_openai_tool(tool, strict=self._strict or None)
            schema["function"]["description"] = inspect.cleandoc(tool.description)
            for argument in schema["function"]["parameters"]["properties"].values():
                argument.pop("default", None)  # strict mode does not know this keyword
        return self._schemas[tool.name]
