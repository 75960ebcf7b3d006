"""The rules of a clinic file, stated again by brute force from the raw mapping. It imports nothing of the product.

Times are minutes from midnight, and every rule is asked minute by minute.
"""

from datetime import date
from functools import cache
from itertools import pairwise, permutations, product
from typing import NamedTuple

DAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
HOLIDAYS = {"none": set(), "national": {date(2027, 3, 26)}}  # all that March 2027 has


class Exam(NamedTuple):
    procedure: str
    doctor: str
    unit: str
    room: str
    insurance: str
    day: date
    start: int
    end: int
    until: int


@cache
def stretch(span):
    return frozenset(range(*(int(clock[:2]) * 60 + int(clock[3:]) for clock in span.split("-"))))


def minutes(spans):
    return frozenset().union(*map(stretch, spans))


def off(periods, day):
    return minutes(
        span for one in periods if one["from"] <= day <= one["to"] for span in one.get("times", ["00:00-24:00"])
    )


def named(items, name):
    return next((item for item in items if item["name"] == name), {})


def takes(item, key, name):
    return name in item.get(key, [name])


class Oracle:
    def __init__(self, file, booked, request, now, window):
        self.file, self.booked, self.request, self.now, self.window = file, booked, request, now, window

    def length(self, name):
        procedure = named(self.file["procedures"], name)
        return (procedure.get("twins", procedure) if self.request.twins else procedure)["minutes"]

    def gap(self, name):
        return named(self.file["procedures"], name).get("gap_minutes", 0)

    def broken(self, visit):
        """The names of the rules that these exams, as one visit, break."""
        first, rules = visit[0], self.file["booking"]
        ahead = (first.day - self.now.date()).days
        holds = {
            "exams": sorted(exam.procedure for exam in visit) == sorted(self.request.procedures),
            "back to back": all(a.until == b.start and a.day == b.day for a, b in pairwise(visit)),
            "one unit": len({exam.unit for exam in visit}) == 1,
            "notice": ahead * 1440 + first.start - self.now.hour * 60 - self.now.minute
            >= rules["min_notice_hours"] * 60,
            "range": self.window[0] <= first.day <= self.window[1] if self.window else ahead <= rules["horizon_days"],
            "holiday": first.day not in HOLIDAYS[self.file["closed"]["public_holidays"]],
            "quota": all(self._within_quota(exam, visit) for exam in visit),
        }
        return {rule for rule, held in holds.items() if not held}.union(*map(self.broken_by, visit))

    def broken_by(self, exam):
        file, request, day = self.file, self.request, exam.day
        procedure, doctor = named(file["procedures"], exam.procedure), named(file["doctors"], exam.doctor)
        unit, during = named(file["units"], exam.unit), set(range(exam.start, exam.end))
        plans = named(file["insurances"], request.insurance).get("plans", [{"name": ""}])
        born = request.birth_date
        age = born and (int(f"{day:%Y%m%d}") - int(f"{born:%Y%m%d}")) // 10_000
        opening = minutes(
            s for one in unit.get("hours", []) if DAYS[day.weekday()] in one["days"] for s in one["times"]
        )
        holds = {
            "length": (exam.end, exam.until)
            == (exam.start + self.length(exam.procedure), exam.end + self.gap(exam.procedure)),
            "doctor": exam.procedure in doctor["procedures"] and request.doctor in ("", exam.doctor),
            "staff": procedure.get("authorization", {}).get(request.insurance) != "staff",
            "insurer": takes(procedure, "insurances", exam.insurance) and takes(doctor, "insurances", exam.insurance),
            "plan": any(
                takes(plan, "procedures", exam.procedure) and takes(plan, "doctors", exam.doctor)
                for plan in plans
                if request.plan in ("", plan["name"])
            ),
            "age": not born
            or all(one["ages"]["min"] <= age <= one["ages"]["max"] for one in (procedure, doctor) if "ages" in one),
            "room": exam.room in procedure.get("room", [""]) and (not exam.room or takes(unit, "rooms", exam.room)),
            "shift": self._in_a_shift(exam),
            "absence": during.isdisjoint(off(doctor.get("absences", []), day)),
            "closed": during.isdisjoint(off(file["closed"]["dates"] + unit.get("closed", []), day)),
            "opening": "hours" not in unit or during <= opening,
            "free": not any(self._clash(exam, other) for other in self.booked),
        }
        return {rule for rule, held in holds.items() if not held}

    def shifts(self, exam):
        """The minutes of each stretch in which that doctor does that exam there."""
        doctor, day = named(self.file["doctors"], exam.doctor), exam.day
        weekly = [
            shift
            for shift in doctor["hours"]
            if DAYS[day.weekday()] in shift["days"]
            and (day.isocalendar().week - shift.get("alternate_weeks_from", day).isocalendar().week) % 2 == 0
        ]
        return [
            stretch(span)
            for shift in weekly + [extra for extra in doctor.get("extra_days", []) if extra["date"] == day]
            if shift.get("unit", "") == exam.unit
            and takes(shift, "procedures", exam.procedure)
            and takes(shift, "insurances", exam.insurance)
            for span in shift["times"]
        ]

    def visits_at(self, day, start, unit):
        """Every lawful visit that starts then, on the grid of the first exam's shift."""
        for order in permutations(self.request.procedures):
            seats, minute = [], start
            for name in order:
                end = minute + self.length(name)
                rooms = named(self.file["procedures"], name).get("room", [""])
                exams = (
                    Exam(
                        name, doctor["name"], unit, room, self.request.insurance, day, minute, end, end + self.gap(name)
                    )
                    for doctor, room in product(self.file["doctors"], rooms)
                )
                seats.append([exam for exam in exams if self._in_a_shift(exam) and not self.broken_by(exam)])
                if not seats[-1]:
                    break
                minute = end + self.gap(name)
            yield from (visit for visit in product(*seats) if self._on_grid(visit[0]) and not self.broken(visit))

    def _in_a_shift(self, exam):
        return any(shift.issuperset(range(exam.start, exam.end)) for shift in self.shifts(exam))

    def _on_grid(self, exam):
        step = self.file["booking"]["step_minutes"]
        fitting = [shift for shift in self.shifts(exam) if {exam.start, exam.end - 1} <= shift]
        return any((exam.start - min(shift)) % step == 0 for shift in fitting)

    def _within_quota(self, exam, visit):
        quota = named(self.file["doctors"], exam.doctor).get("daily_quota", {}).get(exam.insurance, 999)
        same = exam.doctor, exam.day, exam.insurance
        return sum((one.doctor, one.day, one.insurance) == same for one in [*self.booked, *visit]) <= quota

    @staticmethod
    def _clash(one, other):
        shared = one.doctor == other.doctor or (one.room and (one.unit, one.room) == (other.unit, other.room))
        return shared and one.day == other.day and max(one.start, other.start) < min(one.until, other.until)
