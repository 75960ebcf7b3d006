"""The clinic file, its rules, and the calendars behind one protocol."""

from scheduling.agenda._agenda import Agenda
from scheduling.agenda._blocks import Blocks
from scheduling.agenda._reader import AgendaReader, AppointmentPage, Block, NotFound
from scheduling.agenda._staff_agenda import OVERRIDABLE, StaffAgenda
from scheduling.agenda._staff_rules import InvalidField
from scheduling.availability._calendar import (
    Appointment,
    Availability,
    Booked,
    Booking,
    BookingFailed,
    BookingUnknown,
    Busy,
    Calendar,
    CalendarError,
    FreeStart,
    Outcome,
    Patient,
    Refused,
    Status,
    visits_of,
)
from scheduling.availability._coverage import Coverage, Gap, coverage, doctors_for, window_for
from scheduling.availability._explain import explain_coverage, explain_day, explain_obstacle
from scheduling.availability._opening import closure, staff_present, staff_return
from scheduling.availability._search import search, visit_at
from scheduling.availability._shifts import work_periods
from scheduling.availability._visits import (
    ANY,
    Obstacle,
    Offers,
    Preference,
    Slot,
    Visit,
    VisitRequest,
    Why,
    Window,
    age_on,
)
from scheduling.clinic._calendar_settings import CalendarSettings
from scheduling.clinic._catalogue import Ages, CatalogueItem, Doctor, Insurance, Procedure
from scheduling.clinic._clinic import Clinic, UnknownFunction, find_function
from scheduling.clinic._files import (
    ClinicFileError,
    clinic_paths,
    clinic_schema,
    load_clinic,
    load_clinics,
    parse_clinic,
    read_source,
)
from scheduling.clinic._function_settings import Function
from scheduling.clinic._hours import WeeklyHours
from scheduling.clinic._operation import Advance, Pilot, Reminders, Template, TemplateFact
from scheduling.clinic._sections import Reason
from scheduling.clinic._values import Day, Flag, Many, Minutes, Money, Phone, Span, parse_clock, parse_day
from scheduling.clinic._yaml import FileError, Section, read_yaml
from scheduling.names._matching import (
    Kind,
    NameMention,
    find_mentions,
    match_doctor,
    match_insurance,
    match_plan,
    match_procedure,
    match_unit,
)

__all__ = [
    "ANY",
    "OVERRIDABLE",
    "Advance",
    "Agenda",
    "AgendaReader",
    "Ages",
    "Appointment",
    "AppointmentPage",
    "Availability",
    "Block",
    "Blocks",
    "Booked",
    "Booking",
    "BookingFailed",
    "BookingUnknown",
    "Busy",
    "Calendar",
    "CalendarError",
    "CalendarSettings",
    "CatalogueItem",
    "Clinic",
    "ClinicFileError",
    "Coverage",
    "Day",
    "Doctor",
    "FileError",
    "Flag",
    "FreeStart",
    "Function",
    "Gap",
    "Insurance",
    "InvalidField",
    "Kind",
    "Many",
    "Minutes",
    "Money",
    "NameMention",
    "NotFound",
    "Obstacle",
    "Offers",
    "Outcome",
    "Patient",
    "Phone",
    "Pilot",
    "Preference",
    "Procedure",
    "Reason",
    "Refused",
    "Reminders",
    "Section",
    "Slot",
    "Span",
    "StaffAgenda",
    "Status",
    "Template",
    "TemplateFact",
    "UnknownFunction",
    "Visit",
    "VisitRequest",
    "WeeklyHours",
    "Why",
    "Window",
    "age_on",
    "clinic_paths",
    "clinic_schema",
    "closure",
    "coverage",
    "doctors_for",
    "explain_coverage",
    "explain_day",
    "explain_obstacle",
    "find_function",
    "find_mentions",
    "load_clinic",
    "load_clinics",
    "match_doctor",
    "match_insurance",
    "match_plan",
    "match_procedure",
    "match_unit",
    "parse_clinic",
    "parse_clock",
    "parse_day",
    "read_source",
    "read_yaml",
    "search",
    "staff_present",
    "staff_return",
    "visit_at",
    "visits_of",
    "window_for",
    "work_periods",
]
