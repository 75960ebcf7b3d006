"""What is wrong with a file: in English for whoever edits its text, and in Portuguese for the console's forms."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pydantic import ValidationError
from pydantic_core import ErrorDetails

KeyPath = tuple[str | int, ...]

_NOT_ACCEPTED = "Este valor não é aceito."
_IN_PORTUGUESE = {
    "missing": "Preencha este campo.",
    "string_too_short": "Preencha este campo.",
    "string_too_long": "Use no máximo {max_length} caracteres.",
    "greater_than": "Use um número maior que {gt:g}.",
    "greater_than_equal": "O mínimo é {ge:g}.",
    "less_than_equal": "O máximo é {le:g}.",
    "int_parsing": "Escreva um número inteiro.",
    "int_from_float": "Escreva um número inteiro.",
    "float_parsing": "Escreva um número.",
    "bool_parsing": "Responda sim ou não.",
}


@dataclass(frozen=True)
class Problem:
    path: KeyPath
    cause: str
    portuguese: str
    """A whole sentence, to show beside the field."""
    line: int = 0


class Invalid(ValueError):
    """Raised by a validator to blame the value that it was given."""

    def __init__(self, cause: str, portuguese: str) -> None:
        super().__init__(cause)
        self.portuguese = portuguese


class Misplaced(Invalid):
    """Raised by a validator to blame a key below the value that it was given."""

    def __init__(self, path: KeyPath, cause: str, portuguese: str = _NOT_ACCEPTED) -> None:
        super().__init__(cause, portuguese)
        self.path = path


class Mistakes(ValueError):
    """Raised by a validator that found several."""

    def __init__(self, found: Sequence[Misplaced]) -> None:
        super().__init__("; ".join(map(str, found)))
        self.found = found


def problems_of(invalid: ValidationError) -> list[Problem]:
    return list(dict.fromkeys(problem for details in invalid.errors() for problem in _problems(details)))


def _problems(details: ErrorDetails) -> Iterator[Problem]:
    path = tuple(part for part in details["loc"] if part != "[key]")
    context = details.get("ctx", {})
    raised = context.get("error")
    if not isinstance(raised, ValueError):
        yield Problem(path, _cause(details), _IN_PORTUGUESE.get(details["type"], _NOT_ACCEPTED).format(**context))
        return
    for each in raised.found if isinstance(raised, Mistakes) else [raised]:
        below = each.path if isinstance(each, Misplaced) else ()
        yield Problem(path + below, str(each), each.portuguese if isinstance(each, Invalid) else _NOT_ACCEPTED)


def _cause(details: ErrorDetails) -> str:
    if details["type"] == "missing":
        return "this key is required"
    if details["type"] == "extra_forbidden":
        return "unknown key"
    if details["type"] in ("model_type", "dict_type"):
        expected = "expected 'key: value' pairs"
    else:
        expected = details["msg"].replace("Input should be", "expected").replace("tuple", "list")
    return f"{expected}; found {repr(details['input'])[:80]}"
