"""Random clinics that use every rule, checked against `oracle`."""

import random
from collections import Counter
from datetime import date, time, timedelta

import pytest

from scheduling import (
    Agenda,
    Booked,
    Booking,
    Clinic,
    Obstacle,
    Patient,
    Preference,
    Refused,
    VisitRequest,
    Why,
    search,
    visit_at,
)
from tests.scheduling.oracle import DAYS, Exam, Oracle
from tests.scheduling.setting import MARIA, PHONE, at, day

EXAMS, INSURERS, ROOMS = ["A", "B", "C"], ["PARTICULAR", "UNIMED", "AMIL"], ["r1", "r2"]
DOCTORS = ["Dra. Ana", "Dr. Beto", "Dra. Cida"]


class Dice(random.Random):
    def some(self, items):
        return self.sample(items, self.randint(max(1, len(items) - 2), len(items)))

    def perhaps(self, odds=0.3, **keys):
        return {key: value for key, value in keys.items() if self.random() < odds}

    def span(self, first=7 * 4, last=11 * 4):
        start = self.randint(first, last) * 15
        return "-".join(f"{minute // 60:02}:{minute % 60:02}" for minute in (start, start + self.randint(2, 12) * 15))

    def day(self):
        return day(self.randint(18, 29))

    def periods(self):
        return [
            {"from": (first := self.day()), "to": first + timedelta(self.randrange(2))}
            | self.perhaps(0.6, times=[self.span()])
            for _ in range(3)
        ]

    def ages(self):
        return {"min": self.choice([0, 18]), "max": self.choice([18, 60])}

    def shift(self, units, exams):
        where = {"unit": self.choice(units)["name"]} if units else {}
        times = [self.span(), self.span(14 * 4, 15 * 4)][: self.randint(1, 2)]
        return {"times": times} | where | self.perhaps(procedures=self.some(exams), insurances=self.some(INSURERS))

    def doctor(self, name, units, classes):
        exams = self.some(EXAMS)
        hours = [
            self.shift(units, exams) | {"days": self.some(DAYS)} | self.perhaps(alternate_weeks_from=self.day())
            for _ in range(2)
        ]
        extra_days = [self.shift(units, exams) | {"date": self.day()} for _ in range(3)]
        if alone := [exam for exam in exams if exam not in classes]:
            for shifts in hours, extra_days:  # a file cannot overlap the two kinds in its weekly hours
                for shift in shifts if self.random() < 0.3 else ():
                    shift.update(procedures=alone, order_of_arrival=self.randint(1, 3))
        return {"name": name, "procedures": exams, "hours": hours} | self.perhaps(
            0.4,
            insurances=self.some(INSURERS),
            ages=self.ages(),
            absences=self.periods(),
            prices={exam: self.randint(300, 400) for exam in self.some(exams)},
            extra_days=extra_days,
            daily_quota={insurer: self.randrange(4) for insurer in self.some(INSURERS)},
        )

    def procedure(self, name):
        return (
            {"name": name, "minutes": self.choice([15, 20, 30, 45]), "price": self.randint(200, 299)}
            | self.perhaps(0.7, remote=self.perhaps(0.5, price=150), follow_up={"within_days": 9, "minutes": 15})
            | self.perhaps(capacity=self.randint(2, 3))
            | self.perhaps(0.6, room=self.some(ROOMS), gap_minutes=self.choice([10, 15]), twins={"minutes": 60})
            | self.perhaps(0.15, insurances=self.some(INSURERS), ages=self.ages(), authorization={"AMIL": "staff"})
        )

    def unit(self, name, rooms):
        hours = [{"days": self.some(DAYS), "times": ["08:15-15:30"]}]
        return {"name": name, "address": name} | self.perhaps(0.5, rooms=rooms, hours=hours, closed=self.periods())

    def file(self):
        units = self.choice([[], [self.unit("Centro", ROOMS), self.unit("Lago", ROOMS[:1])]])
        plans = [
            {"name": name} | self.perhaps(0.5, procedures=self.some(EXAMS), doctors=self.some(DOCTORS))
            for name in ("Ouro", "Prata")
        ]
        procedures = [self.procedure(name) for name in EXAMS]
        classes = [procedure["name"] for procedure in procedures if "capacity" in procedure]
        return {
            "name": "Acaso",
            "timezone": "America/Sao_Paulo",
            "address": "Rua A, 1",
            "channel": "+551130001111",
            "transfer": {"department_id": "x"},
            "booking": {
                "min_notice_hours": self.choice([0, 2, 26]),
                "horizon_days": self.randint(4, 10),
                "step_minutes": self.choice([15, 30, 60]),
            },
            "closed": {
                "public_holidays": self.choice(["none", "national"]),
                "dates": self.choice([[], self.periods()]),
            },
            "units": units,
            "insurances": [{"name": "PARTICULAR"}, {"name": "UNIMED", "plans": plans}, {"name": "AMIL"}],
            "procedures": procedures,
            "doctors": [self.doctor(name, units, classes) for name in DOCTORS],
        }

    def request(self):
        insurer = self.choice(INSURERS)
        return VisitRequest(
            tuple(self.sample(EXAMS, self.choice([1, 1, 2, 2, 3]))),
            insurer,
            plan=self.choice(["", "Ouro", "Prata"]) if insurer == "UNIMED" else "",
            **self.perhaps(
                doctor=self.choice(DOCTORS),
                birth_date=date(self.choice([2009, 2008, 1990]), 3, self.choice([1, 31, self.day().day])),
                twins=True,
            ),
            **self.perhaps(0.2, remote=True, follow_up=True),
        )

    def preference(self, units):
        return Preference(
            **self.perhaps(
                0.15,
                weekdays=tuple(self.sample(range(7), 4)),
                earliest=time(9),
                latest=time(14, 30),
                gender="female",
                unit=self.choice(units),
            )
        )


