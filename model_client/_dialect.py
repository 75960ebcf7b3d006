"""How to write to one server. A name or an address says little of what is behind it, so its refusals teach the rest."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any, Literal, Self
from urllib.parse import urlsplit

from model_client._failure import Failure

Json = dict[str, Any]
OPENAI_URL = "https://api.openai.com/v1"
_AZURE = (".openai.azure.com", ".services.ai.azure.com", ".cognitiveservices.azure.com")
_UNKNOWN_FIELD = r"unknown|unrecogni[sz]ed|unsupported|unexpected|extra|additional|not (supported|allowed|permitted)"


def is_openai(base_url: str) -> bool:
    """Whether this is OpenAI's own API, in any region."""
    return f".{urlsplit(base_url).hostname}".endswith(".api.openai.com")


@dataclass(frozen=True)
class Dialect:
    model: str
    api: Literal["chat", "responses"]
    temperature: float | None
    effort: str | None
    may_switch_api: bool
    always_sends_store: bool
    marks_cache: bool
    """From GPT-5.6 on, a cached prefix is found only at a breakpoint. Other models refuse one."""
    switched_api: bool = False
    omitted: frozenset[str] = frozenset()
    """Fields that the server refused."""
    pads_reasoning: bool = False
    """DeepSeek and Kimi want `reasoning_content` even on messages that they did not write."""
    signs_calls: bool = False
    """Gemini wants a thought signature even on calls that it did not make."""

    @classmethod
    def first(
        cls,
        base_url: str,
        model: str,
        api: Literal["chat", "responses"] | None,
        temperature: float | None,
        effort: str | None,
    ) -> Self:
        """What to try before the server has refused anything."""
        version = re.match(r"gpt-(\d)(?:\.(\d+))?\b", model)
        is_recent = bool(version and (int(version[1]), int(version[2] or 0)) >= (5, 6))
        needs_responses = is_openai(base_url) and (is_recent or "-pro" in model or "codex" in model)
        return cls(
            model=model,
            api=api or ("responses" if needs_responses else "chat"),
            temperature=temperature,
            effort=effort,
            may_switch_api=api is None,
            always_sends_store=is_openai(base_url),
            marks_cache=is_recent and (is_openai(base_url) or str(urlsplit(base_url).hostname).endswith(_AZURE)),
        )

    def after(self, refusal: Failure, optional: Collection[str]) -> Self | None:
        """What to try next, or None. `optional` names the fields of the refused request that it can do without."""
        if other := self._with_other_api(refusal):
            return other
        if refusal.status not in (400, 422):
            return None
        words = refusal.words
        if re.search(r"passed back|missing", words):
            if "reasoning_content" in words:
                return None if self.pads_reasoning else replace(self, pads_reasoning=True)
            if "thought_signature" in words:
                return None if self.signs_calls else replace(self, signs_calls=True)
        named = [name for name in optional if re.search(rf"\b{re.escape(name.lower())}\b", words)]
        # Responses stores by default, so there a request never goes without `store`.
        may_omit_store = self.api == "chat" and not self.always_sends_store
        if may_omit_store and re.search(r"\bstore\b", words) and re.search(_UNKNOWN_FIELD, words):
            named.append("store")
        field = next((name for name in named if name not in self.omitted), None)
        return replace(self, omitted=self.omitted | {field}) if field else None

    def _with_other_api(self, refusal: Failure) -> Self | None:
        """On Chat Completions, OpenAI's newer models take tools only with no reasoning, or not at all."""
        if self.api == "responses":
            is_absent = self.switched_api and refusal.status in (404, 405, 501)
            return replace(self, api="chat", may_switch_api=False) if is_absent else None
        if refusal.status not in (400, 404) or not re.search(r"v1/responses|responses api", refusal.words):
            return None
        if self.may_switch_api:
            return replace(self, api="responses", switched_api=True)
        return replace(self, effort="none") if self.effort is None and "none" in refusal.words else None


class Request:
    """Notes which fields of one request could be left out if the server refused them."""

    def __init__(self, dialect: Dialect) -> None:
        self.dialect = dialect
        self.optional: list[str] = []

    def unless_refused(self, fields: Json) -> Json:
        kept = {name: value for name, value in fields.items() if value is not None and name not in self.dialect.omitted}
        self.optional += kept
        return kept
