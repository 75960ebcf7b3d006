"""Puts what the flows decided into Portuguese, for the patient and for the staff."""

from reception.wording._guesses import GUESSES, write_guess
from reception.wording._offers import (
    write_date_problem,
    write_found,
    write_not_found,
    write_options,
    write_price_range,
    write_why_not,
    write_wishes,
)
from reception.wording._proposals import write_confirmation, write_not_done_yet, write_read_back, write_short_read_back
from reception.wording._spoken import in_parts, last_question, next_part, write_choices, write_offer_again
from reception.wording._staff_note import SUBJECTS, describe_appointment, staff_absence, staff_note
from reception.wording._visits import (
    write_appointment,
    write_doctors,
    write_exams,
    write_insurances,
    write_kind,
    write_reminded_visit,
    write_visit_label,
)
from reception.wording.answers import answer, exams_in_question

__all__ = [
    "GUESSES",
    "SUBJECTS",
    "answer",
    "describe_appointment",
    "exams_in_question",
    "in_parts",
    "last_question",
    "next_part",
    "staff_absence",
    "staff_note",
    "write_appointment",
    "write_choices",
    "write_confirmation",
    "write_date_problem",
    "write_doctors",
    "write_exams",
    "write_found",
    "write_guess",
    "write_insurances",
    "write_kind",
    "write_not_done_yet",
    "write_not_found",
    "write_offer_again",
    "write_options",
    "write_price_range",
    "write_read_back",
    "write_reminded_visit",
    "write_short_read_back",
    "write_visit_label",
    "write_why_not",
    "write_wishes",
]
