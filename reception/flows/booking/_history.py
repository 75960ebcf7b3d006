"""A return, and an exam that requires another: what the patient's earlier visits allow."""

from contextlib import suppress
from datetime import date, timedelta

from rapidfuzz import fuzz, process

from language import fold
from language.facts import write_when
from reception.flows.booking import _questions
from reception.state import AskPatient, Person, Question, Refer, Reply, Turn, first_name
from reception.state.commands import SetExams
from reception.wording import write_doctors, write_price_range
from scheduling import (
    CalendarError,
    Entitlement,
    Lack,
    Patient,
    Procedure,
    Reason,
    Window,
    prerequisite_of,
    return_after,
)

_ALIKE = 80


async def check_history(turn: Turn) -> None:
    """Raises `AskPatient` when it must first know who she is, or to offer what she can have instead."""
    for exam in _that_need_it(turn):
        is_a_return = _is_a_return(turn, exam)
        if question := _questions.identity(turn, asking="ask_identity_check"):
            is_news = turn.dialogue.question not in (
                Question.IDENTITY,
                Question.RETURNING,
                Question.GUARDIAN,
                Question.PHONE,
            )
            why = turn.text("return_needs_patient" if is_a_return else "prerequisite_needs_patient", **_facts(exam))
            raise AskPatient(Reply(f"{why if is_news else ''} {question.text}", question.question))
        owed = await _entitlement(turn, exam)
        if owed.lack:
            raise AskPatient(_instead(turn, exam, owed))
        if is_a_return and owed.earlier and not turn.draft.doctor:
            team = [one.name for one in turn.clinic.doctors if exam.name in one.procedures]
            if not _is_from_this_phone(turn, owed) and len(team) > 1:
                turn.draft.set({"unclear_doctors": tuple(team)})
                doctors = write_doctors(team, "ou")
                raise AskPatient(Reply(turn.text("ask_return_doctor", doctors=doctors), Question.DOCTOR))
            turn.draft.set({"doctor": owed.earlier.doctor} if owed.earlier.doctor in team else {})


async def recognise_the_caller(turn: Turn) -> None:
    """A caller who gives the name and the birth date of a patient of this phone need not dictate the CPF."""
    given = turn.draft.patient
    if not (turn.on_a_call and given.birth_date) or given.returning:
        return
    if given.birth_date not in turn.dialogue.call.birth_dates:
        await turn.open_file(given.birth_date)
    alike = [one for one in turn.known_patients if one.birth_date == given.birth_date and _sounds_like(given, one)]
    if len(alike) == 1 and not given.cpf:
        turn.draft.set({"patient": Person.on_record(alike[0]), "no_cpf": False})


def _sounds_like(given: Person, known: Patient) -> bool:
    """A surname may be misheard. A first name must be the same, as twins' are often alike."""
    said, whole = fold(given.name).split(), fold(known.name).split()
    return said[:1] == whole[:1] and all(
        process.extractOne(word, whole, scorer=fuzz.ratio, score_cutoff=_ALIKE) for word in said[1:] if len(word) > 3
    )


async def narrow_to_her_returns(turn: Turn) -> None:
    """Takes a bare "meu retorno" for that of a consultation that this phone booked."""
    draft = turn.draft
    if not draft.follow_up or draft.exams or len(draft.unclear_exams) > 1:
        return
    possible = [
        one
        for one in turn.clinic.procedures
        if one.follow_up and all(one.name in names for names in draft.unclear_exams)
    ]
    with suppress(CalendarError):
        visits = [one for patient in turn.work.patients for one in await turn.calendar.history(patient)]
        had = {one.procedure for one in visits if one.contact_key == turn.contact.key}
        if hers := tuple(one.name for one in possible if one.name in had):
            turn.fill(SetExams((hers,)))


