"""What is to be booked: exams, insurer, plan, doctor and unit."""

from collections.abc import Iterator

from language.facts import Gender
from language.intent import Intent
from reception.state import Draft, Question, SeriesWish, Turn
from reception.state.commands import Filling, Set, Start, set_doctor
from reception.understanding.local._exams import read_exams
from reception.understanding.local._message import PAPERWORK, Heard
from reception.understanding.local._picking import pick
from scheduling import Kind, match_plan, write_insurance

_PAYS = (
    r"(sem|nao (tenho|tem|uso|possuo)|n tenho) (nenhum )?(convenio|plano)|(eu|prefiro|quero) (mesma? )?pag(ar|o)"
    r"|(convenio|plano)( de saude)?\W+(eu )?(nao (tenho|possuo)|nenhum)(?! \w)"
)
_ANY_DOCTOR = (
    r"(qualquer|outr[ao]) (medic[ao]|doutora?|profissional)|tanto faz (o |a |qual )?(medic[ao]|quem)|quem tiver"
)
_ONE_MORE = r"(agora|tambem|outr[oa]|mais uma?)( uma?| [oa])? (pra|para|pro|d[ao]) (mim|minha|meu)"
_THE_RETURNS_TERMS = r"retorno( \w+){0,2} (inclu\w+|gratis|gratuito)|(inclu\w+|direito a)( \w+)? retorno"
_NOT_A_BOOKING = {*PAPERWORK, Intent.STAFF, Intent.CANCEL, Intent.RUNNING_LATE, Intent.LEAVE_WAITLIST}
"""With one of these, the exam or doctor that a message names does not go into the draft."""


def read_request(turn: Turn, heard: Heard) -> Iterator[Filling]:
    """Yields what the message says of the visit. The caller applies each command before taking the next."""
    draft, question = turn.draft, turn.dialogue.question
    if heard.intents & _NOT_A_BOOKING or question is Question.APPOINTMENT:
        return
    books = bool(heard.intents & {Intent.BOOK, Intent.FIT_IN, Intent.JOIN_WAITLIST})
    if Intent.OWN_APPOINTMENT in heard.intents and not books:
        return
    # "E a transvaginal, quanto custa?" in mid-booking is a question, and changes nothing.
    aside = draft.wanted and not books and (bool(heard.topics) or question is Question.ABOUT_EXAM)
    if not (aside and draft.exams):
        yield from read_exams(turn, heard)
    if not (aside and (draft.insurance or Intent.PRICE in heard.intents)) or question is Question.PRIVATE:
        yield from _insurance(turn, heard)
    if not aside:
        yield from _doctor(draft, heard, question)
        yield from _unwanted_doctor(turn, heard)
        if (units := heard.named(Kind.UNIT)) and (books or not heard.topics):
            yield Set({"unit": units[0]})
    if not (aside and Intent.PRICE in heard.intents):
        yield from _kind(turn, heard, aside=aside)
    if heard.says(r"(qualquer|tanto faz a|outra) unidade") and not heard.named(Kind.UNIT):
        yield Set({"unit": ""})
    one_more = bool(turn.dialogue.last_exams) and not heard.asks and heard.says(_ONE_MORE)
    if not draft.wanted and (books or one_more or _wants_a_time(heard, question)):
        yield Start()


def _kind(turn: Turn, heard: Heard, *, aside: bool) -> Iterator[Set]:
    """Yields whether it is by video, a return, or a series."""
    draft, stated = turn.draft, heard.stated
    if stated.remote is not None:
        yield Set({"remote": stated.remote})
    asks_the_rule = Intent.RETURN_POLICY in heard.intents or (heard.asks and heard.says(_THE_RETURNS_TERMS))
    if stated.follow_up is not None and draft.may_be_a_return(turn.clinic) and not asks_the_rule:
        yield Set({"follow_up": stated.follow_up})
    if stated.series and not (aside or draft.moving) and (draft.series or stated.series.sessions != 1):
        yield Set({"series": (draft.series or SeriesWish()).updated(stated.series)})


def _wants_a_time(heard: Heard, question: Question) -> bool:
    if (
        question in (Question.START, Question.SAME_EXAM, Question.PRIVATE, Question.ANOTHER_DAY)
        and heard.yes
        and not heard.topics
    ):
        return True
    is_invited = question in (Question.START, Question.PRIVATE, Question.ANOTHER_DAY)
    if is_invited and (heard.stated.when or heard.named(Kind.INSURANCE)) and not heard.topics:
        return not heard.no
    if heard.candidates(Kind.PROCEDURE) and heard.stated.when.days and Intent.PREPARATION not in heard.intents:
        return True  # whatever else she asks, an exam and a date are a request
    named = heard.candidates(Kind.PROCEDURE) or heard.candidates(Kind.DOCTOR)
    follows_up = question is Question.ABOUT_EXAM or (question is Question.START and heard.says(r"^\W*e"))
    return bool(named) and not heard.topics and not follows_up and (not heard.asks or bool(heard.stated.when))


