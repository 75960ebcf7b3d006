"""The questions that fill a draft. Guided mode asks them, and the tools hand them to a model that skipped one."""

from language.facts import ForWhom, is_valid_cpf, write_list, write_money
from reception._facts import Person, Question
from reception._noting_patient import first_name, known_patients
from reception._turn import Turn

Asking = tuple[str, Question]

_FITS_A_SENTENCE, _FITS_A_LIST = 3, 5
_DOCUMENTS = {"name": "o nome completo", "cpf": "o CPF", "birth_date": "a data de nascimento"}


def which_exam(turn: Turn) -> Asking:
    """Between the exams that a vague name may mean."""
    names, draft = turn.facts.draft.unclear_exams[0], turn.facts.draft
    asked = turn.facts.question in (Question.EXAM, Question.GESTATION) and not turn.work.progressed
    if not (draft.last_period or asked) and all(turn.clinic.procedure(name).gestational_window for name in names):
        return turn.text("ask_gestation"), Question.GESTATION
    if len(names) <= _FITS_A_SENTENCE:
        return turn.text("ask_which_exam", exams=write_list(names, "ou")), Question.EXAM
    if len(names) > _FITS_A_LIST and not asked:
        return turn.text("ask_exam_name"), Question.EXAM
    return turn.text("ask_which_exam_list", exams=numbered(list(names))), Question.EXAM


def gestation(turn: Turn) -> Asking:
    tried = turn.work.heard.stated.gestation.doubt or (turn.facts.question is Question.GESTATION and turn.facts.misses)
    return turn.text("gestation_unclear" if tried else "ask_gestation"), Question.GESTATION


def private_instead(turn: Turn) -> Asking:
    draft = turn.facts.draft
    prices = [turn.clinic.procedure(exam).price_for(draft.twins) for exam in draft.exams]
    known = [price for price in prices if price is not None]
    if known and len(known) == len(prices):
        return turn.text(
            "offer_private_several" if len(known) > 1 else "offer_private", price=write_money(sum(known))
        ), Question.PRIVATE
    return turn.text("offer_private_unpriced"), Question.PRIVATE


def identity(turn: Turn) -> Asking | None:
    """What is still to be asked about who will be seen."""
    draft, stated = turn.facts.draft, turn.work.heard.stated.identity
    missing = [words for field, words in _DOCUMENTS.items() if not getattr(draft.patient, field)]
    if draft.no_cpf:
        missing.remove(_DOCUMENTS["cpf"])
    if not missing:
        return None
    last = next(reversed(turn.facts.cpfs.values()), "")
    came_with_the_rest = missing == [_DOCUMENTS["cpf"]] and len(last) > 9 and not is_valid_cpf(last)
    if (stated.invalid_cpf or gave_a_cpf(turn) or came_with_the_rest) and not draft.patient.cpf:
        return turn.text("cpf_invalid"), Question.IDENTITY
    if stated.invalid_birth_date and not draft.patient.birth_date:
        return turn.text("birth_date_invalid"), Question.IDENTITY
    if draft.first_name and not draft.patient.name:
        missing[0] = "o sobrenome"
    if draft.patient != Person() or draft.first_name:
        return turn.text("ask_identity_rest", missing=write_list(missing)), Question.IDENTITY
    someone_else = draft.for_whom in (ForWhom.OTHER, ForWhom.TWO_PEOPLE) or draft.besides
    names = list(dict.fromkeys(first_name(one.name) for one in known_patients(turn)))
    may_return = len(names) > 1 if draft.for_whom is ForWhom.OTHER else bool(names)
    asked = turn.facts.question is Question.IDENTITY or (
        turn.facts.question is Question.RETURNING and turn.work.heard.no
    )
    if may_return and not asked and not (draft.for_whom is ForWhom.OTHER and turn.facts.question is Question.RETURNING):
        if len(names) == 1:
            return turn.text("ask_returning_one", name=names[0]), Question.RETURNING
        return turn.text("ask_returning", names=", ".join(names)), Question.RETURNING
    name = (
        "ask_identity_first"
        if draft.for_whom is ForWhom.TWO_PEOPLE
        else "ask_identity_other"
        if someone_else
        else "ask_identity"
    )
    return turn.text(name, missing=write_list(missing)), Question.IDENTITY


def gave_a_cpf(turn: Turn) -> bool:
    """Whole or not, in answer to our asking for one."""
    return turn.facts.question is Question.IDENTITY and "[CPF_" in turn.work.transcript


def numbered(options: list[str]) -> str:
    return "\n".join(f"{number}. {option}" for number, option in enumerate(options, 1))
