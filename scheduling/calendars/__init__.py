"""Calendars that live in a clinic's own system, mirrored in our database."""

from scheduling.calendars._open import check_calendar, open_calendar

__all__ = ["check_calendar", "open_calendar"]
