"""`otimus slots` and `otimus schema`, for whoever writes a clinic file."""

import asyncio
import json
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import aclosing, asynccontextmanager
from datetime import date, datetime, time
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import TypeAdapter, ValidationError
from typer import Argument, BadParameter, Option, echo

import scheduling
from otimus.cli.examples import EXAMPLES
from otimus.cli.slots_report import Query, report
from otimus.settings import Settings, StartError, load_settings
from scheduling import Calendar, Clinic, VisitRequest, Weekdays

T = TypeVar("T")


def _read(parse: Callable[[str], T], shape: str, help: str) -> Any:
    def read(typed: str) -> T:
        try:
            return parse(typed)
        except ValueError as error:
            raise BadParameter(str(error)) from None

    return Option(parser=read, metavar=shape, help=help)


def schema() -> None:
    """Print the clinic file's JSON Schema, for editors."""
    echo(json.dumps(scheduling.clinic_schema(), indent=2))


def slots(
    exams: Annotated[list[str], Argument(help="One, or several for one visit, as a patient might name them.")],
    clinic: Annotated[
        str, Option(help="A clinic file, the name of one in OTIMUS_CLINIC, or an example: fetal or general.")
    ] = "",
    insurance: Annotated[str, Option(help="PARTICULAR when absent.")] = "",
    plan: str = "",
    doctor: str = "",
    unit: str = "",
    day: Annotated[date | None, _read(scheduling.parse_day, "DD/MM/YYYY", "List all of this day.")] = None,
    at: Annotated[
        time | None, _read(scheduling.parse_clock, "HH:MM", "Say why this time is or is not offered.")
    ] = None,
    born: Annotated[date | None, _read(scheduling.parse_day, "DD/MM/YYYY", "For age limits.")] = None,
    last_period: Annotated[date | None, _read(scheduling.parse_day, "DD/MM/YYYY", "For gestational windows.")] = None,
    twins: Annotated[bool, Option("--twins")] = False,
    video: Annotated[bool, Option("--video", help="By video, and not in person.")] = False,
    follow_up: Annotated[bool, Option("--return", help="The return after a visit.")] = False,
    sessions: Annotated[int, Option(min=1, help="Lay out a series, from --day and --at or the first free time.")] = 1,
    weekdays: Annotated[str, Option(help="The series' days, such as tue,thu. Once a week when absent.")] = "",
    now: Annotated[datetime | None, Option(help="Pretend that this is the clinic's time.")] = None,
) -> None:
    """Show the times that a search would offer, or why a time is not offered."""
    if at is not None and day is None:
        raise BadParameter("--at needs --day")
    if weekdays and sessions == 1:
        raise BadParameter("--weekdays needs --sessions")
    if follow_up and sessions > 1:
        raise BadParameter("there is one return for each visit, so --return takes no --sessions")
    settings, chosen = _clinic(load_settings(), clinic)
    insurer = _one(chosen, "insurance", insurance or "PARTICULAR", scheduling.match_insurance, chosen.insurances)
    plans = chosen.insurance(insurer).plans
    request = VisitRequest(
        tuple(_one(chosen, "exam", exam, scheduling.match_procedure, chosen.procedures) for exam in exams),
        insurer,
        plan and _one(chosen, "plan", plan, lambda one, name: scheduling.match_plan(one, insurer, name), plans),
        doctor and _one(chosen, "doctor", doctor, scheduling.match_doctor, chosen.doctors),
        born,
        twins,
        video,
        follow_up,
    )
    unit = unit and _one(chosen, "unit", unit, scheduling.match_unit, chosen.units)
    window = scheduling.window_for(chosen, request, last_period) if last_period else None
    moment = now.replace(tzinfo=chosen.zone) if now else datetime.now(chosen.zone)
    query = Query(chosen, request, moment, unit, day, at, window, sessions, _weekdays(weekdays))
    try:
        asyncio.run(_show(settings, query))
    except scheduling.CalendarError as error:
        raise StartError(f"The calendar cannot be read: {error}") from None


def _weekdays(typed: str) -> tuple[int, ...]:
    try:
        return TypeAdapter(Weekdays).validate_python(typed) if typed else ()
    except ValidationError as error:
        raise BadParameter(str(error.errors()[0]["ctx"]["error"]), param_hint="--weekdays") from None


def _clinic(settings: Settings, name: str) -> tuple[Settings, Clinic]:
    """The clinic with its stored ids, and the settings with their clinics named by id."""
    from otimus.clinics.naming import policy_by_id
    from otimus.deployment.known_clinics import look_up_clinics

    place = settings.clinic
    served = [path.stem for path in scheduling.clinic_paths(place)] if place and name in EXAMPLES else []
    if name in EXAMPLES and name not in served and not Path(name).is_file():
        name = str(EXAMPLES[name])
    if name and (place is None or Path(name).is_file()):
        scheduling.load_clinic(file := Path(name))  # says what is wrong with it before anything else
        is_served = place is not None and place.resolve() == file.resolve().parent and file.suffix in (".yaml", ".yml")
        place, name = place if is_served else file, file.stem
    if place is None:
        raise BadParameter("name a clinic file, or set OTIMUS_CLINIC", param_hint="--clinic")
    known = asyncio.run(look_up_clinics(settings.model_copy(update={"clinic": place})))
    known.check_accepted(name)
    try:
        chosen = known.choose(name)
    except StartError:
        choices = ", ".join(each.stem for each in known.present)
        raise BadParameter(f"name a file, or choose from {choices}", param_hint="--clinic") from None
    known.check_accepted(chosen.stem)
    if unlike := known.unlike_file(chosen):
        echo(f"Note: {unlike} These times follow what patients get.", err=True)
    return settings.model_copy(update={"tools": policy_by_id(settings.tools, known.clinics)}), chosen


def _one(
    clinic: Clinic, what: str, typed: str, match: Callable[[Clinic, str], tuple[str, ...]], known: Iterable[Any]
) -> str:
    found = match(clinic, typed)
    if len(found) == 1:
        return found[0]
    choices = ", ".join(found or [each.name for each in known])
    cause = f"{typed!r} may be more than one {what}" if found else f"no {what} is called {typed!r}"
    raise BadParameter(f"{cause}; choose from {choices}" if choices else cause)


@asynccontextmanager
async def _calendar(settings: Settings, clinic: Clinic, now: datetime) -> AsyncIterator[Calendar]:
    from integrations import Outbound
    from otimus.deployment.known_clinics import open_existing_database
    from scheduling.calendars import open_calendar

    async with open_existing_database(settings) as database, aclosing(Outbound(settings.tools)) as outbound:
        yield open_calendar(clinic, database, outbound, lambda: now)


async def _show(settings: Settings, query: Query) -> None:
    async with _calendar(settings, query.clinic, query.now) as calendar:
        async for line in report(query, calendar):
            echo(line)
