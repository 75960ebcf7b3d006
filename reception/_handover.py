"""Hands a conversation to the staff: a note for them, the transfer, and one notice for the patient."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime

import prompts
from language.facts import write_day, write_time
from reception._recall import meant, recall
from reception._staff_note import staff_note
from reception._turn import Handover, Intent, Turn
from scheduling import Appointment, Clinic, Reason, staff_present, staff_return, visits_of
from wts_client import WtsError, WtsUnknown

_UNEXPLAINED = (Reason.PERSON, Reason.ABUSE)
_ABOUT_AN_APPOINTMENT = (Reason.CANCEL, Reason.RESCHEDULE, Reason.LATE)
_NOTHING_NEW = (Reason.PERSON, Reason.STALLED, Reason.ABUSE)


async def hand_over(turn: Turn, reason: Reason, detail: str, why: str = "", *, in_doubt: bool = False) -> bool:
    """Ends the turn. False when WTS did not take the transfer, which the outbox then keeps trying.

    `detail` is for the staff. `why` names the text that opens the notice, when it is not the reason's own.
    `in_doubt` means that a process that died may have made it already.
    """
    facts = turn.facts
    if facts.transferred is reason and reason in _NOTHING_NEW and absence(turn):
        turn.settle(f"{turn.text('already_transferred')} {absence(turn)}")
        return True
    await recall(turn)
    about = _appointments(turn) if reason in _ABOUT_AN_APPOINTMENT else []
    handover = _prepare(turn, reason, detail, about)
    if not await turn.ledger(Intent(action="transfer", data={"reason": reason, "detail": detail, "why": why})):
        turn.settle()
        return True
    handover.in_doubt = in_doubt
    if not in_doubt:
        await _transfer(turn, handover)
    if handover.notice:
        notice = turn.text("transfer_refused")
    else:
        facts.transferred = reason
        notice = f"{turn.text('transferred' if handover.accepted else 'transferring')} {absence(turn)}".strip()
    if reason is Reason.RESCHEDULE and handover.accepted and not (facts.draft.when or handover.keep_serving):
        notice += f" {turn.text('leave_new_time')}"
    turn.handover = handover
    facts.errand, facts.misses, facts.idle = None, 0, 0
    if reason not in _NOTHING_NEW and reason is not Reason.UNANSWERED:
        facts.start_over(facts.draft.what_lasts())
    opening = "" if reason in _UNEXPLAINED else turn.text(why or f"why_{reason}")
    turn.settle(f"{opening} {notice}")
    return not handover.notice


async def _transfer(turn: Turn, handover: Handover) -> None:
    """Leaves it accepted, refused, or in doubt when WTS cannot even be read."""
    try:
        await turn.wts.transfer(turn.contact.session_id, handover.department_id)
    except WtsUnknown:
        handover.in_doubt = True
        with suppress(WtsError):
            handover.accepted = (await turn.wts.session(turn.contact.session_id)).is_open_in(handover.department_id)
            handover.notice = not handover.accepted
    except WtsError:
        handover.notice = True
    else:
        handover.accepted = True


def hand_over_later(turn: Turn, reason: Reason, detail: str, about: Sequence[Appointment] = ()) -> Handover:
    """Leaves the transfer to the outbox, for guidance and confirmations, which must not wait for WTS."""
    turn.handover, turn.facts.transferred = _prepare(turn, reason, detail, about), reason
    return turn.handover


def _prepare(turn: Turn, reason: Reason, detail: str, about: Sequence[Appointment]) -> Handover:
    return Handover(
        reason=reason,
        department_id=turn.clinic.transfer.department_for(reason),
        note=staff_note(turn, reason, detail, list(about)),
        keep_serving=reason is Reason.AFTER_BOOKING or not staff_present(turn.clinic, turn.now),
        appointment_id=about[0].id if len(visits_of(about)) == 1 else None,
    )


def absence(turn: Turn) -> str:
    return staff_absence(turn.clinic, turn.now)


def staff_absence(clinic: Clinic, now: datetime) -> str:
    """When someone will answer; empty while the staff are there."""
    back = staff_return(clinic, now)
    if back is None:
        return ""
    day = "hoje" if back.date() == now.date() else write_day(back)
    return prompts.text(clinic, "staff_return", when=f"{day}, às {write_time(back)}")


def _appointments(turn: Turn) -> list[Appointment]:
    return turn.work.concerned or meant(turn.work.appointments or [], turn.work.heard)
