"""Who the model says that a booking is for: only what the patient really gave, and never two people's data mixed."""

import re
from collections.abc import Iterator
from datetime import date, datetime

from language import fold
from language.facts import Asked, ForWhom, birth_date_was_given, is_valid_cpf, name_was_given, read_facts, tidy_name
from reception.state import Person, Turn, first_name, given_cpf, placeholder
from reception.state.commands import Clarify, Command, Set
from reception.understanding.model._arguments import read_date, read_locally, read_time
from reception.understanding.model._calls import BadCall
from scheduling import age_on, match_insurance, match_procedure

_OLDEST = 120
_HERSELF = re.compile(r"(?:el[ae]|[ao]) (?:mesm|propri)[ao]\b")
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_MARKER = re.compile(r"(?:CPF:? *)?\[CPF_\d+\]")


def read_person(turn: Turn, name: str, cpf: str, birth_date: str, guardian: str) -> Iterator[Command]:
    """What the model leaves empty stays as it was noted, and the flow asks for what is still missing."""
    noted = _noted(turn, name.strip())
    guardian, guardians_cpf = _MARKER.sub("", guardian).strip(" ,;-"), given_cpf(turn.dialogue, guardian)
    changes: dict[str, object] = {"guardian": _guardian(turn, guardian)} if guardian else {}
    has_none = fold(cpf).strip().startswith(("nao", "sem"))
    if has_none:
        cpf = placeholder(turn.dialogue, guardians_cpf) if guardians_cpf else ""
        changes["cpf_is_guardians"] = bool(cpf) or noted.cpf_is_guardians
        yield Set({"no_cpf": not (cpf or noted.cpf_is_guardians)})
    if not cpf.strip() and (person := _on_record(turn, name, noted)):
        yield Set({"patient": person.model_copy(update=changes)})
        return
    if noted.returning:
        noted = Person()  # new data are never laid over a stored person's
    if len(name.split()) > 1:
        changes["name"] = _name(turn, name, noted)
    if birth_date.strip():
        changes["birth_date"] = _birth_date(turn, birth_date, noted)
    if cpf.strip():
        digits = _cpf(turn, cpf, noted)
        changes["cpf"] = digits if is_valid_cpf(digits) else ""
        yield from [] if changes["cpf"] else [Clarify("cpf")]
    elif not (turn.work.is_plain or noted.cpf_is_guardians) and noted.cpf != turn.draft.patient.cpf:
        changes["cpf"] = ""  # the model saw it and left it out, as for "não sei o dele, pode ser o meu?"
    yield Set({"patient": noted.model_copy(update=changes)})


def _noted(turn: Turn, name: str) -> Person:
    """What is known of the person whom the model names. A name that it did not see in her words is no correction."""
    known = turn.draft.patient
    noted: Person = read_locally(turn, "patient").get("patient", known)
    first = fold(first_name(name))
    if known.name and first in ("", fold(first_name(known.name))) and noted.cpf == known.cpf and not turn.work.is_plain:
        return noted.model_copy(update={"name": known.name})
    return Person() if name and fold(first_name(noted.name)) not in ("", first) else noted


def read_next_person(turn: Turn, argument: str, patient: str) -> Iterator[Set]:
    """Notes that someone else is to be booked after this patient: "Pedro Lima: Consulta de pediatria"."""
    if not argument.strip():
        return
    about_her, _, what = argument.partition(":")
    who = _ISO_DATE.sub("", _MARKER.sub("", about_her)).strip(" ,;")
    found = (_exam_in(turn, part) for part in what.split("+") if part.strip())
    exams = tuple(names[0] for names in found if len(names) == 1)
    named, hers = fold(who).split(), fold(patient or turn.draft.patient.name).split()
    is_the_patient = named[:1] == hers[:1] and set(named) <= set(hers) and named and set(exams) - set(turn.draft.exams)
    if is_the_patient or _HERSELF.match(fold(who).strip()):
        yield from [Set({"later_exams": exams})] if exams else []
        return
    yield Set({"for_whom": ForWhom.TWO_PEOPLE, "companions_exams": exams or turn.draft.companions_exams})
    if len(insurers := match_insurance(turn.clinic, what.partition(",")[2])) == 1:
        yield Set({"companions_insurance": insurers[0]})
    if (day := _ISO_DATE.search(what)) and (hour := re.search(r"\d\d:\d\d", what)):
        start = datetime.combine(read_date("proxima_pessoa", day[0]), read_time("proxima_pessoa", hour[0]))
        yield Set({"companions_choice": start.replace(tzinfo=turn.clinic.zone)})
    name = tidy_name(who.partition("(")[0])
    noted: Person = read_locally(turn, "companion").get("companion", turn.draft.companion)
    if not noted.name and len(name.split()) > 1 and _is_a_name(turn, name):
        noted = Person(name=name)
    if noted.name:
        yield Set({"companion": _with_her_data(turn, noted, about_her)})


