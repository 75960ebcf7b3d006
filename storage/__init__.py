"""SQL tables, migrations and transactions."""

from storage._agenda import appointments
from storage._audit import write_audit
from storage._clinics import clinic_drafts, clinic_versions, clinics
from storage._console import audit, sessions, sign_in_attempts, users
from storage._conversations import conversations, inbox, outbox, pauses, transfers, turns
from storage._database import Database, insert_new
from storage._function_calls import function_calls
from storage._notices import notices, opt_outs
from storage._outbox import enqueue
from storage._probe import probe, probes
from storage._schema import metadata
from storage._waitlist import waitlist, waitlist_offers
from storage._words import Term, appointment_words, conversation_words, few_with, has_term, with_terms

__all__ = [
    "Database",
    "Term",
    "appointment_words",
    "appointments",
    "audit",
    "clinic_drafts",
    "clinic_versions",
    "clinics",
    "conversation_words",
    "conversations",
    "enqueue",
    "few_with",
    "function_calls",
    "has_term",
    "inbox",
    "insert_new",
    "metadata",
    "notices",
    "opt_outs",
    "outbox",
    "pauses",
    "probe",
    "probes",
    "sessions",
    "sign_in_attempts",
    "transfers",
    "turns",
    "users",
    "waitlist",
    "waitlist_offers",
    "with_terms",
    "write_audit",
]
