"""`otimus import`."""

import os
import shutil
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import TYPE_CHECKING, Annotated

from typer import Argument, BadParameter, Option, confirm, echo

from otimus.cli.console_edits import note_console_edits
from otimus.settings import StartError, load_settings
from scheduling import Section, clinic_paths, parse_clinic, read_source

if TYPE_CHECKING:
    from otimus.clinics.editing import Difference

_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")


def import_sheet(
    file: Annotated[Path, Argument(help="An .xlsx or .csv file.", exists=True, dir_okay=False)],
    clinic: Annotated[str, Option(help="A clinic file, or the name of one in OTIMUS_CLINIC.")] = "",
    yes: Annotated[bool, Option("--yes", help="Write without asking.")] = False,
) -> None:
    """Update a clinic file from a spreadsheet of procedures, prices, insurers or doctors. It asks first."""
    from otimus.clinics.importing import MAX_BYTES, SheetError, plan_import

    target = _clinic_file(clinic)
    source = read_source(target)
    parse_clinic(source, target)  # so that its own mistakes are reported under its name
    note_console_edits(load_settings(), target)
    try:
        with file.open("rb") as sheet:
            plan = plan_import(source, sheet.read(MAX_BYTES + 1))
    except SheetError as error:
        raise StartError("\n".join([*(f"{file}: {one}" for one in error.remarks), "Nothing was changed."])) from None
    for difference in plan.differences:
        echo(_describe(difference))
    for note in plan.notes:
        echo(f"Note: {note}")
    if not plan.differences:
        echo(f"{target} already says all that the spreadsheet does.")
        return
    if not yes:
        confirm(f"Write these changes to {target}?", abort=True)
    if read_source(target) != source:
        raise StartError(f"{target} was changed meanwhile, so nothing was written. Import again.")
    _replace(target.resolve(), plan.source)
    echo(f"Wrote {target}.")


def _clinic_file(name: str) -> Path:
    from otimus.clinics.files import clinic_place

    if Path(name).is_file():
        return Path(name)
    files = clinic_paths(clinic_place(load_settings()))
    chosen = [file for file in files if name in ("", file.stem)]
    if len(chosen) != 1:
        raise BadParameter(
            f"name a file, or choose from {', '.join(file.stem for file in files)}", param_hint="--clinic"
        )
    return chosen[0]


def _describe(difference: "Difference") -> str:
    place = ": ".join(difference.path)
    if isinstance(difference.after, Section) and difference.before is None:
        return f"+ {place} {_show(difference.after)}"
    absent = "all" if difference.path[-1] == "insurances" else "none"
    return f"  {place}: {_show(difference.before) or absent} -> {_show(difference.after) or absent}"


def _show(value: object) -> str:
    if isinstance(value, Section):
        keys = {key: getattr(value, key) for key in type(value).model_fields if key in value.model_fields_set}
        if "days" in keys:
            keys["days"] = tuple(_WEEKDAYS[day] for day in keys["days"])
        value = {key: held for key, held in keys.items() if key not in ("name", "gender")}
    if isinstance(value, dict):
        pairs = [f"{key}: {_show(held)}" for key, held in value.items() if _show(held)]
        return f"{{{', '.join(pairs)}}}" if pairs else ""
    if type(value) is tuple:
        return f"[{', '.join(map(_show, value))}]" if len(value) > 1 else "".join(map(_show, value))
    if isinstance(value, bool):
        return str(value).lower()
    return "" if value is None else str(value)


def _replace(file: Path, text: str) -> None:
    """In one step, because a running service may read the file at any moment."""
    try:
        with NamedTemporaryFile(dir=file.parent, prefix=".", delete=False) as fresh:
            fresh.write(text.encode())
            fresh.flush()
            os.fsync(fresh.fileno())
        shutil.copymode(file, fresh.name)
        Path(fresh.name).replace(file)
    except OSError as error:
        raise StartError(f"{file} cannot be written: {error.strerror}") from None
