"""One turn of a conversation: what it is given, and what it leaves for the conversation to commit."""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import dataclass, field
from datetime import date, datetime
from time import monotonic
from typing import Any, Literal, Protocol

from pydantic import BaseModel

import prompts
from language.intent import Intent as Topic
from reception._facts import Draft, Facts, Question
from reception._heard import Heard
from reception._results import Result
from scheduling import Appointment, Calendar, Clinic, Patient, Visit
from wts_client import WtsClient

Author = Literal["model", "guided", "code"]


@dataclass(frozen=True)
class Quote:
    """The message of ours that she quoted, or reacted to."""

    is_latest: bool = False
    options: tuple[Visit, ...] = ()
    """The times that it listed."""
    reminded: int | None = None
    """The appointment of which it was a reminder."""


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


class Handover(BaseModel):
    """A transfer to the staff. The conversation queues its note, and the transfer itself unless WTS took it already."""

    reason: str
    department_id: str
    note: str
    notice: bool = False
    """Whether she was told that it failed, and must hear when it goes through."""
    keep_serving: bool = False
    accepted: bool = False
    in_doubt: bool = False
    """WTS may have taken it, and is read before it is asked again."""
    appointment_id: int | None = None


class Intent(BaseModel):
    """A write to the outside that a turn is about to make, with all that is needed to finish it after a crash."""

    action: Literal["book", "transfer"]
    data: dict[str, Any]


class Ledger(Protocol):
    async def __call__(self, intent: Intent) -> bool:
        """Stores the intent with the turn's facts. From then on the turn is committed, whatever else happens.

        False means that the patient wrote again or an attendant took over: do nothing, the turn will be dropped.
        """


@dataclass
class Work:
    """What the steps of one turn tell each other. None of it is stored."""

    transcript: str = ""
    """What she wrote, as the model may see it."""
    heard: Heard = field(default_factory=Heard)
    recalled: bool = False
    appointments: list[Appointment] | None = None
    """This contact's upcoming ones. None when the calendar did not say, which does not mean that there are none."""
    concerned: list[Appointment] = field(default_factory=list)
    """The one that she picked from a list, to cancel or move."""
    patients: list[Patient] = field(default_factory=list)
    """Those for whom this contact has booked."""
    progressed: bool = False
    """Whether the patient's words changed the draft."""
    noted: Draft | None = None
    """The draft as her words left it, before any tool ran."""
    agreed: bool = False
    """Whether they were a yes that counts."""
    writing: bool = False
    """Whether a booking's intent is stored."""
    searches: int = 0
    model_calls: int = 0
    objection: str = ""
    """What the model is told after its reply was held back."""
    objected_at: int = 0
    """How many messages there were then. It is told only until it has done something else."""
    result: Result | None = None
    """The last that a tool had for the patient."""
    preface: list[str] = field(default_factory=list)
    """Answers that open a reply written by code."""
    answered: frozenset[Topic] = frozenset()
    answered_first: bool = False
    """Whether her questions were seen to before a model's call to book."""
    needs_an_exam: bool = False
    """Whether a question cannot be answered until she says which exam."""
    guiding: bool = False
    """Whether guided mode has read this turn's messages."""
    kept_choice: bool = False
    """Whether guided mode went on from a search without listing its times."""
    started: float = field(default_factory=monotonic)


@dataclass
class Turn:
    clinic: Clinic
    calendar: Calendar
    wts: WtsClient
    ledger: Ledger
    contact: Contact
    now: datetime
    """In the clinic's zone."""
    facts: Facts
    said: list[Said]
    previous_reply_at: datetime | None
    """When the last turn's reply went to WTS. None if it has not, or if any other message followed it."""
    unfinished: Intent | None = None
    """Left by a process that died in this turn. Finishing it and telling the patient is then the whole turn."""
    waiting: Callable[[], AbstractAsyncContextManager[None]] = nullcontext
    """Entered while the turn waits for the model, so that other turns need not."""

    reply: str = ""
    """The one WhatsApp message, ready to send. Empty sends nothing."""
    author: Author = "code"
    handover: Handover | None = None
    notes: list[str] = field(default_factory=list)
    """For the staff, apart from a transfer's own."""
    booked: list[str] = field(default_factory=list)
    """Ids of the appointments that this turn made."""
    trace: list[dict[str, Any]] = field(default_factory=list)
    """What happened, in order, with CPFs masked:

    {"step": "model", "text": str, "input_tokens": int, "output_tokens": int}
    {"step": "model_failed", "error": str, "advice": str, when the operator must act}
    {"step": "tool", "name": str, "arguments": dict, "result": str}
    {"step": "blocked", "check": str, "reason": str, "text": str}
    {"step": "unmet", "what": "time" | "coverage", "procedure": str, "insurance": str}
    """

    work: Work = field(default_factory=Work)
    guided: bool = False
    """Whether guided mode has the rest of this turn."""
    settled: bool = False
    """Whether the reply is final, even if it is empty."""

    @property
    def today(self) -> date:
        return self.now.date()

    def text(self, name: str, /, **facts: object) -> str:
        return prompts.text(self.clinic, name, **facts)

    def settle(
        self,
        *paragraphs: str,
        question: Question = Question.NOTHING,
        author: Author | None = None,
        urgent: bool = False,
    ) -> None:
        """Ends the turn with this reply. A conversation's first also says who is talking, after anything urgent."""
        paragraphs = (*self.work.preface, *paragraphs)
        if paragraphs and not self.facts.greeted:
            self.facts.greeted = True
            who = self.text("introduction_named" if self.clinic.assistant.name else "introduction")
            person = "" if self.handover else self.text("person_available")
            paragraphs = (*paragraphs, who) if urgent else (f"{self.text('hello')} {who} {person}", *paragraphs)
        self.reply = "\n\n".join(filter(None, map(str.strip, paragraphs)))
        self.facts.question = question
        self.author, self.settled = author or ("guided" if self.guided else "code"), True

    def tell(self, result: Result) -> None:
        """Ends the turn with a tool's result, in code's own words."""
        if result.options:
            self.facts.draft.show(result.options)
        self.settle(result.say, question=result.question)
