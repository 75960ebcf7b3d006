"""Acts on the patient's answer to a reminder, and on her request to stop reminders."""

from collections.abc import Sequence

from reception.state import Handover, Turn
from reception.state.commands import AnswerReminder, Command, StopReminders
from reception.wording import numbered, write_reminded_visit
from scheduling import Reason, staff_present


def answer_reminder(turn: Turn, commands: Sequence[Command]) -> None:
    """Puts the acknowledgement at the top of the reply, and leaves the answer on the turn to be stored.

    The turn stays open, so that whatever else the patient said can still be answered.
    """
    for command in commands:
        if isinstance(command, AnswerReminder):
            lines = [write_reminded_visit(turn.clinic, visit) for visit in command.visits]
            visits = numbered(lines) if command.answer == "which" else "\n".join(lines)
            turn.work.preface.append(turn.text(f"reminder_{command.answer}", visits=visits))
            turn.reminder_answer = command
            if command.answer == "no":
                turn.handover = _for_the_staff(turn, command, lines)
        elif isinstance(command, StopReminders):
            turn.work.preface.append(turn.text("reminders_stopped"))
            turn.stops_reminders = True


def _for_the_staff(turn: Turn, no: AnswerReminder, visits: list[str]) -> Handover:
    reason = Reason.RESCHEDULE if no.wants_another_time else Reason.CANCEL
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
