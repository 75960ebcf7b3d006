"""The chat model, behind a breaker, with what the operator can do when it fails."""

import asyncio
import inspect
import logging
from collections.abc import Callable, Sequence
from datetime import date, datetime, timedelta
from typing import TYPE_CHECKING, Any, Literal

from langchain_core.messages import AIMessage, BaseMessage
from langchain_core.tools import BaseTool
from langchain_core.utils.function_calling import convert_to_openai_tool

from model_client._breaker import Breaker
from model_client._client import Client
from model_client._dialect import OPENAI_URL, Dialect
from model_client._failure import Cause, Failure, Streak

if TYPE_CHECKING:
    import httpx2

logger = logging.getLogger(__name__)

Tool = BaseTool | dict[str, Any]
"""One of ours, or the name, description and parameters of a clinic's function."""

_SETTINGS = "See OTIMUS_MODEL_REASONING_EFFORT and OTIMUS_MODEL_API, or try OTIMUS_MODEL_STRICT=false."
_CONTEXT = "Give the model a context of 16,384 tokens or more; on Ollama, set OLLAMA_CONTEXT_LENGTH."
_PROVIDER = "See the provider's status page or the server's log."
_REMEDIES = {
    Cause.KEY: "Copy OPENAI_API_KEY again.",
    Cause.ACCESS: "Let OPENAI_API_KEY use OTIMUS_MODEL, or choose another model.",
    Cause.MISSING: "Set OTIMUS_MODEL to a current model, and see that OPENAI_BASE_URL is whole: most end in /v1.",
    Cause.QUOTA: "Add credit to the account, or raise its limit.",
    Cause.SETTINGS: _SETTINGS,
    Cause.REFUSED: _SETTINGS,
    Cause.TOO_LONG: _CONTEXT,
    Cause.FILTERED: "See the content filter's settings at the provider.",
    Cause.CUT_OFF: f"Raise the server's limit on an answer's length. {_CONTEXT}",
    Cause.MALFORMED: "See that OPENAI_BASE_URL is an OpenAI-compatible API: most end in /v1.",
    Cause.RATE_LIMIT: "Raise the account's rate limit, and see to its credit.",
    Cause.OVERLOADED: _PROVIDER,
    Cause.UNREACHABLE: "See that this machine reaches OPENAI_BASE_URL.",
    Cause.SERVER: _PROVIDER,
    Cause.TIMEOUT: "A slow model needs more OTIMUS_MODEL_TIMEOUT_SECONDS, or a lower OTIMUS_MODEL_REASONING_EFFORT.",
}


class ModelError(Exception):
    """The provider gave no whole answer. Nothing here holds a secret or anything that was sent."""

    def __init__(self, model: str, failure: Failure, *, needs_operator: bool) -> None:
        super().__init__(str(failure))
        self.problem = f"{model} failed ({failure}): {failure.cause.value}"
        self.remedy = _REMEDIES[failure.cause]
        self.advice = f"The model {self.problem}. {self.remedy}" if needs_operator else ""
        """Empty unless the operator must act."""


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
        concurrency: int = 60,
        transport: "httpx2.AsyncBaseTransport | None" = None,
        clock: Callable[[], datetime],
    ) -> None:
        self.name = name
        self.patience = timeout * (retries + 1)
        """The longest wait for one answer, in seconds."""
        self._strict = strict
        self._slots = asyncio.Semaphore(concurrency)
        self._schemas: dict[str, dict[str, Any]] = {}
        self._breaker, self._streak = Breaker(clock), Streak()
        base_url = base_url or OPENAI_URL
        self._client = Client(
            Dialect.first(base_url, name, api, temperature, reasoning_effort),
            api_key=api_key,
            base_url=base_url,
            timeout=timeout,
            retries=retries,
            transport=transport,
            clock=clock,
        )

    def is_available(self, conversation: str) -> bool:
        return self._breaker.allows(conversation)

    async def ask(self, messages: list[BaseMessage], tools: Sequence[Tool], conversation: str) -> AIMessage:
        """The model's next message. Raises `ModelError` for whatever goes wrong on the provider's side."""
        async with self._slots:
            if not self.is_available(conversation):  # it failed for those who were ahead
                raise ModelError(self.name, Failure(Cause.OVERLOADED, "resting"), needs_operator=False)
            return await self._ask(messages, tools, conversation)

    async def _ask(self, messages: list[BaseMessage], tools: Sequence[Tool], conversation: str) -> AIMessage:
        self._breaker.start_call(timedelta(seconds=self.patience))
        schemas, kind = [self._schema(tool) for tool in tools], messages[-1].type
        try:
            async with asyncio.timeout(self.patience):
                answer = await self._client.complete(messages, schemas)
        except Exception as error:
            cause = Cause.TIMEOUT if isinstance(error, TimeoutError) else Cause.MALFORMED
            failure = error if isinstance(error, Failure) else Failure(cause, type(error).__name__)
            self._breaker.record(failure, conversation)
            failed = ModelError(self.name, failure, needs_operator=self._streak.add(failure.cause, kind))
            logger.warning("The model %s; guided mode answers instead", failed.problem)
            raise failed from error
        self._breaker.close()
        self._streak.end(kind)
        return answer

    async def shutdown_date(self) -> date | None:
        """The day on which the provider says that it will stop serving this model."""
        return await self._client.shutdown_date()

    async def aclose(self) -> None:
        await self._client.aclose()

    def _schema(self, tool: Tool) -> dict[str, Any]:
        if isinstance(tool, dict):  # strict mode refuses many schemas, and Responses would assume it
            return {"type": "function", "function": tool | ({"strict": False} if self._strict else {})}
        if tool.name not in self._schemas:
            schema = self._schemas[tool.name] = convert_to_openai_tool(tool, strict=self._strict or None)
            schema["function"]["description"] = inspect.cleandoc(tool.description)
            for argument in schema["function"]["parameters"]["properties"].values():
                argument.pop("default", None)  # strict mode does not know this keyword
        return self._schemas[tool.name]
