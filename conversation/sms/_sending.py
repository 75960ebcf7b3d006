"""Sends an SMS at most once, and follows it until the carrier says what became of it.

The row's payload records each step, because an operator's retry resets the other columns. `posted_at` is written before
the request and removed only if Twilio surely did not take it. While it is there, the SMS is only looked for.
"""

from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import Connection, Row, exists, select

from conversation._attempt import Attempt, Dropped, DropReason, Failed, Held, Outcome, Retry, Sent, outcome_of
from conversation._services import Services
from conversation.channels.protocol import ChannelError, OutcomeUnknown
from conversation.notices import daytime_from, exams_to_tell
from conversation.outbox import Delivery
from conversation.sms._twilio import Twilio, TwilioMessage
from conversation.sms._wording import write_sms
from scheduling import AgendaReader, CalendarError
from spelling import is_mobile
from storage import opt_outs, outbox

_FIRST_LOOK = timedelta(seconds=20)
_LAST_LOOK = timedelta(minutes=15)
_SKEW = timedelta(minutes=1)
_LAST_CALL = timedelta(minutes=30)


async def send_sms(services: Services, attempt: Attempt) -> Outcome:
    clinic, sms = attempt.tenant.clinic, attempt.payload
    if clinic.sms is None:
        return Failed("the clinic file no longer has sms")
    twilio = Twilio(services.outbound, clinic.id, clinic.sms)
    if "posted_at" in sms:
        return await _follow(services, attempt, twilio)
    if not isinstance(text := await _text_to_send(services, attempt), str):
        return text
    if clinic.sms.status == "draft":
        await services.database.write(_record, attempt, {"text": text})
        return Dropped(DropReason.DRAFT)
    try:  # a restored backup does not know what went after it was taken
        earlier = await _find(twilio, sms["contact_key"], text, datetime.fromisoformat(sms["due_at"]))
    except ChannelError as error:
        return outcome_of(error)
    if not await services.database.write(_write_ahead, attempt, text, services.clock()):
        return Retry("another worker has sent it")
    try:
        message = earlier or await twilio.send(sms["contact_key"], text)
    except OutcomeUnknown:
        return Held(services.clock() + _FIRST_LOOK)
    except ChannelError as error:
        await services.database.write(_record, attempt, {"posted_at": None})
        return outcome_of(error)
    await services.database.write(_record, attempt, {"sid": message.sid})
    return Held(services.clock() + _FIRST_LOOK)


async def _text_to_send(services: Services, attempt: Attempt) -> str | Outcome:
    """Its words as things stand, or else why it does not go now."""
    clinic, now = attempt.tenant.clinic, services.clock()
    notice, has_opted_out = await services.database.read(_notice_of, attempt.row)
    if notice is None or notice.status in (Delivery.SENT, Delivery.DELIVERED):
        return Dropped(DropReason.SUPERSEDED)
    if has_opted_out:
        return Dropped(DropReason.STOPPED)
    if not is_mobile(attempt.payload["contact_key"]):
        return Dropped(DropReason.NOT_MOBILE)
    if not isinstance(exams := await exams_to_tell(services, attempt.tenant, notice), list):
        return exams
    if (morning := daytime_from(clinic, now)) > now:
        return Dropped(DropReason.LATE) if morning > exams[0].start - _LAST_CALL else Held(morning)
    kind, rest = notice.payload["about"], []
    if kind in ("cancelled", "moved"):
        try:
            visit = await AgendaReader(services.database, clinic).visit(exams[0].visit_id)
        except CalendarError as error:
            return Retry(str(error))
        told = {exam.id for exam in exams}
        rest = [each for each in visit if each.id not in told and each.is_open and not each.is_pending]
    return write_sms(clinic, kind, exams, [each for each in rest if each.start > now])


async def _follow(services: Services, attempt: Attempt, twilio: Twilio) -> Outcome:
    sms, message = attempt.payload, None
    posted_at = datetime.fromisoformat(sms["posted_at"])
    with suppress(ChannelError):  # it is asked again
        if "sid" in sms:
            message = await twilio.message(sms["sid"])
        else:  # its answer was lost
            message = await _find(twilio, sms["contact_key"], sms["text"], posted_at - _SKEW)
    if message:
        await services.database.write(_record, attempt, {"sid": message.sid, "receipt": message.status})
    if sms.get("receipt") in ("failed", "undelivered", "canceled"):
        code = f": Twilio's error {message.error_code}" if message and message.error_code else ""
        return Failed(f"the SMS was not delivered{code}")
    now = services.clock()
    waited = now - posted_at
    if waited < _LAST_LOOK and sms.get("receipt") != "delivered":
        return Held(now + max(_FIRST_LOOK, waited / 2))
    # Some carriers never send a receipt.
    if sms.get("receipt") in ("delivered", "sent"):
        return Sent(sms["sid"])
    return Failed("it may or may not have arrived, and is never sent twice")


async def _find(twilio: Twilio, phone: str, text: str, since: datetime) -> TwilioMessage | None:
    hers, since = await twilio.latest_to(phone), since.replace(microsecond=0)  # Twilio's times are whole seconds
    return next((each for each in hers if each.body == text and each.date_created >= since), None)


def _notice_of(connection: Connection, sms: Row[Any]) -> tuple[Row[Any] | None, bool]:
    """The notice that it stands in for, and whether that phone has asked for no more."""
    stopped = exists().where(
        opt_outs.c.clinic_id == sms.clinic_id, opt_outs.c.contact_key == sms.payload["contact_key"]
    )
    notice = connection.execute(select(outbox).where(outbox.c.id == sms.payload["notice"])).first()
    return notice, bool(connection.scalar(select(stopped)))


def _write_ahead(connection: Connection, attempt: Attempt, text: str, now: datetime) -> bool:
    """False if this worker was so slow that another has taken the row."""
    row = connection.execute(select(outbox).where(outbox.c.id == attempt.row.id).with_for_update()).first()
    if row is None or row.status != Delivery.SENDING or "posted_at" in row.payload:
        return False
    _record(connection, attempt, {"text": text, "posted_at": now.isoformat()})
    return True


def _record(connection: Connection, attempt: Attempt, steps: dict[str, str | None]) -> None:
    """Changes these keys of the stored payload, and of the attempt's. None removes one."""
    row = outbox.c.id == attempt.row.id
    stored = connection.scalar(select(outbox.c.payload).where(row).with_for_update()) or {}
    attempt.payload.update(steps)
    kept = {key: value for key, value in (stored | steps).items() if value is not None}
    connection.execute(outbox.update().where(row).values(payload=kept))
