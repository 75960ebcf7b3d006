"""The clinic file's `functions` section."""

import json
import re
from collections.abc import Collection, Mapping
from copy import deepcopy
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, WithJsonSchema, model_validator

from integrations import Schema, check_schema
from scheduling.clinic._problems import Misplaced
from scheduling.clinic._values import Flag, Many, SecretName, Url, spelled
from scheduling.clinic._yaml import Section

Event = Literal["booked", "cancelled", "moved", "transferred"]
_Method = Literal["GET", "POST", "PUT", "PATCH", "DELETE"]
_Status = Literal["draft", "active"]
_TOOLS = ("transferir_atendimento", "consultar_horarios", "agendar_consulta")

_ANY_EVENT = ("evento", "clinica", "telefone", "nome_contato")
_A_VISIT = (
    *_ANY_EVENT,
    *("nome_completo", "cpf", "data_nascimento", "nome_medico", "data_exame", "hora_exame"),
    *("nome_procedimento", "nome_convenio", "unidade", "id_agendamento"),
    *("id_serie", "sessoes", "modalidade", "retorno", "ordem_de_chegada"),
)
EVENT_FIELDS: dict[Event, tuple[str, ...]] = {
    "booked": _A_VISIT,
    "cancelled": (*_A_VISIT, "feito_por"),
    "moved": (*_A_VISIT, "feito_por", "data_anterior", "hora_anterior"),
    "transferred": (*_ANY_EVENT, "motivo", "resumo"),
}
"""What an event can give to a function, all of it text. The function's schema picks from these."""


def _from_json(value: object) -> object:
    try:
        return json.loads(value) if isinstance(value, str) else deepcopy(value)
    except (ValueError, RecursionError) as error:
        raise ValueError(f"not valid JSON: {error}") from None


class Function(Section):
    """A call to one of the clinic's own systems."""

    name: str = ""
    """In snake_case. Required unless the schema is an OpenAI function definition, which has one."""
    description: str = ""
    status: Annotated[_Status, spelled(_Status, "status")] = "draft"
    """A draft can only be tested."""
    url: Url
    method: Annotated[_Method, spelled(_Method, "method")] = "POST"
    mcp_tool: Annotated[str, Field(min_length=1, max_length=128)] | None = None
    """The tool to call, when `url` is an MCP server's."""
    secret_env: SecretName | None = None
    """The variable whose value is sent as a Bearer token."""
    read_only: Flag = False
    """It changes nothing, so it may be repeated."""
    parameters: Annotated[Schema, BeforeValidator(_from_json), WithJsonSchema({"type": ["object", "string"]})] = Field(
        default_factory=lambda: {"type": "object"}, alias="schema"
    )
    """The input's JSON Schema, or an OpenAI function definition that holds it."""
    strict: Flag = False
    on: Many[Annotated[Event, spelled(Event, "event")]] = ()
    """Events that run it."""
    auto_execute: Flag = False
    """The model may use it on a phone call, with no read-back."""
    any_caller: Flag = False
    """On a call, it gets a phone or a CPF though the caller has not proved who she is."""

    @model_validator(mode="after")
    def _complete(self) -> Self:
        try:
            self._unwrap_definition()
            check_schema(self.parameters, strict=self.strict)
        except ValueError as error:
            raise Misplaced(("schema",), str(error)) from None
        if not re.fullmatch(r"[a-z][a-z0-9_]{0,63}", self.name):
            raise Misplaced(("name",), "write a name in snake_case, of at most 64 characters, such as criar_lead")
        if self.mcp_tool and self.method != "POST":
            raise Misplaced(("method",), "an MCP tool has no method; remove this key")
        if self.auto_execute and self.name in _TOOLS:
            raise Misplaced(("name",), f"{self.name} is one of the assistant's own tools; choose another name")
        if self.auto_execute and not self.description.strip():
            raise Misplaced(("description",), "with auto_execute, tell the model what it does and when to use it")
        if self.on and not self.fields:
            raise Misplaced(("schema",), "list under 'properties' the fields that the event should send")
        for event in self.on:
            if problem := self.cannot_take(EVENT_FIELDS[event], f"the event {event}"):
                raise Misplaced(("schema",), problem)
        return self

    @property
    def is_for_calls(self) -> bool:
        return self.auto_execute and self.status == "active"

    @property
    def fields(self) -> tuple[str, ...]:
        return tuple(self.parameters.get("properties", ()))

    def pick(self, values: Mapping[str, Any]) -> dict[str, Any]:
        """Those that the schema lists, or all of them if it lists none."""
        return {name: value for name, value in values.items() if name in (self.fields or values)}

    def cannot_take(self, offered: Collection[str], source: str) -> str | None:
        """Why an input made of these fields would never be valid."""
        missing = [name for name in self.parameters.get("required", ()) if name not in offered]
        return f"{source} has no {', '.join(missing)}; it gives {', '.join(offered)}" if missing else None

    def _unwrap_definition(self) -> None:
        definition = self.parameters.get("function", self.parameters)
        if not isinstance(definition, dict):
            raise ValueError("'function' must hold a name and parameters")
        if definition is not self.parameters or "parameters" in definition or definition.get("type") == "function":
            self.name = self.name or str(definition.get("name") or "")
            self.description = self.description or str(definition.get("description") or "")
            self.strict = self.strict or True in (definition.get("strict"), self.parameters.get("strict"))
            self.parameters = definition.get("parameters") or {"type": "object", "additionalProperties": False}
        if not isinstance(self.parameters, dict):
            raise ValueError("'parameters' must be a JSON Schema")
        self.parameters.pop("$schema", None)  # generators add it; the dialect is always 2020-12
