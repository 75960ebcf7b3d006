"""The questions that fill a draft."""

from collections.abc import Sequence

from language.facts import ForWhom, is_valid_cpf, write_list
from language.intent import Intent
from reception.state import Person, Question, Reply, Turn, first_name
from reception.state.commands import Ask, Clarify, Deny, Tell, Unknown
from reception.wording import write_choices, write_price_range
from scheduling import age_on

_FITS_A_SENTENCE, _FITS_A_LIST, _FITS_A_MESSAGE = 3, 5, 15
_DOCUMENTS = {"name": "o nome completo", "cpf": "o CPF", "birth_date": "a data de nascimento"}


def which_exam(turn: Turn) -> Reply:
    """Asks which of the exams that a vague name may mean the patient wants."""
    names = turn.draft.unclear_exams[0]
    asked = turn.dialogue.question in (Question.EXAM, Question.GESTATION) and not turn.work.progressed
    if not (turn.draft.pregnancy.last_period or asked) and all(
        turn.clinic.procedure(name).gestational_window for name in names
    ):
        return Reply(turn.text("ask_gestation"), Question.GESTATION)
    if len(names) <= _FITS_A_SENTENCE:
        return Reply(turn.text("ask_which_exam", exams=write_list(names, "ou")), Question.EXAM)
    if specialities := specialities_among(turn, names):
        return Reply(turn.text("ask_speciality", specialities=write_list(specialities)), Question.EXAM)
    if len(names) > (_most_named(turn) if asked else _FITS_A_LIST):
        return Reply(turn.text("ask_exam_name"), Question.EXAM)
    return Reply(turn.text("ask_which_exam_list", exams=write_choices(turn, names)), Question.EXAM)


def _most_named(turn: Turn) -> int:
    return _FITS_A_LIST if turn.on_a_call else _FITS_A_MESSAGE


def specialities_among(turn: Turn, names: Sequence[str]) -> list[str]:
    """Their specialities, if that is what mostly tells these exams apart, as for "uma consulta"."""
    specialities = list(dict.fromkeys(filter(None, (turn.clinic.procedure(name).speciality for name in names))))
    return specialities if len(specialities) > _FITS_A_SENTENCE and 2 * len(specialities) > len(names) else []


def among_all_exams(turn: Turn) -> Reply:
    """Lists a small clinic's exams for a patient whose answer named none."""
    names = [exam.name for exam in turn.clinic.procedures]
    if len(names) > _most_named(turn) and (specialities := turn.clinic.specialities):
        return Reply(turn.text("ask_speciality_or_exam", specialities=write_list(specialities)), Question.EXAM)
    if len(names) > _most_named(turn):
        return Reply(turn.text("ask_exam_name"), Question.EXAM)
    return Reply(turn.text("ask_among_exams", exams=write_list(names)), Question.EXAM)


def unknown_exam(turn: Turn, *, has_others: bool) -> Reply | None:
    """Says that the list lacks what she asked for. If she wants others too, that only opens the reply about them."""
    unknown = next((each for each in turn.work.commands if isinstance(each, Unknown) and each.slot == "exam"), None)
    asks_the_price = any(isinstance(each, Ask) and each.topic is Intent.PRICE for each in turn.work.commands)
    if unknown is None or (turn.command(Tell) and not asks_the_price):  # the FAQ may offer what the list does not
        return None
    if has_others:
        turn.work.preface.append(turn.text("exam_left_out", exams=write_list(f'"{one}"' for one in unknown.said)))
        return None
    if unknown.nearest:
        return Reply(turn.text("exam_unknown", exams=write_list(unknown.nearest)), Question.EXAM)
    question = Question.EXAM if turn.draft.wanted else Question.NOTHING
    return Reply(f"{turn.text('exam_not_offered')} {turn.text('staff_on_request')}", question)


def same_exam(turn: Turn) -> Reply:
    exams = write_list(turn.dialogue.last_exams)
    name = first_name(turn.draft.patient.name)
    text = turn.text("ask_same_exam_named", name=name, exams=exams) if name else turn.text("ask_same_exam", exams=exams)
    return Reply(text, Question.SAME_EXAM)


def gestation(turn: Turn) -> Reply:
    tried = turn.has(Clarify("gestation")) or (turn.dialogue.question is Question.GESTATION and turn.dialogue.misses)
    return Reply(turn.text("gestation_unclear" if tried else "ask_gestation"), Question.GESTATION)


def private_instead(turn: Turn) -> Reply:
    price = write_price_range(turn, turn.request)
    name = "offer_private_several" if len(turn.draft.exams) > 1 else "offer_private"
    return Reply(turn.text(name if price else "offer_private_unpriced", price=price), Question.PRIVATE)


