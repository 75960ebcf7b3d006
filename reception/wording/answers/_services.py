"""What the clinic offers and who attends. For a complaint it gives the clinic's own referral, never an opinion."""

from language.facts import write_list
from reception.state import Turn
from reception.state.commands import Named
from reception.wording._visits import write_doctors
from reception.wording.answers._exams import returns, video
from reception.wording.answers._subject import LISTED_AT_MOST, exams_in_question, write_some
from scheduling import Doctor

_FITS_A_MESSAGE, _MOST_SPECIALITIES = 20, 40


def services(turn: Turn, named: Named) -> str:
    if kind := (named.remote and video(turn, named)) or (named.follow_up and returns(turn, named)):
        return kind
    if exams := list(dict.fromkeys(name for names in named.exams for name in names)):
        return turn.text("exam_offered", exams=write_some(turn, exams, _FITS_A_MESSAGE))
    others = [exam.name for exam in turn.clinic.procedures if not exam.speciality]
    if not turn.clinic.specialities:
        return turn.text("exams", exams=write_some(turn, others, _FITS_A_MESSAGE))
    also = turn.text("other_services", exams=write_some(turn, others)) if others else ""
    return f"{_specialities(turn)} {also}".strip()


def doctors(turn: Turn, named: Named) -> str:
    clinic = turn.clinic
    if named.doctors and not named.exams and clinic.specialities:
        return " ".join(_field_of(turn, clinic.doctor(name)) for name in named.doctors)
    exams = exams_in_question(turn, Named(named.exams, appointments=named.appointments))
    teams = {exam: [one.name for one in clinic.doctors if exam in one.procedures] for exam in exams}
    if speciality := _speciality_named(turn, named):
        teams = {speciality: [one.name for one in team_named(turn, named)]}
    lines = [
        turn.text("speciality_doctors", speciality=what, doctors=write_doctors(team))
        if speciality
        else turn.text("exam_doctors", exam=what, doctors=write_doctors(team))
        for what, team in teams.items()
        if team
    ]
    if lines:
        return " ".join(lines)
    if len(clinic.doctors) > (LISTED_AT_MOST if turn.on_a_call else _FITS_A_MESSAGE):
        return f"{_specialities(turn)} {turn.text('depends_on_exam')}".strip()
    return turn.text("doctors", doctors=write_doctors(one.name for one in clinic.doctors))


def team_named(turn: Turn, named: Named) -> list[Doctor]:
    """Those who do any of the exams that her words may mean."""
    exams = {name for names in named.exams for name in names}
    return [doctor for doctor in turn.clinic.doctors if exams.intersection(doctor.procedures)]


def referral(turn: Turn, named: Named) -> str:
    if named.specialities:
        return turn.text("referral", specialities=write_list(named.specialities, "ou"))
    if not turn.clinic.specialities:
        return no_medical_advice(turn, named)
    return f"{turn.text('no_referral')} {_specialities(turn)} {turn.text('staff_on_request')}"


def no_medical_advice(turn: Turn, named: Named) -> str:
    return f"{turn.text('no_medical_advice')} {turn.text('staff_on_request')}"


def _specialities(turn: Turn) -> str:
    names = turn.clinic.specialities
    return turn.text("specialities", specialities=write_some(turn, names, _MOST_SPECIALITIES)) if names else ""


def _speciality_named(turn: Turn, named: Named) -> str:
    """The one speciality of all that a vague name may mean."""
    exams = [turn.clinic.procedure(name) for names in named.exams for name in names]
    specialities = {exam.speciality for exam in exams}
    return specialities.pop() if len(exams) > len(named.exams) and len(specialities) == 1 else ""


def _field_of(turn: Turn, doctor: Doctor) -> str:
    fields = list(dict.fromkeys(turn.clinic.procedure(name).speciality or name for name in doctor.procedures))
    return turn.text("doctor_field", doctor=doctor.name, fields=write_some(turn, fields, LISTED_AT_MOST))
