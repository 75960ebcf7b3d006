"""Tries each part of a deployment. Nothing is sent to a patient, and nothing outside is changed."""

from otimus._going_live.checks._all import check
from otimus._going_live.checks._finding import Finding

__all__ = ["Finding", "check"]
