"""The clinic file, its rules, and the calendars behind one protocol."""

from scheduling._calendar import (
    Appointment,
    Availability,
    Booked,
    Booking,
    Busy,
    Calendar,
    CalendarError,
    FreeStart,
    Outcome,
    Patient,
    Refused,
    Status,
    Unknown,
)
from scheduling._catalogue import Ages, Doctor, GestationalWindow, Insurance, Plan, Procedure, Unit
from scheduling._clinic import Clinic, Reason
from scheduling._diary import Hours
from scheduling._files import ClinicFileError, clinic_schema, load_clinic, load_clinics
from scheduling._values import Span
from scheduling._visits import Obstacle, Offers, Preference, Request, Slot, Visit, Why, Window, age_on
from scheduling._yaml import FileError, Section, read_yaml

__all__ = [
    "Ages",
    "Appointment",
    "Availability",
    "Booked",
    "Booking",
    "Busy",
    "Calendar",
    "CalendarError",
    "Clinic",
    "ClinicFileError",
    "Doctor",
    "FileError",
    "FreeStart",
    "GestationalWindow",
    "Hours",
    "Insurance",
    "Obstacle",
    "Offers",
    "Outcome",
    "Patient",
    "Plan",
    "Preference",
    "Procedure",
    "Reason",
    "Refused",
    "Request",
    "Section",
    "Slot",
    "Span",
    "Status",
    "Unit",
    "Unknown",
    "Visit",
    "Why",
    "Window",
    "age_on",
    "clinic_schema",
    "load_clinic",
    "load_clinics",
    "read_yaml",
]
