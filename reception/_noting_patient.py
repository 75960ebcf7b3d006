"""Who the visit is for: name, documents and pregnancy."""

import re
from dataclasses import replace

from language import fold
from language.facts import ForWhom, Identity, tidy_name
from reception._corrections import corrected
from reception._facts import Draft, Person, Question
from reception._heard import LONGEST_REREAD, Heard
from reception._turn import Turn
from scheduling import Kind, Patient, age_on

ADULT = 18
_CHECKING = (Question.READ_BACK, Question.CHANGE)
_FIELDS = {"name": "nome|sobrenome", "cpf": "cpf|documento", "birth_date": "nascimento|aniversario|nasci"}


def first_name(name: str) -> str:
    return name.partition(" ")[0]


def as_returning(patient: Patient) -> Person:
    return Person(**vars(patient), returning=True)


def known_patients(turn: Turn) -> list[Patient]:
    """Those for whom this phone has booked, and whom this visit may be for."""
    return [one for one in turn.work.patients if one.cpf != turn.facts.draft.besides]


def note_patient(turn: Turn, heard: Heard) -> None:
    draft, stated = turn.facts.draft, heard.stated
    _note_for_whom(turn, heard)
    before = draft.patient
    may_correct = turn.facts.question in _CHECKING and len(heard.text) <= LONGEST_REREAD
    mended = corrected(before, heard, turn.today) if may_correct else before
    if mended != before:
        draft.patient = mended
        _note_identity(draft, replace(stated.identity, name=None, first_name=None))
    elif known := _returning(turn, heard):
        draft.patient = as_returning(known).model_copy(update={"guardian": known.guardian or draft.patient.guardian})
    elif not _names_a_doctor(heard):
        # "Aqui é a Ana", said in passing, is not the start of the patient's name.
        identity = (
            stated.identity if turn.facts.question is Question.IDENTITY else replace(stated.identity, first_name=None)
        )
        _note_identity(draft, identity, asked_guardian=turn.facts.question is Question.GUARDIAN)
    if other := stated.identity.companion:
        draft.companion = Person(name=other.name or "", cpf=other.cpf or "", birth_date=other.birth_date)
    _note_own_guardianship(turn, heard)
    if mended == before:
        _note_mistake(turn, heard)
    draft.no_cpf = not draft.patient.cpf and (draft.no_cpf or stated.identity.no_cpf)
    if stated.age is not None and not draft.patient.birth_date:
        draft.age = stated.age
    if stated.gestation.dum:
        draft.last_period, draft.last_period_exact = stated.gestation.dum, stated.gestation.exact
    if stated.twins is not None:
        draft.twins = stated.twins


def _note_for_whom(turn: Turn, heard: Heard) -> None:
    draft, whom = turn.facts.draft, heard.stated.for_whom
    if turn.facts.question is Question.RETURNING and heard.no and not _known_by_name(turn, heard):
        whom = ForWhom.OTHER
    in_an_aside = heard.topics and (draft.wanted or not heard.candidates(Kind.PROCEDURE))
    if whom is None or turn.facts.question is Question.GUARDIAN or in_an_aside:
        return
    someone_else = whom is ForWhom.OTHER and draft.for_whom is not ForWhom.OTHER
    back_to_self = whom is ForWhom.SELF and draft.for_whom is ForWhom.OTHER
    if draft.for_whom is ForWhom.TWO_PEOPLE:
        return  # she is saying who comes first
    if someone_else or back_to_self:
        draft.patient, draft.first_name, draft.age = Person(), "", None
    if someone_else and draft.inherited:
        draft.last_period, draft.twins, draft.inherited = None, False, False
        if not draft.offers:
            draft.insurance = draft.plan = ""
    draft.for_whom, draft.relative = whom, heard.stated.relative or draft.relative


