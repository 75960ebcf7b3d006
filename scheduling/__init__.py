"""The clinic file, its rules, and the calendars behind one protocol."""

from scheduling.agenda._agenda import Agenda
from scheduling.agenda._blocks import Blocks
from scheduling.agenda._holds import hold_visit, release_holds
from scheduling.agenda._inputs import patient as check_patient
from scheduling.agenda._inputs import phone as check_phone
from scheduling.agenda._reader import AgendaReader, AppointmentPage, Block, Hold, NotFound
from scheduling.agenda._rows import appointments_of, lock_id
from scheduling.agenda._staff_admission import OVERRIDABLE, NeedsOverride
from scheduling.agenda._staff_agenda import StaffAgenda, sessions_after
from scheduling.agenda._staff_corrections import Details
from scheduling.agenda._staff_moves import request_of
from scheduling.agenda._staff_rules import InvalidField
from scheduling.agenda._staff_search import StaffSearch
from scheduling.availability._calendar import (
    EMPTY_CALENDAR,
    Appointment,
    Approval,
    Availability,
    Booked,
    Booking,
    BookingFailed,
    BookingUnknown,
    Busy,
    Calendar,
    CalendarError,
    Change,
    Changed,
    ChangeOutcome,
    FreeStart,
    Outcome,
    Patient,
    Refused,
    Searchable,
    Status,
    visits_of,
)
from scheduling.availability._clash import clash
from scheduling.availability._coverage import Coverage, Gap, coverage, doctors_for, team_for, window_for
from scheduling.availability._explain import explain_coverage, explain_day, explain_obstacle
from scheduling.availability._history import Entitlement, Lack, prerequisite_of, return_after, unentitled
from scheduling.availability._opening import closed_days, closure, staff_present, staff_return, transfer_number
from scheduling.availability._prices import price_of, prices_by_doctor
from scheduling.availability._search import search, visit_at
from scheduling.availability._series import Series, plan_series
from scheduling.availability._shifts import work_periods
from scheduling.availability._visits import (
    ANY,
    Obstacle,
    Offers,
    Preference,
    Seat,
    Slot,
    Visit,
    VisitRequest,
    Why,
    Window,
    age_on,
)
from scheduling.clinic._calendar_settings import CalendarSettings
from scheduling.clinic._catalogue import Ages, CatalogueItem, Doctor, Insurance, Procedure, write_insurance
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
from scheduling.clinic._health_details import tells_of_health
from scheduling.clinic._hours import WeeklyHours, WeeklyShift
from scheduling.clinic._operation import Advance, Pilot, Reminders, Template, TemplateFact
from scheduling.clinic._problems import Invalid, KeyPath, Problem
from scheduling.clinic._sections import FaqEntry, Reason
from scheduling.clinic._sms_settings import SmsSettings
from scheduling.clinic._values import (
    Day,
    Flag,
    Many,
    Minutes,
    Money,
    Phone,
    Span,
    Spans,
    Weekdays,
    parse_clock,
    parse_day,
    parse_minutes,
    parse_money,
)
from scheduling.clinic._yaml import FileError, Section, read_yaml
from scheduling.names._complaints import match_complaint
from scheduling.names._matching import (
    Kind,
    NameMention,
    find_mentions,
    find_services,
    match_doctor,
    match_insurance,
    match_plan,
    match_procedure,
    match_speciality,
    match_unit,
)
from scheduling.names._ordered import Ordered, OrderMatcher, order_matcher
from scheduling.names.procedures import has_cue

__all__ = [
    "ANY",
    "EMPTY_CALENDAR",
    "OVERRIDABLE",
    "Advance",
    "Agenda",
    "AgendaReader",
    "Ages",
    "Appointment",
    "AppointmentPage",
    "Approval",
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
    "Change",
    "ChangeOutcome",
    "Changed",
    "Clinic",
    "ClinicFileError",
    "Coverage",
    "Day",
    "Details",
    "Doctor",
    "Entitlement",
    "FaqEntry",
    "FileError",
    "Flag",
    "FreeStart",
    "Function",
    "Gap",
    "Hold",
    "Insurance",
    "Invalid",
    "InvalidField",
    "KeyPath",
    "Kind",
    "Lack",
    "Many",
    "Minutes",
    "Money",
    "NameMention",
    "NeedsOverride",
    "NotFound",
    "Obstacle",
    "Offers",
    "OrderMatcher",
    "Ordered",
    "Outcome",
    "Patient",
    "Phone",
    "Pilot",
    "Preference",
    "Problem",
    "Procedure",
    "Reason",
    "Refused",
    "Reminders",
    "Searchable",
    "Seat",
    "Section",
    "Series",
    "Slot",
    "SmsSettings",
    "Span",
    "Spans",
    "StaffAgenda",
    "StaffSearch",
    "Status",
    "Template",
    "TemplateFact",
    "UnknownFunction",
    "Visit",
    "VisitRequest",
    "Weekdays",
    "WeeklyHours",
    "WeeklyShift",
    "Why",
    "Window",
    "age_on",
    "appointments_of",
    "check_patient",
    "check_phone",
    "clash",
    "clinic_paths",
    "clinic_schema",
    "closed_days",
    "closure",
    "coverage",
    "doctors_for",
    "explain_coverage",
    "explain_day",
    "explain_obstacle",
    "find_function",
    "find_mentions",
    "find_services",
    "has_cue",
    "hold_visit",
    "load_clinic",
    "load_clinics",
    "lock_id",
    "match_complaint",
    "match_doctor",
    "match_insurance",
    "match_plan",
    "match_procedure",
    "match_speciality",
    "match_unit",
    "order_matcher",
    "parse_clinic",
    "parse_clock",
    "parse_day",
    "parse_minutes",
    "parse_money",
    "plan_series",
    "prerequisite_of",
    "price_of",
    "prices_by_doctor",
    "read_source",
    "read_yaml",
    "release_holds",
    "request_of",
    "return_after",
    "search",
    "sessions_after",
    "staff_present",
    "staff_return",
    "team_for",
    "tells_of_health",
    "transfer_number",
    "unentitled",
    "visit_at",
    "visits_of",
    "window_for",
    "work_periods",
    "write_insurance",
]
