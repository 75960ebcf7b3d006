"""What a conversation knows. It outlives trimmed history, and both modes share it."""

from dataclasses import replace
from datetime import date, datetime, timedelta
from enum import StrEnum, auto
from typing import Literal

from pydantic import BaseModel, ConfigDict

from language.facts import Days, ForWhom, When
from scheduling import Patient, Reason, Request, Visit

Stage = Literal["greeted", "asked", "offered", "chose", "read_back", "booked"]
STAGES: tuple[Stage, ...] = ("greeted", "asked", "offered", "chose", "read_back", "booked")
MAX_OFFERS = 80


class Question(StrEnum):
    """What our last message asked, which settles what a short answer means."""

    NOTHING = auto()
    START = auto()
    """Shall I look for a time?"""
    EXAM = auto()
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
    APPOINTMENT = auto()
    STAFF = auto()


class Person(BaseModel):
    """As much as is known of whoever will be seen."""

    model_config = ConfigDict(frozen=True)

    name: str = ""
    cpf: str = ""
    birth_date: date | None = None
    guardian: str = ""
    returning: bool = False
    """The data come from an earlier booking from this phone, and are not shown."""


class ReadBack(BaseModel):
    id: str
    visit: Visit
    patient: Patient
    at: datetime


class Round(BaseModel):
    """A turn that advanced nothing, with digests of what she wrote."""

    at: datetime
    same: str
    alike: str


class Draft(BaseModel):
    """The visit being arranged. Names are the clinic file's; values are immutable, so a shallow copy is a snapshot."""

    wanted: bool = False
    """She wants a time, and is not just asking."""
    exams: tuple[str, ...] = ()
    unclear_exams: tuple[tuple[str, ...], ...] = ()
    """For each exam that she named vaguely, those that it may be."""
    insurance: str = ""
    plan: str = ""
    uninsured: bool = False
    """Her insurer is not one of the clinic's."""
    doctor: str = ""
    unclear_doctors: tuple[str, ...] = ()
    gender: Literal["female", "male"] | None = None
    unit: str = ""
    when: When = When()

    last_period: date | None = None
    last_period_exact: bool = False
    twins: bool = False

    for_whom: ForWhom | None = None
    relative: str = ""
    age: int | None = None
    patient: Person = Person()
    first_name: str = ""
    """Given on its own, and waiting for the surname."""
    no_cpf: bool = False
    companion: Person = Person()
    """The second of two people, when her data came with the first's."""
    besides: str = ""
    """The CPF of the first of two people, whose visit is booked."""
    inherited: bool = False
    """Insurer and pregnancy come from the booking before, and hold only for the same person."""

    offers: tuple[Visit, ...] = ()
    """What searches gave. Nothing else can be booked."""
    shown: tuple[Visit, ...] = ()
    """The options now before her, in the order shown."""
    seen: tuple[datetime, ...] = ()
    skipped: tuple[datetime, ...] = ()
    """Seen, and passed over."""
    choice: datetime | None = None
    read_back: ReadBack | None = None

    @property
    def chosen(self) -> Visit | None:
        """The offer that she chose, unless a correction has made it another request's."""
        fitting = (visit for visit in (*self.shown, *reversed(self.offers)) if self.is_served_by(visit))
        return next((visit for visit in fitting if visit.start == self.choice), None)

    def is_served_by(self, visit: Visit) -> bool:
        return (
            set(visit.procedures) == set(self.exams)
            and (visit.insurance, visit.plan, visit.twins) == (self.insurance, self.plan, self.twins)
            and self.doctor in ("", *visit.doctors)
            and self.unit in ("", visit.unit)
        )

    def offer(self, visits: tuple[Visit, ...]) -> None:
        self.offers = (*(visit for visit in self.offers if visit not in visits), *visits)[
            -max(MAX_OFFERS, len(visits)) :
        ]

    def show(self, visits: tuple[Visit, ...]) -> None:
        self.shown, self.choice, self.read_back = visits, None, None
        self.seen = tuple(dict.fromkeys((*self.seen, *(visit.start for visit in visits))))[-MAX_OFFERS:]

    def forget_the_past(self, now: datetime) -> None:
        """A conversation may be taken up days later."""
        self.offers = tuple(visit for visit in self.offers if visit.start > now)
        if any(visit.start <= now for visit in self.shown):
            self.shown = ()  # her "2" would no longer mean what it did
        if self.choice and self.choice <= now:
            self.choice = self.read_back = None
        if self.when.days and max(days.last for days in self.when.days) < now.date():
            self.when = replace(self.when, days=())

    def choose(self, visit: Visit) -> None:
        """Choosing an offer with another doctor or in another unit drops that preference."""
        self.choice, self.wanted = visit.start, True
        self.doctor = self.doctor if self.doctor in visit.doctors else ""
        self.unit = self.unit if self.unit == visit.unit else ""

    def what_lasts(self) -> "Draft":
        """What need not be asked again when the same person wants another visit."""
        if self.for_whom in (ForWhom.OTHER, ForWhom.TWO_PEOPLE):
            return Draft()
        lasting = ("insurance", "plan", "last_period", "last_period_exact", "twins")
        return Draft(**{name: getattr(self, name) for name in lasting}, inherited=True)

    def for_the_second_person(self, first: ReadBack) -> "Draft":
        """The same day is tried first, as two people who book together usually come together."""
        day = first.visit.start.date()
        return Draft(
            wanted=True,
            insurance=self.insurance,
            plan=self.plan,
            unit=first.visit.unit,
            when=When(days=(Days(day, day),), hours=self.when.hours),
            patient=self.companion if self.companion.cpf != first.patient.cpf else Person(),
            besides=first.patient.cpf,
            offers=tuple(one for one in self.offers if one.end <= first.visit.start or first.visit.end <= one.start),
        )

    def request(self, today: date) -> Request:
        # A stated age is enough to keep her from choosing a time that the birth date would then rule out.
        guessed = None if self.age is None else today - timedelta(days=self.age * 365.25 + 180)
        birth_date = self.patient.birth_date or guessed
        return Request(self.exams, self.insurance, self.plan, self.doctor, birth_date, self.twins)


