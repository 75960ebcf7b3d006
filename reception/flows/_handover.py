"""Hands a conversation to the staff: a note for them, the transfer, and one notice for the patient."""

from collections.abc import Sequence
from dataclasses import replace

from reception.state import Code, Handover, Question, Reply, Transfer, Turn, Which, Write
from reception.state.commands import HandOver
from reception.wording import SUBJECTS, staff_absence, staff_note, write_choices, write_not_done_yet, write_visit_label
from scheduling import Appointment, Reason, staff_present, visits_of

_UNEXPLAINED = (Reason.PERSON, Reason.ABUSE)
_ABOUT_AN_APPOINTMENT = (Reason.CANCEL, Reason.RESCHEDULE, Reason.LATE)
_NOTHING_NEW = (Reason.PERSON, Reason.STALLED, Reason.ABUSE)
_BESIDE_A_BOOKING = (Reason.PERSON, Reason.UNANSWERED, Reason.INVOICE, Reason.CERTIFICATE, Reason.RESULTS)
_NOT_YET = "a transferência ainda não foi aceita. A paciente foi avisada, e o sistema tenta de novo."


async def run_handover(turn: Turn, request: HandOver) -> Reply:
    """Transfers the chat. To cancel or move one of several visits, it first asks the patient which."""
    if request.may_ask_which and (question := ask_which_visit(turn, request)):
        return question
    reply = await hand_over(turn, request)
    arguments = {"motivo": f"{SUBJECTS[request.reason]}: {request.detail}".rstrip(": ")}
    turn.work.effects.append(
        {"step": "tool", "name": "transferir_atendimento", "arguments": arguments, "result": reply.result}
    )
    return reply


def ask_which_visit(turn: Turn, request: HandOver) -> Reply | None:
    """Asks which of her visits she means, if it may be several. The sessions of a series count as one."""
    groups: dict[object, list[Appointment]] = {}
    for visit in visits_of(request.about):
        groups.setdefault(visit[0].series_id or visit[0].id, []).extend(visit)
    if len(groups) < 2:
        return None
    options = tuple((write_visit_label(visits_of(each)[0]), tuple(one.id for one in each)) for each in groups.values())
    turn.dialogue.errand = request.reason
    turn.dialogue.which = Which(options=options, wishes=request.wishes, waits=request.waits)
    appointments = write_choices(turn, (label for label, _ in options))
    return Reply(turn.text("ask_which_appointment", appointments=appointments), Question.APPOINTMENT)


async def hand_over(turn: Turn, request: HandOver, *, in_doubt: bool = False) -> Reply:
    """Transfers the chat at once, and returns the notice for the patient.

    `in_doubt` means that a process that died may have made the transfer already.
    """
    dialogue = turn.dialogue
    reason, why = request.reason, request.why
    absence = staff_absence(turn.clinic, turn.now)
    if dialogue.transferred is reason and reason in _NOTHING_NEW and absence:
        return replace(tell_of_the_transfer(turn, "already_transferred"), code=Code.TRANSFERRED)
    await turn.recall()
    about = request.about if reason is Reason.FAILURE else ()
    if reason in _ABOUT_AN_APPOINTMENT:
        about = request.about or tuple(turn.work.appointments or ())
    handover = _prepare(turn, reason, request.detail, about)
    if not await turn.write_ahead(
        Write(action="transfer", data={"reason": reason, "detail": request.detail, "why": why})
    ):
        return Reply()
    outcome = Transfer.UNKNOWN if in_doubt else await turn.transfer(handover.department_id)
    handover.accepted = outcome is Transfer.ACCEPTED
    handover.in_doubt = outcome in (Transfer.NOT_SEEN, Transfer.UNKNOWN)
    handover.notice = outcome in (Transfer.NOT_SEEN, Transfer.REFUSED)
    lines = ["" if reason in _UNEXPLAINED else turn.text(why or f"why_{reason}")]
    if reason in _BESIDE_A_BOOKING:
        lines.insert(0, write_not_done_yet(turn))  # she may have said yes in the same message
    notice = Reply(turn.text("transfer_refused"))
    if not handover.notice:
        dialogue.transferred = reason
        notice = tell_of_the_transfer(turn, "transferred" if handover.accepted else "transferring")
    lines.append(notice.text)
    if (
        reason is Reason.RESCHEDULE
        and handover.accepted
        and not (turn.draft.when or request.wishes or handover.keep_serving or turn.on_a_call)
    ):
        lines.append(turn.text("leave_new_time"))
    turn.handover = handover
    dialogue.errand = None
    dialogue.misses = 0
    dialogue.idle = 0
    if reason not in _NOTHING_NEW and reason is not Reason.UNANSWERED:
        dialogue.start_over(turn.draft.what_lasts())
    code, report = (Code.FAILURE, _NOT_YET) if handover.notice else (Code.TRANSFERRED, "")
    return Reply(" ".join(filter(None, lines)), notice.question, code=code, report=report)


def tell_of_the_transfer(turn: Turn, name: str = "transferred") -> Reply:
    """What happens now. `name` is the text for a chat. A call is put through, or else the staff call back."""
    absence = staff_absence(turn.clinic, turn.now, spoken=turn.on_a_call)
    if turn.puts_through:
        return Reply(turn.text("call_transfer"))
    if turn.lacks_a_number and not (turn.dialogue.call.has_no_number or turn.hangs_up):
        return Reply(f"{absence} {turn.text('call_back_asks_number')}".lstrip(), Question.PHONE)
    name = "call_no_number" if turn.lacks_a_number else "call_back" if turn.on_a_call else name
    return Reply(f"{turn.text(name)} {absence}".rstrip())


def hand_over_later(turn: Turn, reason: Reason, detail: str, about: Sequence[Appointment] = ()) -> Handover:
    """Leaves the transfer to the outbox, for guidance and confirmations, which must not wait for it."""
    turn.handover = _prepare(turn, reason, detail, about)
    turn.dialogue.transferred = reason
    return turn.handover


def is_queued_for(turn: Turn, reason: Reason) -> bool:
    """Whether an earlier transfer put the chat where this one would."""
    department, earlier = turn.clinic.transfer.department_for, turn.dialogue.transferred
    return earlier is not None and department(earlier) == department(reason)


def _prepare(turn: Turn, reason: Reason, detail: str, about: Sequence[Appointment]) -> Handover:
    return Handover(
        reason=reason,
        department_id=turn.clinic.transfer.department_for(reason),
        note=staff_note(turn, reason, detail, list(about)),
        keep_serving=reason is Reason.AFTER_BOOKING or not staff_present(turn.clinic, turn.now),
        appointment_id=about[0].id if len(visits_of(about)) == 1 else None,
    )
