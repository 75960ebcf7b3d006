"""The visit that is being arranged. Only its own methods change it."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date, datetime, timedelta
from itertools import islice
from typing import Literal, Self, TypedDict

from pydantic import BaseModel, ConfigDict

from language.facts import Days, ForWhom, When
from scheduling import Clinic, Patient, Visit, VisitRequest, Window, window_for

ADULT = 18
MAX_EXAMS = 4
"""In one visit. More are for the staff."""
_MAX_EXAMS_KEPT = 20
READ_BACK_LASTS = timedelta(hours=2)
_MAX_OFFERS = 80

Gender = Literal["female", "male"]


def first_name(name: str) -> str:
    return name.partition(" ")[0]


class Person(BaseModel):
    """As much as is known of whoever will be seen."""

    model_config = ConfigDict(frozen=True)

    name: str = ""
    cpf: str = ""
    birth_date: date | None = None
    guardian: str = ""
    returning: bool = False
    """The data come from an earlier booking from this phone, and are not shown."""

    @classmethod
    def on_record(cls, patient: Patient) -> Self:
        return cls(**vars(patient), returning=True)


class Proposal(BaseModel):
    """A change to the agenda that was read back to the patient, and that her yes carries out."""

    id: str
    """The same id is carried out once."""
    visit: Visit
    patient: Patient
    at: datetime


class Slots(TypedDict, total=False):
    """The fields of a draft that a `Set` command can fill."""

    insurance: str
    plan: str
    uninsured: bool
    doctor: str
    unclear_doctors: tuple[str, ...]
    gender: Gender | None
    unit: str
    last_period: date | None
    last_period_exact: bool
    twins: bool
    for_whom: ForWhom
    relative: str
    age: int | None
    patient: Person
    first_name: str
    no_cpf: bool
    companion: Person
    companions_choice: datetime
    inherited: bool


class Draft(BaseModel):
    """What is known of the visit being arranged.

    Names are spelled as in the clinic file. Every value is immutable, so a shallow copy is a snapshot.
    """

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
    gender: Gender | None = None
    unit: str = ""

    when: When = When()
    or_when: tuple[When, ...] = ()
    """Other times that suit her as well: the Saturday of "depois das 17h ou no sábado"."""
    wish_is_plain: bool = False
    """She said it in words that leave no doubt, so it holds even when the model does not repeat it."""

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
    companions_choice: datetime | None = None
    """The second of two people, when her data or her time came with the first's."""
    besides: str = ""
    """The CPF of the first of two people, whose visit is booked."""
    inherited: bool = False
    """Insurer and pregnancy come from the booking before, and hold only for the same person."""

    offers: tuple[Visit, ...] = ()
    """What searches gave. Nothing else can be booked."""
    shown: tuple[Visit, ...] = ()
    """The options of the latest list, in the order shown."""
    seen: tuple[datetime, ...] = ()
    """The starts of all the options shown so far."""
    skipped: tuple[datetime, ...] = ()
    """Seen, and passed over."""
    choice: datetime | None = None
    read_back: Proposal | None = None

    @property
    def chosen(self) -> Visit | None:
        """The offer that she chose, unless a correction has made it another request's."""
        fitting = (visit for visit in (*self.shown, *reversed(self.offers)) if self.is_served_by(visit))
        return next((visit for visit in fitting if visit.start == self.choice), None)

    @property
    def wishes(self) -> tuple[When, ...]:
        return (self.when, *self.or_when)

    def is_served_by(self, visit: Visit) -> bool:
        return (
            set(visit.procedures) == set(self.exams)
            and (visit.insurance, visit.plan, visit.twins) == (self.insurance, self.plan, self.twins)
            and self.doctor in ("", *visit.doctors)
            and self.unit in ("", visit.unit)
        )

    def request(self, today: date) -> VisitRequest:
        # A stated age is enough to keep her from choosing a time that the birth date would then rule out.
        guessed = None if self.age is None else today - timedelta(days=self.age * 365.25 + 180)
        birth_date = self.patient.birth_date or guessed
        return VisitRequest(self.exams, self.insurance, self.plan, self.doctor, birth_date, self.twins)

    def window(self, clinic: Clinic, today: date) -> Window | None:
        """The days on which her pregnancy allows the exams, if she has dated it and they depend on it."""
        return window_for(clinic, self.request(today), self.last_period) if self.last_period else None

    # What she wants

    def start(self) -> None:
        self.wanted = True

    def set(self, slots: Slots) -> None:
        """Fills the given fields. The chosen time outlives a correction, so that the next search can keep it."""
        if slots.get("insurance", self.insurance) != self.insurance:
            self.plan = ""
        if slots.get("gender", self.gender) != self.gender and not slots.get("doctor"):
            self.shown = ()
            self.choice = None
        for name, value in slots.items():
            setattr(self, name, value)
        self._drop_unfitting_options()

    def set_exams(self, candidates: Iterable[tuple[str, ...]]) -> None:
        """Replaces the exams. Each candidate is one name, or the several names that a vague one may mean."""
        sets = {names: frozenset(names) for names in candidates}
        # "Um ultrassom, o transvaginal" names one exam: the vaguer name gives way.
        vague = (names for names, own in sets.items() if len(own) > 1 and not any(each < own for each in sets.values()))
        self.exams = tuple(names[0] for names in sets if len(names) == 1)[:_MAX_EXAMS_KEPT]
        self.unclear_exams = tuple(islice(vague, _MAX_EXAMS_KEPT))
        self._drop_unfitting_options()

    def settle_exams_by_gestation(self, clinic: Clinic, today: date) -> None:
        """Narrows each vaguely named exam to those whose gestational window fits the pregnancy."""
        if self.last_period is None or not self.unclear_exams:
            return
        age = (today - self.last_period).days
        settled = []
        for names in self.unclear_exams:
            windows = {name: clinic.procedure(name).gestational_window for name in names}
            ahead = tuple(name for name, window in windows.items() if window is None or age <= window.last)
            current = tuple(name for name, window in windows.items() if window and window.first <= age <= window.last)
            settled.append((current or ahead or names[-1:]) if all(windows.values()) else names)
        self.set_exams([*((exam,) for exam in self.exams), *settled])

    def wish(self, wishes: tuple[When, ...], skip: tuple[datetime, ...], *, is_plain: bool) -> None:
        """Sets when the patient wants to come.

        An exact day and hour that is on offer becomes her choice. Any other wish clears the options, to search again.
        """
        when = wishes[0]
        self.when = when
        self.or_when = wishes[1:]
        self.skipped = skip
        self.wish_is_plain = is_plain
        offered = {visit.start for visit in self.offers if self.is_served_by(visit) and when.allows(visit.start)}
        if when.times and when.day and len(offered) == 1 and not (when.problem or self.or_when):
            self.choice = offered.pop()
        else:
            self.shown = ()
            self.choice = None

    def loosen_wish(self, when: When) -> None:
        """Replaces the wish and keeps the options, once the patient has been told that part of it cannot be met."""
        self.when = when

    # Times

    def offer(self, visits: tuple[Visit, ...]) -> None:
        earlier = (visit for visit in self.offers if visit not in visits)
        self.offers = (*earlier, *visits)[-max(_MAX_OFFERS, len(visits)) :]

    def show(self, visits: tuple[Visit, ...]) -> None:
        self.shown = visits
        self.choice = None
        self.read_back = None
        self.seen = tuple(dict.fromkeys((*self.seen, *(visit.start for visit in visits))))[-_MAX_OFFERS:]

    def go_back_to(self, visits: tuple[Visit, ...]) -> None:
        """Makes an earlier list of times the current one, and restores the request that it answered."""
        first = visits[0]
        self.wanted = True
        self.exams = first.procedures
        self.unclear_exams = ()
        self.insurance = first.insurance
        self.plan = first.plan
        self.twins = first.twins
        if not all(map(self.is_served_by, visits)):
            self.doctor = self.unit = ""
        if not all(self.when.allows(visit.start) for visit in visits):
            self.when = When()
            self.or_when = ()
        self.offer(visits)
        self.show(visits)

    def choose(self, start: datetime | None) -> None:
        self.choice = start

    def take(self, visit: Visit) -> None:
        """Chooses this visit, and drops a preference for a doctor or a unit that it does not meet."""
        self.choice = visit.start
        self.wanted = True
        self.doctor = self.doctor if self.doctor in visit.doctors else ""
        self.unit = self.unit if self.unit == visit.unit else ""

    def refuse_options(self) -> None:
        self.skipped = self.seen
        self.shown = ()
        self.when = When()
        self.or_when = ()

    def lose(self, visit: Visit) -> None:
        """Removes a visit that someone else has taken from the offers, with the choice and the read-back."""
        self.offers = tuple(offer for offer in self.offers if offer.start != visit.start)
        self.shown = ()
        self.choice = None
        self.read_back = None
        self.skipped = (visit.start,)
        self.when = replace(self.when, times=())

    def forget_the_past(self, now: datetime) -> None:
        """Drops the offers, the choice and the wished days that have passed, as a chat may be taken up days later."""
        self.offers = tuple(visit for visit in self.offers if visit.start > now)
        if any(visit.start <= now for visit in self.shown):
            self.shown = ()  # her "2" would no longer mean what it did
        if self.choice and self.choice <= now:
            self.choice = self.read_back = None
        if self.when.days and max(days.last for days in self.when.days) < now.date():
            self.when = replace(self.when, days=())

    def propose(self, proposal: Proposal | None) -> None:
        """Sets the proposal that was read back. None withdraws it, so that no yes can carry it out."""
        self.read_back = proposal

    # What follows

    def at_rest(self) -> "Draft":
        """Returns a copy with no booking under way. It keeps what the patient said, in case she changes her mind."""
        return self.model_copy(update={"wanted": False, "shown": (), "choice": None, "read_back": None})

    def what_lasts(self) -> "Draft":
        """Returns a new draft with only the insurer and the pregnancy, which hold for the same person's next visit."""
        if self.for_whom in (ForWhom.OTHER, ForWhom.TWO_PEOPLE):
            return Draft()
        lasting = ("insurance", "plan", "last_period", "last_period_exact", "twins")
        return Draft(**{name: getattr(self, name) for name in lasting}, inherited=True)

    def for_the_second_person(self, first: Proposal) -> "Draft":
        """Returns the draft for the second of two people. It tries the same day, as they usually come together."""
        visit = first.visit
        day = first.visit.start.date()
        companion = self.companion if self.companion.cpf != first.patient.cpf else Person()
        return Draft(
            wanted=True,
            exams=visit.procedures if self.companions_choice else (),
            choice=self.companions_choice,
            insurance=self.insurance,
            plan=self.plan,
            unit=visit.unit,
            when=When(days=(Days(day, day),), hours=self.when.hours),
            patient=companion,
            besides=first.patient.cpf,
            offers=tuple(one for one in self.offers if one.end <= visit.start or visit.end <= one.start),
        )

    def _drop_unfitting_options(self) -> None:
        if not all(map(self.is_served_by, self.shown)):
            self.shown = self.seen = self.skipped = ()
