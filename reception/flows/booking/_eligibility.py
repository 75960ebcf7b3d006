"""Whether the assistant may book the draft: coverage, age, a pregnancy, earlier visits and the patient."""

from dataclasses import replace
from datetime import date
from typing import NoReturn

from language import fold
from language.facts import write_date, write_list
from prompts import write_ages
from reception.flows.booking import _questions
from reception.flows.booking._history import check_history
from reception.state import ADULT, MAX_EXAMS, AskPatient, Person, Question, Refer, Reply, Turn, first_name
from reception.wording import write_doctors
from scheduling import (
    Coverage,
    Gap,
    Patient,
    Reason,
    VisitRequest,
    age_on,
    coverage,
    write_insurance,
)

_DOCTOR_GAPS = {
    Gap.DOCTOR: "doctor_lacks_exam",
    Gap.DOCTOR_AGE: "doctor_lacks_age",
    Gap.DOCTOR_INSURANCE: "doctor_lacks_insurance",
    Gap.DOCTOR_PLAN: "doctor_lacks_insurance",
}


def referral(turn: Turn) -> Refer | None:
    """Returns the referral to the staff that the exams need whatever the insurer and the doctor, or None."""
    clinic, draft = turn.clinic, turn.draft
    if staff_only := [exam for exam in draft.exams if clinic.procedure(exam).staff_only]:
        return Refer(Reason.STAFF_ONLY, f"Quer marcar {write_list(staff_only)}.")
    if len(draft.exams) > MAX_EXAMS:
        return Refer(Reason.STAFF_ONLY, f"Mais de {MAX_EXAMS} exames na mesma visita.", "why_many_exams")
    if len(draft.exams) > 1 and not clinic.calendar.books_several:
        return Refer(
            Reason.STAFF_ONLY, "Vários exames na mesma visita: a agenda não os marca juntos.", "why_several_exams"
        )
    window = draft.pregnancy.window(clinic, draft.exams)
    if window and window[1] < window[0]:
        return Refer(Reason.GESTATIONAL_WINDOW, "Os exames são de fases diferentes da gestação.")
    if window and window[1] < turn.today:
        return Refer(Reason.GESTATIONAL_WINDOW, f"A janela do exame terminou em {write_date(window[1])}.")
    return None


async def check_eligibility(turn: Turn, doctor: str | None = None) -> None:
    """Raises `AskPatient` or `Refer` when the visit cannot be searched for as it stands."""
    if refer := referral(turn):
        raise refer
    _check_coverage(turn, turn.request if doctor is None else replace(turn.request, doctor=doctor))
    depends_on_it = any(turn.clinic.procedure(exam).gestational_window for exam in turn.draft.exams)
    if depends_on_it and not turn.draft.pregnancy.last_period:
        raise AskPatient(_questions.gestation(turn))
    await check_history(turn)


def _check_coverage(turn: Turn, request: VisitRequest) -> None:
    clinic = turn.clinic
    covered = coverage(clinic, request, turn.today)
    if covered.gap:
        _raise_for_gap(turn, request, covered)
    plans = clinic.insurance(request.insurance).plans
    # A plan that does not cover the exam needs no authorisation.
    some_lack_it = (
        covered.staff
        and not request.plan
        and any(coverage(clinic, replace(request, plan=plan.name), turn.today).gap for plan in plans)
    )
    if covered.staff and not some_lack_it:
        raise Refer(covered.staff, f"{covered.procedure} pelo convênio {request.insurance}: é com a equipe.")
    if covered.plan_matters or some_lack_it:
        names = write_list((plan.name for plan in plans), "ou")
        raise AskPatient(Reply(turn.text("ask_plan", insurance=request.insurance, plans=names), Question.PLAN))


def patient_for(turn: Turn, day: date) -> Patient:
    """Returns the patient to book. Raises `AskPatient` if a minor lacks a guardian, or the CPF is a relative's."""
    if moving := turn.moving:
        return moving[0].patient
    person = turn.draft.patient
    name = first_name(turn.draft.patient.name)
    owner = next((one for one in turn.work.patients if one.cpf == person.cpf and not one.cpf_is_guardians), None)
    is_anothers = owner and fold(first_name(owner.name)) != fold(name) and owner.birth_date != person.birth_date
    if owner and is_anothers and _questions.may_use_a_guardians_cpf(turn):
        person = person.model_copy(update={"cpf_is_guardians": True, "guardian": person.guardian or owner.name})
    elif is_anothers or (person.cpf_is_guardians and not _questions.may_use_a_guardians_cpf(turn)):
        turn.draft.set({"patient": Person(name=person.name, birth_date=person.birth_date)})
        raise AskPatient(
            Reply(turn.text("cpf_of_another" if is_anothers else "own_cpf_needed", name=name), Question.IDENTITY)
        )
    is_minor = person.birth_date is not None and age_on(person.birth_date, day) < ADULT
    guardian = (person.guardian or turn.dialogue.guardian) if is_minor else ""
    if is_minor and not guardian:
        raise AskPatient(Reply(turn.text("ask_guardian", name=name), Question.GUARDIAN))
    return replace(person.as_patient, guardian=guardian)


def _raise_for_gap(turn: Turn, request: VisitRequest, covered: Coverage) -> NoReturn:
    """Raises a question that says what is not covered and offers an alternative, or a referral if no doctor does it."""
    clinic, exam, gap = turn.clinic, covered.procedure, covered.gap
    insurance = write_insurance(request.insurance, request.plan)
    offer = Reply(turn.text("offer_staff"), Question.STAFF)
    if gap in _DOCTOR_GAPS:
        problem = turn.text(_DOCTOR_GAPS[gap], doctor=request.doctor, exam=exam, insurance=insurance)
        if clinic.private and covered.other_insurances == (clinic.private.name,):
            problem += " " + turn.text("doctor_only_private", doctor=write_doctors([request.doctor]))
        others = write_doctors(covered.other_doctors, "ou") or "outros médicos"
        offer = Reply(turn.text("offer_other_doctor", doctors=others), Question.OTHER_DOCTOR)
    elif gap is Gap.AGE:
        ages = clinic.procedure(exam).ages
        is_the_exam = not ages.admit(request.age_on(turn.today))
        problem = turn.text("age_limit" if is_the_exam else "age_not_served", exam=exam, ages=write_ages(ages))
    elif gap in (Gap.NO_DOCTOR, Gap.REMOTE, Gap.FOLLOW_UP):
        raise Refer(Reason.STAFF_ONLY, f"{exam}: nenhum médico tem agenda para isso.")
    else:
        turn.trace.append({"step": "unmet", "what": "coverage", "procedure": exam, "insurance": request.insurance})
        problem = turn.text("not_covered", exam=exam, insurance=insurance)
        paying = clinic.private and replace(request, insurance=clinic.private.name, plan="", doctor="")
        if paying and coverage(clinic, paying, turn.today).doctors:
            offer = _questions.private_instead(turn)
    raise AskPatient(Reply(f"{problem} {offer.text}", offer.question))
