"""Who the visit is for: name, documents and pregnancy."""

import re
from collections.abc import Iterator
from dataclasses import replace

from language import fold
from language.facts import Asked, ForWhom, StatedIdentity, name_was_given, read_facts, speaks_of_a_pregnancy, tidy_name
from reception.state import ADULT, Draft, Person, Pregnancy, Question, Slots, Turn, first_name
from reception.state.commands import Filling, Set
from reception.understanding.local._corrections import corrected
from reception.understanding.local._message import LONGEST_REREAD, Heard
from scheduling import Kind, Patient, age_on

_CHECKING = (Question.READ_BACK, Question.CHANGE)
_FIELDS = {"name": "nome|sobrenome", "cpf": "cpf|documento", "birth_date": "nascimento|aniversario|nasci"}


def read_patient(turn: Turn, heard: Heard) -> Iterator[Filling]:
    """Yields what the message says of the patient. The caller applies each command before taking the next."""
    draft, stated, question = turn.draft, heard.stated, turn.dialogue.question
    yield from _for_whom(turn, heard)
    before = draft.patient
    may_correct = question in _CHECKING and len(heard.text) <= LONGEST_REREAD
    mended = corrected(before, heard, turn.today) if may_correct else before
    if mended != before:
        yield Set({"patient": mended})
        yield from _identity(draft, replace(stated.identity, name=None, first_name=None))
    elif second := _second_person(turn, heard):
        yield Set({"companion": second})
    elif known := _returning(turn, heard):
        guardian = known.guardian or draft.patient.guardian
        yield Set({"patient": Person.on_record(known).model_copy(update={"guardian": guardian})})
    elif not _names_a_doctor(heard):
        # "Aqui é a Ana", said in passing, is not the start of the patient's name.
        identity = stated.identity if question is Question.IDENTITY else replace(stated.identity, first_name=None)
        if _is_no_name(turn, identity):
            identity = replace(identity, name=None)
        yield from _identity(draft, identity, asked_guardian=question is Question.GUARDIAN)
    yield from _own_guardianship(turn, heard)
    if mended == before:
        yield from _clear_wrong_fields(turn, heard)
    if slots := _other_facts(turn, heard):
        yield Set(slots)


def _is_no_name(turn: Turn, identity: StatedIdentity) -> bool:
    """Whether to ask for the name again. A doubtful one is taken once she has written it twice."""
    name = identity.name or ""
    is_doubtful = identity.name_is_doubtful and not _is_a_callers_answer(turn, name)
    if is_doubtful and sum(name_was_given(name, [text]) for text in turn.dialogue.words) < 2:
        return True
    return any(fold(name) == fold(exam.name) for exam in turn.clinic.procedures)


def _is_a_callers_answer(turn: Turn, name: str) -> bool:
    """A recogniser makes everyday words of rare surnames, so a first name is enough when a name was asked for."""
    is_asked = turn.on_a_call and turn.dialogue.question is Question.IDENTITY
    return is_asked and bool(read_facts(first_name(name), turn.today, Asked.IDENTITY).identity.first_name)


def _second_person(turn: Turn, heard: Heard) -> Person | None:
    """Returns the other of two people, whose data come in the message after the first's."""
    draft, identity = turn.draft, heard.stated.identity
    if draft.for_whom is not ForWhom.TWO_PEOPLE or turn.dialogue.question is not Question.IDENTITY:
        return None
    if not (draft.patient.name and draft.patient.cpf and identity.name and identity.cpf):
        return None
    is_another = identity.cpf != draft.patient.cpf and first_name(identity.name) != first_name(draft.patient.name)
    return Person(name=identity.name, cpf=identity.cpf, birth_date=identity.birth_date) if is_another else None


