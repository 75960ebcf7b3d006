"""A clinic's own system, through its HTTP functions."""

from scheduling.calendars._http._calendar import HttpCalendar

__all__ = ["HttpCalendar"]
