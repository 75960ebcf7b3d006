"""What a message means. The local reader and the model both yield these, and the flows see nothing else."""

from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Literal

from language.facts import Days, When
from language.intent import Emergency, Intent
from reception.state._draft import Slots
from scheduling import Appointment, Reason

Visits = tuple[tuple[Appointment, ...], ...]

# What rules alone decide


@dataclass(frozen=True)
class Consent:
    """A clear yes, written after the read-back that stands. The only command that can change the agenda."""


@dataclass(frozen=True)
class StopReminders:
    pass


@dataclass(frozen=True)
class Alarm:
    emergency: Emergency
    detail: str = ""
    signs: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Caution:
    """It may be an emergency. The model judges; without one she is served, and told when to seek urgent care."""

    emergency: Emergency


# What fills the draft


@dataclass(frozen=True)
class Start:
    """She wants a time."""


@dataclass(frozen=True)
class Set:
    slots: Slots


@dataclass(frozen=True)
class SetExams:
    candidates: tuple[tuple[str, ...], ...]
    """For each exam, its name, or the several names that her words may mean."""


@dataclass(frozen=True)
class SetWish:
    wishes: tuple[When, ...]
    """Any one of them suits her."""
    skip: tuple[datetime, ...] = ()
    """Times that she has seen and passed over."""
    is_plain: bool = False
    is_firm: bool = False
    """She takes that hour if it is free: "pode ser às 11h", but not "tem às 11h?"."""
    keeps_choice: bool = False
    """It comes with a correction, and is for when the time that she chose cannot stay."""


@dataclass(frozen=True)
class Choose:
    starts: tuple[datetime, ...]
    """Several when her words fit more than one option."""


def set_doctor(names: tuple[str, ...]) -> Set:
    """Returns the command that sets the doctor: one name is chosen, several must be asked about, none means anyone."""
    if len(names) == 1:
        return Set({"doctor": names[0], "unclear_doctors": (), "gender": None})
    return Set({"doctor": "", "unclear_doctors": names})


Filling = Start | Set | SetExams | SetWish | Choose

# What steers the dialogue


@dataclass(frozen=True)
class Search:
    """Look for times now."""


@dataclass(frozen=True)
class Propose:
    """Read this time back, if a search offered it, or if she asked for it herself and it is free."""

    start: datetime
    doctors: frozenset[str]
    is_hers: bool = False
    """Her own words name that hour, and no other day."""


@dataclass(frozen=True)
class Affirm:
    pass


@dataclass(frozen=True)
class Deny:
    pass


@dataclass(frozen=True)
class Abandon:
    for_good: bool = True
    """False when she only declines what was offered, and may come round."""


@dataclass(frozen=True)
class HandOver:
    """An errand for the staff. Where the clinic allows it, the flows cancel and move by themselves."""

    reason: Reason
    detail: str = ""
    """For the staff."""
    about: tuple[Appointment, ...] = ()
    """The appointments that it may concern."""
    may_ask_which: bool = False
    why: str = ""
    """The text that opens the notice, when it is not the reason's own."""
    is_exact: bool = False
    """She has said which exams or sessions, so `about` is all that is to change."""
    wishes: tuple[When, ...] = ()
    """For a move, when she would rather come."""
    waits: bool = False
    """She keeps the visit, and wants to hear of an earlier time."""


@dataclass(frozen=True)
class Waitlist:
    """She joins or leaves it, or answers the offer of a time that came free."""

    action: Literal["join", "leave", "take", "decline"]
    entries: tuple[int, ...] = ()
    """Which of her entries it is about. None means all."""


@dataclass(frozen=True)
class AnswerReminder:
    answer: Literal["yes", "no", "which", "unclear"]
    """`which` is a yes that fits several visits."""
    visits: Visits
    wants_another_time: bool = False
    wishes: tuple[When, ...] = ()


@dataclass(frozen=True)
class Named:
    """What a question names."""

    exams: tuple[tuple[str, ...], ...] = ()
    insurances: tuple[str, ...] = ()
    doctors: tuple[str, ...] = ()
    units: tuple[str, ...] = ()
    appointments: tuple[Appointment, ...] = ()
    wants_all_insurers: bool = False
    days: tuple[Days, ...] = ()
    remote: bool | None = None
    follow_up: bool | None = None
    sessions: int | None = None
    specialities: tuple[str, ...] = ()
    """Those to which the clinic sends her complaint."""


@dataclass(frozen=True)
class Ask:
    """A question that the clinic file may answer."""

    topic: Intent
    named: Named


@dataclass(frozen=True)
class Tell:
    """An answer that is already in words: an entry of the FAQ, or what the model wrote and the checks passed."""

    text: str
    by_model: bool = False
    is_the_reply: bool = False
    """The model called no tool, so no flow has anything to add."""


@dataclass(frozen=True)
class Chat:
    """Words that ask for nothing."""

    kind: Literal[
        "greeting",
        "thanks",
        "goodbye",
        "wait",
        "repeat",
        "will_ask",
        "complaint",
        "for_the_staff",
        "guessed_wrong",
        "nothing",
    ]


@dataclass(frozen=True)
class Clarify:
    """The patient tried to give this slot, and it must be asked again."""

    slot: Literal["cpf", "birth_date", "gestation", "exam", "insurance"]


@dataclass(frozen=True)
class Guess:
    """What she may have meant. She is asked before anything is done about it."""

    intent: Intent
    faq_question: str = ""


@dataclass(frozen=True)
class Unknown:
    """The patient named an exam, a doctor or an insurer that the clinic does not have."""

    slot: Literal["exam", "doctor", "insurance"]
    said: tuple[str, ...] = field(default=(), compare=False)
    """The exams, in her words."""
    nearest: tuple[str, ...] = field(default=(), compare=False)
    """The few of the clinic's that are most like them."""


@dataclass(frozen=True)
class NotUnderstood:
    is_a_question: bool = False


# What only a caller says


@dataclass(frozen=True)
class OnTheLine:
    """Words about the call itself. `go_on` and `skip` answer "posso continuar?". `unfinished` is half a sentence."""

    kind: Literal["hello", "who_is_it", "repeat", "slower", "hold_on", "unfinished", "go_on", "skip", "goodbye"]


@dataclass(frozen=True)
class Dictating:
    """The first part of a CPF, a date or a phone."""

    so_far: str
    lacks: str = ""


@dataclass(frozen=True)
class BirthDate:
    """An answer to the check of who is calling that opened nothing. None when it held no date."""

    day: date | None
    is_repeated: bool = False


@dataclass(frozen=True)
class PhoneNumber:
    """An answer to the question for a hidden caller's number. Empty when it held none."""

    number: str


@dataclass(frozen=True)
class Spelled:
    """The part of a name that she spelled or corrected. Empty when it is not clear which."""

    word: str


Command = (
    Consent
    | StopReminders
    | Alarm
    | Caution
    | Filling
    | Search
    | Propose
    | Affirm
    | Deny
    | Abandon
    | HandOver
    | Waitlist
    | AnswerReminder
    | Ask
    | Tell
    | Chat
    | Clarify
    | Guess
    | Unknown
    | NotUnderstood
    | OnTheLine
    | Dictating
    | BirthDate
    | PhoneNumber
    | Spelled
)
