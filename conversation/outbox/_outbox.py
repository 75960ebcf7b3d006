"""What can be put in the outbox, and the states that it goes through."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from enum import StrEnum, auto
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Connection, Row, and_, bindparam, exists, select

from conversation._attempt import DropReason
from conversation._chats import WITH_AGENT, lock
from conversation._services import Job, Services, lane_of
from conversation.events import Event, alert, publish, transfer_event
from conversation.outbox._fallback import fall_back_to_sms
from reception import Handover
from scheduling import Clinic, Reason, Visit
from storage import enqueue, outbox, transfers

_UPDATE = outbox.update().where(outbox.c.id == bindparam("row"))
_UNSENT_TRANSFERS = select(outbox.c.payload).where(
    outbox.c.conversation_id == bindparam("conversation_id"), outbox.c.kind == "transfer", outbox.c.due_at.is_not(None)
)
_IS_OPEN = transfers.c.closed_at.is_(None)
_VISITS = TypeAdapter(tuple[Visit, ...])
_UNSENT_BECAUSE = {
    DropReason.CHANGED: "o agendamento mudou antes do envio",
    DropReason.PASSED: "o horário passou antes do envio",
    DropReason.LATE: "ficou tempo demais esperando o envio",
}


class Delivery(StrEnum):
    PENDING = auto()
    SENDING = auto()
    UNKNOWN = auto()
    """Perhaps accepted. It is looked for before it is sent again."""
    SENT = auto()
    DELIVERED = auto()
    FAILED = auto()
    DROPPED = auto()
    """It ceased to be true or timely before it went."""
    INTERRUPTED = auto()
    """A caller did not hear it to its end."""


UNSETTLED = (Delivery.PENDING, Delivery.SENDING, Delivery.UNKNOWN)


class OutboxWriter:
    """Queues one conversation's deliveries inside a transaction, and collects their jobs."""

    def __init__(self, connection: Connection, clinic: str, conversation: str | None, now: datetime) -> None:
        self._connection = connection
        self._address: dict[str, Any] = {"clinic_id": clinic, "conversation_id": conversation}
        self._now = now
        self.jobs: list[Job] = []
        self.about: int | None = None
        """The message whose fate the next transfer's card shows: guidance that was just queued, or a lost reply."""

    def put(self, kind: str, payload: Mapping[str, Any]) -> int:
        row = enqueue(self._connection, kind, payload, now=self._now, **self._address)
        self.jobs.append(Job("delivery", str(row), self._now, lane_of(kind)))
        return row

    def message(
        self,
        text: str,
        *,
        essential: bool,
        urgent: bool = False,
        confirms: Sequence[int] = (),
        shown: tuple[Visit, ...] = (),
        is_list: bool = False,
    ) -> int:
        """An essential message goes even if an attendant has taken over, and an urgent one before those that wait.

        It is true only while the appointments in `confirms` stand, and the times in `shown` are ahead.
        """
        about = {"confirms": list(confirms), "shown": _VISITS.dump_python(shown, mode="json"), "is_list": is_list}
        row = self.put("message", {"text": text, "essential": essential, "urgent": urgent} | about)
        if urgent:
            self.about = row
        return row

    def note(self, text: str) -> None:
        self.put("note", {"text": text})

    def publish(self, clinic: Clinic, event: Event) -> None:
        self.jobs += publish(self._connection, clinic, self._address["conversation_id"], event, self._now)

    def hand_over(self, clinic: Clinic, reason: Reason, note: str, console_url: str, *, keep_serving: bool) -> None:
        """Passes the chat to the staff outside a turn. One that is already theirs gets only the note."""
        department = clinic.transfer.department_for(reason)
        handover = Handover(reason=reason, department_id=department, note=note, keep_serving=keep_serving)
        chat = lock(self._connection, self._address["conversation_id"])
        with_agent = chat is not None and chat.owner in WITH_AGENT
        self.record_handover(handover, console_url, transfer=with_agent)
        if chat and with_agent:
            self.publish(clinic, transfer_event(chat.phone, chat.contact_name, handover))

    def record_handover(self, handover: Handover, console_url: str, *, transfer: bool) -> None:
        self._open_request(handover)
        link = console_url and f"\n\nNo painel: {console_url}/conversas/{self._address['conversation_id']}"
        self.note(handover.note + link)
        payload = handover.model_dump(include={"department_id", "notice", "keep_serving"})
        if transfer and payload not in self._connection.scalars(_UNSENT_TRANSFERS, self._address).all():
            row = self.put("transfer", payload)
            if handover.in_doubt:
                self._connection.execute(_UPDATE, {"row": row, "status": Delivery.UNKNOWN, "sent_at": self._now})

    def _open_request(self, handover: Handover) -> None:
        record = handover.model_dump(include={"reason", "note", "appointment_id"}) | {"message_id": self.about}
        self._connection.execute(transfers.insert(), record | self._address | {"created_at": self._now})


