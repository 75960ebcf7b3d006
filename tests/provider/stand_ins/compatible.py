"""Other providers' Chat Completions."""

import re
from itertools import pairwise

from tests.provider.stand_ins.base import Refusal, StandIn, since_the_last_user

_COMMON = {"model", "messages", "tools", "tool_choice", "temperature", "top_p", "max_tokens", "stop", "stream"}


class Gemini(StandIn):
    base_url = "https://generativelanguage.googleapis.com/v1beta/openai/"
    model = "gemini-3-flash-preview"

    def __init__(self, **settings):
        super().__init__(**settings)
        self._signatures = {}

    def check(self, body):
        for name in sorted(set(body) - _COMMON - {"reasoning_effort"}):
            raise Refusal(f'Invalid JSON payload received. Unknown name "{name}": Cannot find field.')
        for message in since_the_last_user(body["messages"]):
            for call in message.get("tool_calls", [])[:1]:
                signature = call.get("extra_content", {}).get("google", {}).get("thought_signature")
                if not signature:
                    raise Refusal("Function call is missing a thought_signature in functionCall parts.")
                # Stricter than Gemini, which takes the placeholder for its own calls too, and then reasons worse.
                if signature != self._signatures.get(call["id"], "skip_thought_signature_validator"):
                    raise Refusal("Corrupted thought signature.")

    def read(self, messages, tools):
        systems = [one for one in messages if one["role"] == "system"]
        return systems[-1:] + [one for one in messages if one["role"] != "system"]

    def mark(self, message):
        for call in message.get("tool_calls", [])[:1]:
            self._signatures[call["id"]] = self.secret()
            call["extra_content"] = {"google": {"thought_signature": self._signatures[call["id"]]}}

    def wrong_key(self, header):
        return Refusal("API key not valid. Please pass a valid API key.")

    def error(self, refusal):
        return [{"error": {"code": refusal.status, "message": refusal.message, "status": "INVALID_ARGUMENT"}}]


class DeepSeek(StandIn):
    base_url = "https://api.deepseek.com"
    model = "deepseek-v4-flash"

    def __init__(self, **settings):
        super().__init__(**settings)
        self._reasoning = {}

    def check(self, body):
        for message in body["messages"]:
            own = self._reasoning.get(message.get("tool_calls", [{}])[0].get("id"))
            given = message.get("reasoning_content")
            if message["role"] == "assistant" and (not given or (own and given != own)):
                raise Refusal("The `reasoning_content` in the thinking mode must be passed back to the API.")

    def mark(self, message):
        message["reasoning_content"] = f"Pensando. {self.secret()}"
        for call in message.get("tool_calls", []):
            self._reasoning[call["id"]] = message["reasoning_content"]


class Mistral(StandIn):
    """With the rules of its API, and those of its models' chat templates."""

    base_url = "https://api.mistral.ai/v1"
    model = "mistral-small-latest"

    def check(self, body):
        messages = body["messages"]
        extra = set(body) - _COMMON
        extra |= {name for one in messages for name in one} - {"role", "content", "tool_calls", "tool_call_id"}
        for name in sorted(extra):
            raise Refusal("Extra inputs are not permitted", 422, type="extra_forbidden", loc=["body", name])
        for before, after in pairwise(one["role"] for one in messages):
            if after == "system" or (before, after) == ("tool", "user"):
                raise Refusal(f"Unexpected role '{after}' after role '{before}'")
        spoken = [one["role"] for one in messages[1:] if one["role"] != "tool" and not one.get("tool_calls")]
        if spoken != ["user", "assistant"] * (len(spoken) // 2) + ["user"]:
            raise Refusal("After the optional system message, conversation roles must alternate user and assistant.")
        for call in (call for one in messages for call in one.get("tool_calls", [])):
            if not re.fullmatch(r"[a-zA-Z0-9]{9}", call["id"]):
                raise Refusal(f"Tool call id was {call['id']} but must be a-z, A-Z, 0-9, with a length of 9.")

    def mark(self, message):
        for index, call in enumerate(message.get("tool_calls", [])):
            call.update(id=self.secret()[:9], index=index)
        if message["content"]:
            thinking = {"type": "thinking", "thinking": [{"type": "text", "text": "A paciente quer marcar."}]}
            message["content"] = [thinking, {"type": "text", "text": message["content"]}]

    def error(self, refusal):
        if refusal.status != 422:
            return {"object": "error", "message": refusal.message}
        return {"object": "error", "message": {"detail": [{"msg": refusal.message, **refusal.fields}]}}


class Ollama(StandIn):
    """It refuses nothing, and silently drops the oldest messages that do not fit its context."""

    base_url = "http://ollama.invalid:11434/v1"
    model = "qwen3"

    def __init__(self, context=16_384, **settings):
        super().__init__(**settings)
        self.context = context

    def read(self, messages, tools):
        while len(messages) > 2 and super().tokens(messages, tools) > self.context:
            del messages[1]
        return messages

    def tokens(self, messages, tools):
        return min(super().tokens(messages, tools), self.context)
