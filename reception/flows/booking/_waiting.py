"""Puts the draft on the waitlist."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from language.facts import Days, When, write_list, write_when
from reception.flows.booking._eligibility import check_eligibility, patient_for
from reception.flows.booking._questions import identity
from reception.flows.booking._search import may_come_free
from reception.state import Code, Question, Refer, Reply, Turn, WaitlistEntry, first_name
from reception.wording import write_wishes
from scheduling import Appointment, Patient, Reason


async def wait_for_a_time(turn: Turn) -> Reply:
    """Asks who it is for, and joins, unless waiting cannot help."""
    draft = turn.draft
    if draft.series or (draft.unmet and not await may_come_free(turn, draft.unmet)):
        draft.set({"waits": False})
        return Reply(f"{turn.text('waitlist_is_hopeless')} {turn.text('ask_day')}", Question.DAY)
    if question := identity(turn, asking="ask_identity_waitlist"):
        return question
    if draft.no_cpf:
        raise Refer(Reason.NO_CPF, "Quer entrar na lista de espera, mas não tem ou não quer informar o CPF.")
    await check_eligibility(turn)
    reply = join_waitlist(turn, patient_for(turn, turn.today), turn.moving)
    turn.dialogue.start_over(draft.what_lasts())
    return reply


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
