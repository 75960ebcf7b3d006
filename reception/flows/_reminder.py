"""Acts on the patient's answer to a reminder, and on her request to stop reminders."""

from collections.abc import Sequence
from itertools import chain

from reception.flows.booking import change_referral
from reception.state import Handover, Turn
from reception.state.commands import AnswerReminder, Command, HandOver, StopReminders
from reception.wording import write_choices, write_reminded_visit
from scheduling import Reason, staff_present


def answer_reminder(turn: Turn, commands: Sequence[Command], *, serves: bool) -> HandOver | None:
    """Puts the acknowledgement at the top of the reply, and leaves the answer on the turn to be stored.

    The turn stays open, so that whatever else the patient said can still be answered. If the agent `serves` her and the
    clinic lets her make the change that a no asks for, that change is returned.
    """
    change = None
    for command in commands:
        if isinstance(command, AnswerReminder):
            turn.reminder_answer = command
            lines = [write_reminded_visit(turn.clinic, visit) for visit in command.visits]
            if command.answer == "no":
                reason = Reason.RESCHEDULE if command.wants_another_time else Reason.CANCEL
                about, handover = tuple(chain(*command.visits)), _for_the_staff(turn, reason, command, lines)
                if serves and not change_referral(turn, about, cancels=reason is Reason.CANCEL):
                    turn.notes.append(handover.note)  # she may never finish it
                    change = HandOver(reason, about=about, is_exact=len(lines) == 1, wishes=command.wishes)
                    continue
                turn.handover = handover
            visits = write_choices(turn, lines) if command.answer == "which" else "\n".join(lines)
            turn.work.preface.append(turn.text(f"reminder_{command.answer}", visits=visits))
        elif isinstance(command, StopReminders):
            turn.work.preface.append(turn.text("reminders_stopped"))
            turn.work.preface += [turn.text("waitlist_stopped")] if turn.waitlist else []
            turn.stops_reminders = True
    return change


def _for_the_staff(turn: Turn, reason: Reason, no: AnswerReminder, visits: list[str]) -> Handover:
    words = " / ".join(said.text for said in turn.said)[:500]
    lines = ["A paciente respondeu ao lembrete que não virá:", *visits, f"Ela escreveu: {words}"]
    if len(visits) > 1:
        lines.append("Há mais de um horário neste número: confirmem com ela qual é.")
    return Handover(
        reason=reason,
        department_id=turn.clinic.transfer.department_for(reason),
        note="\n".join(lines),
        keep_serving=not staff_present(turn.clinic, turn.now),
        appointment_id=no.visits[0][0].id,
    )
