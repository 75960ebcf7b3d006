"""The system prompt, and every fixed text that a patient reads."""

from prompts._hours import write_hours
from prompts._system import catalogue_note, escape, rules, system_note, system_prompt, write_ages
from prompts._texts import check_texts, default_texts, text

__all__ = [
    "catalogue_note",
    "check_texts",
    "default_texts",
    "escape",
    "rules",
    "system_note",
    "system_prompt",
    "text",
    "write_ages",
    "write_hours",
]
