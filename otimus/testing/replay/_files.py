"""Finding, reading and writing scripts."""

from collections.abc import Iterable
from io import StringIO
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.scalarstring import DoubleQuotedScalarString

from otimus.settings import EXAMPLE_CLINIC
from otimus.testing.replay._script import Script
from scheduling import Clinic, FileError, load_clinic, read_yaml

SUFFIX = ".replay.yaml"


def find_scripts(places: Iterable[Path]) -> list[Path]:
    """Files as they are named, and every script under a folder."""
    files: list[Path] = []
    for place in places:
        if not (found := sorted(place.rglob(f"*{SUFFIX}")) if place.is_dir() else [place]):
            raise FileError(f"{place}: the folder has no file whose name ends in {SUFFIX}")
        files += found
    return list(dict.fromkeys(files))


def read_script(file: Path) -> Script:
    return read_yaml(file, Script)


def clinic_of(script: Script, file: Path, chosen: Path | None = None) -> Clinic:
    """The chosen file, or else the one that the script names, or else the example."""
    return load_clinic(chosen or (file.parent / script.clinic if script.clinic else EXAMPLE_CLINIC))


def write_script(script: Script) -> str:
    """The text of a file that reads back as this script."""
    yaml, text = YAML(), StringIO()
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.width = 120
    yaml.dump(_tidy(script.model_dump(mode="json", by_alias=True, exclude_defaults=True)), text)
    return text.getvalue()


def _tidy(value: Any, key: str = "") -> Any:
    """The short forms, in which a person would write it."""
    match value:
        case {"text": str()} | {"together": list()} if key == "model":
            return _tidy(*value.values())
        case dict():
            return {name: _tidy(each, name) for name, each in value.items()}
        case [str(only)]:
            return _tidy(only)
        case list():
            return [_tidy(each, key) for each in value]
        case str() if value[:1] in "“‘" or not value.isprintable():  # bare curly quotes would be read as YAML's own
            return DoubleQuotedScalarString(value)
    return value
