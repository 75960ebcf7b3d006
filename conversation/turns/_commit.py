"""The two transactions by which a turn takes effect: the intent before a write to the outside, and its outcome."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection, bindparam, select

from conversation._chats import Owner, transferred, update
from conversation._services import Job, Services
from conversation.events import events_of
from conversation.notices import confirmed_in, record_answer
from conversation.outbox import CallWriter, OutboxWriter
from conversation.turns._call import call_writer, reached_at, speak_reply
from conversation.turns._history import History
from conversation.turns._identify import Participants
from conversation.turns._lease import Lease
from conversation.waitlist import lock_waitlist, record_waitlist
from reception import Question, Turn, Write
from scheduling import Reason
from storage import appointments, inbox, turns

# A message that was edited during the turn, or whose transcript came then, has not been read.
_CONSUME = inbox.update().where(inbox.c.id == bindparam("row"), inbox.c.text == bindparam("read"))
_LEFT = select(inbox.c.id).where(
    inbox.c.conversation_id == bindparam("row"), inbox.c.sender == "patient", inbox.c.consumed_at.is_(None)
)
_RECORD = turns.insert()


@dataclass
class Commit:
    services: Services
    lease: Lease
    participants: Participants
    must_commit: bool
    """Whether the turn must be committed, whatever came meanwhile: an emergency, or a write that it began."""
    silent: bool = False
    """Whether the patient's messages are the staff's to answer."""
    too_long: bool = False
    too_late: bool = False

    def intent(self, connection: Connection, turn: Turn, intent: Write) -> bool:
        current = self.lease.held(connection)
        if current is None or (current.version != self.lease.row.version and not self.must_commit):
            return False
        # A booking or a change stays until it is announced. Finishing it also makes the transfer that follows.
        if not (current.intent and current.intent["intent"]["action"] in ("book", "change")):
            stored = {"intent": intent.model_dump(mode="json"), "inbox": [entry.id for entry in self.lease.unread]}
            update(connection, current.id, intent=stored, facts=turn.dialogue.model_dump(mode="json"))
        self.must_commit = True
        return True

    def outcome(self, connection: Connection, turn: Turn, history: History) -> tuple[bool, list[Job]]:
        """Stores the history, the messages read and all that must go out. False if the turn was dropped instead."""
        current = self.lease.held(connection)
        if current is None or (current.version != self.lease.row.version and not self.must_commit):
            return False, self.lease.release(connection, attempts=0)
        now = self.services.clock()
        if turn.on_a_call:
            writer: OutboxWriter = call_writer(connection, self.lease, current, now)
        else:
            writer = OutboxWriter(connection, turn.clinic.id, current.id, now)
        lock_waitlist(connection, turn)
        if not record_answer(connection, writer, turn, now) and not self.must_commit:
            return False, self.lease.release(connection, attempts=0)
        reply, contact = None, self.participants.contact
        if isinstance(writer, CallWriter):
            turn.contact = contact = reached_at(turn)
            reply = speak_reply(connection, writer, turn, now, is_late=current.version != self.lease.row.version)
        elif turn.reply:
            reply = self._reply(writer, turn, _moved(connection, turn, now))
        for note in turn.notes:
            writer.note(note)
        if turn.withdraws_alarm and current.owner == Owner.WAITING and not turn.handover:
            update(connection, current.id, owner=Owner.QUEUED)
        if handover := turn.handover:
            unsent = not handover.accepted and current.owner != Owner.ATTENDANT
            writer.record_handover(handover, self.services.console_url, transfer=unsent)
            if handover.accepted:
                transferred(connection, current, now, keep_serving=handover.keep_serving)
        for event in events_of(connection, turn, attended=current.owner == Owner.ATTENDANT and not turn.on_a_call):
            writer.publish(turn.clinic, event)
        writer.jobs += record_waitlist(connection, turn, now)
        self._record(connection, turn, reply)
        changed = current.version != self.lease.row.version or self.lease.row.intent
        due = current.due_at if changed and connection.execute(_LEFT, {"row": current.id}).first() else None
        update(
            connection,
            current.id,
            clinic_id=turn.clinic.id,
            phone=contact.phone,
            contact_key=contact.key,
            contact_name=contact.name,
            tags=self.participants.tags,
            facts=turn.dialogue.model_dump(mode="json"),
            history=history,
            last_reply_id=reply or current.last_reply_id,
            due_at=due,
            lease=None,
            intent=None,
            attempts=0,
        )
        return True, writer.jobs + ([Job("turn", current.id, due)] if due else [])

    def _reply(self, writer: OutboxWriter, turn: Turn, moved: list[int]) -> int:
        dialogue, handover = turn.dialogue, turn.handover
        urgent = handover is not None and handover.reason == Reason.EMERGENCY
        confirms = turn.booked + moved + [exam.id for exam in confirmed_in(turn)]
        about_reminders = turn.reminder_answer is not None or turn.stops_reminders
        # That she is being passed to the staff is no news once an attendant is writing to her.
        essential = urgent or bool(confirms) or about_reminders or turn.changed is not None
        is_list = dialogue.question in (Question.OPTION, Question.NEAREST) and not about_reminders
        read_back = turn.draft.read_back if dialogue.question is Question.READ_BACK else None
        shown = turn.draft.shown if is_list else (read_back.visit,) if read_back else ()
        return writer.message(
            turn.reply, essential=essential, urgent=urgent, confirms=confirms, shown=shown, is_list=is_list
        )

    def _record(self, connection: Connection, turn: Turn, reply: int | None) -> None:
        now, unread = self.services.clock(), self.lease.unread
        left = self.silent and reply is None
        done = {"consumed_at": now, "media_url": None, "ordered": None}
        consumed = [
            done | {"row": e.id, "read": e.text, "left_to_staff": left and e.sender == "patient"} for e in unread
        ]
        connection.execute(_CONSUME, consumed)
        record = {
            "conversation_id": self.lease.row.id,
            "clinic_id": turn.clinic.id,
            "at": now,
            "reply_id": reply,
            "author": turn.author,
            "stage": turn.dialogue.stage,
            "booked": bool(turn.booked),
            "change": turn.changed and ("moved" if turn.changed.visit else "cancelled"),
            "waited_seconds": (now - max(entry.received_at for entry in unread)).total_seconds(),
            "trace": turn.trace,
            "version": self.participants.tenant.version,
            "unanswered": any(step["step"] == "unanswered" for step in turn.trace),
        }
        connection.execute(_RECORD, record)


def _moved(connection: Connection, turn: Turn, now: datetime) -> list[int]:
    """The exams that the turn moved. A reply that has waited is dropped if one of them is moved from `now` on."""
    if not (turn.changed and turn.changed.visit):
        return []
    hers = appointments.c.id.in_([exam.id for exam in turn.changed.appointments])
    return list(connection.scalars(select(appointments.c.id).where(hers, appointments.c.moved_at < now)))
