"""The example clinics, which commands take by name."""

from pathlib import Path

from otimus.settings import EXAMPLE_CLINIC

EXAMPLES = {"fetal": EXAMPLE_CLINIC, "general": EXAMPLE_CLINIC.with_name("general_clinic.yaml")}


def clinic_file(typed: Path) -> Path:
    """The example of that name, unless a file has it."""
    return typed if typed.is_file() else EXAMPLES.get(str(typed), typed)
