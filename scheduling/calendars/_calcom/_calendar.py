"""Cal.com as a calendar: it lists free times and refuses a taken one, and its host may have to approve a booking."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta
from typing import Any
from urllib.parse import quote

from pydantic import AwareDatetime, TypeAdapter

from scheduling.availability._calendar import Appointment, Availability, CalendarError, FreeStart, Status
from scheduling.calendars._calcom._api import (
    BOOKING_LIST,
    BOOKINGS,
    EVENT_TYPES,
    SLOTS,
    CalComApi,
    CalComBooking,
    data_of,
    in_utc,
    refusal_of,
)
from scheduling.calendars._calcom._event_types import EventType
from scheduling.calendars._description import details_of, title_of
from scheduling.calendars._link import Link, status_of
from scheduling.calendars._remote import (
    Rejected,
    RemoteAppointment,
    Taken,
    Uncertain,
    WantedExam,
    key_of,
    reading,
    together,
)
from scheduling.clinic._calendar_settings import CalComSettings
from scheduling.clinic._clinic import Clinic
from spelling import contact_key

_KEY = "otimus_key"
"""In a booking's `metadata`. Cal.com takes no idempotency key, so this is how a lost answer is found."""
_NOT_FREE = (
    "already has booking at this time or is not available",
    "booking_conflict_error",
    "can't be booked at the",
    "meeting in the past",
)
_MOMENT: TypeAdapter[datetime] = TypeAdapter(AwareDatetime)
_MARGIN = timedelta(minutes=1)
_LONGEST_BOOKING = timedelta(hours=12)
_MAX_PAGES = 10
_MAX_RESCHEDULINGS = 20


