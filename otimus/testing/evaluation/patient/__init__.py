"""Who plays the patient: rules, or a model."""

from otimus.testing.evaluation.patient._rules import RulePatient
from otimus.testing.evaluation.patient._styles import STYLES

__all__ = ["STYLES", "RulePatient"]
