"""One turn of a conversation: what it is given, and what it leaves for the conversation to commit."""

from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager, nullcontext, suppress
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from enum import Enum, auto
from time import monotonic
from typing import Any, Literal, NamedTuple, TypeVar

from pydantic import BaseModel

import prompts
from language.facts import write_when
from language.orders import Order
from reception.state._dialogue import Dialogue
from reception.state._draft import Draft
from reception.state._functions import CallFunctions, Use
from reception.state._reply import Reply
from reception.state._waitlist import WaitlistEntry
from reception.state.commands import AnswerReminder, Choose, Command, Filling, Set, SetExams, SetWish, Start
from scheduling import (
    Appointment,
    Calendar,
    CalendarError,
    Change,
    Clinic,
    Function,
    Patient,
    Reason,
    Visit,
    VisitRequest,
)
from spelling import contact_key

Author = Literal["model", "guided", "code"]
_SAY_THAT_IT_STANDS = {
    *("kept", "moving", "moving_dropped", "not_moved_yet", "read_back_cancel", "already_has", "clashes"),
    *("waitlist_keeps", "return_not_yet", "why_cancel", "why_reschedule", "why_too_close", "why_change_failed"),
}
"""The texts that would let her take a request for a booking."""

C = TypeVar("C", bound=Command)


@dataclass(frozen=True)
class Quote:
    """The message of ours that she quoted, or reacted to."""

    is_latest: bool = False
    options: tuple[Visit, ...] = ()
    """The times that it listed."""
    reminded: int | None = None
    """The appointment of which it was a reminder, or told of a doctor's absence."""
    offered: int | None = None
    """The waitlist's entry for which it offered a time."""


@dataclass(frozen=True)
class Said:
    """One unanswered message from the patient."""

    text: str
    """The words, a caption or a voice note's transcript. Empty for media that cannot be read."""
    kind: str
    """text, long, edit, reaction, audio, long_audio, unclear_audio, image, document, video, sticker, or unreadable."""
    written_at: datetime
    quote: Quote | None = None
    overtaken: bool = False
    """It was delivered after a later one had been answered."""

    @property
    def readable(self) -> bool:
        return bool(self.text.strip()) and self.kind not in ("long", "long_audio", "unclear_audio")


@dataclass(frozen=True)
class Contact:
    session_id: str
    phone: str
    """E.164 as received, or an opaque id."""
    key: str
    """The same for both forms of a mobile number. Appointments are found by it."""
    name: str
    conversation_id: str | None = None


class OpenReminder(NamedTuple):
    """A visit whose reminder has no answer."""

    visit: tuple[Appointment, ...]
    is_latest: bool
    """Whether nothing else of the clinic's has reached her since."""
    was_asked: bool
    """Whether she was asked which of several visits she meant."""


class Transfer(Enum):
    """How an attempt to pass a chat to the staff ended."""

    ACCEPTED = auto()
    REFUSED = auto()
    NOT_SEEN = auto()
    """There was no answer, and it has not taken effect so far."""
    UNKNOWN = auto()


class Handover(BaseModel):
    """A transfer to the staff. The conversation queues its note, and the transfer itself unless it was accepted."""

    reason: str
    department_id: str
    note: str
    notice: bool = False
    """Whether she was told that it failed, and must hear when it goes through."""
    keep_serving: bool = False
    accepted: bool = False
    in_doubt: bool = False
    """The channel may have taken it, and is read before it is asked again."""
    appointment_id: int | None = None


class Write(BaseModel):
    """A change to the outside that a turn is about to make, with all that is needed to finish it after a crash."""

    action: Literal["book", "change", "transfer", "function"]
    data: dict[str, Any]


