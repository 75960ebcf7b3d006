"""Reads clinic files. All of it blocks, so the service calls it on a thread."""

from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from otimus.clinics.merging import merge
from otimus.settings import Settings, StartError
from prompts import check_texts
from scheduling import Clinic, ClinicFileError, clinic_paths, parse_clinic, read_source
from scheduling.registry import ClinicFile, ClinicRecord, Verdict

Stamps = dict[Path, tuple[int, ...]]


def clinic_place(settings: Settings) -> Path:
    if settings.clinic is None:
        raise StartError("OTIMUS_CLINIC is not set: name a clinic file or a folder of them. `otimus init` writes one.")
    return settings.clinic


class ClinicFolder:
    """A folder of clinic files, or one file. It parses each again only when it has changed."""

    def __init__(self, place: Path) -> None:
        self._place = place
        self._files: dict[Path, tuple[tuple[int, ...], ClinicFile]] = {}

    def stamps(self) -> Stamps:
        stamps: Stamps = {}
        with suppress(ClinicFileError):
            for path in clinic_paths(self._place):
                with suppress(OSError):
                    status = path.stat()
                    stamps[path] = (status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns)
        return stamps

    def read(self, stamps: Stamps) -> list[ClinicFile]:
        known = {path: entry for path, entry in self._files.items() if entry[0] == stamps.get(path)}
        self._files = {path: known.get(path) or (stamp, _read(path)) for path, stamp in stamps.items()}
        stems = [path.stem for path in stamps]
        return [file if stems.count(path.stem) == 1 else _namesake(path) for path, (_, file) in self._files.items()]

    def nothing_to_serve(self, causes: Iterable[str]) -> ClinicFileError:
        """With no causes, it says why there is no file."""
        if text := "\n".join(causes):
            return ClinicFileError(text)
        try:
            for path in clinic_paths(self._place):
                read_source(path)
        except ClinicFileError as error:
            return error
        return ClinicFileError(f"{self._place}: there is no clinic file")


def clinic_of(verdict: Verdict) -> Clinic:
    """The version to serve, with its ids. Raises `ClinicFileError` if the stored text has become invalid."""
    record, file = verdict.record, verdict.file
    if file and file.clinic and file.source == record.source:
        return record.identify(file.clinic)
    return published_clinic(record)


def published_clinic(record: ClinicRecord) -> Clinic:
    return record.identify(parse_version(record.source, Path(f"{record.stems[0]} (the last accepted version)")))


def with_console_edits(record: ClinicRecord, file: ClinicFile) -> tuple[ClinicFile, tuple[str, ...]]:
    """The changed file with what was published in the console since, and the places at which it overrules that."""
    source, overruled = merge(record.file.source, record.source, file.source)
    if source == file.source:
        return file, overruled
    try:
        return ClinicFile(file.path, source, parse_version(source, Path("together"))), overruled
    except ClinicFileError as error:
        advice = (
            f"{file.path}: this change does not fit with what was published in the console. Download version "
            f"{record.version}, save it unchanged in this file's place, and then make the change again."
        )
        return ClinicFile(file.path, error=f"{advice}\n{error}"), ()


@lru_cache(maxsize=16)
def parse_version(source: str, path: Path = Path("version")) -> Clinic:
    """With every check that a file gets. Callers share the result, so copy it before changing it."""
    return _parse(source, path)


def _read(path: Path) -> ClinicFile:
    source = ""
    try:
        if any("\ud800" <= letter <= "\udfff" for letter in path.name):
            raise ClinicFileError(f"{str(path)!a}: the file's name is not UTF-8; rename it")
        source = read_source(path)
        return ClinicFile(path, source, _parse(source, path))
    except ClinicFileError as error:
        return ClinicFile(path, source, error=str(error))


def _parse(source: str, path: Path) -> Clinic:
    clinic = parse_clinic(source, path)
    check_texts(clinic)
    return clinic


def _namesake(path: Path) -> ClinicFile:
    return ClinicFile(path, error=f"{path}: another file has the same name; each clinic needs its own")
