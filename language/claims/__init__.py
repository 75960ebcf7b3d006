"""What a reply asserts, read clause by clause. Whether it is true is for the caller to judge."""

from language.claims._advice import gives_advice
from language.claims._amounts import (
    echoed_amounts,
    instalments_of,
    is_a_threshold,
    is_refused,
    priced_things,
    units_priced,
)
from language.claims._attachment import attached
from language.claims._booking import BookingClaim, booking_claims, likely_booking_claims
from language.claims._clauses import Clause, Sentence, read_sentences, respell
from language.claims._contact import contact_promises, likely_contact_promises
from language.claims._covering import COVERING, coverage_claims
from language.claims._foreign import gloss, language_of, may_be_english
from language.claims._mentions import (
    AmountMention,
    DayMention,
    Mention,
    TimeMention,
    counts_of,
    find_amounts,
    find_days,
    find_lengths,
    find_times,
)
from language.claims._moments import (
    OFFERING,
    falls_on,
    is_example,
    meant_day,
    meant_week,
    times_without_bounds,
    was_said,
)
from language.claims._offerings import Offering, may_state, offerings, other_offerings, written_offerings
from language.claims._patients import find_patients, first_names, says_is_booked, tells_of_an_appointment
from language.claims._rules import BY_ARRIVAL, IN_PERSON, RETURN, VIDEO, Rule, RuleClaim, affirmed_rules, rule_claims
from language.claims._specialities import SPECIALITIES, recommended_specialities
from language.claims._stance import Stance, speaks_of_the_agenda, stances
from language.claims._topics import TopicKind
from language.claims._words import cue

__all__ = [
    "BY_ARRIVAL",
    "COVERING",
    "IN_PERSON",
    "OFFERING",
    "RETURN",
    "SPECIALITIES",
    "VIDEO",
    "AmountMention",
    "BookingClaim",
    "Clause",
    "DayMention",
    "Mention",
    "Offering",
    "Rule",
    "RuleClaim",
    "Sentence",
    "Stance",
    "TimeMention",
    "TopicKind",
    "affirmed_rules",
    "attached",
    "booking_claims",
    "contact_promises",
    "counts_of",
    "coverage_claims",
    "cue",
    "echoed_amounts",
    "falls_on",
    "find_amounts",
    "find_days",
    "find_lengths",
    "find_patients",
    "find_times",
    "first_names",
    "gives_advice",
    "gloss",
    "instalments_of",
    "is_a_threshold",
    "is_example",
    "is_refused",
    "language_of",
    "likely_booking_claims",
    "likely_contact_promises",
    "may_be_english",
    "may_state",
    "meant_day",
    "meant_week",
    "offerings",
    "other_offerings",
    "priced_things",
    "read_sentences",
    "recommended_specialities",
    "respell",
    "rule_claims",
    "says_is_booked",
    "speaks_of_the_agenda",
    "stances",
    "tells_of_an_appointment",
    "times_without_bounds",
    "units_priced",
    "was_said",
    "written_offerings",
]