def only_private(turn: Turn) -> str:
    was_told = any(isinstance(each, Ask) and each.topic is Intent.PRICE for each in turn.work.commands)
    price = "" if was_told else write_price_range(turn, turn.request)
    return turn.text("only_private", exams=write_list(turn.draft.exams), price=price and f": {price}")


def may_use_a_guardians_cpf(turn: Turn) -> bool:
    born = turn.draft.patient.birth_date
    return born is not None and age_on(born, turn.today) < turn.clinic.booking.guardian_cpf_under_years


def identity(turn: Turn, asking: str = "") -> Reply | None:
    """Asks for what is still missing of the patient's name, CPF and birth date. Returns None if nothing is.

    `asking` names the text to ask with, when it is not in order to book. A hidden caller is also asked for a number.
    """
    if question := _documents(turn, asking):
        return question
    return Reply(turn.text("call_ask_number"), Question.PHONE) if turn.lacks_a_number else None


def _documents(turn: Turn, asking: str) -> Reply | None:
    draft = turn.draft
    if draft.moving:
        return None
    if (draft.no_cpf or draft.patient.cpf_is_guardians) and draft.patient.name and may_use_a_guardians_cpf(turn):
        return _guardians_cpf(turn)
    missing = [words for field, words in _DOCUMENTS.items() if not getattr(draft.patient, field)]
    if draft.no_cpf:
        missing.remove(_DOCUMENTS["cpf"])
    if not missing:
        return None
    last = next(reversed(turn.dialogue.cpfs.values()), "")
    came_with_the_rest = missing == [_DOCUMENTS["cpf"]] and len(last) > 9 and not is_valid_cpf(last)
    if (turn.has(Clarify("cpf")) or came_with_the_rest) and not draft.patient.cpf:
        return Reply(turn.text("cpf_invalid"), Question.IDENTITY)
    if turn.has(Clarify("birth_date")) and not draft.patient.birth_date:
        return Reply(turn.text("birth_date_invalid"), Question.IDENTITY)
    if draft.first_name and not draft.patient.name:
        missing[0] = "o sobrenome"
    if draft.patient != Person() or draft.first_name:
        return Reply(_ask_for_the_rest(turn, missing), Question.IDENTITY)
    if returning := _returning(turn):
        return returning
    if draft.for_whom is ForWhom.TWO_PEOPLE:
        name = "ask_identity_first"
    else:
        name = "ask_identity_other" if draft.for_whom is ForWhom.OTHER or draft.besides else "ask_identity"
    return Reply(turn.text(asking or name, missing=write_list(missing)), Question.IDENTITY)


def _ask_for_the_rest(turn: Turn, missing: list[str]) -> str:
    """A caller is asked for one at a time, and for the CPF last: the birth date may show that it is on file."""
    if not turn.on_a_call:
        return turn.text("ask_identity_rest", missing=write_list(missing))
    others = [one for one in missing if one != _DOCUMENTS["cpf"]]
    return turn.text("ask_identity_rest", missing=others[0]) if others else turn.text("call_ask_cpf")


def _guardians_cpf(turn: Turn) -> Reply | None:
    patient = turn.draft.patient
    turn.draft.set({"no_cpf": False, "patient": patient.model_copy(update={"cpf_is_guardians": True})})
    if patient.cpf:
        return None
    missing = write_list([_DOCUMENTS["cpf"]] if patient.guardian else [_DOCUMENTS["name"], _DOCUMENTS["cpf"]])
    asking = "call_ask_guardians_cpf" if turn.on_a_call and patient.guardian else "ask_guardian_cpf"
    name = "cpf_invalid" if turn.has(Clarify("cpf")) else asking
    return Reply(turn.text(name, name=first_name(patient.name), missing=missing), Question.GUARDIAN)


def _returning(turn: Turn) -> Reply | None:
    """Asks whether the visit is for someone who has booked from this phone. Returns None if it cannot be."""
    asked = turn.dialogue.question
    is_for_another = turn.draft.for_whom is ForWhom.OTHER
    known = turn.known_patients
    if turn.draft.for_whom is ForWhom.SELF:  # who writes is no child
        known = [one for one in known if not one.guardian]
    names = list(dict.fromkeys(first_name(one.name) for one in known))
    said_no = asked is Question.IDENTITY or (asked is Question.RETURNING and (turn.has(Deny()) or is_for_another))
    if said_no or not names or (is_for_another and len(names) == 1):
        return None
    if len(names) == 1:
        return Reply(turn.text("ask_returning_one", name=names[0]), Question.RETURNING)
    return Reply(turn.text("ask_returning", names=", ".join(names)), Question.RETURNING)