async def last_day_owed(turn: Turn) -> date | None:
    """The last day for which her earlier visits count, if there is one."""
    windows = [(await _entitlement(turn, exam)).window for exam in _that_need_it(turn)]
    return min((window[1] for window in windows if window), default=None)


async def window_of(turn: Turn) -> Window | None:
    """The days that her pregnancy and her earlier visits allow. None leaves them to the clinic's horizon."""
    window = turn.draft.pregnancy.window(turn.clinic, turn.draft.exams)
    if (last := await last_day_owed(turn)) is None:
        return window
    first, end = window or (turn.today, turn.today + timedelta(turn.clinic.booking.horizon_days))
    return first, min(end, last)


def _that_need_it(turn: Turn) -> list[Procedure]:
    """A visit that is being moved has had its prerequisite, or the staff's word that it has."""
    exams = map(turn.clinic.procedure, turn.draft.exams)
    return [exam for exam in exams if _is_a_return(turn, exam) or (exam.requires and not turn.draft.moving)]


def _is_a_return(turn: Turn, exam: Procedure) -> bool:
    return turn.draft.follow_up and exam.follow_up is not None


async def _entitlement(turn: Turn, exam: Procedure) -> Entitlement:
    draft, histories, patient = turn.draft, turn.work.histories, turn.draft.patient.as_patient
    if patient not in histories:
        histories[patient] = await turn.calendar.history(patient)
    history = [one for one in histories[patient] if one.id not in draft.moving]
    if turn.on_a_call and patient.birth_date not in turn.dialogue.call.birth_dates:  # she has guessed too often
        history = []
    if _is_a_return(turn, exam):
        return return_after(history, exam, draft.doctor, turn.now)
    return prerequisite_of(history, exam, turn.now)


def _is_from_this_phone(turn: Turn, owed: Entitlement) -> bool:
    """Anyone can type a CPF, so nothing is told of a visit that another phone booked."""
    earlier = owed.earlier
    return earlier is not None and earlier.contact_key == turn.contact.key and turn.may_know_of(earlier.patient)


def _facts(exam: Procedure) -> dict[str, object]:
    return {"exam": exam.name, "required": exam.requires and exam.requires.procedure}


def _instead(turn: Turn, exam: Procedure, owed: Entitlement) -> Reply:
    """Says why not, and turns the draft into the visit that she can have."""
    draft, is_a_return = turn.draft, _is_a_return(turn, exam)
    if draft.moving:
        raise Refer(Reason.RESCHEDULE, "É um retorno, e o assistente não achou a consulta que dá direito a ele.")
    earlier = owed.earlier if _is_from_this_phone(turn, owed) else None
    lack, rule = owed.lack if earlier else Lack.NO_VISIT, exam.follow_up if is_a_return else exam.requires
    facts = _facts(exam) | {"name": first_name(draft.patient.name), "days": rule and rule.within_days}
    if earlier:
        facts |= {"doctor": write_doctors([earlier.doctor]), "start": write_when(earlier)}
    why = turn.text(f"{'return' if is_a_return else 'prerequisite'}_{lack}", **facts)
    if lack is Lack.NOT_YET:
        turn.dialogue.start_over(draft.what_lasts())
        return Reply(why)
    if exam.requires and not is_a_return:
        required = exam.requires.procedure
        does_it = draft.doctor and required in turn.clinic.doctor(draft.doctor).procedures
        draft.set({"series": None, "doctor": draft.doctor if does_it else ""})
        draft.set_exams((required if name == exam.name else name,) for name in draft.exams)
    draft.set({"follow_up": False})
    pays = turn.clinic.insurance(draft.insurance).private and write_price_range(turn, turn.request)
    offer = turn.text(
        "offer_new_visit" if is_a_return else "offer_prerequisite", price=f" ({pays})" if pays else "", **facts
    )
    unseen = turn.text("earlier_visit_unseen") if lack is Lack.NO_VISIT else ""
    return Reply(" ".join(filter(None, (why, unseen, offer))), Question.INSTEAD)
