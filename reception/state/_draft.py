"""The visit that is being arranged. Only its own methods change it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date, datetime, timedelta
from itertools import islice
from typing import Any, Literal, Self, TypedDict

from pydantic import BaseModel, model_validator

from language.facts import Days, ForWhom, When
from reception.state._person import Person
from reception.state._pregnancy import Pregnancy
from reception.state._proposal import Proposal
from reception.state._series import SeriesWish
from reception.state._wishes import suits
from scheduling import Appointment, Clinic, Visit, VisitRequest

MAX_EXAMS = 4
"""In one visit. More are for the staff."""
_MAX_EXAMS_KEPT = 20
_MAX_OFFERS = 80

Gender = Literal["female", "male"]


class Slots(TypedDict, total=False):
    """The fields of a draft that a `Set` command can fill."""

    insurance: str
    plan: str
    uninsured: bool
    doctor: str
    unclear_doctors: tuple[str, ...]
    gender: Gender | None
    unit: str
    remote: bool
    follow_up: bool
    series: SeriesWish | None
    waits: bool
    for_the_staff: str
    later_exams: tuple[str, ...]
    moving: tuple[int, ...]
    pregnancy: Pregnancy
    for_whom: ForWhom
    relative: str
    age: int | None
    patient: Person
    first_name: str
    no_cpf: bool
    companion: Person
    companions_choice: datetime
    companions_exams: tuple[str, ...]
    companions_insurance: str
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
    later_exams: tuple[str, ...] = ()
    """Those that she also wants, and that need a visit of their own."""
    insurance: str = ""
    plan: str = ""
    uninsured: bool = False
    """Her insurer is not one of the clinic's."""
    doctor: str = ""
    unclear_doctors: tuple[str, ...] = ()
    gender: Gender | None = None
    unit: str = ""
    remote: bool = False
    follow_up: bool = False
    series: SeriesWish | None = None
    moving: tuple[int, ...] = ()
    """The appointments whose place this visit takes."""
    waits: bool = False
    """She wants to be on the waitlist."""
    for_the_staff: str = ""
    """What she wants asked of them, once this is booked."""

    when: When = When()
    or_when: tuple[When, ...] = ()
    """Other times that suit her as well: the Saturday of "depois das 17h ou no sábado"."""
    wish_is_plain: bool = False
    """She said it in words that leave no doubt, so it holds even when the model does not repeat it."""
    unmet: tuple[When, ...] = ()
    """The wishes of the last search, if no free time suited them."""

    pregnancy: Pregnancy = Pregnancy()

    for_whom: ForWhom | None = None
    relative: str = ""
    age: int | None = None
    patient: Person = Person()
    first_name: str = ""
    """Given on its own, and waiting for the surname."""
    no_cpf: bool = False
    companion: Person = Person()
    companions_exams: tuple[str, ...] = ()
    companions_insurance: str = ""
    companions_choice: datetime | None = None
    """The second of two people, when her data, her exams or her time came with the first's."""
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

    @model_validator(mode="before")
    @classmethod
    def _from_the_first_format(cls, stored: Any) -> Any:
        """0.1.0 stored the pregnancy's fields beside the others."""
        return stored | {"pregnancy": stored} if isinstance(stored, dict) and "last_period" in stored else stored

    @classmethod
    def like(cls, visit: Sequence[Appointment], pregnancy: Pregnancy) -> Self:
        """A draft for the same exams, patient and doctor as a visit that she has."""
        first = visit[0]
        return cls(
            exams=tuple(dict.fromkeys(one.procedure for one in visit)),
            insurance=first.insurance,
            plan=first.plan,
            doctor=first.doctor if len({one.doctor for one in visit}) == 1 else "",
            remote=first.remote,
            follow_up=first.follow_up,
            pregnancy=pregnancy.model_copy(update={"twins": first.twins}),
            patient=Person.on_record(first.patient),
        )

    @property
    def chosen(self) -> Visit | None:
        """The offer that she chose, unless a correction has made it another request's."""
        fitting = (visit for visit in (*self.shown, *reversed(self.offers)) if self.is_served_by(visit))
        return next((visit for visit in fitting if visit.start == self.choice), None)

    @property
    def candidates(self) -> tuple[tuple[str, ...], ...]:
        """For each exam, its name or the several that it may have."""
        return (*((exam,) for exam in self.exams), *self.unclear_exams)

    @property
    def wishes(self) -> tuple[When, ...]:
        return (self.when, *self.or_when)

    def is_served_by(self, visit: Visit) -> bool:
        return (
            set(visit.procedures) == set(self.exams)
            and (visit.insurance, visit.plan, visit.twins) == (self.insurance, self.plan, self.pregnancy.twins)
            and (visit.remote, visit.follow_up) == (self.remote, self.follow_up)
            and self.doctor in ("", *visit.doctors)
            and (visit.remote or self.unit in ("", visit.unit))
        )

    def is_in(self, clinic: Clinic) -> bool:
        """Whether the clinic file still has every exam, insurer, plan, doctor and unit that it names."""
        try:
            for exam in (
                *self.exams,
                *self.later_exams,
                *self.companions_exams,
                *(name for names in self.unclear_exams for name in names),
            ):
                clinic.procedure(exam)
            for name, look_up in (
                (self.insurance, clinic.insurance),
                (self.companions_insurance, clinic.insurance),
                (self.doctor, clinic.doctor),
                (self.unit, clinic.unit),
            ):
                if name:
                    look_up(name)
            if self.plan:
                clinic.plan(self.insurance, self.plan)
        except KeyError:
            return False
        return True

    def request(self, today: date) -> VisitRequest:
        # A stated age is enough to keep her from choosing a time that the birth date would then rule out.
        guessed = None if self.age is None else today - timedelta(days=self.age * 365.25 + 180)
        birth_date = self.patient.birth_date or guessed
        kind = self.pregnancy.twins, self.remote, self.follow_up
        return VisitRequest(self.exams, self.insurance, self.plan, self.doctor, birth_date, *kind, self.moving)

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
        if self.series and "series" in slots and not self.series.weekdays:
            self.series = self.series.on(self.wishes)
        self._drop_unfitting_options()

    def set_exams(self, candidates: Iterable[tuple[str, ...]]) -> None:
        """Replaces the exams. Each candidate is one name, or the several names that a vague one may mean."""
        chosen, sets = self.chosen, {names: frozenset(names) for names in candidates}
        # "Um ultrassom, o transvaginal" names one exam: the vaguer name gives way.
        vague = (names for names, own in sets.items() if len(own) > 1 and not any(each < own for each in sets.values()))
        self.exams = tuple(names[0] for names in sets if len(names) == 1)[:_MAX_EXAMS_KEPT]
        self.unclear_exams = tuple(islice(vague, _MAX_EXAMS_KEPT))
        self.later_exams = tuple(name for name in self.later_exams if name not in self.exams)
        if chosen:  # without the first of two exams, her time is the second's
            self.choice = next((slot.start for slot in chosen.slots if slot.procedure in self.exams), self.choice)
        self._drop_unfitting_options()

    def put_off_all_but_the_first(self) -> None:
        self.later_exams = self.exams[1:]
        self.set_exams([self.exams[:1]])

    def narrow_exams(self, clinic: Clinic, today: date) -> None:
        """Narrows each vaguely named exam by what else is known of the patient."""
        narrowed = tuple(
            self.pregnancy.narrow(clinic, self._able(clinic, names), today) for names in self.unclear_exams
        )
        if narrowed != self.unclear_exams:
            self.set_exams([*((exam,) for exam in self.exams), *narrowed])
        if self.follow_up and not self.may_be_a_return(clinic):
            self.follow_up = False

    def may_be_a_return(self, clinic: Clinic) -> bool:
        """Elsewhere "retorno" is only another visit, at the price that the read-back shows."""
        names = {*self.exams, *(name for names in self.unclear_exams for name in names)}
        return any(one.follow_up for one in clinic.procedures if one.name in names or not names)

    def _able(self, clinic: Clinic, names: tuple[str, ...]) -> tuple[str, ...]:
        """Those that can be done as she asks: as a return, by video, in a series, by that doctor."""
        exams = [clinic.procedure(name) for name in names]
        for fitting in (
            [one for one in exams if self.follow_up and one.follow_up],
            [one for one in exams if self.remote and one.remote],
            [one for one in exams if self.series and self.series.is_explicit and one.series],
            [one for one in exams if self.doctor and one.name in clinic.doctor(self.doctor).procedures],
        ):
            exams = [one for one in exams if one in fitting] or exams
        return tuple(one.name for one in exams)

    def wish(
        self, wishes: tuple[When, ...], skip: tuple[datetime, ...], *, is_plain: bool, keeps_choice: bool = False
    ) -> None:
        """Sets when the patient wants to come.

        An exact day and hour that is on offer becomes her choice. Any other wish clears the options, to search again.
        """
        when = wishes[0]
        self.when = when
        self.or_when = wishes[1:]
        self.skipped = skip
        self.wish_is_plain = is_plain
        self.unmet = ()
        before, self.series = self.series, self.series and self.series.on(wishes)
        changes_later_sessions = before and self.series and self.series.has_other_dates_than(before)
        if (keeps_choice or changes_later_sessions) and self.choice and any(one.allows(self.choice) for one in wishes):
            return
        offered = {visit.start for visit in self.offers if self.is_served_by(visit) and suits(when, visit)}
        if when.times and when.day and len(offered) == 1 and not (when.problem or self.or_when):
            self.choice = offered.pop()
        else:
            self.shown = ()
            self.choice = None

    def note_unmet(self, wishes: tuple[When, ...]) -> None:
        self.unmet = wishes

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
        self.remote = first.remote
        self.follow_up = first.follow_up
        self.pregnancy = self.pregnancy.model_copy(update={"twins": first.twins})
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
        self.offers = tuple(visit for visit in self.offers if visit.too_late > now)
        if any(visit.too_late <= now for visit in self.shown):
            self.shown = ()  # her "2" would no longer mean what it did
        if self.choice and self.choice <= now and not self.chosen:
            self.choice = self.read_back = None
        if self.when.days and max(days.last for days in self.when.days) < now.date():
            self.when = replace(self.when, days=())

    def propose(self, proposal: Proposal | None) -> None:
        """Sets the proposal that was read back. None withdraws it, so that no yes can carry it out."""
        self.read_back = proposal

    # What follows

    def at_rest(self) -> "Draft":
        """Returns a copy with no booking under way. It keeps what the patient said, in case she changes her mind."""
        ended = {"wanted": False, "shown": (), "choice": None, "read_back": None, "waits": False}
        return self.what_lasts() if self.moving else self.model_copy(update=ended)

    def what_lasts(self) -> "Draft":
        """Returns a new draft with only the insurer and the pregnancy, which hold for the same person's next visit."""
        if self.for_whom in (ForWhom.OTHER, ForWhom.TWO_PEOPLE):
            return Draft()
        return Draft(insurance=self.insurance, plan=self.plan, pregnancy=self.pregnancy, inherited=True)

    def for_the_later_exams(self, first: Proposal) -> "Draft":
        same = self.model_dump(include={"insurance", "plan", "pregnancy", "for_whom", "companion", "companions_exams"})
        return Draft(
            **same, wanted=True, exams=self.later_exams, when=self.when, patient=Person.on_record(first.patient)
        )

    def for_the_second_person(self, first: Proposal) -> "Draft":
        """Returns the draft for the second of two people. It tries the same day, as they usually come together."""
        visit = first.visit
        day = first.visit.start.date()
        companion = self.companion if self.companion.cpf != first.patient.cpf else Person()
        series = self.series if self.companions_exams in ((), visit.procedures) else None
        return Draft(
            wanted=True,
            series=series,
            exams=self.companions_exams or (visit.procedures if self.companions_choice else ()),
            choice=self.companions_choice,
            insurance=self.companions_insurance or self.insurance,
            plan=self.plan if self.companions_insurance in ("", self.insurance) else "",
            unit=visit.unit,
            when=When(days=(Days(day, day),), times=(visit.start.time(),) if series else (), hours=self.when.hours),
            patient=companion,
            besides=first.patient.cpf,
            offers=tuple(one for one in self.offers if one.end <= visit.start or visit.end <= one.start),
        )

    def _drop_unfitting_options(self) -> None:
        if not all(map(self.is_served_by, self.shown)):
            self.shown = self.seen = self.skipped = self.unmet = ()
