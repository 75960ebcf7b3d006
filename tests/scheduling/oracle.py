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
    by_arrival: bool = False
    patient: str = ""


@cache
def stretch(span):
    return frozenset(range(*(int(clock[:2]) * 60 + int(clock[3:]) for clock in span.split("-"))))


def minutes(spans):
    return frozenset().union(*map(stretch, spans))


def off(periods, day):
    return minutes(
        span for one in periods if one["from"] <= day <= one["to"] for span in one.get("times", ["00:00-24:00"])
    )


def opening_of(unit, day):
    return minutes(span for one in unit["hours"] if DAYS[day.weekday()] in one["days"] for span in one["times"])


def named(items, name):
    return next((item for item in items if item["name"] == name), {})


def takes(item, key, name):
    return name in item.get(key, [name])


class Oracle:
    def __init__(self, file, booked, request, now, window):
        self.file, self.booked, self.request, self.now, self.window = file, booked, request, now, window

    def length(self, name):
        procedure = named(self.file["procedures"], name)
        if self.request.follow_up and "follow_up" in procedure:
            return procedure["follow_up"]["minutes"]
        return (procedure.get("twins", procedure) if self.request.twins else procedure)["minutes"]

    def price(self, exam):
        procedure, request = named(self.file["procedures"], exam.procedure), self.request
        if exam.insurance != "PARTICULAR":
            return None
        if request.follow_up and "follow_up" in procedure:
            return procedure["follow_up"].get("price", 0)
        if request.remote and "price" in procedure["remote"]:
            return procedure["remote"]["price"]
        return named(self.file["doctors"], exam.doctor).get("prices", {}).get(exam.procedure, procedure["price"])

    def is_elsewhere(self, patient, visit):
        """Whether she has something else during this visit, or within half an hour of it in another unit."""
        unit, day, start, end = visit[0].unit, visit[0].day, visit[0].start, visit[-1].end
        for other in self.booked:
            travel = 30 if len({unit, other.unit} - {""}) == 2 else 0
            during = set(range(other.start - travel, other.end + travel))
            if (other.patient, other.day) == (patient, day) and not during.isdisjoint(range(start, end)):
                return True
        return False

    def first_minute(self, day):
        """When the notice ends, counted from that day's midnight."""
        now = (self.now.date() - day).days * 1440 + self.now.hour * 60 + self.now.minute
        return now + self.file["booking"]["min_notice_hours"] * 60

    def gap(self, name):
        return named(self.file["procedures"], name).get("gap_minutes", 0)

    def broken(self, visit):
        """The names of the rules that these exams, as one visit, break."""
        first, rules = visit[0], self.file["booking"]
        ahead = (first.day - self.now.date()).days
        holds = {
            "exams": sorted(exam.procedure for exam in visit) == sorted(self.request.procedures),
            "together": all(map(self._follows, pairwise(visit))),
            "return": not self.request.follow_up
            or any("follow_up" in named(self.file["procedures"], exam.procedure) for exam in visit),
            "one unit": len({exam.unit for exam in visit}) == 1,
            "notice": all(
                self.first_minute(exam.day)
                <= (exam.end - self.length(exam.procedure) if exam.by_arrival else exam.start)
                for exam in visit
            ),
            "range": self.window[0] <= first.day <= self.window[1] if self.window else ahead <= rules["horizon_days"],
            "holiday": first.day not in HOLIDAYS[self.file["closed"]["public_holidays"]],
            "quota": all(self._within_quota(exam, visit) for exam in visit),
        }
        return {rule for rule, held in holds.items() if not held}.union(*map(self.broken_by, visit))

    def broken_by(self, exam):
        if self.request.remote and (exam.unit or exam.room or exam.by_arrival):
            return {"video"}
        return min(map(self._broken_there, self._from_each_unit(exam)), key=len)

    def _from_each_unit(self, exam):
        """A video visit can be made from any unit in which the doctor works."""
        units = [unit["name"] for unit in self.file["units"] if self.request.remote]
        return [exam._replace(unit=unit) for unit in units] or [exam]

    def _broken_there(self, exam):
        file, request, day = self.file, self.request, exam.day
        procedure, doctor = named(file["procedures"], exam.procedure), named(file["doctors"], exam.doctor)
        unit, during = named(file["units"], exam.unit), set(range(exam.start, exam.end))
        plans = named(file["insurances"], request.insurance).get("plans", [{"name": ""}])
        born = request.birth_date
        age = born and (int(f"{day:%Y%m%d}") - int(f"{born:%Y%m%d}")) // 10_000
        sharing = [other for other in self.booked if self._sit_together(exam, other)]
        capacity = (
            self._periods(exam).get((exam.start, exam.end), 0) if exam.by_arrival else procedure.get("capacity", 1)
        )
        length, gap = self.length(exam.procedure), self.gap(exam.procedure)
        holds = {
            "length": exam.start + length <= exam.end == exam.until
            if exam.by_arrival
            else (exam.end, exam.until) == (exam.start + length, exam.end + gap),
            "video": not request.remote or "remote" in procedure,
            "capacity": len({other.patient for other in sharing}) < capacity,
            "one place": request.remote or all(other.unit in ("", exam.unit) for other in sharing),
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
            "room": request.remote
            or (exam.room in procedure.get("room", [""]) and (not exam.room or takes(unit, "rooms", exam.room))),
            "shift": exam.by_arrival or self._in_a_shift(exam),
            "absence": during.isdisjoint(off(doctor.get("absences", []), day)),
            "closed": during.isdisjoint(off(file["closed"]["dates"] + unit.get("closed", []), day)),
            "opening": "hours" not in unit or during <= opening_of(unit, day),
            "free": not any(self._clash(exam, other) for other in self.booked if other not in sharing),
        }
        return {rule for rule, held in holds.items() if not held}

    def shifts(self, exam):
        """That doctor's shifts of that day."""
        doctor, day = named(self.file["doctors"], exam.doctor), exam.day
        weekly = [
            shift
            for shift in doctor["hours"]
            if DAYS[day.weekday()] in shift["days"]
            and (day.isocalendar().week - shift.get("alternate_weeks_from", day).isocalendar().week) % 2 == 0
        ]
        return weekly + [extra for extra in doctor.get("extra_days", []) if extra["date"] == day]

    def stretches(self, exam):
        """The minutes of each stretch in which that doctor does that exam there, and how many may come by arrival."""
        return [
            (stretch(span), shift.get("order_of_arrival"))
            for shift in self.shifts(exam)
            if shift.get("unit", "") == exam.unit
            and takes(shift, "procedures", exam.procedure)
            and takes(shift, "insurances", exam.insurance)
            and exam.by_arrival == ("order_of_arrival" in shift)
            for span in shift["times"]
        ]

    def visits_at(self, day, start, unit):
        """Every lawful visit that starts then. The first exam, and any class, is on its grid."""
        for order in permutations(self.request.procedures):
            seats, minute = [], start
            for name in order:
                end = minute + self.length(name)
                exams = self._everywhere(name, unit, day, minute, end, end + self.gap(name))
                seats.append([exam for exam in exams if self._may_start(exam, is_first=not seats)])
                if not seats[-1]:
                    break
                minute = end + self.gap(name)
            yield from (visit for visit in product(*seats) if not self.broken(visit))

    def periods_at(self, day, start, unit):
        """Every lawful visit by order of arrival whose period starts then."""
        seats = [
            [
                exam._replace(end=end, until=end)
                for exam in self._everywhere(name, unit, day, start, 0, 0, True)
                for since, end in self._periods(exam)
                if since == start
            ]
            for name in self.request.procedures
        ]
        return [visit for visit in product(*seats) if not self.broken(visit)]

    def _everywhere(self, name, unit, *when):
        rooms = [""] if self.request.remote else named(self.file["procedures"], name).get("room", [""])
        for doctor, room in product(self.file["doctors"], rooms):
            yield Exam(name, doctor["name"], "" if self.request.remote else unit, room, self.request.insurance, *when)

    def _may_start(self, exam, is_first):
        is_class = "capacity" in named(self.file["procedures"], exam.procedure)
        return any(
            self._in_a_shift(there)
            and (self._on_grid(there) or not (is_first or is_class))
            and not self._broken_there(there)
            for there in self._from_each_unit(exam)
        )

    def _periods(self, exam):
        """The longest unbroken part that is left of each period by order of arrival, with its capacity."""
        file, day, found = self.file, exam.day, {}
        doctor, unit = named(file["doctors"], exam.doctor), named(file["units"], exam.unit)
        for period, capacity in self.stretches(exam):
            left = period - off(doctor.get("absences", []) + file["closed"]["dates"] + unit.get("closed", []), day)
            left &= opening_of(unit, day) if "hours" in unit else left
            starts, ends = (sorted(one for one in left if one + side not in left) for side in (-1, 1))
            if left:
                start, last = max(zip(starts, ends, strict=True), key=lambda run: run[1] - run[0])
                found[start, last + 1] = max(capacity, found.get((start, last + 1), 0))
        return found

    def _in_a_shift(self, exam):
        during = range(exam.start, exam.end)
        if not any(shift.issuperset(during) for shift, _ in self.stretches(exam)):
            return False
        by_arrival = [span for shift in self.shifts(exam) if "order_of_arrival" in shift for span in shift["times"]]
        return minutes(by_arrival).isdisjoint(during)

    def _on_grid(self, exam):
        procedure, step = named(self.file["procedures"], exam.procedure), self.file["booking"]["step_minutes"]
        if "capacity" in procedure:
            step = procedure["minutes"] + self.gap(exam.procedure)
            if any(self._sit_together(exam, other) for other in self.booked):
                return True
        fitting = [shift for shift, _ in self.stretches(exam) if {exam.start, exam.end - 1} <= shift]
        return any((exam.start - min(shift)) % step == 0 for shift in fitting)

    def _follows(self, pair):
        one, following = pair
        if one.by_arrival or following.by_arrival:
            return self._sit_together(one, following) and one.end == following.end
        return (one.day, one.until) == (following.day, following.start)

    @staticmethod
    def _sit_together(one, other):
        same = all(getattr(one, key) == getattr(other, key) for key in ("doctor", "day", "start", "by_arrival"))
        return same and (one.by_arrival or one.procedure == other.procedure)

    def _within_quota(self, exam, visit):
        quota = named(self.file["doctors"], exam.doctor).get("daily_quota", {}).get(exam.insurance, 999)
        same = exam.doctor, exam.day, exam.insurance
        return sum((one.doctor, one.day, one.insurance) == same for one in [*self.booked, *visit]) <= quota

    @staticmethod
    def _clash(one, other):
        shared = one.doctor == other.doctor or (one.room and (one.unit, one.room) == (other.unit, other.room))
        return shared and one.day == other.day and max(one.start, other.start) < min(one.until, other.until)