@dataclass
class Work:
    """What the steps of one turn tell each other. None of it is stored."""

    transcript: str = ""
    """What she wrote, as the model may see it."""
    local: list[Command] = field(default_factory=list)
    """What the local reader made of it."""
    is_plain: bool = False
    """Whether the local reader could account for every word."""
    commands: list[Command] = field(default_factory=list)
    """The commands that the flows are running."""
    progressed: bool = False
    """Whether this turn's commands changed the draft."""
    preface: list[str] = field(default_factory=list)
    """What opens the reply: answers to her questions, or that a file cannot be read."""
    introduces: bool = False
    closing: str = ""
    """What ends the reply: the flow's own words."""

    has_just_given_birth_date: bool = False
    speaks_of_another: bool = False
    only_born_on: date | None = None
    """The date that a caller gave for this very request, which is then about no other patient's visits."""
    news: str = ""
    """The line that tells what this turn has done."""
    missed_news: str = ""
    """What was done, if she talked over the reply that told of it."""
    listens: bool = False
    """The reply only lets a caller go on speaking."""
    is_slow: bool = False

    recalled: bool = False
    appointments: list[Appointment] | None = None
    """This contact's upcoming appointments. None means unknown: the calendar was not asked, or did not answer."""
    earlier_today: list[Appointment] = field(default_factory=list)
    patients: list[Patient] = field(default_factory=list)
    """The patients for whom this contact has booked."""
    histories: dict[Patient, list[Appointment]] = field(default_factory=dict)
    searches: int = 0
    writing: bool = False
    """Whether a booking is written ahead, and must be finished."""
    effects: list[dict[str, Any]] = field(default_factory=list)
    """The searches, bookings and transfers that the flows made, as steps of the trace."""

    use: Use | None = None
    """Of one of the clinic's functions. No other tool runs after it."""

    model_calls: int = 0
    beside_the_calls: str = ""
    """What the model wrote in the message that made its calls."""
    objection: str = ""
    """What the model is told after its reply was held back."""
    objected_at: int = 0
    """How many messages there were then. It is told only until it has done something else."""
    started: float = field(default_factory=monotonic)


