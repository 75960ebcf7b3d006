"""Reading a hand-written YAML file into a pydantic model, with errors that say where and why."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator
from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode

from scheduling.clinic._problems import KeyPath, Misplaced, Mistakes, Problem, problems_of
from spelling import choose, fold_name

M = TypeVar("M", bound=BaseModel)

MAX_BYTES = 256 * 1024
MAX_VALUES = 50_000
MAX_DEPTH = 30
_MOST_SHOWN = 100


class FileError(Exception):
    """A file cannot be used. Each line of the message is `file:line: key.path: cause`."""

    def __init__(self, message: str, problems: Sequence[Problem] = ()) -> None:
        super().__init__(message)
        self.problems = tuple(problems)
        """The wrong values, in the file's order. There are none when the file is not YAML at all."""


class Section(BaseModel):
    """A mapping whose keys may be in any letter case. An empty key counts as absent; an unknown one is an error."""

    model_config = ConfigDict(
        extra="forbid", coerce_numbers_to_str=True, str_strip_whitespace=True, use_attribute_docstrings=True
    )

    @model_validator(mode="before")
    @classmethod
    def _spell_keys(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        keys = [field.alias or name for name, field in cls.model_fields.items()]
        spelled, mistakes = {}, []
        for key, value in data.items():
            try:
                known = choose(key, keys, "key")
            except ValueError as error:
                mistakes.append(Misplaced((key,), str(error), "Este campo não existe."))
                continue
            if known in spelled:
                mistakes.append(Misplaced((key,), f"{known!r} is given twice", "Este campo aparece duas vezes."))
            spelled[known] = value
        if mistakes:
            raise Mistakes(mistakes)
        return {key: value for key, value in spelled.items() if value is not None}


def read_yaml(path: Path | str, model: type[M], *, error: type[FileError] = FileError) -> M:
    """Raise `error`, and nothing else, for whatever is wrong with the file."""
    document = Document(Path(path), error)
    try:
        return model.model_validate(document.load(read_text(Path(path), error)))
    except ValidationError as invalid:
        raise document.refusal(problems_of(invalid)) from None


def read_text(path: Path, error: type[FileError]) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
        if len(content) > MAX_BYTES:
            raise error(f"{path}: larger than {MAX_BYTES // 1024} KiB")
        # Text pasted from a page or a PDF brings hard spaces and loose accents.
        return unicodedata.normalize("NFC", content.decode("utf-8-sig")).replace("\xa0", " ")
    except OSError as cause:
        raise error(f"{path}: cannot be read: {cause.strerror}") from None
    except UnicodeDecodeError as cause:
        line = cause.object.count(b"\n", 0, cause.start) + 1
        raise error(f"{path}:{line}: not UTF-8; save the file with that encoding") from None


@lru_cache(maxsize=8)
def _compose(text: str) -> Node | None:
    """Parses the text, with a cache because each replayed script reads its clinic's file. Do not change the nodes."""
    root: Node | None = YAML(typ="safe", pure=True).compose(text)
    return root


class Document:
    """Plain values built from YAML's nodes, remembering the line of each."""

    def __init__(self, file: Path, error: type[FileError]) -> None:
        self._file = file
        self._error = error
        self._lines: dict[KeyPath, int] = {}
        self._values = 0

    def load(self, text: str) -> object:
        try:
            root = _compose(text)
        except MarkedYAMLError as error:
            raise self._error(self._syntax(error)) from None
        except (YAMLError, ValueError, AssertionError) as error:  # ruamel asserts on an unknown %YAML version
            raise self._error(f"{self._file}: not valid YAML: {str(error).splitlines()[0]}") from None
        except RecursionError:
            raise self._error(f"{self._file}: nested more than {MAX_DEPTH} levels deep") from None
        if root is None:
            raise self._error(f"{self._file}: the file is empty")
        return self._value(root, ())

    def refusal(self, problems: Sequence[Problem]) -> FileError:
        placed = sorted((replace(one, line=self._line(one.path)) for one in problems), key=lambda one: one.line)
        lines = [self._describe(one.path, one.cause) for one in placed[:_MOST_SHOWN]]
        if len(placed) > _MOST_SHOWN:
            lines.append(f"{self._file}: and {len(placed) - _MOST_SHOWN} more")
        return self._error("\n".join(lines), placed)

    def _line(self, path: KeyPath) -> int:
        line, found = 1, KeyPath()
        for part in map(comparable, path):  # skips what is not in the file, such as the index of a lone item
            if (*found, part) in self._lines:
                found = (*found, part)
                line = self._lines[found]
        return line

    def _describe(self, path: KeyPath, cause: str) -> str:
        keys = "".join(f"[{part}]" if isinstance(part, int) else f".{part[:80]}" for part in path).lstrip(".")
        return ": ".join(filter(None, [f"{self._file}:{self._line(path)}", keys, cause]))

    def _syntax(self, error: MarkedYAMLError) -> str:
        problem = error.problem or error.context or ""
        if "\\t" in problem:
            problem = "a tab; YAML takes only spaces here"
        elif "mapping values are not allowed" in problem:
            problem = "check the indentation, and put quotes around a text that holds ': '"
        elif error.context and error.context_mark:
            problem += f" ({error.context}, begun on line {error.context_mark.line + 1})"
        return f"{self._file}:{(error.problem_mark or error.context_mark).line + 1}: not valid YAML: {problem}"

    def _value(self, node: Node, path: KeyPath) -> object:
        self._values += 1
        if self._values > MAX_VALUES or len(path) > MAX_DEPTH:
            cause = f"more than {MAX_VALUES} values or {MAX_DEPTH} levels, once aliases are expanded"
            raise self._error(self._describe(path[:1], cause))
        if isinstance(node, MappingNode):
            return self._mapping(node, path)
        if isinstance(node, SequenceNode):
            self._lines.update({(*path, index): item.start_mark.line + 1 for index, item in enumerate(node.value)})
            return [self._value(item, (*path, index)) for index, item in enumerate(node.value)]
        if "\0" in node.value:  # PostgreSQL cannot store it
            raise self._error(self._describe(path, "a text cannot hold \\0"))
        return node.value if isinstance(node, ScalarNode) and node.style else _plain(node.value)

    def _mapping(self, node: MappingNode, path: KeyPath) -> dict[str, object]:
        own: dict[str, object] = {}
        inherited: dict[str, object] = {}
        for key, value in node.value:
            if not isinstance(key, ScalarNode):
                raise self._error(self._describe(path, "a key must be text; put quotes around a text with { or ["))
            place = (*path, comparable(key.value))
            self._lines[place] = key.start_mark.line + 1
            if key.value in own:
                raise self._error(self._describe(place, f"{key.value!r} is given twice"))
            if key.value == "<<":
                for base in self._bases(value, place):
                    inherited = base | inherited
            else:
                own[key.value] = self._value(value, place)
        return inherited | own

    def _bases(self, node: Node, path: KeyPath) -> Iterator[dict[str, object]]:
        value = self._value(node, path)
        for base in value if isinstance(value, list) else [value]:
            if not isinstance(base, dict):
                raise self._error(self._describe(path, "'<<' takes a mapping"))
            yield base


def comparable(part: str | int) -> str | int:
    return fold_name(part).replace(" ", "_") if isinstance(part, str) else part


def _plain(text: str) -> object:
    """An unquoted value is typed only if nothing is lost: `+5511...`, `012...`, `1.350` and `08:00` stay text."""
    if curly := re.fullmatch(r"“([^“”]*)”|‘([^‘’]*)’", text):  # a word processor's quotes
        return curly[1] or curly[2] or ""
    if text in ("", "~", "null", "Null", "NULL"):
        return None
    if text in ("true", "false"):
        return text == "true"
    if re.fullmatch(r"0|-?[1-9][0-9]{0,17}", text):
        return int(text)
    if re.fullmatch(r"-?[0-9]{1,9}\.[0-9]{1,9}", text) and str(float(text)) == text:
        return float(text)
    return text
