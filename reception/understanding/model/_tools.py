"""From the model's call to search or to book, to commands. Its reading replaces the local reader's."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, datetime

from language.facts import Days, When
from reception.state import Turn, WaitlistEntry
from reception.state.commands import (
    Choose,
    Command,
    HandOver,
    Propose,
    Search,
    Set,
    SetExams,
    SetWish,
    Start,
    Waitlist,
    set_doctor,
)
from reception.understanding.model._arguments import (
    read_date,
    read_doctor,
    read_exams,
    read_insurance,
    read_kind,
    read_last_period,
    read_time,
    read_unit,
)
from reception.understanding.model._calls import BadCall
from reception.understanding.model._patient import read_next_person, read_person
from reception.understanding.model._wish import read_wishes
from scheduling import Reason

_REQUEST_SLOTS = {"insurance", "plan", "doctor", "unclear_doctors", "unit", "series", "follow_up"}


@dataclass(frozen=True)
class SearchCall:
    doctor: str
    exams: str
    insurance: str
    day: str
    wish: str
    last_period: str
    kind: str
    sessions: str
    unit: str


@dataclass(frozen=True)
class BookingCall:
    name: str
    cpf: str
    birth_date: str
    doctor: str
    day: str
    time: str
    exams: str
    insurance: str
    guardian: str
    next_person: str


def kept_of_local(turn: Turn) -> list[Command]:
    """What the local reader noted that does not contradict a model that has read the same words.

    Once times are on offer, a reading that is not plain changes nothing but who the patient is.
    """
    noted = [each for each in turn.work.local if isinstance(each, Start | Set | SetExams | SetWish | Choose)]
    if turn.work.is_plain or not turn.draft.offers:
        return list(noted)
    return [each for each in noted if isinstance(each, Set) and not each.slots.keys() & _REQUEST_SLOTS]


def read_search(turn: Turn, call: SearchCall) -> list[Command]:
    exams, insurance = read_exams(turn, call.exams), read_insurance(turn, call.insurance)
    doctor = set_doctor(read_doctor(turn, call.doctor))
    commands = [*_about_her(turn), Start(), exams, insurance, doctor, *read_last_period(turn, call.last_period)]
    kind = Set(read_kind(turn, call.kind, call.sessions).slots | read_unit(turn, call.unit))
    wish = list(_wish(turn, call, is_the_same_request=_is_the_same(turn, exams, insurance, doctor, kind)))
    if move := _move_asked_for(turn, exams):
        return [kind, replace(move, wishes=tuple(filter(None, wish[0].wishes)) if wish else ())]
    return [*commands, kind, *([] if call.sessions.strip() else _no_series(turn, exams)), *wish, Search()]


def _no_series(turn: Turn, exams: SetExams) -> list[Set]:
    """Sessions that she spoke of belong to another exam, as when the model first books the evaluation for them."""
    has_series = any(turn.clinic.procedure(name).series for names in exams.candidates for name in names)
    return [] if has_series else [Set({"series": None})]


def _move_asked_for(turn: Turn, exams: SetExams) -> HandOver | None:
    """A search for the exam that she has asked to move is that move's."""
    move = next((each for each in turn.work.local if isinstance(each, HandOver)), None)
    if move is None or move.reason is not Reason.RESCHEDULE or not turn.clinic.self_service.reschedule:
        return None
    about = tuple(one for one in move.about if any(one.procedure in names for names in exams.candidates))
    return replace(move, about=about) if about else None


def read_booking(turn: Turn, call: BookingCall) -> list[Command]:
    if not (call.day.strip() or call.time.strip()):  # a return and the waitlist need her data before any time
        return [*_about_her(turn), Start(), *read_person(turn, call.name, call.cpf, call.birth_date, call.guardian)]
    start = datetime.combine(read_date("data_exame", call.day), read_time("hora_exame", call.time), turn.clinic.zone)
    named = (read_doctor(turn, name) for name in re.split(r" e |[+,/]", call.doctor))
    doctors = frozenset(names[0] for names in named if len(names) == 1)
    exams = read_exams(turn, call.exams)
    if entry := _offered_at(turn, start, exams):
        return [Waitlist("take", (entry.id,))]
    request: list[Command] = [exams, read_insurance(turn, call.insurance), *_no_series(turn, exams)]
    person = read_person(turn, call.name, call.cpf, call.birth_date, call.guardian)
    companion = read_next_person(turn, call.next_person, call.name)
    wishes = (wish for each in turn.work.local if isinstance(each, SetWish) for wish in each.wishes)
    is_hers = any(wish.day and wish.times and wish.allows(start) for wish in wishes)
    if move := _move_asked_for(turn, exams):
        return [replace(move, wishes=(When(days=(Days(start.date(), start.date()),), times=(start.time(),)),))]
    return [*_about_her(turn), Start(), *request, *person, *companion, Propose(start, doctors, is_hers)]


def _offered_at(turn: Turn, start: datetime, exams: SetExams) -> WaitlistEntry | None:
    """The entry for which the waitlist holds this time, unless its booking is already under way."""
    named = {name for names in exams.candidates for name in names}
    for entry in turn.waitlist:
        if entry.offer and entry.offer.visit.start == start and named >= set(entry.request.procedures):
            return None if entry == turn.offered_entry else entry
    return None


def _about_her(turn: Turn) -> list[Command]:
    """What the local reader noted and the tools have no argument for, such as twins, a unit or her data."""
    return [each for each in kept_of_local(turn) if isinstance(each, Set) and not each.slots.get("uninsured")]


def _is_the_same(turn: Turn, exams: SetExams, *others: Set) -> bool:
    draft = turn.draft
    unchanged = all(getattr(draft, name) == value for each in others for name, value in each.slots.items())
    return unchanged and exams.candidates == tuple((exam,) for exam in draft.exams)


def _wish(turn: Turn, call: SearchCall, *, is_the_same_request: bool) -> Iterator[SetWish]:
    """With no wish of the model's, only one that she put in plain words holds."""
    draft, local = turn.draft, next((each for each in reversed(turn.work.local) if isinstance(each, SetWish)), None)
    wishes, wants_others = read_wishes(call.wish, turn.today)
    skip, is_plain = draft.seen if wants_others else (), False
    if not wishes and local and local.is_plain:
        wishes, skip, is_plain = local.wishes, skip or local.skip, True
    elif not wishes and not local and draft.wish_is_plain:
        wishes, is_plain = draft.wishes, True
    wishes = wishes or (When(),)
    if call.day.strip():
        day = read_date("data_interesse", call.day)
        if day < turn.today:
            raise BadCall(f"data_interesse já passou: hoje é {turn.today}.")

        if call.sessions.strip() or draft.series:  # the day is where a series starts, and its weekdays stay
            starts = (replace(each, days=(Days(day, date.max if each.weekdays else day),)) for each in wishes)
            wishes = wishes if sum(len(each.days) for each in wishes) > 1 else tuple(starts)
        else:
            wishes = tuple(each if each.days and not is_plain else _on(day, each) for each in wishes)
    # A correction of the insurer, the exam or the doctor keeps the time that she chose, if it can.
    keeps_her_time = draft.choice and not (is_the_same_request or skip) and wishes[0].allows(draft.choice)
    if not keeps_her_time or any(wishes):
        yield SetWish(wishes, skip, is_plain, keeps_choice=bool(keeps_her_time))


def _on(day: date, wish: When) -> When:
    return replace(wish, days=(Days(day, day),), weekdays=frozenset(), not_days=())
