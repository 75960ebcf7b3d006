"""Cal.com, through its API v2."""

from scheduling.calendars._calcom._calendar import CalCom

__all__ = ["CalCom"]
