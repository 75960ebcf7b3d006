"""Whether an offer still stands, and what to offer when it does not."""

from dataclasses import replace

from language.facts import Days
from reception._eligibility import check_eligibility
from reception._finding import Finder
from reception._offering import present
from reception._results import Code, Result
from reception._turn import Turn
from scheduling import Preference, Visit, visit_at, window_for


async def still_free(turn: Turn, offer: Visit) -> Visit | None:
    """The offer as it can be booked now, for the draft's patient."""
    draft = turn.facts.draft
    doctor = offer.doctors[0] if len(offer.doctors) == 1 else ""
    request = replace(draft.request(turn.today), procedures=offer.procedures, doctor=doctor)
    window = window_for(turn.clinic, request, draft.last_period) if draft.last_period else None
    start, place = offer.start.astimezone(turn.clinic.zone), Preference(unit=offer.unit)
    visit = await visit_at(turn.clinic, turn.calendar, request, start, turn.now, preference=place, window=window)
    return visit if isinstance(visit, Visit) else None


def is_same_visit(one: Visit, other: Visit) -> bool:
    """In all that a read-back says. The room may differ."""

    def said(visit: Visit) -> Visit:
        return replace(visit, slots=tuple(replace(slot, room="") for slot in visit.slots))

    return said(one) == said(other)


async def alternatives(turn: Turn, why: str, taken: Visit | None = None) -> Result:
    draft = turn.facts.draft
    when, request = replace(draft.when, problem=None), draft.request(turn.today)
    if taken:
        draft.offers = tuple(offer for offer in draft.offers if offer.start != taken.start)
        draft.shown, draft.choice, draft.read_back, draft.skipped = (), None, None, (taken.start,)
        when = draft.when = replace(when, times=())
        if not (when.days or when.weekdays) and taken.start.date() >= turn.today:
            when = replace(when, days=(Days(taken.start.date(), taken.start.date()),))
    window = check_eligibility(turn, request)
    others = present(turn, await Finder(turn, request, window).find(when), when, window)
    say = f"{why} {others.say}" if taken else others.say
    return replace(others, code=Code.UNAVAILABLE, report=f"{why} {others.report}", say=say)