class CalCom:
    """It implements `Remote` and `Checkable`.

    It is no `Rescheduler`: Cal.com's own call gives up the old time even when the new one awaits approval.
    """

    repeats_safely = False

    def __init__(self, clinic: Clinic, settings: CalComSettings, link: Link) -> None:
        self._clinic = clinic
        self._settings = settings
        self._api = CalComApi(settings, link)

    async def availability(
        self, wanted: Sequence[WantedExam], first: date, last: date, but: Sequence[Appointment] = ()
    ) -> Availability:
        answers = await together(self._free(each, first, last) for each in wanted)
        return Availability(starts=frozenset(start for starts in answers for start in starts))

    async def create(self, exam: Appointment) -> RemoteAppointment:
        response = await self._api.post("/bookings", self._body(exam))
        if not response.is_success:
            refusal = refusal_of(response)
            # A taken time is 400 in Cal.com's public source, and 409 on the hosted service.
            if response.status_code in (400, 409) and any(words in refusal for words in _NOT_FREE):
                raise Taken
            raise Rejected(status_of(response), f"O Cal.com recusou: {refusal}" if response.status_code == 400 else "")
        try:
            booking = _booking_of(data_of(response))
        except CalendarError as error:
            raise Uncertain(str(error)) from None
        if not booking.stands or booking.start != exam.start:
            raise Uncertain("Cal.com's answer is not the booking that was asked for")
        return _entry(booking, exam)

    async def look_up(self, exam: Appointment) -> RemoteAppointment | None:
        uid = exam.external_id or await self._uid_by_key(exam)
        # When the staff reschedule, Cal.com cancels the booking and makes another.
        for _ in range(_MAX_RESCHEDULINGS):
            if not (uid and (booking := await self._booking(uid))):
                return None
            if booking.stands:
                return _entry(booking, exam)
            uid = booking.rescheduled_to_uid
        raise CalendarError(f"the booking was rescheduled more than {_MAX_RESCHEDULINGS} times")

    async def has_overlap(self, exam: Appointment, but: Sequence[Appointment] = ()) -> bool:
        return False

    async def cancel(self, exam: Appointment) -> None:
        if (entry := await self.look_up(exam)) is None:
            return
        reason = {"cancellationReason": "Cancelado ou remarcado pela assistente da clínica."}
        response = await self._api.post(f"/bookings/{entry.id}/cancel", reason)
        if not (response.is_success or "cancelled already" in (refusal := refusal_of(response))):
            raise Rejected(status_of(response), f"O Cal.com recusou: {refusal}" if response.status_code == 400 else "")

    async def confirm(self, exam: Appointment) -> None:
        return  # Cal.com's own "confirm" is the host's approval

    async def check(self) -> None:
        """Free times need no key, so only this shows a wrong one."""
        await self._page({"limit": 1})
        misfits = []
        for doctor, hers in self._settings.doctors.items():
            for name, number in hers.items():
                event_type = await self._event_type(number)
                found = event_type.misfits(self._clinic.procedure(name), has_email=bool(self._settings.email))
                misfits += [f"the event type {number} ({name}, {doctor}) {misfit}" for misfit in found]
        if misfits:
            raise CalendarError("; ".join(misfits))

    async def _free(self, wanted: WantedExam, first: date, last: date) -> list[FreeStart]:
        number = self._number_of(wanted)
        since, until = self._clinic.moment(first, 0), self._clinic.moment(last + timedelta(1), 0)
        query = {"eventTypeId": number, "start": in_utc(since), "end": in_utc(until), "timeZone": self._clinic.timezone}
        length = self._other_length("duration", wanted.procedure, wanted.minutes)
        days = data_of(await self._api.get("/slots", SLOTS, **query, **length))
        with reading("Cal.com's free times"):
            starts = [_MOMENT.validate_python(slot["start"]) for slots in days.values() for slot in slots]
        if not starts:  # it has been seen to say this of an event type that does not exist
            await self._event_type(number)
        local = (start.astimezone(self._clinic.zone) for start in starts if since <= start < until)
        return [FreeStart(wanted.doctor, wanted.procedure, start) for start in local]

    async def _event_type(self, number: int) -> EventType:
        response = await self._api.get(f"/event-types/{number}", EVENT_TYPES)
        if response.status_code == 404:
            raise CalendarError(f"Cal.com has no event type {number} for this key")
        with reading("Cal.com's event type"):
            return EventType.model_validate(data_of(response))

    async def _booking(self, uid: str) -> CalComBooking | None:
        response = await self._api.get(f"/bookings/{quote(uid, safe='')}", BOOKINGS)
        # A wrong address or version gets 404 too.
        if response.status_code == 404 and refusal_of(response).startswith("Booking with uid"):
            return None
        return _booking_of(data_of(response))

    async def _uid_by_key(self, exam: Appointment) -> str | None:
        """Among the bookings from its time on, cancelled ones too. The event type may be longer than the exam."""
        period = {"afterStart": in_utc(exam.start - _MARGIN), "beforeEnd": in_utc(exam.start + _LONGEST_BOOKING)}
        query, key = {"eventTypeId": self._number_of(exam), **period}, key_of(self._clinic, exam)
        for _ in range(_MAX_PAGES):
            listed, cursor = await self._page(query)
            with reading("Cal.com's bookings"):
                if ours := [each for each in listed if (each.get("metadata") or {}).get(_KEY) == key]:
                    return _booking_of(ours[0]).uid
            if cursor is None:
                return None
            query["cursor"] = cursor
        raise CalendarError(f"Cal.com's list of bookings goes on for more than {_MAX_PAGES} pages")

    async def _page(self, query: dict[str, Any]) -> tuple[list[Any], str | None]:
        """Some bookings, and the cursor of the next ones."""
        response = await self._api.get("/bookings", BOOKING_LIST, **query)
        with reading("Cal.com's bookings"):
            listed, paging = list(data_of(response)), response.json()["pagination"]
            return listed, str(paging["nextCursor"]) if paging["hasMore"] else None

    def _body(self, exam: Appointment) -> dict[str, Any]:
        attendee = {"name": exam.patient.name, "timeZone": self._clinic.timezone, "language": "pt-BR"}
        phone = contact_key(exam.phone)  # with the ninth digit, which WhatsApp may leave out
        contacts = {"phoneNumber": phone.startswith("+") and phone, "email": self._settings.email}
        return {
            "eventTypeId": self._number_of(exam),
            "start": in_utc(exam.start),
            "attendee": attendee | {name: value for name, value in contacts.items() if value},
            "bookingFieldsResponses": {"notes": f"{title_of(exam)}\n{details_of(exam)}"},
            "metadata": {_KEY: key_of(self._clinic, exam)},
            **self._other_length("lengthInMinutes", exam.procedure, (exam.end - exam.start) // timedelta(minutes=1)),
        }

    def _other_length(self, field: str, procedure: str, minutes: int) -> dict[str, int]:
        """For twins or a return. An event type with one length refuses to be told it."""
        return {} if minutes in (0, self._clinic.procedure(procedure).minutes) else {field: minutes}

    def _number_of(self, exam: WantedExam | Appointment) -> int:
        if (number := self._settings.doctors.get(exam.doctor, {}).get(exam.procedure)) is None:
            raise CalendarError(f"the clinic file has no event type for {exam.procedure} with {exam.doctor}")
        return number


def _booking_of(data: object) -> CalComBooking:
    with reading("Cal.com's booking"):
        return CalComBooking.model_validate(data)


def _entry(booking: CalComBooking, exam: Appointment) -> RemoteAppointment:
    """An event type has one host, and a booking keeps its event type."""
    missed = Status.NO_SHOW if any(each.absent for each in booking.attendees[:1]) else None
    return RemoteAppointment(booking.uid, exam.doctor, booking.start, missed, is_pending=booking.status == "pending")
