"""Feegow Clinic, through its API."""

from scheduling.calendars._feegow._calendar import Feegow

__all__ = ["Feegow"]
