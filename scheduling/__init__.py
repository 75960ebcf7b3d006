"""The clinic file, its rules, and the calendars behind one protocol."""

from scheduling._agenda import Agenda
from scheduling._blocks import Blocks
from scheduling._by_hand import InvalidField
from scheduling._calendar import (
    Appointment,
    Availability,
    Booked,
    Booking,
    Busy,
    Calendar,
    CalendarError,
    Failed,
    FreeStart,
    Outcome,
    Patient,
    Refused,
    Status,
    Unknown,
    visits_of,
)
from scheduling._calendar_settings import CalendarSettings
from scheduling._catalogue import Ages, Doctor, Insurance, Named, Procedure
from scheduling._clinic import Clinic
from scheduling._coverage import Coverage, Gap, coverage, doctors_for, window_for
from scheduling._desk import OVERRIDABLE, Desk
from scheduling._diary import Hours
from scheduling._explain import explain_coverage, explain_day, explain_obstacle
from scheduling._files import (
    ClinicFileError,
    clinic_paths,
    clinic_schema,
    load_clinic,
    load_clinics,
    parse_clinic,
    read_source,
)
from scheduling._function_settings import Function
from scheduling._ledger import Block, Ledger, NotFound, Page
from scheduling._names import (
    Kind,
    Mention,
    find_mentions,
    match_doctor,
    match_insurance,
    match_plan,
    match_procedure,
    match_unit,
)
from scheduling._opening import closure, staff_present, staff_return
from scheduling._operation import Advance, Pilot, Reminders, Template, TemplateFact
from scheduling._search import search, visit_at
from scheduling._sections import Reason
from scheduling._shifts import posts
from scheduling._text import choose
from scheduling._values import Day, Flag, Many, Minutes, Money, Phone, Span, parse_clock, parse_day
from scheduling._visits import ANY, Obstacle, Offers, Preference, Request, Slot, Visit, Why, Window, age_on
from scheduling._yaml import FileError, Section, read_yaml

__all__ = [
    "ANY",
    "OVERRIDABLE",
    "Advance",
    "Agenda",
    "Ages",
    "Appointment",
    "Availability",
    "Block",
    "Blocks",
    "Booked",
    "Booking",
    "Busy",
    "Calendar",
    "CalendarError",
    "CalendarSettings",
    "Clinic",
    "ClinicFileError",
    "Coverage",
    "Day",
    "Desk",
    "Doctor",
    "Failed",
    "FileError",
    "Flag",
    "FreeStart",
    "Function",
    "Gap",
    "Hours",
    "Insurance",
    "InvalidField",
    "Kind",
    "Ledger",
    "Many",
    "Mention",
    "Minutes",
    "Money",
    "Named",
    "NotFound",
    "Obstacle",
    "Offers",
    "Outcome",
    "Page",
    "Patient",
    "Phone",
    "Pilot",
    "Preference",
    "Procedure",
    "Reason",
    "Refused",
    "Reminders",
    "Request",
    "Section",
    "Slot",
    "Span",
    "Status",
    "Template",
    "TemplateFact",
    "Unknown",
    "Visit",
    "Why",
    "Window",
    "age_on",
    "choose",
    "clinic_paths",
    "clinic_schema",
    "closure",
    "coverage",
    "doctors_for",
    "explain_coverage",
    "explain_day",
    "explain_obstacle",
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
    "posts",
    "read_source",
    "read_yaml",
    "search",
    "staff_present",
    "staff_return",
    "visit_at",
    "visits_of",
    "window_for",
]
