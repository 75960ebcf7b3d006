"""Whether an event type is set up so that otimus can book a procedure in it."""

from collections.abc import Iterator
from typing import Any

from scheduling.calendars._calcom._api import CalComObject
from scheduling.clinic._catalogue import Procedure

_ANSWERED = {"name", "attendeePhoneNumber", "smsReminderNumber", "notes", "location", "rescheduleReason"}
"""The booking questions that otimus answers, or that Cal.com does not ask of a new booking."""


class _Question(CalComObject):
    slug: str = ""
    required: bool = False
    hidden: bool = False


class EventType(CalComObject):
    length_in_minutes: int
    length_in_minutes_options: list[int] | None = None
    booking_fields: tuple[_Question, ...] = ()
    hosts: tuple[Any, ...] = ()
    seats_per_time_slot: int | None = None
    recurrence: dict[str, Any] | None = None
    confirmation_policy: dict[str, Any] | None = None
    after_event_buffer: int = 0
    price: float = 0
    requires_booker_email_verification: bool = False

    def misfits(self, procedure: Procedure, *, has_email: bool) -> Iterator[str]:
        if self.length_in_minutes != procedure.minutes:
            yield f"lasts {self.length_in_minutes} minutes, and not {procedure.minutes}"
        if self.after_event_buffer < procedure.gap_minutes:
            yield f"keeps {self.after_event_buffer} minutes free after it, and not {procedure.gap_minutes}"
        others = {procedure.minutes_for(twins=True), procedure.minutes_for(twins=False, follow_up=True)}
        for minutes in sorted(others - {procedure.minutes, *(self.length_in_minutes_options or ())}):
            yield f"does not offer {minutes} minutes, which twins or a return take"
        for question in self.booking_fields:
            if question.required and not question.hidden and question.slug not in _ANSWERED:
                if question.slug != "email":
                    yield f"requires an answer to {question.slug!r}, which otimus does not ask"
                elif not has_email:
                    yield "requires an e-mail address; set calendar.email, or have it confirm by phone"
        blocks_requests = (self.confirmation_policy or {}).get("blockUnconfirmedBookingsInBooker")
        features = {
            "lets others book a time that awaits approval": blocks_requests is False,
            "has several hosts, so the patient could get another doctor": len(self.hosts) > 1,
            "offers seats": self.seats_per_time_slot,
            "is recurring": self.recurrence and not self.recurrence.get("disabled"),
            "requires payment, which the patient is never asked for": self.price,
            "requires a code sent by e-mail": self.requires_booker_email_verification,
        }
        yield from (misfit for misfit, is_on in features.items() if is_on)
