"""What a patient means: a yes, an emergency, and the everyday requests and questions of a front desk."""

from language.intent._consent import ConsentAnswer, read_consent
from language.intent._details import Detail, read_details
from language.intent._emergency import Emergency, danger_signs, read_emergency
from language.intent._explicit import denies_an_emergency, is_undecided, keeps_reminders, sounds_automatic
from language.intent._intents import Intents, intent_chances, read_intents
from language.intent._labels import QUESTIONS, Intent
from language.intent._lexicon import compile_patterns
from language.intent._proposal import ReadBackFacts
from language.intent._subjects import SUBJECTS, subjects

__all__ = [
    "QUESTIONS",
    "SUBJECTS",
    "ConsentAnswer",
    "Detail",
    "Emergency",
    "Intent",
    "Intents",
    "ReadBackFacts",
    "compile_patterns",
    "danger_signs",
    "denies_an_emergency",
    "intent_chances",
    "is_undecided",
    "keeps_reminders",
    "read_consent",
    "read_details",
    "read_emergency",
    "read_intents",
    "sounds_automatic",
    "subjects",
]
