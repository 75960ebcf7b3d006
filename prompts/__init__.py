"""The system prompt, and every fixed text that a patient reads."""

from prompts._catalogue import catalogue_note, write_ages, write_prices
from prompts._hours import write_hours
from prompts._system import call_rules, escape, rules, system_note, system_prompt
from prompts._texts import check_texts, default_texts, spoken, text, write_self_service

__all__ = [
    "call_rules",
    "catalogue_note",
    "check_texts",
    "default_texts",
    "escape",
    "rules",
    "spoken",
    "system_note",
    "system_prompt",
    "text",
    "write_ages",
    "write_hours",
    "write_prices",
    "write_self_service",
]
