"""All that a manager can edit, declared once for the forms, their errors and the words for a change."""

from otimus.console.editor.topics._catalogue import DOCTORS, INSURERS, PROCEDURES, UNITS
from otimus.console.editor.topics._operation import DETAILS, FAQ, HOLIDAYS, REMINDERS, RULES, TEAM
from otimus.console.editor.topics._topic import Topic, digest, name_of

TOPICS = {
    topic.slug: topic
    for topic in (DOCTORS, PROCEDURES, INSURERS, HOLIDAYS, FAQ, REMINDERS, RULES, DETAILS, UNITS, TEAM)
}

OPERATORS_KEYS = {
    "calendar": "a ligação com a agenda",
    "functions": "as chamadas a outros sistemas",
    "notifications": "os avisos por e-mail e a outros sistemas",
    "sms": "o envio de SMS",
    "texts": "os textos fixos do assistente",
    "retention": "por quanto tempo os dados são guardados",
}
"""No form has these: they say where patients' data and the secrets go, or delete data."""

__all__ = ["FAQ", "OPERATORS_KEYS", "TOPICS", "UNITS", "Topic", "digest", "name_of"]
