"""Every check, in the order in which its objection helps the model most."""

from language.claims import gloss
from reception.checks._answers import without_answered, without_errands
from reception.checks._call import check_call
from reception.checks._closures import check_closures
from reception.checks._coverage import check_coverage
from reception.checks._dates import check_dates
from reception.checks._deeds import check_advice, check_booking, check_contact, check_likely_deeds, check_referral
from reception.checks._evidence import Evidence, Objection
from reception.checks._exams import check_exams
from reception.checks._facts import check_facts
from reception.checks._form import check_form, check_secrets
from reception.checks._free import check_free
from reception.checks._functions import check_functions
from reception.checks._names import check_doctors, check_whereabouts
from reception.checks._patients import check_patients
from reception.checks._prices import check_prices
from reception.checks._rules import check_rules
from reception.checks._times import check_times
from reception.checks._waitlist import check_waitlist
from reception.checks._worked_out import without_what_follows

_CHECKS = (
    check_booking,
    check_contact,
    check_advice,
    check_referral,
    check_closures,
    check_dates,
    check_times,
    check_free,
    check_prices,
    check_coverage,
    check_exams,
    check_rules,
    check_facts,
    check_likely_deeds,
)


def check_reply(text: str, evidence: Evidence) -> Objection | None:
    """The first reason not to send what a model wrote, if there is one."""
    if objection := check_form(text, evidence) or check_secrets(text, evidence) or check_call(text, evidence):
        return objection
    # Names are known by their capitals, which a gloss loses.
    glossed = gloss(text)
    rest = without_what_follows(glossed, evidence)
    objection = check_patients(glossed, evidence) or check_waitlist(glossed, evidence)
    found = (check(_judged_by(check, rest, evidence), evidence) for check in _CHECKS)
    objection = objection or check_functions(text, evidence) or next(filter(None, found), None)
    return check_doctors(text, evidence) or check_whereabouts(text, evidence) or objection


def _judged_by(check: object, text: str, evidence: Evidence) -> str:
    """The part of the reply that a function's answer does not account for. None accounts for medical advice."""
    if check in (check_advice, check_referral):
        return text
    has_just_written = evidence.answers_now and evidence.last_write == "succeeded"
    if check in (check_booking, check_likely_deeds) or (check is check_contact and has_just_written):
        return without_errands(text, evidence)
    return without_answered(text, evidence)
