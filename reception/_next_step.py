"""Guided mode: the one thing that a booking needs next."""

from langchain_core.messages import AIMessage

from language.facts import ForWhom, When, write_list, write_start
from language.intent import Intent
from reception import _questions
from reception._booking_request import BookingRequest
from reception._calls import call, call_transfer
from reception._eligibility import referral
from reception._facts import Question
from reception._offering import write_options
from reception._questions import Asking
from reception._strangers import names_another_doctor, names_another_exam, names_another_insurer
from reception._turn import Turn
from reception._wording import write_doctors, write_insurances
from scheduling import Reason, Visit

_AFTER_AN_OFFER = (Question.OPTION, Question.NEAREST, Question.IDENTITY, Question.READ_BACK, Question.CHANGE)
_NAMES_NO_INSURER = "ta|ok|pode|sim|sei|ver|isso|como|assim|entendi"


def next_step(turn: Turn) -> AIMessage | None:
    """Returns a call, or settles the turn with a question."""
    step = (
        _exam(turn) or (_search(turn) if referral(turn) else None) or _doctor(turn) or _insurance(turn) or _time(turn)
    )
    if isinstance(step, AIMessage):
        return step
    turn.settle(step[0], question=step[1])
    return None


def after_search(turn: Turn) -> AIMessage | None:
    """Lists the times found, unless one of them is what she has already chosen."""
    draft, result, heard = turn.facts.draft, turn.work.result, turn.work.heard
    assert result
    if result.question is Question.OPTION and len(result.options) == 1 and draft.when.times:
        is_choosing = turn.facts.question in _AFTER_AN_OFFER
        if (is_choosing and not heard.asks and not heard.says("tem|teria")) or not _questions.identity(turn):
            draft.choice = result.options[0].start
    if result.options and draft.chosen and not turn.work.kept_choice:
        turn.work.kept_choice, turn.work.result = True, None
        return next_step(turn)
    if draft.choice and result.options:
        turn.work.preface.append(turn.text("time_cannot_stay"))
    turn.tell(result)
    return None


def _exam(turn: Turn) -> Asking | None:
    facts, draft = turn.facts, turn.facts.draft
    if draft.unclear_exams:
        return _questions.which_exam(turn)
    if draft.exams:
        return None
    if names_another_exam(turn) or (facts.question is Question.EXAM and facts.misses):
        exams = write_list(exam.name for exam in turn.clinic.procedures)
        return turn.text("exam_unknown" if names_another_exam(turn) else "ask_among_exams", exams=exams), Question.EXAM
    if (
        facts.last_exams
        and draft.for_whom is ForWhom.OTHER
        and facts.question not in (Question.SAME_EXAM, Question.EXAM)
    ):
        return turn.text("ask_same_exam", exams=write_list(facts.last_exams)), Question.SAME_EXAM
    return turn.text("ask_exam_on_order" if facts.attachments else "ask_exam"), Question.EXAM


def _doctor(turn: Turn) -> Asking | None:
    draft = turn.facts.draft
    if draft.unclear_doctors:
        return turn.text("ask_which_doctor", doctors=write_doctors(draft.unclear_doctors, "ou")), Question.DOCTOR
    team = [one.name for one in turn.clinic.doctors if set(draft.exams) & set(one.procedures)]
    if team and names_another_doctor(turn):
        return turn.text("doctor_unknown", doctors=write_doctors(team, "ou")), Question.DOCTOR
    return None


def _insurance(turn: Turn) -> Asking | None:
    clinic, facts, draft = turn.clinic, turn.facts, turn.facts.draft
    is_another = names_another_insurer(turn)
    if len(clinic.insurances) == 1 and not is_another:
        draft.insurance = clinic.insurances[0].name
    if draft.insurance and not (is_another and not turn.work.heard.topics):
        return None
    names = write_insurances(clinic, [one.name for one in clinic.insurances])
    asked = facts.question in (Question.INSURANCE, Question.PRIVATE) and not turn.work.progressed
    says_insured = turn.work.heard.says(r"conv\w+|plano") and not is_another
    may_name_one = turn.work.heard.says("[a-z]{3,}") and not (says_insured or turn.work.heard.says(_NAMES_NO_INSURER))
    if is_another or (asked and facts.misses and may_name_one):
        offer = _questions.private_instead(turn) if clinic.private else (turn.text("offer_staff"), Question.STAFF)
        answered = Intent.COVERAGE in turn.work.heard.intents
        return f"{'' if answered else turn.text('insurance_unknown', insurances=names)} {offer[0]}", offer[1]
    if draft.uninsured and clinic.private and not says_insured:
        return _questions.private_instead(turn)
    if (says_insured and not turn.work.heard.topics) or not clinic.private:
        insurers = write_insurances(clinic, [one.name for one in clinic.insurances if not one.private] or [])
        return turn.text("ask_which_insurance", insurances=insurers or names), Question.INSURANCE
    return turn.text("ask_insurance"), Question.INSURANCE


def _time(turn: Turn) -> Asking | AIMessage:
    draft, heard = turn.facts.draft, turn.work.heard
    if visit := draft.chosen:
        return _patient(turn, visit)
    if not draft.shown or draft.choice:
        return _search(turn)
    if heard.stated.identity.cpf:
        turn.work.preface.append(turn.text("data_noted"))
    if len(heard.stated.chosen) > 1:
        draft.shown = tuple(visit for visit in draft.shown if visit.start in heard.stated.chosen)
        options = _questions.numbered([write_start(visit.start) for visit in draft.shown])
        return turn.text("ask_which_option", options=options), Question.OPTION
    if heard.no or Intent.CANNOT_ATTEND in heard.intents:
        draft.skipped, draft.shown, draft.when = draft.seen, (), When()
        return turn.text("ask_day"), Question.DAY
    if (
        len(draft.shown) == 1
        or heard.intents & {Intent.REPEAT, Intent.GREETING}
        or turn.facts.question not in (Question.OPTION, Question.NEAREST)
    ):
        return write_options(turn, draft.shown), Question.OPTION
    return turn.text("ask_option"), Question.OPTION


def _search(turn: Turn) -> AIMessage:
    draft = turn.facts.draft
    # A correction changes only that fact, if the time can stay.
    day = draft.choice.date() if draft.choice else draft.when.day
    return call(
        "consultar_horarios",
        nome_medico=draft.doctor,
        nome_procedimento=" + ".join(draft.exams),
        nome_convenio=draft.insurance,
        data_interesse=str(day or ""),
    )


def _patient(turn: Turn, visit: Visit) -> Asking | AIMessage:
    draft, question = turn.facts.draft, turn.facts.question
    if asking := _questions.identity(turn):
        just_chose = question not in (Question.IDENTITY, Question.RETURNING, Question.READ_BACK, Question.CHANGE)
        chosen = turn.text("chosen", start=write_start(visit.start), doctors=write_doctors(visit.doctors))
        is_news = just_chose or bool(turn.work.heard.stated.chosen or turn.work.searches)
        return f"{chosen if is_news else ''} {asking[0]}", asking[1]
    if draft.no_cpf:
        return call_transfer(Reason.NO_CPF, "quer marcar, mas não tem ou não quer informar o CPF.")
    if question is Question.READ_BACK and not (draft.read_back or turn.work.progressed):
        return turn.text("ask_change"), Question.CHANGE
    return BookingRequest.of(turn.facts, visit).as_call()