def _with_her_data(turn: Turn, person: Person, argument: str) -> Person:
    """Adds the CPF and the birth date that the model wrote beside her name, if the patient gave them."""
    cpf, written = given_cpf(turn.dialogue, "".join(_MARKER.findall(argument)[:1])), _ISO_DATE.search(argument)
    if cpf and is_valid_cpf(cpf):
        person = person.model_copy(update={"cpf": cpf})
    born = written and read_date("proxima_pessoa", written[0])
    if born and birth_date_was_given(born, turn.dialogue.words, turn.today):
        person = person.model_copy(update={"birth_date": born})
    return person


def _exam_in(turn: Turn, words: str) -> tuple[str, ...]:
    """The model may add her wishes after a comma."""
    return match_procedure(turn.clinic, words) or match_procedure(turn.clinic, words.partition(",")[0])


def _is_a_name(turn: Turn, name: str) -> bool:
    """Whether she wrote it, and it is not a description such as "meu marido"."""
    as_read = read_facts(name, turn.today, Asked.IDENTITY).identity.name
    return as_read == name and name_was_given(name, turn.dialogue.words)


def _on_record(turn: Turn, name: str, noted: Person) -> Person | None:
    words = set(fold(name).split())
    if noted.returning and words <= set(fold(noted.name).split()):
        return noted
    named = [one for one in turn.known_patients if words and words <= set(fold(one.name).split())]
    return Person.on_record(named[0]) if len(named) == 1 and not noted.cpf else None


def _name(turn: Turn, argument: str, noted: Person) -> str:
    name = tidy_name(argument)
    if fold(name) == fold(noted.name):
        return noted.name
    # She may give it in parts: "faltou o sobrenome, é Leão Filho".
    added = " ".join(word for word in name.split() if fold(word) not in fold(turn.draft.patient.name).split())
    is_completed = turn.draft.patient.name and all(name_was_given(word, turn.dialogue.words) for word in added.split())
    if not (is_completed or name_was_given(name, turn.dialogue.words)):
        raise BadCall('nome_completo tem de ser como a paciente escreveu. Se ela não o deu, passe "".')
    return name


def _guardian(turn: Turn, argument: str) -> str:
    name = tidy_name(argument)
    on_record = [one.name for one in turn.work.patients if set(fold(name).split()) <= set(fold(one.name).split())]
    if len(on_record) == 1:
        return on_record[0]
    if len(name.split()) < 2 or not name_was_given(name, turn.dialogue.words):
        raise BadCall('responsavel tem de ser nome e sobrenome, como a paciente escreveu. Se ela não os deu, passe "".')
    return name


def _cpf(turn: Turn, argument: str, noted: Person) -> str:
    cpf = given_cpf(turn.dialogue, argument)
    if cpf is None:
        raise BadCall('cpf não é um que a paciente tenha dado. Use o marcador da mensagem dela, ou passe "".')
    just_given = noted.cpf and placeholder(turn.dialogue, noted.cpf) in turn.work.transcript
    if just_given and placeholder(turn.dialogue, cpf) not in turn.work.transcript:
        raise BadCall("a paciente acabou de dar outro CPF: use o marcador da última mensagem.")
    return cpf


def _birth_date(turn: Turn, argument: str, noted: Person) -> date:
    """The model may work it out from "no natal de 92" or "fiz 60 anos ontem". The read-back shows it to her."""
    born, words = read_date("data_nascimento", argument), turn.dialogue.words
    if born == noted.birth_date:
        return born
    age, is_corrected = age_on(born, turn.today), noted.birth_date not in (None, turn.draft.patient.birth_date)
    numbers = set(re.findall(r"(?<![\d/.-])\d+(?![\d/]|[.-]\d)", " ".join(words)))
    follows = bool(numbers & {str(born.year), f"{born.year % 100:02}", str(age)})
    is_hers = birth_date_was_given(born, [turn.work.transcript] if is_corrected else words, turn.today) or follows
    if not (0 <= age <= _OLDEST and is_hers):
        raise BadCall('data_nascimento não é a que a paciente escreveu. Se ela não a deu, passe "".')
    return born
