"""OpenAI's Chat Completions and Responses, with its storage and its prompt cache."""

import json
from typing import NamedTuple

import httpx2
from openai.types.chat.completion_create_params import CompletionCreateParamsNonStreaming
from openai.types.responses import Response
from openai.types.responses.response_create_params import ResponseCreateParamsNonStreaming

from otimus.testing.scripted_model import completion
from tests.provider.stand_ins.base import Cut, Refusal, StandIn, since_the_last_user, text_of


class Profile(NamedTuple):
    efforts: tuple = ()
    default_effort: str = "none"
    has_breakpoints: bool = False
    shutdown_date: str | None = None


_EFFORTS = ("low", "medium", "high", "xhigh", "max")
_LUNA = Profile(("none", *_EFFORTS), "medium", True)
MODELS = {
    "gpt-4.1-mini": Profile(shutdown_date="2027-01-14"),
    "gpt-5.4-mini": Profile(("none", "low", "medium", "high")),
    "gpt-6-luna": _LUNA,
    "gpt-6-astra": Profile(_EFFORTS, "medium", True),
    "recepcao": _LUNA,  # an Azure deployment
}
_MESSAGE_FIELDS = {"role", "content", "name", "refusal", "tool_calls", "tool_call_id"}


def _only(fields, known):
    for name in sorted(set(fields) - set(known)):
        raise Refusal(f"Unknown parameter: '{name}'.", param=name, code="unknown_parameter")