def _other_facts(turn: Turn, heard: Heard) -> Slots:
    draft = turn.draft
    stated = heard.stated
    slots = Slots()
    if other := stated.identity.companion:
        slots["companion"] = Person(name=other.name or "", cpf=other.cpf or "", birth_date=other.birth_date)
        slots["for_whom"] = ForWhom.TWO_PEOPLE
    if draft.no_cpf or stated.identity.no_cpf:
        slots["no_cpf"] = not draft.patient.cpf
    if stated.age is not None and not draft.patient.birth_date:
        slots["age"] = stated.age
    if stated.twins is not None:
        slots["pregnancy"] = draft.pregnancy.model_copy(update={"twins": stated.twins})
    if stated.gestation.dum and _is_about_a_pregnancy(turn, heard):
        pregnancy = slots.get("pregnancy", draft.pregnancy)
        slots["pregnancy"] = pregnancy.dated(stated.gestation.dum, exact=stated.gestation.exact)
    return slots


def _is_about_a_pregnancy(turn: Turn, heard: Heard) -> bool:
    """Whether a pregnancy is in question. Without this, "faz 2 semanas" of a sprained ankle would date one."""
    draft = turn.draft
    named = heard.candidates(Kind.PROCEDURE)
    exams = {*draft.exams, *(name for names in (*draft.unclear_exams, *named) for name in names)}
    return (
        turn.dialogue.pregnant
        or turn.dialogue.question is Question.GESTATION
        or speaks_of_a_pregnancy(heard.text)
        or any(turn.clinic.procedure(name).gestational_window for name in exams)
    )


def _for_whom(turn: Turn, heard: Heard) -> Iterator[Set]:
    draft, whom, question = turn.draft, heard.stated.for_whom, turn.dialogue.question
    if draft.moving and not heard.says("(e|eh|era) (pra|para|pro)"):
        return  # "remarcar a da minha filha" says whose it is, and changes nobody
    names_another = heard.no or heard.says(r"^\W*(e|eh)? ?(pra|pro|para) (?!mim|el[ae]|[ao] mesm)\w+")
    if question is Question.RETURNING and names_another and not _known_by_name(turn, heard):
        whom = ForWhom.OTHER
    in_an_aside = heard.topics and (draft.wanted or not heard.candidates(Kind.PROCEDURE))
    # With two people, she is saying who comes first.
    if whom is None or question is Question.GUARDIAN or in_an_aside or draft.for_whom is ForWhom.TWO_PEOPLE:
        return
    someone_else = whom is ForWhom.OTHER and draft.for_whom is not ForWhom.OTHER
    if someone_else or (whom is ForWhom.SELF and draft.for_whom is ForWhom.OTHER):
        yield Set({"patient": Person(), "first_name": "", "age": None})
    if someone_else and draft.inherited:
        yield Set({"pregnancy": Pregnancy(), "inherited": False})
        if not draft.offers:
            yield Set({"insurance": ""})
    yield Set({"for_whom": whom, "relative": heard.stated.relative or draft.relative})


def _returning(turn: Turn, heard: Heard) -> Patient | None:
    """Returns the earlier patient of this phone whom the message says that the visit is for, or None."""
    identity, known = heard.stated.identity, turn.known_patients
    if identity.cpf or identity.invalid_cpf or identity.birth_date or turn.draft.patient.cpf:
        return None
    asked = turn.dialogue.question is Question.RETURNING
    if (asked or turn.dialogue.question is Question.IDENTITY or heard.stated.for_whom) and not heard.topics:
        by_name = _known_by_name(turn, heard)
        if by_name and _writes_for_another(by_name, heard):
            return None
        if by_name and (not identity.name or set(fold(identity.name).split()) <= set(fold(by_name.name).split())):
            return by_name
    agrees = heard.yes or heard.stated.for_whom is ForWhom.SELF or heard.says("(ela|ele|eu) mesm[ao]")
    if asked and agrees and len(known) == 1 and heard.stated.for_whom is not ForWhom.OTHER and not identity.name:
        is_herself = heard.stated.for_whom is ForWhom.SELF or heard.says("eu mesm[ao]")
        return None if is_herself and known[0].guardian else known[0]  # who writes is no child
    return None


