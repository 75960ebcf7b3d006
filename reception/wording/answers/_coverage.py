"""Which insurers are taken, and for what."""

from itertools import islice, product

from language.intent import Intent
from reception.state import Turn
from reception.state.commands import Ask, Named, Unknown
from reception.wording._visits import write_insurances
from reception.wording.answers._subject import exams_in_question
from scheduling import VisitRequest, doctors_for, write_insurance

_COVERAGES_AT_MOST = 12
"""Pairs of an insurer and an exam in one answer."""


def coverage(turn: Turn, named: Named) -> str:
    clinic = turn.clinic
    everyone = [one.name for one in clinic.insurances]
    exams = exams_in_question(turn, named)
    if turn.has(Unknown("insurance")):
        return turn.text("insurance_unknown", insurances=write_insurances(clinic, everyone))
    mine = [turn.draft.insurance] if turn.draft.insurance and not named.wants_all_insurers else []
    insurances = named.insurances or mine
    if insurances and exams:
        pairs = islice(product(insurances, exams), _COVERAGES_AT_MOST)
        rest = turn.text("cannot_answer_rest") if len(insurances) * len(exams) > _COVERAGES_AT_MOST else ""
        return " ".join([*(_covers(turn, exam, insurance, named) for insurance, exam in pairs), rest]).strip()
    if insurances and not all(clinic.insurance(name).private for name in insurances):
        return turn.text("covered", insurance=write_insurances(clinic, insurances))
    if len(exams) == 1 and (taken := [name for name in everyone if _is_covered(turn, exams[0], name)]):
        return turn.text("exam_insurances", exam=exams[0], insurances=write_insurances(clinic, taken))
    return turn.text("insurances", insurances=write_insurances(clinic, everyone))


def _is_covered(turn: Turn, exam: str, insurance: str, plan: str = "") -> bool:
    procedure = turn.clinic.procedure(exam)
    request = VisitRequest((exam,), insurance, plan)
    return procedure.staff_only or bool(doctors_for(turn.clinic, request, procedure, turn.today))


def _covers(turn: Turn, exam: str, insurance: str, named: Named) -> str:
    clinic, draft = turn.clinic, turn.draft
    if clinic.procedure(exam).staff_only:
        return turn.text("why_staff_only")
    known_plan = [draft.plan] if draft.plan and draft.insurance == insurance else []
    plans = known_plan or [plan.name for plan in clinic.insurance(insurance).plans] or [""]
    covered = [_is_covered(turn, exam, insurance, plan) for plan in plans]
    if clinic.insurance(insurance).private and all(covered):
        return turn.text("covered", insurance="particular")
    name = "exam_covered" if all(covered) else "exam_covered_by_plan" if any(covered) else "not_covered"
    said = turn.text(name, exam=exam, insurance=write_insurance(insurance, "".join(known_plan)))
    if not (any(covered) and turn.has(Ask(Intent.AUTHORIZATION, named))):
        return said
    if insurance in clinic.procedure(exam).authorization:
        return f"{said} {turn.text('bring_authorization', insurance=insurance)}"
    return f"{said} {turn.text('no_authorization')}"
