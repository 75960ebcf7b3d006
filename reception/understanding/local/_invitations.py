"""Answers to what the clinic has just put to her: a freed time, a doctor's absence, or a change to a visit."""

from dataclasses import replace

from language.facts import Hint, read_hints
from language.intent import Intent
from reception.state import Question, Turn, WaitlistEntry, suits
from reception.state.commands import Affirm, Command, Deny, HandOver, Waitlist
from reception.understanding.local._changes import new_wishes, read_another_visit, read_change
from reception.understanding.local._errands import REQUESTS
from reception.understanding.local._message import Heard
from scheduling import Appointment, Kind, Reason

_REFUSALS = {Intent.CANNOT_ATTEND, Intent.GIVE_UP, Intent.CANCEL}
_SHORT = 5
"""Words."""
_OTHER_BUSINESS = {Intent.PERSON, Intent.WAIT, Intent.STAFF}


def is_invited(turn: Turn) -> bool:
    is_changing = turn.dialogue.question is Question.CANCEL or turn.draft.moving
    return bool(_offered(turn) or turn.offer_withdrawn or _displaced(turn) or is_changing)


def read_invitation(turn: Turn, heard: Heard) -> Command | None:
    """Returns None if the message is about something else."""
    if heard.intents & _OTHER_BUSINESS:
        return None
    if entry := _offered(turn):
        return _to_an_offer(turn, heard, entry)
    if turn.offer_withdrawn:
        return Waitlist("take") if (heard.yes or _is_bare(heard)) and not heard.no else None
    if _displaced(turn):
        return _to_an_absence(turn, heard)
    return read_another_visit(turn, heard) or _to_a_cancellation(turn, heard)


def _offered(turn: Turn) -> WaitlistEntry | None:
    quoted = {said.quote.offered for said in turn.said if said.quote}
    return next((one for one in turn.waitlist if one.offer and (one.offer.is_latest or one.id in quoted)), None)


def _displaced(turn: Turn) -> list[Appointment]:
    quoted = {said.quote.reminded for said in turn.said if said.quote}
    return [one for each in turn.absences if each.is_latest or each.visit[0].id in quoted for one in each.visit]


def _to_an_offer(turn: Turn, heard: Heard, entry: WaitlistEntry) -> Command | None:
    assert entry.offer
    when, named = heard.stated.when, heard.named(Kind.PROCEDURE)
    if Intent.LEAVE_WAITLIST in heard.intents:
        return Waitlist("leave", (entry.id,))
    if not set(named) <= set(entry.request.procedures):
        return None
    if turn.work.appointments and heard.says(r"(?<!nao )(cancel|desmarc)\w+") and not heard.says("vaga|oferta"):
        return None  # she may mean a visit that she has, and would take "tudo bem" for its cancellation
    if heard.no or heard.intents & _REFUSALS:
        return Waitlist("decline", (entry.id,))
    # Taking it only has it read back, so a short answer that asks for nothing else will do.
    agrees = heard.yes or _is_bare(heard)
    wants_it = agrees or heard.intents & {Intent.BOOK, Intent.WILL_ATTEND} or (when and not heard.asks)
    return Waitlist("take", (entry.id,)) if wants_it and suits(when, entry.offer.visit) else None


def _is_bare(heard: Heard) -> bool:
    return not (heard.asks or heard.mentions or heard.intents & REQUESTS) and len(heard.text.split()) <= _SHORT


def _to_an_absence(turn: Turn, heard: Heard) -> Command | None:
    """She was asked to answer in order to choose a new time, so almost any answer does."""
    displaced = _displaced(turn)
    if not set(heard.named(Kind.PROCEDURE)) <= {one.procedure for one in displaced}:
        return None
    cancels = heard.intents & {Intent.CANCEL, Intent.GIVE_UP} or (heard.no and not heard.stated.when)
    if heard.topics and not (cancels or heard.stated.when or heard.yes):
        return None
    change = read_change(turn, heard, Reason.CANCEL if cancels else Reason.RESCHEDULE, displaced)
    return replace(change, is_exact=len({one.visit_id for one in change.about}) == 1)


def _to_a_cancellation(turn: Turn, heard: Heard) -> Command | None:
    if (proposal := turn.draft.read_back) is None or turn.dialogue.question is not Question.CANCEL:
        return None
    if heard.says(r"^\W*(pode )?(cancel|desmarc)\w+") and not (heard.mentions or heard.stated.when or heard.topics):
        return Affirm()  # which to any other question would be a no
    wishes, _ = new_wishes(turn, heard, proposal.replaces)
    is_another = not set(heard.named(Kind.PROCEDURE)) <= {one.procedure for one in proposal.replaces}
    if is_another or (Intent.CANCEL in heard.intents and not heard.no):
        return None
    has_a_time = any(wish.days or wish.weekdays or wish.times or wish.hours or wish.move for wish in wishes)
    if Intent.RESCHEDULE in heard.intents or heard.says("mudar|trocar") or (has_a_time and not heard.topics):
        return HandOver(Reason.RESCHEDULE, about=proposal.replaces, is_exact=True, wishes=wishes)
    will_come = heard.intents & {Intent.WILL_ATTEND, Intent.GIVE_UP} and not heard.yes
    keeps = heard.no or will_come or Hint.KEEP in read_hints(heard.text)
    if keeps and Intent.CANNOT_ATTEND not in heard.intents:
        return Deny()
    return Affirm() if heard.yes and not heard.topics else None
