"""Cancelling and moving, from top to bottom: which visit, which part of it, whether she may, and then her yes."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime, time, timedelta

from language.facts import Alternative, Days, Hours, When, write_when
from reception.flows import booking
from reception.flows._effects import as_tool
from reception.flows._handover import ask_which_visit, run_handover
from reception.state import Draft, Question, Reply, SeriesWish, Turn, Which
from reception.state.commands import HandOver, Set
from reception.wording import write_choices, write_exams, write_visit_label
from scheduling import Appointment, Reason, visits_of

_MINUTE = timedelta(minutes=1)


async def start_change(turn: Turn, request: HandOver) -> Reply:
    """Reads a cancellation back, or starts the search for a move. What she may not change goes to the staff."""
    await turn.recall()
    cancels = request.reason is Reason.CANCEL
    if not request.about:
        why = "why_not_hers" if turn.work.appointments is not None else ""
        return await run_handover(turn, replace(request, why=why))
    if not (request.is_exact and cancels) and (question := ask_which_visit(turn, request)):
        return question
    if not request.is_exact and (question := _ask_which_part(turn, request)):
        return question
    if referral := booking.change_referral(turn, request.about, cancels=cancels):
        detail = f"{request.detail} {referral.detail}".strip()
        return await run_handover(turn, replace(request, detail=detail, why=referral.why, may_ask_which=False))
    turn.dialogue.errand = None
    turn.work.progressed = True
    if cancels:
        return await confirm_cancelling(turn, request.about)
    return await _start_moving(turn, request)


async def confirm_cancelling(turn: Turn, appointments: tuple[Appointment, ...]) -> Reply:
    """Cancels them if she has agreed to it, and otherwise asks her to."""

    async def effect() -> Reply:
        return await booking.carry_out(turn) or booking.propose_cancelling(turn, appointments)

    reply = await as_tool(turn, "transferir_atendimento", {"motivo": "Cancelamento"}, effect())
    return await booking.resume(turn, reply)


def write_kept(turn: Turn, appointments: Sequence[Appointment]) -> str:
    return turn.text("kept", visits=write_visit_label(visits_of(appointments)[0]))


def _ask_which_part(turn: Turn, request: HandOver) -> Reply | None:
    """Asks whether it is one session of a series or the rest, or which exams of a visit."""
    first = visits_of(request.about)[0]
    rest = [
        one
        for one in turn.work.appointments or ()
        if one.series_id == first[0].series_id and one.start >= first[0].start
    ]
    if first[0].series_id and len(rest) > 1:
        parts = {turn.text("only_this_session", start=write_when(first[0])): first}
        parts[turn.text("all_sessions", count=len(rest))] = rest
    elif len(first) > 1:
        parts = {f"{one.procedure}, {write_when(one)}": [one] for one in first} | {turn.text("all_exams"): first}
    else:
        return None
    options = tuple((label, tuple(one.id for one in exams)) for label, exams in parts.items())
    turn.dialogue.errand = request.reason
    turn.dialogue.which = Which(options=options, are_parts=True, wishes=request.wishes, waits=request.waits)
    change = "cancelar" if request.reason is Reason.CANCEL else "remarcar"
    return Reply(turn.text("ask_which_part", change=change, options=write_choices(turn, parts)), Question.APPOINTMENT)


async def _start_moving(turn: Turn, request: HandOver) -> Reply:
    visits, before = visits_of(request.about), turn.draft
    first = visits[0][0]
    draft = Draft.like(visits[0], before.pregnancy)
    if not draft.is_in(turn.clinic):
        return await run_handover(turn, replace(request, may_ask_which=False))
    draft.start()
    draft.set({"moving": tuple(one.id for one in request.about), "waits": request.waits})
    for command in turn.work.commands:  # "remarcar com a Dra. Helena", "passar para vídeo"
        is_named = isinstance(command, Set) and (command.slots.get("doctor") or command.slots.get("insurance"))
        if isinstance(command, Set) and (is_named or command.slots.keys() & {"remote", "unit", "gender"}):
            draft.set(command.slots)
    if len(visits) > 1:
        weekdays = tuple({visit[0].start.weekday(): None for visit in visits}.items())
        weeks_apart = (visits[1][0].start - first.start).days // 7 if len(weekdays) == 1 else 1
        draft.set({"series": SeriesWish(sessions=len(visits), weekdays=weekdays, every_weeks=min(weeks_apart, 2) or 1)})
    usual_days = frozenset(visit[0].start.weekday() for visit in visits if len(visits) > 1)
    wishes = request.wishes
    if before.offers and before.exams == draft.exams and not before.moving:  # a booking that turns out to be a move
        draft.set({"doctor": before.doctor, "remote": before.remote})
        wishes = wishes or (_exactly(before.choice) if before.choice else tuple(filter(None, before.wishes)))
    wishes = wishes or (When(weekdays=usual_days, soonest=request.waits),)
    draft.wish(tuple(_beside(wish, first.start, turn.today) for wish in wishes), (), is_plain=True)
    was_moving = before.moving == draft.moving
    turn.dialogue.start_over(draft)
    turn.work.commands = []
    if not (was_moving or request.waits):
        exams = write_exams(draft.exams, first)
        start = turn.text("and_those_that_follow", start=write_when(first)) if visits[1:] else write_when(first)
        turn.work.preface.append(turn.text("moving", exams=exams, start=start))
    return await booking.run(turn)


def _exactly(start: datetime) -> tuple[When, ...]:
    return (When(days=(Days(start.date(), start.date()),), times=(start.time(),)),)


def _beside(wish: When, start: datetime, today: date) -> When:
    """Her wish, counted from the visit that she has: "às 10h" and "mais tarde" keep its day, and "outro dia" not."""
    day, plain = Days(start.date(), start.date()), replace(wish, move=None)
    if wish.days or wish.weekdays:
        return plain
    if wish.soonest:
        return replace(plain, days=(Days(today, max(today, day.first - timedelta(1))),))
    if wish.move is Alternative.EARLIER:
        return replace(plain, days=(day,), hours=wish.hours or (Hours(time.min, (start - _MINUTE).time()),))
    if wish.move is Alternative.OTHER_DAY:
        return replace(plain, not_days=(*wish.not_days, day))
    if wish.move is Alternative.LATER:
        return replace(plain, days=(day,), hours=wish.hours or (Hours((start + _MINUTE).time(), time.max),))
    return replace(plain, days=(day,)) if (wish.times or wish.hours) and wish.allows_day(day.first) else plain
