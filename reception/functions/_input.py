"""From the model's arguments to a function's input. Her phone comes from the call, and a CPF from her words."""

import re
from collections.abc import Mapping
from typing import Any

from integrations import InvalidInput, validate
from language.facts import is_valid_cpf
from reception.functions._offer import FROM_THE_CALL
from reception.state import EMAIL, PHONE, Turn, pieces_in
from reception.understanding.model import BadCall
from scheduling import Function

_MARKER = re.compile(r"\[CPF(?:_(\d{1,4}))?\]|\[TELEFONE\]|\[E-MAIL\]")
_CONTACTS = {"[TELEFONE]": PHONE, "[E-MAIL]": EMAIL}


def read_input(turn: Turn, function: Function, arguments: Mapping[str, Any]) -> dict[str, Any]:
    """Raises `BadCall`."""
    properties = function.parameters.get("properties", {})
    if unknown := [name for name in arguments if name not in properties]:
        raise BadCall(f"a função não tem estes argumentos: {', '.join(unknown)[:200]}.")
    required = function.parameters.get("required", ())
    values = {
        name: _as_its_type(_restored(turn, name, value), properties[name])
        for name, value in arguments.items()
        if name not in FROM_THE_CALL and (value not in (None, "") or name in required)
    }
    known = {"telefone": turn.contact.phone, "clinica": turn.clinic.id}
    values |= {name: value for name, value in known.items() if value and name in properties}
    if "telefone" in required and not turn.contact.phone:
        raise BadCall("o número dela está oculto, e a função precisa dele. Ofereça a equipe.")
    try:
        validate(function, values)
    except InvalidInput as error:
        raise BadCall(f"corrija os argumentos, ou pergunte o que falta ({error}).") from None
    return values


def cpfs_in(value: object) -> set[str]:
    if isinstance(value, dict | list):
        return {cpf for each in (value.values() if isinstance(value, dict) else value) for cpf in cpfs_in(each)}
    digits = re.sub(r"\D", "", str(value))
    return {digits} if len(digits) == 11 and is_valid_cpf(digits) else set()


def _restored(turn: Turn, name: str, value: Any) -> Any:
    """The value with what she said in each marker's place. A protocol's digits may have been taken for a CPF's."""
    if isinstance(value, dict):
        return {key: _restored(turn, key, each) for key, each in value.items()}
    if isinstance(value, list):
        return [_restored(turn, name, each) for each in value]
    takes_a_cpf = "cpf" in name.lower()
    if takes_a_cpf and value and not isinstance(value, bool):
        marker = _MARKER.fullmatch(str(value).strip())
        if not (marker and is_valid_cpf(cpf := _behind(turn, marker))):
            raise BadCall(f"{name} tem de ser o marcador de um CPF válido que ela disse. Peça o CPF.")
        return cpf

    def restore(marker: re.Match[str]) -> str:
        if not (said := _behind(turn, marker)):
            raise BadCall(f"não se sabe a que {marker[0]} se refere. Peça que ela repita só esse dado.")
        if cpfs_in(said):
            raise BadCall(f"{name} não recebe CPF.")
        return said

    return _MARKER.sub(restore, value) if isinstance(value, str) else value


def _behind(turn: Turn, marker: re.Match[str]) -> str:
    """Empty unless it is certain. A marker with no number stands for the latest of its kind that she said."""
    if marker[1]:
        return turn.dialogue.cpfs.get(int(marker[1]), "")
    if pattern := _CONTACTS.get(marker[0]):
        found = next(filter(None, map(pattern.findall, reversed(turn.dialogue.words))), [])
    else:  # these digits are not kept after their turn
        found = [piece for said in turn.said for piece in pieces_in(said.text)]
    return found[0] if len(set(found)) == 1 else ""


def _as_its_type(value: Any, schema: object) -> Any:
    """A marker is text, though it may stand for a number."""
    is_a_number = isinstance(schema, dict) and schema.get("type") == "integer"
    return int(value) if is_a_number and isinstance(value, str) and value.isdecimal() else value