def _insurance(turn: Turn, heard: Heard) -> Iterator[Set]:
    clinic, draft, question = turn.clinic, turn.draft, turn.dialogue.question
    named = heard.named(Kind.INSURANCE)
    if Intent.PRICE in heard.intents and not (Intent.BOOK in heard.intents or heard.yes or heard.stated.when.days):
        named = tuple(name for name in named if not clinic.insurance(name).private)
    goes_on = heard.yes or (bool(heard.stated.when) and not (heard.no or heard.topics or heard.stated.when.move))
    pays = heard.pays or heard.says(_PAYS) or (question is Question.PRIVATE and goes_on and not named)
    if clinic.private and (
        pays or (question is Question.INSURANCE and heard.no and not named and len(heard.text) < 12)
    ):
        named = (clinic.private.name,)
    if not named and turn.work.appointments and heard.says("mesmo (plano|convenio)"):
        last = max(turn.work.appointments, key=lambda one: one.id)
        if any(one.name == last.insurance for one in clinic.insurances):
            yield Set(
                {"insurance": last.insurance, "plan": next(iter(match_plan(clinic, last.insurance, last.plan)), "")}
            )
    named = named or _insurer_of_the_plan(turn, heard)
    if named:
        # "Unimed, ou particular se não cobrir" is about the insurer first.
        yield Set({"insurance": named[0] if heard.says("ou|se") else named[-1]})
    if draft.insurance:
        plans = tuple(plan.name for plan in clinic.insurance(draft.insurance).plans)
        said = [name for names in heard.candidates(Kind.PLAN) for name in names if name in plans]
        picked = pick(heard.text, plans) if question is Question.PLAN else None
        if plan := said[0] if len(said) == 1 else picked:
            yield Set({"plan": plan})


def _insurer_of_the_plan(turn: Turn, heard: Heard) -> tuple[str, ...]:
    """The insurer whose name is part of a plan that she named, as in "Amil Fácil"."""
    said = heard.named(Kind.PLAN)
    return tuple(
        insurer.name
        for insurer in turn.clinic.insurances
        if any(plan.name in said and write_insurance(insurer.name, plan.name) == plan.name for plan in insurer.plans)
    )


def _doctor(draft: Draft, heard: Heard, question: Question) -> Iterator[Set]:
    found = heard.candidates(Kind.DOCTOR)
    if heard.stated.identity.name and not heard.says("dra?|doutora?|medic[ao]"):
        found = []  # the patient shares a name with a doctor
    if question is Question.DOCTOR and draft.unclear_doctors and (picked := pick(heard.text, draft.unclear_doctors)):
        found = [(picked,)]
    gender = heard.stated.doctor_gender
    denied = any(draft.doctor in one.names for one in heard.denied)
    indifferent = question in (Question.DOCTOR, Question.OTHER_DOCTOR) and heard.stated.when.no_preference
    keeps = heard.no or heard.named(Kind.INSURANCE)
    accepts = question is Question.OTHER_DOCTOR and not keeps and (heard.yes or bool(heard.stated.when))
    lets_go = any((found, gender, denied, indifferent, accepts, heard.says(_ANY_DOCTOR), question is Question.DOCTOR))
    if len(found) == 1:
        yield set_doctor(found[0])
    elif lets_go and (gender is None or not draft.doctor or heard.says("prefiro|quero|queria|tem")):
        yield set_doctor(())
    if gender and not draft.doctor:
        yield Set({"gender": "female" if gender is Gender.WOMAN else "male" if gender is Gender.MAN else None})


def _unwanted_doctor(turn: Turn, heard: Heard) -> Iterator[Set]:
    """Sets the doctor to the remaining ones after "menos o Dr. Caio" or "outra médica"."""
    draft = turn.draft
    unwanted = {name for one in heard.denied if one.kind is Kind.DOCTOR for name in one.names}
    offered = {name for visit in ([draft.chosen] if draft.chosen else draft.shown) for name in visit.doctors}
    if len(offered) == 1 and heard.says(r"outr[ao] (medic[ao]|doutora?|profissional)"):
        unwanted |= offered
    if not unwanted or draft.doctor:
        return
    able = (doctor.name for doctor in turn.clinic.doctors if set(draft.exams) <= set(doctor.procedures))
    if others := tuple(name for name in able if name not in unwanted):
        yield set_doctor(others)
