"""Putting a goal into a patient's words."""

import re
from collections.abc import Mapping
from datetime import date, datetime, time, timedelta
from functools import cache
from pathlib import Path
from random import Random

from ruamel.yaml import YAML

from otimus.testing.evaluation._task import Change, Goal
from otimus.testing.evaluation._text import BY_ARRIVAL, MONTHS, WEEKDAYS, NamedTime
from scheduling import Clinic

_PLACES = ("primeiro", "segundo", "terceiro", "quarto", "quinto", "sexto")
_COUNTS = dict(enumerate(("duas", "três", "quatro", "cinco", "seis", "sete", "oito", "nove", "dez"), 2))
_PREGNANCY = timedelta(weeks=40)


@cache
def wordings() -> dict[str, list[str]]:
    files = Path(__file__).with_name("wordings").glob("*.yaml")
    return {name: lines for file in files for name, lines in YAML(typ="safe").load(file).items()}


class Voice:
    def __init__(self, clinic: Clinic, now: datetime, random: Random) -> None:
        self._clinic, self._now, self._random = clinic, now, random
        self._today = now.date()

    def say(self, wording: str, goal: Goal | None = None, given: Mapping[str, str] | None = None) -> str:
        line = self._random.choice(wordings()[wording])
        line = re.sub(r"\[(.*?)\]", lambda options: self._random.choice(options[1].split("|")), line)
        time_of_day = "bom dia" if self._now.hour < 12 else "boa tarde" if self._now.hour < 18 else "boa noite"
        facts = {"time_of_day": time_of_day, **(self._facts(goal) if goal else {}), **(given or {})}
        text = line.format_map(facts).replace("?.", "?")
        return text[:1].upper() + text[1:]

    def request(self, goal: Goal, *, another: bool = False, also: Goal | None = None) -> str:
        who = self.say("for_both", also) if also else self.say("for_relative", goal) if goal.relation else ""
        vague = {"exam": goal.called} if goal.called else {}
        usual = "request_return" if goal.follow_up else "request_series" if goal.sessions > 1 else "request"
        words = self.say("request_another" if another else goal.says or usual, goal, {"who": who} | vague)
        return f"{words}\n{self.say('by_video')}" if goal.remote else words

    def about(self, change: Change) -> dict[str, str]:
        """The facts of the visit that she has, and the weekday to which she would move it."""
        start, wanted = change.visits[0].start, change.goal.wish.dates
        return {
            "booked": self._day(start.date()),
            "booked_time": self._time(start.time()),
            "weekday": WEEKDAYS[wanted[0].weekday()] if wanted else "",
        }

    def payer(self, goal: Goal) -> str:
        return self.say("private" if self.pays(goal) else "insured", goal)

    def pays(self, goal: Goal) -> bool:
        return self._clinic.private is not None and goal.insurance == self._clinic.private.name

    def gestation(self, goal: Goal) -> str:
        if goal.last_period is None:
            return self.say("no_gestation")
        weeks, days = divmod((self._today - goal.last_period).days, 7)
        facts = {
            "weeks": str(weeks),
            "days": f"{days} dias" if days > 1 else f"{days} dia",
            "days_digit": str(days),
            "last_period": self._one(f"{goal.last_period:%d/%m}", f"{goal.last_period:%d/%m/%Y}"),
            "due_date": f"{goal.last_period + _PREGNANCY:%d/%m/%Y}",
        }
        age = "weeks_and_days" if days else "weeks"
        return self.say(self._one(age, age, "last_period", "due_date"), goal, facts)

    def wish(self, goal: Goal) -> list[str]:
        wish = goal.wish
        if goal.sessions > 1:
            return [self.say("series_days", goal), *([self.say("series_soon")] if goal.soonest else [])]
        hours = {
            (False, True): "morning" if wish.latest == time(11, 59) else "before",
            (True, False): "afternoon" if wish.earliest == time(12) else "after",
            (True, True): "between",
        }.get((bool(wish.earliest), bool(wish.latest)))
        held = {
            "soonest": goal.soonest,
            "at_time" if hours else "on_day": wish.dates,
            hours or "": hours and not wish.dates,
            "weekdays": wish.weekdays,
            "next_week": wish.first,
            "woman": wish.gender,
            "unit": wish.unit,
        }
        return [self.say(wording, goal) for wording, present in held.items() if present]

    def pick(self, chosen: NamedTime, offers: list[NamedTime]) -> str:
        """In any of the ways that leave no doubt."""
        at, place = chosen.at, offers.index(chosen)
        if BY_ARRIVAL in chosen.line:
            return self.say("pick_day", None, self._start(at))
        alike = [offer.at for offer in offers if offer.at.time() == at.time()]
        clear = {
            "pick_start": True,
            "pick_number": chosen.number,
            "pick_place": place < len(_PLACES) and len(offers) > 1,
            "pick_time": len(alike) == 1,
            "pick_weekday": [other.weekday() for other in alike].count(at.weekday()) == 1,
            "pick_only": len(offers) == 1,
        }
        facts = {
            "number": str(chosen.number),
            "place": _PLACES[min(place, len(_PLACES) - 1)],
            "weekday": WEEKDAYS[at.weekday()],
        }
        wording = self._one(*(wording for wording, usable in clear.items() if usable))
        return self.say(wording, None, facts | self._start(at))

    def start(self, at: datetime) -> str:
        return self.say("pick_start", None, self._start(at))

    def _start(self, at: datetime) -> dict[str, str]:
        return {"day": self._day(at.date()), "time": self._time(at.time())}

    def _facts(self, goal: Goal) -> dict[str, str]:
        person, wish, cpf = goal.person, goal.wish, goal.person.cpf
        born = person.born
        return {
            "exam": self.say("and_exam").join(map(self._exam, goal.exams)),
            "insurer": goal.insurance.title(),
            "plan": goal.plan,
            "doctor": self._doctor(goal.doctor),
            "relation": goal.relation,
            "name": person.name,
            "first_name": person.first_name,
            "guardian": goal.guardian,
            "age": str(goal.request.age_on(self._today)),
            "cpf": self._one(cpf, f"{cpf[:3]}.{cpf[3:6]}.{cpf[6:9]}-{cpf[9:]}", f"{cpf[:9]}-{cpf[9:]}"),
            "born": self._one(
                *[f"{born:%d/%m/%Y}"] * 3,
                f"{born.day}/{born.month}/{born:%y}",
                f"{born:%d-%m-%Y}",
                f"{born.day} de {MONTHS[born.month - 1]} de {born.year}",
            ),
            "day": self._day(wish.dates[0]) if wish.dates else "",
            "earliest": self._time(wish.earliest) if wish.earliest else "",
            "latest": self._time(wish.latest) if wish.latest else "",
            "weekdays": " ou ".join(WEEKDAYS[day] for day in wish.weekdays),
            "each_weekday": " e ".join(WEEKDAYS[day] for day in wish.weekdays),
            "unit": wish.unit,
            "sessions": self._one(str(goal.sessions), _COUNTS.get(goal.sessions, str(goal.sessions))),
            "guardian_cpf": goal.guardian_cpf,
        }

    def _exam(self, name: str) -> str:
        said = self._one(name, name, *self._clinic.procedure(name).aliases)
        return said[0].lower() + said[1:] if said[1:2].islower() else said

    def _doctor(self, name: str) -> str:
        title, *words = name.split() or [""]
        spoken = {"Dra.": "a doutora", "Dr.": "o doutor"}.get(title)
        if not spoken or not words or sum(words[0] in other.name for other in self._clinic.doctors) > 1:
            return name
        return self._one(f"{spoken[0]} {name}", f"{spoken} {words[0]}", f"{spoken[0]} {title} {words[0]}")

    def _day(self, day: date) -> str:
        ahead = (day - self._today).days
        ways = [f"dia {day:%d/%m}", f"{day.day} de {MONTHS[day.month - 1]}"]
        if ahead < 25:
            ways += [f"dia {day.day}", f"{WEEKDAYS[day.weekday()]} dia {day.day}"]
        return self._one(*ways, *{0: ["hoje"], 1: ["amanhã"] * 3}.get(ahead, []))

    def _time(self, at: time) -> str:
        return self._one(f"{at:%H:%M}", f"{at.hour}h{at.minute:02}" if at.minute else f"{at.hour}h")

    def _one(self, *options: str) -> str:
        return self._random.choice(options)