def _known_by_name(turn: Turn, heard: Heard) -> Patient | None:
    words = "".join(char if char.isalpha() else " " for char in fold(heard.text)).split()
    doctors = {word for name in heard.named(Kind.DOCTOR) for word in fold(name).split() if heard.says("dra?|doutora?")}
    named = [one for one in turn.known_patients if fold(first_name(one.name)) in set(words) - doctors]
    if len(named) == 1 and not heard.says(
        rf"nao (e |eh )?(pra |para )?([ao] )?{words[words.index(fold(first_name(named[0].name)))]}"
    ):
        return named[0]
    return None


def _writes_for_another(patient: Patient, heard: Heard) -> bool:
    """Whether the named patient is writing for someone else: "é a Renata de novo, agora é pra minha mãe"."""
    name = re.escape(fold(first_name(patient.name)))
    is_the_relative = heard.says(
        rf"(minha|meu) \w+\W+([ao] )?{name}|(pra|para|pro) ([ao] )?{name}|{name}\W+(minha|meu)"
    )
    return heard.stated.for_whom is ForWhom.OTHER and not is_the_relative


def _names_a_doctor(heard: Heard) -> bool:
    identity = heard.stated.identity
    name = fold(identity.name or "")
    return bool(name) and not identity.cpf and any(name in fold(doctor) for doctor in heard.named(Kind.DOCTOR))


def _identity(draft: Draft, identity: StatedIdentity, *, asked_guardian: bool = False) -> Iterator[Set]:
    given: dict[str, object] = {"guardian": identity.guardian or identity.name}
    if not asked_guardian:
        name, half = _whole_name(draft, identity)
        if half != draft.first_name:
            yield Set({"first_name": half})
        given = {"name": name, "cpf": identity.cpf, "birth_date": identity.birth_date, "guardian": identity.guardian}
        given["cpf_is_guardians"] = identity.cpf_is_guardians
    elif draft.patient.cpf_is_guardians:
        given["cpf"] = identity.cpf
    changes = {field: value for field, value in given.items() if value}
    if identity.cpf and draft.patient.cpf and not (asked_guardian or identity.cpf_is_guardians):
        changes["cpf_is_guardians"] = False
    if identity.invalid_cpf and not identity.cpf and not asked_guardian:
        changes["cpf"] = ""
    # New data are never laid over a stored person's.
    person = Person() if draft.patient.returning and changes.keys() - {"guardian"} else draft.patient
    if changes:
        yield Set({"patient": person.model_copy(update=changes)})


def _whole_name(draft: Draft, identity: StatedIdentity) -> tuple[str | None, str]:
    """Returns the name and any first half that still waits for the second, as a name may come in two messages."""
    earlier = draft.first_name
    given = identity.name or identity.first_name
    if earlier and given and fold(first_name(given)) != fold(earlier):
        return tidy_name(f"{earlier} {given}"), ""
    if given and not draft.patient.name:
        return identity.name, "" if identity.name else given
    return identity.name, earlier


def _own_guardianship(turn: Turn, heard: Heard) -> Iterator[Set]:
    """Reads "sou eu" as the guardian's name, if this phone has booked for exactly one adult."""
    patient = turn.draft.patient
    if turn.dialogue.question is Question.GUARDIAN and not patient.guardian and heard.says("eu"):
        adults = [one for one in turn.work.patients if one.birth_date and age_on(one.birth_date, turn.today) >= ADULT]
        if len(adults) == 1:
            cpf = patient.cpf or (adults[0].cpf if patient.cpf_is_guardians else "")
            yield Set({"patient": patient.model_copy(update={"guardian": adults[0].name, "cpf": cpf})})


def _clear_wrong_fields(turn: Turn, heard: Heard) -> Iterator[Set]:
    """Clears each field that is called wrong with no new value ("o nome está errado"), so that it is asked again."""
    patient, question = turn.draft.patient, turn.dialogue.question
    complains = question is Question.READ_BACK and heard.says(r"errad\w|errei|incorret\w|corrig\w+|mudar|trocar")
    if (complains or question is Question.CHANGE) and not heard.stated.identity and not heard.topics:
        wrong = {field: Person.model_fields[field].default for field, words in _FIELDS.items() if heard.says(words)}
        if wrong:
            yield Set({"patient": Person() if patient.returning else patient.model_copy(update=wrong)})