def exams_of(visit):
    return [
        Exam(
            *(slot.procedure, slot.doctor, visit.unit, slot.room, visit.insurance, slot.start.date()),
            *(moment.hour * 60 + moment.minute for moment in (slot.start, slot.end, slot.busy_until)),
            slot.by_arrival,
        )
        for slot in visit.slots
    ]


def suits(oracle, wanted, exams):
    first = exams[0]
    arrivals = range(max(first.start, oracle.first_minute(first.day)), first.end) if first.by_arrival else [first.start]
    return (
        first.day.weekday() in (wanted.weekdays or range(7))
        and any((wanted.earliest or time.min) <= time(*divmod(m, 60)) <= (wanted.latest or time.max) for m in arrivals)
        and (oracle.request.remote or wanted.unit in ("", first.unit))
        and (not wanted.gender or all(exam.doctor.startswith("Dra.") for exam in exams))
    )


def check_booking(oracle, visit, patient, outcome, is_fresh):
    exams = exams_of(visit)
    if visit.follow_up:
        assert outcome == Refused(Why.NO_RETURN)
    elif isinstance(outcome, Booked):
        rooms = {appointment.procedure: appointment.room for appointment in outcome.appointments}
        made = [exam._replace(room=rooms[exam.procedure], patient=patient.cpf) for exam in exams]
        assert oracle.broken(made) == set() and not oracle.is_elsewhere(patient.cpf, made)
        oracle.booked += made
    elif outcome.why is Why.PATIENT_BUSY:
        assert oracle.is_elsewhere(patient.cpf, exams)
    else:
        assert not is_fresh and oracle.broken(exams), "a lawful time is refused"


@pytest.mark.parametrize("seed", range(5, 8))
async def test_every_offer_is_lawful_and_every_lawful_time_is_offered(database, seed):
    dice, offered = Dice(seed), Counter()
    for number in range(6):
        file = dice.file()
        clinic = Clinic.model_validate(file)
        clinic._id = f"clinic-{number}"
        agenda, booked, units = Agenda(database, clinic), [], [unit["name"] for unit in file["units"]] or [""]
        now = at(19, dice.choice(["06:00", "09:10", "23:30"]))
        requests = [dice.request() for _ in range(5)]
        for turn, request in enumerate(requests * 2):  # the second time, some of its seats are taken
            wanted = dice.preference(units)
            window = dice.choice([None, None, (dice.day(), day(30))])
            oracle, how = Oracle(file, booked, request, now, window), {"preference": wanted, "window": window}

            visits = (await search(clinic, agenda, request, now, limit=None, **how)).visits
            for visit in visits:
                exams = exams_of(visit)
                assert (oracle.broken(exams), suits(oracle, wanted, exams)) == (set(), True), visit
                assert [slot.price for slot in visit.slots] == [oracle.price(exam) for exam in exams]
                seat = visit.slots[0].seat
                offered.update(all=1, video=visit.remote, arrival=visit.by_arrival, shared=seat.left < seat.capacity)

            short = (await search(clinic, agenda, request, now, **how)).visits
            assert (short[:1], len(short)) == (visits[:1], min(len(visits), 6))
            assert set(short) <= set(visits)

            sampled = dice.choice([dice.day(), *(visit.start.date() for visit in visits[:1])])
            by_start = {visit.start: visit for visit in visits}
            for minute in range(7 * 60, 18 * 60, 15):
                timed, by_arrival = (
                    [way for unit in units for way in at_minute(sampled, minute, unit) if suits(oracle, wanted, way)]
                    for at_minute in (oracle.visits_at, oracle.periods_at)
                )
                ways = timed or by_arrival
                found = by_start.get(clinic.moment(sampled, minute))
                fewest = min((len({exam.doctor for exam in way}) for way in ways), default=None)
                assert (found and len(found.doctors)) == fewest, (request, sampled, minute)

            start = clinic.moment(sampled, dice.randrange(8 * 60, 12 * 60, 15))
            asked = await visit_at(clinic, agenda, request, start, now, **how)
            if start in by_start:
                assert asked == by_start[start]
            elif isinstance(asked, Obstacle):
                assert not any(visit.by_arrival and visit.start <= start < visit.end for visit in visits)
            else:
                assert asked.by_arrival and asked.start < start < asked.end and not oracle.broken(exams_of(asked))

            for key, visit in enumerate(dice.choices(visits[:8], k=3) if visits else []):
                # The first is someone new, and the others are often one patient.
                patient = MARIA if key and dice.random() < 0.6 else Patient("Outra", f"{turn}-{key}", None)
                outcome = await agenda.book(Booking(f"{turn}-{key}", visit, patient, f"{turn}-{key}", PHONE, now))
                check_booking(oracle, visit, patient, outcome, is_fresh=not key)
    assert offered["all"] > 100 and all(offered.values()), offered
