"""Who plays the patient: rules, or a model."""

from otimus.testing.evaluation.patient._changing import rule_patient
from otimus.testing.evaluation.patient._reading import read
from otimus.testing.evaluation.patient._rules import RulePatient
from otimus.testing.evaluation.patient._styles import STYLES, Style

__all__ = ["STYLES", "RulePatient", "Style", "read", "rule_patient"]