def _returning(turn: Turn, heard: Heard) -> Patient | None:
    """Someone for whom this phone has booked, when she says that it is for that person."""
    identity, known = heard.stated.identity, known_patients(turn)
    if identity.cpf or identity.invalid_cpf or identity.birth_date or turn.facts.draft.patient.cpf:
        return None
    asked = turn.facts.question is Question.RETURNING
    if (asked or turn.facts.question is Question.IDENTITY or heard.stated.for_whom) and not heard.topics:
        by_name = _known_by_name(turn, heard)
        if by_name and _is_only_writing(by_name, heard):
            return None
        if by_name and (not identity.name or set(fold(identity.name).split()) <= set(fold(by_name.name).split())):
            return by_name
    agrees = heard.yes or heard.stated.for_whom is ForWhom.SELF or heard.says("(ela|ele|eu) mesm[ao]")
    if asked and agrees and len(known) == 1 and heard.stated.for_whom is not ForWhom.OTHER and not identity.name:
        return known[0]
    return None


def _known_by_name(turn: Turn, heard: Heard) -> Patient | None:
    words = "".join(char if char.isalpha() else " " for char in fold(heard.text)).split()
    doctors = {word for name in heard.named(Kind.DOCTOR) for word in fold(name).split() if heard.says("dra?|doutora?")}
    named = [one for one in known_patients(turn) if fold(first_name(one.name)) in set(words) - doctors]
    if len(named) == 1 and not heard.says(
        rf"nao (e |eh )?(pra |para )?([ao] )?{words[words.index(fold(first_name(named[0].name)))]}"
    ):
        return named[0]
    return None


def _is_only_writing(patient: Patient, heard: Heard) -> bool:
    """As in "é a Renata de novo, agora é pra minha mãe"."""
    name = re.escape(fold(first_name(patient.name)))
    is_the_relative = heard.says(
        rf"(minha|meu) \w+\W+([ao] )?{name}|(pra|para|pro) ([ao] )?{name}|{name}\W+(minha|meu)"
    )
    return heard.stated.for_whom is ForWhom.OTHER and not is_the_relative


def _names_a_doctor(heard: Heard) -> bool:
    identity = heard.stated.identity
    name = fold(identity.name or "")
    return bool(name) and not identity.cpf and any(name in fold(doctor) for doctor in heard.named(Kind.DOCTOR))


def _note_identity(draft: Draft, identity: Identity, *, asked_guardian: bool = False) -> None:
    given = {
        "name": identity.name if asked_guardian else _whole_name(draft, identity),
        "cpf": identity.cpf,
        "birth_date": identity.birth_date,
    }
    if asked_guardian:
        given = {"guardian": identity.guardian or identity.name}
    elif identity.guardian:
        given["guardian"] = identity.guardian
    changes: dict[str, object] = {field: value for field, value in given.items() if value}
    if identity.invalid_cpf and not identity.cpf and not asked_guardian:
        changes["cpf"] = ""
    if draft.patient.returning and changes.keys() - {"guardian"}:
        draft.patient = Person()  # new data are never laid over a stored person's
    draft.patient = draft.patient.model_copy(update=changes)


def _whole_name(draft: Draft, identity: Identity) -> str | None:
    """A name may come in two messages."""
    earlier, given = draft.first_name, identity.name or identity.first_name
    if earlier and given and fold(first_name(given)) != fold(earlier):
        draft.first_name = ""
        return tidy_name(f"{earlier} {given}")
    if given and not draft.patient.name:
        draft.first_name = "" if identity.name else given
    return identity.name


def _note_own_guardianship(turn: Turn, heard: Heard) -> None:
    """ "Sou eu", from a phone that has booked for exactly one adult."""
    draft = turn.facts.draft
    if turn.facts.question is Question.GUARDIAN and not draft.patient.guardian and heard.says("eu"):
        adults = [one for one in turn.work.patients if one.birth_date and age_on(one.birth_date, turn.today) >= ADULT]
        if len(adults) == 1:
            draft.patient = draft.patient.model_copy(update={"guardian": adults[0].name})


def _note_mistake(turn: Turn, heard: Heard) -> None:
    """ "O nome está errado", with no new one: it is asked for again."""
    draft, question = turn.facts.draft, turn.facts.question
    complains = question is Question.READ_BACK and heard.says(r"errad\w|errei|incorret\w|corrig\w+|mudar|trocar")
    if (complains or question is Question.CHANGE) and not heard.stated.identity and not heard.topics:
        wrong = {field: Person.model_fields[field].default for field, words in _FIELDS.items() if heard.says(words)}
        if wrong:
            draft.patient = Person() if draft.patient.returning else draft.patient.model_copy(update=wrong)
