"""Looks for times: those that suit her, whether an offer still stands, and what to offer when it does not."""

from dataclasses import replace
from datetime import date, datetime, timedelta

from language.facts import Days, When, write_date, write_list, write_when
from reception.flows.booking._eligibility import check_eligibility
from reception.flows.booking._finder import Finder
from reception.flows.booking._history import window_of
from reception.state import Code, Question, Refer, Reply, Turn, first_name
from reception.state.commands import SetWish
from reception.wording import write_date_problem, write_doctors, write_found, write_not_found, write_why_not
from scheduling import Appointment, Preference, Reason, Visit, VisitRequest, Window, coverage, visit_at


async def search(turn: Turn) -> Reply:
    draft = turn.draft
    if problem := draft.when.problem:
        draft.loosen_wish(replace(draft.when, problem=None))
        return Reply(write_date_problem(turn, problem), Question.DAY)
    await check_eligibility(turn)
    if len(draft.exams) > 1 and await _never_fit_together(turn):
        turn.work.preface.append(turn.text("booked_apart", exams=write_list(draft.exams), first=draft.exams[0]))
        draft.put_off_all_but_the_first()
    turn.work.searches += 1
    return await _find(turn, await _wishes_to_search(turn))


async def _wishes_to_search(turn: Turn) -> tuple[When, ...]:
    """After a correction, the day that she had chosen; unless her time is gone and she has just named other days."""
    draft = turn.draft
    if draft.choice is None:
        return draft.wishes
    day = Days(draft.choice.date(), draft.choice.date())
    if turn.command(SetWish):
        finder = Finder(turn, turn.request, await window_of(turn))
        if not await finder.has_any((When(days=(day,), times=(draft.choice.time(),)),)):
            return draft.wishes
    return (replace(draft.when, days=(day,), weekdays=frozenset(), not_days=(), edge=None),)


async def _never_fit_together(turn: Turn) -> bool:
    """Whether no day has her exams back to back, as when their doctors work on different days."""
    if turn.draft.moving or turn.draft.offers:
        return False
    return not await Finder(turn, turn.request, await window_of(turn), unbooked=True).has_any((When(),))


async def alternatives(turn: Turn, taken: Visit | None = None, why: str = "") -> Reply:
    """Offers other times, in place of one that was `taken` meanwhile or that no search offered.

    `why` replaces the usual apology.
    """
    draft = turn.draft
    if taken:
        draft.lose(taken)
    when, *others = (replace(each, problem=None) for each in draft.wishes)
    if taken and not (when.days or when.weekdays) and taken.start.date() >= turn.today:
        when = replace(when, days=(Days(taken.start.date(), taken.start.date()),))
    await check_eligibility(turn)
    found = await _find(turn, (when, *others))
    why = (why or turn.text("time_taken")) if taken else "Nenhuma busca ofereceu esse horário com esses dados."
    text = f"{why} {found.text}" if taken else found.text
    return replace(found, text=text, code=Code.UNAVAILABLE, report=f"{why} {found.report}")


async def still_free(turn: Turn, offer: Visit) -> Visit | None:
    """Returns the offer as it can be booked now for the draft's patient, or None if it cannot."""
    doctor = offer.doctors[0] if len(offer.doctors) == 1 else ""
    request = replace(turn.request, procedures=offer.procedures, doctor=doctor)
    window = await window_of(turn)
    start = offer.start.astimezone(turn.clinic.zone)
    place = Preference(unit=offer.unit)
    visit = await visit_at(turn.clinic, turn.calendar, request, start, turn.now, preference=place, window=window)
    return visit if isinstance(visit, Visit) else None


def is_same_visit(one: Visit, other: Visit) -> bool:
    """Whether two visits agree in all that a read-back says. The room may differ."""

    def said(visit: Visit) -> Visit:
        return replace(visit, slots=tuple(replace(slot, room="") for slot in visit.slots))

    return said(one) == said(other)


async def may_come_free(turn: Turn, wishes: tuple[When, ...]) -> bool:
    """Whether the waitlist could serve her: the clinic has one, and only other patients stand in her way."""
    if turn.clinic.waitlist is None or turn.draft.series:
        return False
    if moving := turn.moving:  # the list offers only a time before the one that she keeps
        later = Days(moving[0].start.date() + timedelta(1), date.max)
        wishes = tuple(replace(wish, not_days=(*wish.not_days, later)) for wish in wishes)
    return await Finder(turn, turn.request, await window_of(turn), unbooked=True).has_any(wishes)


