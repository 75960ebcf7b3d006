"""From a tool's arguments to the clinic file's names, dates and times."""

import re
from datetime import date, time

from language import fold
from language.facts import write_list
from reception._facts import Question
from reception._noting_request import MAX_EXAMS, settle_by_gestation
from reception._questions import which_exam
from reception._results import AskPatient, BadCall, Refer
from reception._turn import Turn
from reception._wording import write_doctors
from scheduling import Kind, Reason, find_mentions, match_doctor, match_insurance, match_procedure

_ANY_DOCTOR = re.compile(r"\W*|sem pref.*|qualquer.*|tanto faz|indiferente|nenhum.*|nao (informad|especificad).*")


def read_exams(turn: Turn, argument: str) -> tuple[str, ...]:
    """Only the patient, or the age of her pregnancy, chooses between exams."""
    clinic, draft = turn.clinic, turn.facts.draft
    whole = match_procedure(clinic, argument)
    is_one = len(whole) == 1 and ("+" not in argument or whole[0] == argument)
    found = [whole] if is_one else [match_procedure(clinic, part) for part in argument.split("+")]
    if "+" not in argument and not whole:
        found = [one.names for one in find_mentions(clinic, argument) if one.kind is Kind.PROCEDURE]
    if not found or not all(found):
        names = "; ".join(exam.name for exam in clinic.procedures)
        raise BadCall(f"nome_procedimento não é da clínica. Aqui só há: {names}.")
    if len(found) > MAX_EXAMS:
        raise Refer(Reason.STAFF_ONLY, f"Quer mais de {MAX_EXAMS} exames numa visita.", "why_several_exams")
    just_said = turn.work.heard.candidates(Kind.PROCEDURE)
    guessed = [names for names in draft.unclear_exams if names in just_said]
    found = [next((names for names in guessed if one[0] in names and one[0] not in draft.exams), one) for one in found]
    draft.exams = tuple(dict.fromkeys(names[0] for names in found if len(names) == 1))
    draft.unclear_exams = tuple(dict.fromkeys(names for names in found if len(names) > 1))
    settle_by_gestation(clinic, draft, turn.today)
    if draft.unclear_exams:
        raise AskPatient(*which_exam(turn), "Não escolha o exame por ela.")
    return draft.exams


def read_insurance(turn: Turn, argument: str) -> str:
    found = match_insurance(turn.clinic, argument)
    if len(found) != 1:
        names = ", ".join(found or [one.name for one in turn.clinic.insurances])
        raise BadCall(
            f"nome_convenio tem de ser um destes: {names}. Se ela não disse qual, pergunte; se o dela é outro, diga "
            "que não é atendido."
        )
    return found[0]


def read_doctor(turn: Turn, argument: str) -> str:
    """Empty for no preference."""
    if _ANY_DOCTOR.fullmatch(fold(argument).strip()):
        return ""
    found = match_doctor(turn.clinic, argument)
    if not found:
        names = write_list(doctor.name for doctor in turn.clinic.doctors)
        raise BadCall(f'nome_medico não é da clínica. Atendem {names}; sem preferência, passe "".')
    if len(found) > 1:
        turn.facts.draft.unclear_doctors = found
        raise AskPatient(turn.text("ask_which_doctor", doctors=write_doctors(found, "ou")), Question.DOCTOR)
    return found[0]


def read_date(name: str, argument: str) -> date:
    written = argument.strip()
    if brazilian := re.fullmatch(r"(\d\d)/(\d\d)/(\d{4})", written):
        written = "-".join(reversed(brazilian.groups()))
    try:
        day = date.fromisoformat(written)
    except ValueError:
        day = date.min
    if not 1900 <= day.year < 2200:
        raise BadCall(f"{name} tem de ser uma data que exista, como AAAA-MM-DD.")
    return day


def read_time(name: str, argument: str) -> time:
    found = re.fullmatch(r"([01]?\d|2[0-3])[:h]([0-5]\d)?(:00)?", argument.strip())
    if not found:
        raise BadCall(f"{name} tem de ser HH:MM.")
    return time(int(found[1]), int(found[2] or 0))
