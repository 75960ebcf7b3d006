"""Tries each part of a deployment. Nothing is sent to a patient, and nothing outside is changed."""

from otimus.deployment.checks._all import check
from otimus.deployment.checks._finding import CheckResult

__all__ = ["CheckResult", "check"]
