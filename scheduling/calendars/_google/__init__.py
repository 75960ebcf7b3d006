"""Google Calendar."""

from scheduling.calendars._google._calendar import Google

__all__ = ["Google"]