class Facts(BaseModel):
    """`Facts()` is a fresh conversation. Every collection is cut to a fixed length where it grows."""

    draft: Draft = Draft()
    question: Question = Question.NOTHING
    greeted: bool = False
    pregnant: bool = False
    """Whether a pregnancy was spoken of, which makes milder complaints urgent."""
    last_reply: str = ""
    last_day: date | None = None
    """That of the last turn."""
    words: tuple[str, ...] = ()
    """The patient's latest messages. Here and in `last_reply`, CPFs are placeholders."""
    cpfs: dict[int, str] = {}
    """The digits behind each placeholder."""
    attachments: int = 0
    searched: tuple[tuple[date, date, bool], ...] = ()
    """The first and last day of each search, and whether it listed every free time."""
    topics: tuple[str, ...] = ()
    """What she last asked about an exam, by the name of the intent."""
    errand: Reason | None = None
    """A cancellation or a move that waits for her to say which appointment."""
    last_exams: tuple[str, ...] = ()
    """Those of the visit booked last."""
    misses: int = 0
    """Messages in a row that guided mode did not understand."""
    idle: int = 0
    """Turns in a row that neither advanced nor asked anything."""
    transferred: Reason | None = None
    """Why the chat was last put in the staff's queue."""
    guidance: tuple[str, datetime] | None = None
    """The emergency guidance that last went, and when."""
    rounds: tuple[Round, ...] = ()
    reached: Stage = "greeted"

    @property
    def stage(self) -> Stage:
        """The furthest that the conversation has come."""
        draft = self.draft
        signs = (True, draft.wanted or draft.exams, draft.offers, draft.choice, draft.read_back, self.last_exams)
        return max(self.reached, *(stage for stage, sign in zip(STAGES, signs, strict=True) if sign), key=STAGES.index)

    def start_over(self, draft: Draft) -> None:
        self.reached, self.draft, self.question = self.stage, draft, Question.NOTHING

    def handed_back(self) -> None:
        """The staff gave the chat back. What was said is still known, but whatever was under way is theirs now."""
        self.transferred = self.errand = self.guidance = None
        self.misses = self.idle = 0
        self.topics = self.rounds = ()
        self.start_over(self.draft.model_copy(update={"read_back": None, "shown": (), "choice": None, "wanted": False}))
