"""The clinics as the service has them, for commands."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from otimus.clinics.editing import differences
from otimus.clinics.files import ClinicFolder, clinic_of, clinic_place, with_console_edits
from otimus.clinics.naming import named
from otimus.settings import Settings, StartError
from otimus.wiring import open_database, wall_clock
from scheduling import Clinic, ClinicFileError
from scheduling.registry import Review, register_new, review_files
from storage import Database

_MOST_NAMED = 10


@dataclass(frozen=True)
class KnownClinics:
    clinics: list[Clinic]
    """Each with its ids, as patients get it: with the console's edits, and without a change that is refused."""
    review: Review

    @property
    def present(self) -> list[Clinic]:
        """Those that have a file."""
        with_file = {verdict.record.id for verdict in self.review.verdicts if verdict.file}
        return [clinic for clinic in self.clinics if clinic.id in with_file]

    def choose(self, name: str) -> Clinic:
        """By the value of `--clinic`, which may be left out when there is one."""
        usual = self.present or self.clinics
        if not name and len(usual) == 1:
            return usual[0]
        if chosen := named(self.clinics, name):
            return chosen
        choices = f"--clinic: choose from {', '.join(clinic.stem for clinic in self.clinics)}"
        raise StartError("\n".join([choices, *(trouble.text for trouble in self.review.troubles)]))

    def check_accepted(self, name: str) -> None:
        """For a command that tries a file out, and must not show an older version in its place."""
        if not (clinic := named(self.clinics, name)):
            troubles = [each for each in self.review.troubles if each.kind == "refused"]
        else:
            troubles = [each.trouble for each in self.review.verdicts if each.trouble and each.record.id == clinic.id]
        if troubles:
            raise ClinicFileError("\n".join(trouble.text for trouble in troubles))

    def unlike_file(self, clinic: Clinic) -> str:
        """Says where patients get something else than the clinic's file says, if they do."""
        verdict = next(each for each in self.review.verdicts if each.record.id == clinic.id)
        if verdict.trouble or not (verdict.file and verdict.file.clinic):
            return ""
        places = [": ".join(each.path) for each in differences(verdict.file.clinic, clinic)]
        if len(places) > _MOST_NAMED:
            places[_MOST_NAMED:] = [f"and {len(places) - _MOST_NAMED} more"]
        text = f"{verdict.file.path} lacks what was published in the console, which patients get: {'; '.join(places)}."
        return text if places else ""


async def look_up_clinics(settings: Settings, *, register: bool = False) -> KnownClinics:
    """`register` stores the new ones, and is for a command that then writes under a clinic's id."""
    async with open_database(settings) if register else open_existing_database(settings) as database:
        return await read_known(database, clinic_place(settings), register=register)


async def read_known(database: Database, place: Path, *, register: bool = False) -> KnownClinics:
    folder, now = ClinicFolder(place), wall_clock()
    files = folder.read(folder.stamps())
    if register:
        review = await database.write(register_new, files, now, with_console_edits)
    else:
        review = await database.read(review_files, files, now, with_console_edits)
    if not (clinics := [clinic_of(verdict) for verdict in review.verdicts if verdict.served]):
        raise folder.nothing_to_serve(trouble.text for trouble in review.troubles)
    return KnownClinics(clinics, review)


@asynccontextmanager
async def open_existing_database(settings: Settings) -> AsyncIterator[Database]:
    """Opens the database. If there is none, opens a temporary one, so that a look-up creates no file."""
    with TemporaryDirectory() as scratch:
        if not settings.database_url and not settings.data_dir.exists():
            settings = settings.model_copy(update={"data_dir": Path(scratch)})
        async with open_database(settings) as database:
            yield database