@dataclass
class Turn:
    """One turn: first the fields that it is given, then, from `reply` on, those that it produces."""

    clinic: Clinic
    calendar: Calendar
    transfer: Callable[[str], Awaitable[Transfer]]
    """Passes the chat to a department at once. All else goes through the outbox, after the turn."""
    write_ahead: Callable[[Write], Awaitable[bool]]
    """Stores a write with the dialogue, after which the turn is committed whatever happens.

    False means that the patient wrote again or an attendant took over: do nothing, as the turn will be dropped.
    """
    contact: Contact
    now: datetime
    """In the clinic's zone."""
    dialogue: Dialogue
    said: list[Said]
    previous_reply_at: datetime | None
    """When the last turn's reply was sent. None if it was not, or if any other message followed it."""
    order: Order = field(default_factory=Order)
    """What was read in this turn's photos and files."""
    reminders: list[OpenReminder] = field(default_factory=list)
    absences: list[OpenReminder] = field(default_factory=list)
    """Her visits in a period that the staff have blocked, for which she was asked to choose a new time."""
    rejected: list[Appointment] = field(default_factory=list)
    """The request that the host refused, if the last thing that reached her asked her to choose a new time for it."""
    waitlist: list[WaitlistEntry] = field(default_factory=list)
    """This contact's open entries."""
    offer_withdrawn: bool = False
    """Whether the last thing that reached her is an offer whose entry has since been closed."""
    queued: bool = False
    """Whether the chat has been transferred, and waits for an attendant."""
    unfinished: Write | None = None
    """Left by a process that died in this turn. Finishing it and telling the patient is then the whole turn."""
    waiting: Callable[[], AbstractAsyncContextManager[None]] = nullcontext
    """Entered while the turn waits for the model, so that other turns need not."""
    on_a_call: bool = False
    """She hears the reply, and her number may be forged. A hidden one leaves the contact's phone and key empty."""
    puts_through: bool = False
    """Whether a call can be put through to the staff now. Otherwise a handover asks them to call back."""
    call_functions: CallFunctions | None = None

    reply: str = ""
    """The one message, ready to send. Empty sends nothing."""
    author: Author = "code"
    settled: bool = False
    """Whether the reply is final, even if it is empty."""
    handover: Handover | None = None
    hangs_up: bool = False
    """The call ends once the reply has been said."""
    notes: list[str] = field(default_factory=list)
    """For the staff, apart from a transfer's own."""
    booked: list[int] = field(default_factory=list)
    """Ids of the appointments that this turn made."""
    changed: Change | None = None
    """The cancellation or move that this turn made."""
    joins_waitlist: WaitlistEntry | None = None
    leaves_waitlist: list[int] = field(default_factory=list)
    """Ids of the entries that she gives up."""
    declines_offers: list[int] = field(default_factory=list)
    takes_offer: int | None = None
    """The entry whose offered time this turn booked, or moved a visit to."""
    reminder_answer: AnswerReminder | None = None
    stops_reminders: bool = False
    withdraws_alarm: bool = False
    """She says that it is no emergency. The agent serves her again, until an attendant writes."""
    trace: list[dict[str, Any]] = field(default_factory=list)
    """What happened, in order, with CPFs masked:

    {"step": "model", "text": str, "input_tokens": int, "output_tokens": int}
    {"step": "model_failed", "error": str, "advice": str, when the operator must act}
    {"step": "tool", "name": str, "arguments": dict, "result": str, "error": str, when a function went wrong}
    {"step": "blocked", "check": str, "reason": str, "text": str}
    {"step": "unanswered", "text": str}
    {"step": "put_off"}, when only a pause sent her to the staff
    {"step": "unmet", "what": "time" | "coverage", "procedure": str, "insurance": str}
    """
    work: Work = field(default_factory=Work)

    @property
    def today(self) -> date:
        return self.now.date()

    @property
    def functions(self) -> tuple[Function, ...]:
        """The clinic's functions that the model may use. A chat has none."""
        has_any = self.on_a_call and self.call_functions
        return tuple(each for each in self.clinic.functions if each.is_for_calls) if has_any else ()

    @property
    def draft(self) -> Draft:
        return self.dialogue.draft

    @property
    def request(self) -> VisitRequest:
        """What the draft asks for. Her own visit, and a time that is held for her, are no obstacle to it."""
        request = self.draft.request(self.today)
        return replace(request, ignoring=(*request.ignoring, *self.held))

    @property
    def offered_entry(self) -> WaitlistEntry | None:
        """Her entry on the waitlist for the draft's exams, if a time was offered for it."""
        draft = self.draft
        offered = (one for one in self.waitlist if one.offer and set(one.request.procedures) == set(draft.exams))
        return next(
            (one for one in offered if not draft.patient.cpf or one.patient.is_same(draft.patient.as_patient)), None
        )

    @property
    def held(self) -> tuple[int, ...]:
        entry = self.offered_entry
        return entry.offer.held if entry and entry.offer else ()

    @property
    def moving(self) -> tuple[Appointment, ...]:
        """The appointments being moved, as they stand now."""
        return self.appointments_with(self.draft.moving)

    def others_of(self, patient: Patient) -> list[Appointment]:
        """The patient's appointments from this phone, but for those being moved."""
        hers = (one for one in self.work.appointments or () if one.patient.is_same(patient))
        return [one for one in hers if one.id not in self.draft.moving]

    def appointments_with(self, ids: tuple[int, ...]) -> tuple[Appointment, ...]:
        return tuple(one for one in self.work.appointments or () if one.id in ids)

    @property
    def known_patients(self) -> list[Patient]:
        """Those for whom this phone has booked or waits, and whom this visit may be for."""
        waiting = [one.patient for one in self.waitlist if not any(map(one.patient.is_same, self.work.patients))]
        known = dict.fromkeys([*self.work.patients, *(one for one in waiting if one.cpf)])
        return [one for one in known if one.cpf != self.draft.besides or one.cpf_is_guardians]

    @property
    def is_hidden(self) -> bool:
        return self.on_a_call and not self.contact.key

    @property
    def reached_at(self) -> Contact:
        """The contact that a booking is made for. For a hidden caller, it is the number that she gave."""
        number = self.dialogue.call.number
        return replace(self.contact, phone=number, key=contact_key(number)) if self.is_hidden else self.contact

    @property
    def lacks_a_number(self) -> bool:
        return self.is_hidden and not self.dialogue.call.number

    @property
    def is_put_through(self) -> bool:
        return self.puts_through and self.handover is not None and self.handover.reason != Reason.AFTER_BOOKING

    @property
    def has_an_open_file(self) -> bool:
        work = self.work
        return bool(work.patients or work.appointments or work.earlier_today or self.waitlist)

    def may_know_of(self, patient: Patient) -> bool:
        """Whether she may hear of this phone's patient. A caller must first give that patient's birth date."""
        dates = (self.work.only_born_on,) if self.work.only_born_on else self.dialogue.call.birth_dates
        return not self.on_a_call or (not self.is_hidden and patient.birth_date in dates)

    def text(self, name: str, /, **facts: object) -> str:
        text = prompts.text(self.clinic, prompts.spoken(name) if self.on_a_call else name, **facts)
        pending = [one for one in self.work.appointments or () if one.is_pending] if name in _SAY_THAT_IT_STANDS else []
        return f"{text}\n{self.text('still_pending', start=write_when(pending[0]))}" if pending else text

    def has(self, *commands: Command) -> bool:
        """Whether any of these commands is among those being run."""
        return any(command in self.work.commands for command in commands)

    def command(self, kind: type[C]) -> C | None:
        """Returns the last command of this kind among those being run, or None."""
        return next((each for each in reversed(self.work.commands) if isinstance(each, kind)), None)

    def fill(self, command: Filling) -> None:
        """Applies a command to the draft. Any change withdraws the proposal, so that it is read back afresh."""
        draft = self.draft
        before = self.draft.model_copy()
        match command:
            case Start():
                draft.start()
            case Set(slots):
                draft.set(slots)
            case SetExams(candidates):
                draft.set_exams(candidates)
            case SetWish(wishes, skip, is_plain):
                draft.wish(wishes, skip, is_plain=is_plain, keeps_choice=command.keeps_choice)
            case Choose((start,)):
                draft.choose(start)
        draft.narrow_exams(self.clinic, self.today)
        if draft != before:
            self.work.progressed = True
            draft.propose(None)

    async def open_file(self, born: date) -> bool:
        """Notes a birth date that a caller gave. Returns whether it opens the file of a patient of this phone."""
        call, on_file = self.dialogue.call, [one.patient for one in self.waitlist]
        with suppress(CalendarError):
            patients, hers = await self._on_file()
            on_file += [*patients, *(one.patient for one in hers)]
            call.note_birth_date(born, is_on_file=not self.is_hidden and any(one.birth_date == born for one in on_file))
        await self.recall(again=True)
        return any(one.birth_date == born and self.may_know_of(one) for one in on_file)

    def hide_what_is_not_hers(self) -> None:
        """Keeps only those of the phone's entries and notices that are open to a caller."""
        self.reminders = [one for one in self.reminders if self.may_know_of(one.visit[0].patient)]
        self.absences = [one for one in self.absences if self.may_know_of(one.visit[0].patient)]
        self.waitlist = [one for one in self.waitlist if self.may_know_of(one.patient)]
        self.offer_withdrawn = False

    async def _on_file(self) -> tuple[list[Patient], list[Appointment]]:
        if self.lacks_a_number:
            return [], []
        key, midnight = self.reached_at.key, self.now.replace(hour=0, minute=0)
        return await self.calendar.patients(key), await self.calendar.upcoming(key, midnight)

    async def recall(self, *, again: bool = False) -> None:
        """Loads this contact's patients and appointments into `work`, once. A calendar error leaves them unknown."""
        if again or not self.work.recalled:
            self.work.recalled = True
            with suppress(CalendarError):
                patients, hers = await self._on_file()
                self.work.patients = list(filter(self.may_know_of, patients))
                hers = [one for one in hers if self.may_know_of(one.patient) or one.id in self.dialogue.call.booked]
                self.work.appointments = [one for one in hers if one.end > self.now]
                self.work.earlier_today = [one for one in hers if one.end <= self.now and not one.is_pending]

    def say(self, reply: Reply, *, urgent: bool = False, introduce: bool = True) -> None:
        """Sets the reply and settles the turn. A first reply also introduces the assistant, after anything urgent."""
        paragraphs = [text for text in (*self.work.preface, reply.text) if text.strip()]
        if paragraphs and introduce and not self.dialogue.greeted:
            self.dialogue.greeted = self.work.introduces = True
        if self.work.introduces:
            who = self.text("introduction_named" if self.clinic.assistant.name else "introduction")
            person = "" if self.handover else self.text("person_available")
            paragraphs = [*paragraphs, who] if urgent else [f"{self.text('hello')} {who} {person}", *paragraphs]
        self.work.closing = reply.text.strip()
        if reply.options:
            self.draft.show(reply.options)
        self.reply = "\n\n".join(map(str.strip, paragraphs))
        self.settled = True
        self.dialogue.question = reply.question
        self.dialogue.model_asked = False