def shown_in(message: Mapping[str, Any]) -> tuple[Visit, ...]:
    """The times that a message's payload offers or reads back."""
    return _VISITS.validate_python(message.get("shown", ()))


def set_status(connection: Connection, row: Row[Any], status: str, due: datetime | None = None, **values: Any) -> None:
    connection.execute(_UPDATE, {"row": row.id, "status": status, "due_at": due, **values})


def put_off(connection: Connection, row: Row[Any], status: str, due: datetime, **values: Any) -> list[Job]:
    set_status(connection, row, status, due, **values)
    return [Job("delivery", str(row.id), due, lane_of(row.kind))]


def give_up(connection: Connection, services: Services, row: Row[Any], error: str) -> list[Job]:
    """Marks the row as failed, and alerts. A patient who was left without her reply is passed to the staff."""
    set_status(connection, row, Delivery.FAILED, error=error)
    services.metrics.outbox_failures.labels(row.clinic_id, row.kind).inc()
    writer = OutboxWriter(connection, row.clinic_id, row.conversation_id, services.clock())
    if row.kind == "message" and not connection.scalar(select(exists().where(_reports_lost(row), _IS_OPEN))):
        _pass_to_staff(services, writer, row, "Esta mensagem do assistente não chegou à paciente")
    if row.kind == "notice":
        writer.jobs += fall_back_to_sms(connection, services, row)
    if row.kind == "function" and row.clinic_id in services.tenants:
        writer.note(f"A integração {row.payload['to']} não confirmou o registro. Confiram no sistema antes de repetir.")
    detail = f"{row.kind} {row.id} was given up: {error}"
    notify = row.payload.get("event") != "alert"  # or an alert that cannot be sent would raise alerts for ever
    return writer.jobs + alert(
        connection, services, "delivery_failed", detail, row.clinic_id, row.conversation_id, notify=notify
    )


def drop(connection: Connection, services: Services, row: Row[Any], why: DropReason, **values: Any) -> list[Job]:
    """Marks the row as dropped. The staff are told of a reply that nothing has replaced."""
    set_status(connection, row, Delivery.DROPPED, error=why, **values)
    writer = OutboxWriter(connection, row.clinic_id, row.conversation_id, services.clock())
    if row.kind == "message" and why in _UNSENT_BECAUSE:
        opening = f"Esta mensagem do assistente não foi enviada, porque {_UNSENT_BECAUSE[why]}"
        since = (transfers.c.conversation_id == row.conversation_id, transfers.c.created_at >= row.created_at)
        if why is DropReason.CHANGED or connection.scalar(select(exists().where(*since))):
            writer.note(f"{opening}:\n\n{row.payload['text']}")
        else:
            _pass_to_staff(services, writer, row, opening)
    return writer.jobs


def take_back_report(connection: Connection, row: Row[Any], now: datetime) -> list[Job]:
    """Call it when a row has gone. If the staff were told that it was lost, they hear that it was not."""
    if not (row.retried_at and row.kind == "message" and (chat := lock(connection, row.conversation_id))):
        return []
    note = f"Esta mensagem do assistente tinha falhado, mas foi enviada na nova tentativa:\n\n{row.payload['text']}"
    report = transfers.update().where(_reports_lost(row))
    if not connection.execute(report.where(transfers.c.note != note).values(note=note)).rowcount:
        return []
    if chat.owner in WITH_AGENT:  # otherwise the card stays, for whoever has the chat to conclude
        connection.execute(report.where(_IS_OPEN).values(closed_at=now))
    writer = OutboxWriter(connection, row.clinic_id, chat.id, now)
    writer.note(note)
    return writer.jobs


def _reports_lost(message: Row[Any]) -> ColumnElement[bool]:
    about = (transfers.c.conversation_id == message.conversation_id, transfers.c.message_id == message.id)
    return and_(*about, transfers.c.reason == Reason.FAILURE)


def _pass_to_staff(services: Services, writer: OutboxWriter, message: Row[Any], opening: str) -> None:
    if tenant := services.tenants.get(message.clinic_id):
        writer.about = message.id
        note = f"{opening}:\n\n{message.payload['text']}"
        writer.hand_over(tenant.clinic, Reason.FAILURE, note, services.console_url, keep_serving=True)
