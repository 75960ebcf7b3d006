"""Who a booking is for: only a name, CPF and birth date that the patient really gave, and never two people's mixed."""

from datetime import date

from language import fold
from language.facts import birth_date_was_given, is_valid_cpf, name_was_given, tidy_name
from reception import _questions
from reception._arguments import read_date
from reception._booking_request import BookingRequest
from reception._cpfs import given_cpf, placeholder
from reception._facts import Person, Question
from reception._noting_patient import ADULT, as_returning, first_name, known_patients
from reception._results import AskPatient, BadCall
from reception._turn import Turn
from scheduling import Patient, age_on

_OLDEST = 120


def identify(turn: Turn, request: BookingRequest) -> None:
    """Puts the person in the draft."""
    draft = turn.facts.draft
    person = _returning(turn, request) or _new(turn, request)
    same = fold(first_name(draft.patient.name)) in ("", fold(first_name(person.name)))
    draft.patient = person.model_copy(update={"guardian": person.guardian or (draft.patient.guardian if same else "")})


def patient_on(turn: Turn, day: date) -> Patient:
    person = turn.facts.draft.patient
    is_minor = person.birth_date is not None and age_on(person.birth_date, day) < ADULT
    if is_minor and not person.guardian:
        raise AskPatient(turn.text("ask_guardian", name=first_name(person.name)), Question.GUARDIAN)
    return Patient(person.name, person.cpf, person.birth_date, person.guardian if is_minor else "")


def _returning(turn: Turn, request: BookingRequest) -> Person | None:
    if request.cpf.strip():
        return None
    draft, words = turn.facts.draft, set(fold(request.nome_completo).split())
    if draft.patient.returning and words <= set(fold(draft.patient.name).split()):
        return draft.patient
    named = [one for one in known_patients(turn) if words and words <= set(fold(one.name).split())]
    return as_returning(named[0]) if len(named) == 1 and not draft.patient.cpf else None


def _new(turn: Turn, request: BookingRequest) -> Person:
    if not (request.nome_completo.strip() and request.cpf.strip() and request.data_nascimento.strip()):
        if asking := _questions.identity(turn):
            raise AskPatient(*asking)
        raise BadCall("faltam nome_completo, cpf ou data_nascimento. Passe-os como a paciente escreveu.")
    name, cpf, birth_date = _name(turn, request), _cpf(turn, request), _birth_date(turn, request)
    owner = next((one for one in turn.work.patients if one.cpf == cpf), None)
    if owner and fold(first_name(owner.name)) != fold(first_name(name)) and owner.birth_date != birth_date:
        turn.facts.draft.patient = Person(name=name, birth_date=birth_date)
        raise AskPatient(turn.text("cpf_of_another", name=first_name(name)), Question.IDENTITY)
    return Person(name=name, cpf=cpf, birth_date=birth_date)


def _name(turn: Turn, request: BookingRequest) -> str:
    name, noted = tidy_name(request.nome_completo), turn.facts.draft.patient.name
    if noted and fold(name) == fold(noted):
        return noted
    if len(name.split()) < 2 or not name_was_given(name, turn.facts.words):
        raise BadCall("nome_completo tem de ser nome e sobrenome, como a paciente escreveu. Se ela não os deu, peça.")
    return name


def _cpf(turn: Turn, request: BookingRequest) -> str:
    cpf, just_given = given_cpf(turn.facts, request.cpf), turn.work.heard.stated.identity.cpf
    if cpf is None:
        raise BadCall("cpf não é um que a paciente tenha dado. Use o marcador da mensagem dela, ou peça o CPF.")
    if just_given and _is_superseded(turn, cpf):
        raise BadCall("a paciente acabou de dar outro CPF: use o marcador da última mensagem.")
    if not is_valid_cpf(cpf):
        raise AskPatient(turn.text("cpf_invalid"), Question.IDENTITY, "Os dígitos do CPF não conferem.")
    return cpf


def _is_superseded(turn: Turn, cpf: str) -> bool:
    return cpf != turn.facts.draft.patient.cpf and placeholder(turn.facts, cpf) not in turn.work.transcript


def _birth_date(turn: Turn, request: BookingRequest) -> date:
    birth_date, facts = read_date("data_nascimento", request.data_nascimento), turn.facts
    if birth_date == facts.draft.patient.birth_date:
        return birth_date
    # A date in this turn's words replaces those before it.
    texts = [turn.work.transcript] if turn.work.heard.stated.identity.birth_date else facts.words
    if not (0 <= age_on(birth_date, turn.today) <= _OLDEST and birth_date_was_given(birth_date, texts, turn.today)):
        raise BadCall("data_nascimento não é a que a paciente escreveu. Se ela não a deu, peça com dia, mês e ano.")
    return birth_date