async def _find(turn: Turn, wishes: tuple[When, ...]) -> Reply:
    draft, request, window = turn.draft, turn.request, await window_of(turn)
    found = await Finder(turn, request, window).find(wishes)
    when = wishes[0]
    if (
        draft.series
        and when.times
        and when.days
        and found.suitable[:1]
        and when.days[0].first == found.suitable[0].start.date()
    ):
        found = replace(found, suitable=found.suitable[:1])  # she has said when it starts
    if found.suitable:
        return write_found(turn, found.suitable, found.searched, wishes, found.unmet)
    for exam in draft.exams:
        turn.trace.append({"step": "unmet", "what": "time", "procedure": exam, "insurance": draft.insurance})
    draft.note_unmet(wishes)
    may_wait = await may_come_free(turn, wishes)
    if not found.nearest:
        return _nothing_at_all(turn, may_wait=may_wait)
    if hers := _her_visit_then(turn, when):
        why = turn.text("clashes", name=first_name(hers.patient.name), exam=hers.procedure, start=write_when(hers))
    elif await _is_free_if_private(turn, request, wishes, window):
        why = turn.text("only_private_then", insurance=draft.insurance)
    else:
        why = write_why_not(turn, found.searched, wishes, window)
    units = await Finder(turn, request, window).units_with_any(wishes) if draft.unit and any(wishes) else []
    if elsewhere := [unit for unit in units if unit != draft.unit]:
        why = turn.text("only_elsewhere_then", unit=draft.unit, others=write_list(elsewhere, "ou"))
    if not any(draft.when.allows_time(one.start.time()) for one in found.nearest):
        draft.loosen_wish(replace(draft.when, times=(), hours=()))
    reply = write_not_found(turn, why, found.nearest)
    return replace(reply, text=f"{reply.text} {turn.text('waitlist_on_request')}") if may_wait else reply


def _her_visit_then(turn: Turn, when: When) -> Appointment | None:
    """The patient's own appointment at the very time that she asks for."""
    if when.day is None or len(when.times) != 1:
        return None
    at = datetime.combine(when.day, when.times[0], turn.clinic.zone)
    return next((one for one in turn.others_of(turn.draft.patient.as_patient) if one.start <= at < one.end), None)


async def _is_free_if_private(
    turn: Turn, request: VisitRequest, wishes: tuple[When, ...], window: Window | None
) -> bool:
    """Whether a wished time is free to a private patient. Some shifts and doctors take no insurer."""
    private = turn.clinic.private
    if private is None or private.name == request.insurance:
        return False
    paying = replace(request, insurance=private.name, plan="")
    return coverage(turn.clinic, paying, turn.today).gap is None and await Finder(turn, paying, window).has_any(wishes)


def _nothing_at_all(turn: Turn, *, may_wait: bool) -> Reply:
    draft = turn.draft
    window = draft.pregnancy.window(turn.clinic, draft.exams)
    passed_over = draft.skipped or draft.when.not_days
    problem = turn.text("nothing_more") if passed_over else turn.text("no_times", exams=write_list(draft.exams))
    able = (one.name for one in turn.clinic.doctors if set(draft.exams) <= set(one.procedures))
    if draft.doctor and not draft.follow_up and (others := [name for name in able if name != draft.doctor]):
        offer = turn.text("offer_other_doctor", doctors=write_doctors(others, "ou"))
        question = Question.OTHER_DOCTOR
    elif window and not passed_over:
        limits = f"{write_date(window[0])} a {write_date(window[1])}"
        raise Refer(Reason.GESTATIONAL_WINDOW, f"Não há horário livre na janela do exame, de {limits}.")
    elif may_wait:
        offer = turn.text("offer_waitlist")
        question = Question.WAITLIST
    else:
        offer = turn.text("offer_fit_in")
        question = Question.FIT_IN
    return Reply(f"{problem} {offer}", question, code=Code.NO_TIMES, report=f"{problem} {offer}")
