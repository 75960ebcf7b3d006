"""What a conversation knows. It is stored after each turn, and outlives the model's trimmed history."""

from datetime import date, datetime, timedelta
from enum import StrEnum, auto
from typing import Literal

from pydantic import BaseModel

from language.facts import When
from language.intent import Intent
from reception.state._call import Call
from reception.state._draft import Draft
from reception.state._functions import Use
from scheduling import Reason

Stage = Literal["greeted", "asked", "offered", "chose", "read_back", "booked"]
STAGES: tuple[Stage, ...] = ("greeted", "asked", "offered", "chose", "read_back", "booked")
_GUIDANCE_LASTS = timedelta(hours=6)


class Question(StrEnum):
    """What our last message asked, which settles what a short answer means."""

    NOTHING = auto()
    START = auto()
    """Shall I look for a time?"""
    EXAM = auto()
    ORDER = auto()
    """Are these the exams of your medical order?"""
    SAME_EXAM = auto()
    ABOUT_EXAM = auto()
    """Which exam is your question about?"""
    DOCTOR = auto()
    OTHER_DOCTOR = auto()
    INSURANCE = auto()
    PRIVATE = auto()
    PLAN = auto()
    GESTATION = auto()
    DAY = auto()
    OPTION = auto()
    NEAREST = auto()
    """Options that are not what she asked for."""
    FIT_IN = auto()
    RETURNING = auto()
    IDENTITY = auto()
    GUARDIAN = auto()
    READ_BACK = auto()
    CHANGE = auto()
    SESSIONS = auto()
    INSTEAD = auto()
    """She cannot have what she asked for. Shall I look for this other visit?"""
    WAITLIST = auto()
    ANOTHER_DAY = auto()
    """She has cancelled. Shall I look for another day?"""
    APPOINTMENT = auto()
    CANCEL = auto()
    """The read-back of a cancellation."""
    STAFF = auto()
    MEANT = auto()
    """Is this what you meant?"""
    BIRTH_DATE = auto()
    """Asked of a caller, before she hears of a visit on file."""
    PHONE = auto()
    """A hidden caller's number, or whether we heard it right."""


class Which(BaseModel):
    """The appointments that she was asked to choose from, and what she had said of the change."""

    options: tuple[tuple[str, tuple[int, ...]], ...]
    """Each one's words, and its appointments."""
    are_parts: bool = False
    """They are parts of one visit or series, so that her answer leaves nothing more to ask."""
    wishes: tuple[When, ...] = ()
    waits: bool = False


class Round(BaseModel):
    """A turn that advanced nothing, with digests of what she wrote."""

    at: datetime
    same: str
    alike: str


class Dialogue(BaseModel):
    """All that a conversation remembers. Every collection is cut to a fixed length where it grows."""

    draft: Draft = Draft()
    waiting: tuple[Draft, ...] = ()
    """Bookings that follow this one, such as a second child's."""
    question: Question = Question.NOTHING
    model_asked: bool = False
    """Whether the model has since asked something of its own, so that a short answer may be to that instead."""
    greeted: bool = False
    pregnant: bool = False
    """Whether a pregnancy was spoken of, which makes milder complaints urgent."""
    guardian: str = ""
    """The guardian named for the last child, who is assumed for the next child too."""
    last_reply: str = ""
    last_day: date | None = None
    """The day of the last turn."""
    words: tuple[str, ...] = ()
    """The patient's latest messages. Here and in `last_reply`, CPFs are placeholders."""
    cpfs: dict[int, str] = {}
    """The digits behind each placeholder."""
    attachments: int = 0
    exams_before_order: tuple[str, ...] = ()
    """What she had asked for when her order was read. A no to the order brings it back."""
    searched: tuple[tuple[date, date, bool], ...] = ()
    """The first and last day of each search, and whether it listed every free time."""
    topics: tuple[str, ...] = ()
    """What she last asked about an exam or a day, by the name of the intent."""
    guess: Intent | None = None
    """What we asked whether she meant."""
    guessed_faq: str = ""
    """The question of the FAQ's entry, when it was one."""
    errand: Reason | None = None
    """A cancellation or a move that waits for her to say which appointment."""
    which: Which | None = None
    last_exams: tuple[str, ...] = ()
    """The exams of the visit booked last."""
    misses: int = 0
    """Messages in a row that were not understood."""
    idle: int = 0
    """Turns in a row that neither advanced nor asked anything."""
    transferred: Reason | None = None
    """Why the chat was last put in the staff's queue."""
    guidance: tuple[str, datetime] | None = None
    """The emergency guidance that last went, and when."""
    signs: frozenset[str] = frozenset()
    """The danger signs that it answered."""
    rounds: tuple[Round, ...] = ()
    reached: Stage = "greeted"
    call: Call = Call()
    uses: tuple[Use, ...] = ()
    """Of the clinic's functions, on a call."""

    @property
    def stage(self) -> Stage:
        """The furthest that the conversation has come."""
        draft = self.draft
        signs = (True, draft.wanted or draft.exams, draft.offers, draft.choice, draft.read_back, self.last_exams)
        return max(self.reached, *(stage for stage, sign in zip(STAGES, signs, strict=True) if sign), key=STAGES.index)

    @property
    def standing_question(self) -> Question:
        """The question that is still open after we send something else in between.

        A read-back does not stay open, because a yes counts only right after it.
        """
        return Question.NOTHING if self.question in (Question.READ_BACK, Question.CANCEL) else self.question

    def is_alarmed(self, now: datetime) -> bool:
        """Whether she has lately had an emergency's guidance, and has not said that it is none."""
        return self.guidance is not None and now - self.guidance[1] < _GUIDANCE_LASTS

    def start_over(self, draft: Draft) -> None:
        self.reached = self.stage
        self.draft = draft
        self.waiting = ()
        self.question = Question.NOTHING

    def handed_back(self) -> None:
        """Drops whatever was under way when the staff give the chat back, and keeps what the patient said."""
        self.transferred = self.errand = self.guidance = None
        self.misses = self.idle = 0
        self.topics = self.rounds = ()
        self.start_over(self.draft.at_rest())
