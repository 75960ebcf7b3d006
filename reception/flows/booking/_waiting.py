"""Puts the draft on the waitlist."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from language.facts import Days, When, write_list, write_when
from reception.state import Code, Reply, Turn, WaitlistEntry, first_name
from reception.wording import write_wishes
from scheduling import Appointment, Patient


def join_waitlist(turn: Turn, patient: Patient, keeps: Sequence[Appointment]) -> Reply:
    """Leaves the entry on the turn, to be stored with it. She waits for what she lacks, or else for an earlier day."""
    draft = turn.draft
    wishes = draft.unmet or draft.wishes
    if not (draft.unmet or keeps) and draft.shown:
        earlier = Days(turn.today, max(turn.today, draft.shown[0].start.date() - timedelta(1)))
        wishes = tuple(replace(wish, days=(earlier,)) for wish in wishes)
    elif keeps and not draft.unmet:
        wishes = (When(hours=draft.when.hours),)
    turn.joins_waitlist = WaitlistEntry(
        patient=patient,
        request=replace(turn.request, ignoring=()),
        wishes=wishes,
        unit=draft.unit,
        gender=draft.gender,
        last_period=draft.pregnancy.last_period,
        keeps=tuple(one.id for one in keeps),
    )
    wish = "" if keeps else write_wishes(turn, wishes)
    facts = {"name": first_name(patient.name), "exams": write_list(draft.exams), "wish": wish and f": {wish}"}
    kept = turn.text("waitlist_keeps", start=write_when(keeps[0])) if keeps else ""
    text = f"{turn.text('waitlist_joined', **facts)} {kept}".strip()
    return Reply(text, code=Code.WAITLIST, report="o sistema a pôs na lista, e a avisou.")
