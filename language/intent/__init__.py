"""What a patient means: a yes, an emergency, a request for a person, and the everyday requests of a front desk."""

from language.intent._consent import ConsentAnswer, read_consent
from language.intent._emergency import Emergency, read_emergency
from language.intent._lexicon import compile_patterns
from language.intent._person import wants_person
from language.intent._proposal import ReadBackFacts
from language.intent._requests import Intent, read_intents

__all__ = [
    "ConsentAnswer",
    "Emergency",
    "Intent",
    "ReadBackFacts",
    "compile_patterns",
    "read_consent",
    "read_emergency",
    "read_intents",
    "wants_person",
]
