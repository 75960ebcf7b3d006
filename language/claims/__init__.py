"""What a reply asserts, read clause by clause. Whether it is true is for the caller to judge."""

from language.claims._advice import gives_advice
from language.claims._booking import BookingClaim, booking_claims, likely_booking_claims
from language.claims._clauses import Clause, Sentence, read_sentences, respell
from language.claims._contact import contact_promises, likely_contact_promises
from language.claims._mentions import (
    AmountMention,
    DayMention,
    Mention,
    TimeMention,
    find_amounts,
    find_days,
    find_lengths,
    find_times,
)
from language.claims._stance import Stance, speaks_of_the_agenda, stances
from language.claims._words import cue

__all__ = [
    "AmountMention",
    "BookingClaim",
    "Clause",
    "DayMention",
    "Mention",
    "Sentence",
    "Stance",
    "TimeMention",
    "booking_claims",
    "contact_promises",
    "cue",
    "find_amounts",
    "find_days",
    "find_lengths",
    "find_times",
    "gives_advice",
    "likely_booking_claims",
    "likely_contact_promises",
    "read_sentences",
    "respell",
    "speaks_of_the_agenda",
    "stances",
]
