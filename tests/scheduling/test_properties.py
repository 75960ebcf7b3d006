"""Random clinics that use every rule, checked against `oracle`."""

import random
from datetime import date, time, timedelta

import pytest

from scheduling import Agenda, Booked, Booking, Clinic, Obstacle, Preference, VisitRequest, search, visit_at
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

    def doctor(self, name, units):
        exams = self.some(EXAMS)
        hours = [
            self.shift(units, exams) | {"days": self.some(DAYS)} | self.perhaps(alternate_weeks_from=self.day())
            for _ in range(2)
        ]
        return {"name": name, "procedures": exams, "hours": hours} | self.perhaps(
            0.4,
            insurances=self.some(INSURERS),
            ages=self.ages(),
            absences=self.periods(),
            extra_days=[self.shift(units, exams) | {"date": self.day()} for _ in range(3)],
            daily_quota={insurer: self.randrange(4) for insurer in self.some(INSURERS)},
        )

    def procedure(self, name):
        return (
            {"name": name, "minutes": self.choice([15, 20, 30, 45])}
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
            "procedures": [self.procedure(name) for name in EXAMS],
            "doctors": [self.doctor(name, units) for name in DOCTORS],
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
        )
        for slot in visit.slots
    ]


def suits(wanted, exams):
    first = exams[0]
    return (
        first.day.weekday() in (wanted.weekdays or range(7))
        and (wanted.earliest or time.min) <= time(*divmod(first.start, 60)) <= (wanted.latest or time.max)
        and wanted.unit in ("", first.unit)
        and (not wanted.gender or all(exam.doctor.startswith("Dra.") for exam in exams))
    )


@pytest.mark.parametrize("seed", range(3))
async def test_every_offer_is_lawful_and_every_lawful_time_is_offered(database, seed):
    dice, offered = Dice(seed), 0
    for number in range(6):
        file = dice.file()
        clinic = Clinic.model_validate(file)
        clinic._id = f"clinic-{number}"
        agenda, booked, units = Agenda(database, clinic), [], [unit["name"] for unit in file["units"]] or [""]
        now = at(19, dice.choice(["06:00", "09:10", "23:30"]))
        for turn in range(8):
            request, wanted = dice.request(), dice.preference(units)
            window = dice.choice([None, None, (dice.day(), day(30))])
            oracle, how = Oracle(file, booked, request, now, window), {"preference": wanted, "window": window}

            visits = (await search(clinic, agenda, request, now, limit=None, **how)).visits
            offered += len(visits)
            for visit in visits:
                assert (oracle.broken(exams_of(visit)), suits(wanted, exams_of(visit))) == (set(), True), visit

            short = (await search(clinic, agenda, request, now, **how)).visits
            assert (short[:1], len(short)) == (visits[:1], min(len(visits), 6))
            assert set(short) <= set(visits)

            sampled = dice.choice([dice.day(), *(visit.start.date() for visit in visits[:1])])
            by_start = {visit.start: visit for visit in visits}
            for minute in range(7 * 60, 18 * 60, 15):
                ways = [way for unit in units for way in oracle.visits_at(sampled, minute, unit) if suits(wanted, way)]
                found = by_start.get(clinic.moment(sampled, minute))
                fewest = min((len({exam.doctor for exam in way}) for way in ways), default=None)
                assert (found and len(found.doctors)) == fewest, (request, sampled, minute)

            start = clinic.moment(sampled, dice.randrange(8 * 60, 12 * 60, 15))
            asked = await visit_at(clinic, agenda, request, start, now, **how)
            assert asked == by_start[start] if start in by_start else isinstance(asked, Obstacle)

            for key, visit in enumerate(dice.sample(visits[:12], min(len(visits), 3))):
                outcome = await agenda.book(Booking(f"{turn}-{key}", visit, MARIA, f"{turn}-{key}", PHONE, now))
                assert isinstance(outcome, Booked) or key, "a time that was just offered is refused"
                if isinstance(outcome, Booked):
                    rooms = [appointment.room for appointment in outcome.appointments]
                    made = [exam._replace(room=room) for exam, room in zip(exams_of(visit), rooms, strict=True)]
                    assert oracle.broken(made) == set()
                    booked += made
    assert offered > 100