class OpenAI(StandIn):
    """With the project's logging turned on, so that whatever lacks `store: false` is kept."""

    encrypts_reasoning = True

    def __init__(self, **settings):
        super().__init__(**settings)
        self.stored, self.cache_hits = [], []
        self._cache, self._outputs = set(), {}

    def record(self, model):
        return super().record(model) | {"shutdown_date": self._profile(model).shutdown_date}

    async def post(self, path, body):
        return self._respond(body) if path == "responses" else await super().post(path, body)

    def check(self, body):
        _only(body, CompletionCreateParamsNonStreaming.__annotations__)
        for message in body["messages"]:
            _only(message, _MESSAGE_FIELDS)
        if self._effort(body, body.get("reasoning_effort")) != "none":
            raise Refusal(
                f"Function tools with reasoning_effort are not supported for {body['model']} in /v1/chat/completions. "
                "To use function tools, use /v1/responses or set reasoning_effort to 'none'.",
                param="reasoning_effort",
            )
        self._check_common(body, "none", [tool["function"] for tool in body["tools"]], body["messages"])

    def _respond(self, body):
        _only(body, ResponseCreateParamsNonStreaming.__annotations__)
        effort = self._effort(body, body.get("reasoning", {}).get("effort"))
        if "include" in body and not self._profile(body["model"]).efforts:
            raise Refusal("Encrypted content is not supported with this model.", param="include")
        if not all("name" in tool for tool in body["tools"]):
            raise Refusal("Missing required parameter: 'tools[0].name'.")
        self._check_items(body["input"])
        self._check_common(body, effort, body["tools"], body["input"])
        messages = [self._as_message(item) for item in body["input"] if "role" in item or "output" in item]
        step = self.next_step(body, messages)
        if isinstance(step, httpx2.Response):
            return step
        answer = self.response(self._output(step.answer if isinstance(step, Cut) else step, effort))
        if isinstance(step, Cut):
            reason = "max_output_tokens" if step.reason == "length" else step.reason
            answer |= {"status": "incomplete", "incomplete_details": {"reason": reason}}
        Response.model_validate(answer)
        usage = {"input_tokens": self.tokens(messages, body["tools"]), "output_tokens": 20}
        return httpx2.Response(200, json=answer | {"usage": usage})

    @classmethod
    def response(cls, output):
        return {
            "id": f"resp_{cls.secret()}",
            "object": "response",
            "created_at": 0,
            "model": "gpt-6-luna",
            "status": "completed",
            "output": output,
            "parallel_tool_calls": True,
            "tool_choice": "auto",
            "tools": [],
        }

    @classmethod
    def message(cls, text, phase):
        content = [{"type": "output_text", "text": text, "annotations": []}]
        fields = {"type": "message", "role": "assistant", "status": "completed"}
        return fields | {"id": f"msg_{cls.secret()}", "phase": phase, "content": content}

    def _output(self, answer, effort):
        reasoning = {"type": "reasoning", "id": f"rs_{self.secret()}", "summary": []}
        reasoning |= {"encrypted_content": self.secret()} if self.encrypts_reasoning else {}
        output = [] if effort == "none" else [reasoning]
        if isinstance(answer, str):
            output += [self.message(answer, "commentary"), self.message(answer, "final_answer")]
        else:
            output.append(self.message("Um instante.", "commentary"))
            for call in completion(answer)["choices"][0]["message"]["tool_calls"]:
                fields = {"type": "function_call", "id": f"fc_{self.secret()}", "status": "completed"}
                output.append(fields | {"call_id": call["id"], **call["function"]})
        self._outputs |= dict.fromkeys((item["id"] for item in output), output)
        return output

    def _check_items(self, items):
        calls = [item["call_id"] for item in items if item.get("type") == "function_call"]
        results = [item["call_id"] for item in items if item.get("type") == "function_call_output"]
        if sorted(calls) != sorted(results) or len(set(calls)) < len(calls):
            raise Refusal("No tool call found for function call output.")
        ids = [item.get("id") for item in items]
        for place, item in enumerate(items):
            if not item.get("id"):
                continue
            first, *rest = self._outputs[item["id"]]
            if item["type"] != "reasoning":
                if first["type"] == "reasoning" and first["id"] not in ids:
                    raise Refusal(f"Item '{item['id']}' was provided without its required 'reasoning' item.")
            elif "encrypted_content" not in item:
                message = (
                    f"Item with id '{item['id']}' not found. Items are not persisted when `store` is set to false."
                )
                raise Refusal(message, 404)
            elif item != first:
                raise Refusal("The encrypted content could not be verified.", code="invalid_encrypted_content")
            elif ids[place + 1 : place + 2] != [rest[0]["id"]]:
                raise Refusal(
                    f"Item '{item['id']}' of type 'reasoning' was provided without its required following item."
                )

    def _check_common(self, body, effort, functions, messages):
        if "temperature" in body and effort != "none":
            raise Refusal("Unsupported parameter: 'temperature' is not supported with this model.", param="temperature")
        for function in functions:
            schema = function["parameters"]
            is_closed = schema.get("additionalProperties") is False and {*schema["required"]} == {*schema["properties"]}
            if function.get("strict") and not is_closed:
                raise Refusal(f"Invalid schema for function '{function['name']}'.")
        content = messages[0]["content"]
        is_marked = isinstance(content, list) and "prompt_cache_breakpoint" in content[-1]
        if is_marked and not self._profile(body["model"]).has_breakpoints:
            raise Refusal("prompt_cache_breakpoint is not supported on this model", param="prompt_cache_breakpoint")
        # A prefix is found only where a breakpoint ended it: a marked one, or the implicit one at the last message.
        prefix = json.dumps([body.get("prompt_cache_key"), functions, messages[:1] if is_marked else messages])
        self.cache_hits.append(prefix in self._cache)
        self._cache.add(prefix)
        if body.get("store") is not False:
            self.stored.append(body)

    def _effort(self, body, asked):
        profile = self._profile(body["model"])
        if asked and asked not in profile.efforts:
            raise Refusal(f"Unsupported value: '{asked}' is not supported with this model.", param="reasoning.effort")
        return asked or profile.default_effort

    @staticmethod
    def _profile(model):
        if model not in MODELS:
            message = f"The model `{model}` does not exist or you do not have access to it."
            raise Refusal(message, 404, code="model_not_found")
        return MODELS[model]

    @staticmethod
    def _as_message(item):
        if "output" in item:
            return {"role": "tool", "content": item["output"]}
        return {"role": item["role"], "content": text_of(item["content"])}

    @property
    def replayed(self):
        """The kinds of its own items that came back with the last tool result."""
        body = next(body for body in reversed(self.accepted) if "output" in body["input"][-1])
        return [
            item["type"] for item in since_the_last_user(body["input"]) if item in self._outputs.get(item.get("id"), [])
        ]


class Azure(OpenAI):
    base_url = "https://clinica.openai.azure.com/openai/v1/"
    model = "recepcao"


class ChatGateway(OpenAI):
    """A proxy to OpenAI that serves only Chat Completions."""

    base_url = "https://gateway.example/v1"

    async def post(self, path, body):
        return await StandIn.post(self, path, body)
