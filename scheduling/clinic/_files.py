"""Loading clinic files."""

from pathlib import Path
from typing import Any

from pydantic import ValidationError

from scheduling.clinic._all_problems import all_problems
from scheduling.clinic._clinic import Clinic
from scheduling.clinic._yaml import MAX_BYTES, Document, FileError, read_text


class ClinicFileError(FileError):
    """A clinic file cannot be used. The message is all that the operator needs to see."""


def load_clinic(path: Path | str) -> Clinic:
    """As written, with each name as its own id. `scheduling.registry` gives it the ids that a database holds."""
    return parse_clinic(read_source(Path(path)), Path(path))


def read_source(path: Path) -> str:
    return read_text(path, ClinicFileError)


def parse_clinic(source: str, path: Path) -> Clinic:
    if len(source.encode(errors="replace")) > MAX_BYTES:  # an edit may have made it one that could not be read again
        raise ClinicFileError(f"{path}: larger than {MAX_BYTES // 1024} KiB")
    document = Document(path, ClinicFileError)
    data = document.load(source)
    try:
        clinic = Clinic.model_validate(data)
    except ValidationError:
        raise document.refusal(all_problems(data)) from None
    clinic._id = path.stem
    return clinic


def load_clinics(file_or_folder: Path | str) -> dict[str, Clinic]:
    """One file, or every YAML file in a folder, by id."""
    clinics: dict[str, Clinic] = {}
    sources: dict[tuple[str, str], Path] = {}
    for file in clinic_paths(Path(file_or_folder)):
        clinic = load_clinic(file)
        for key, value in (("id", clinic.id), ("channel", clinic.channel)):
            if (first := sources.setdefault((key, value), file)) != file:
                raise ClinicFileError(f"{file}: {key}: {first.name} has the same {key}; each clinic needs its own")
        clinics[clinic.id] = clinic
    return clinics


def clinic_schema() -> dict[str, Any]:
    """The file's JSON Schema, for editors."""
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **Clinic.model_json_schema()}


def clinic_paths(path: Path) -> list[Path]:
    try:
        if not path.is_dir():
            return [path]
        files = [file for file in path.iterdir() if file.suffix.lower() in (".yaml", ".yml") and file.name[0] != "."]
    except OSError as error:
        raise ClinicFileError(f"{path}: cannot be read: {error.strerror}") from None
    if not files:
        raise ClinicFileError(f"{path}: the folder has no .yaml file")
    return sorted(files)
