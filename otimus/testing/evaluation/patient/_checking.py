"""How a careful patient checks an offer or a read-back against what she wants."""

import re
from datetime import datetime, timedelta

from otimus.testing.evaluation._task import Change, Fact, Goal
from otimus.testing.evaluation._text import NamedTime, named, plain
from otimus.testing.evaluation.patient._reading import ReplyReading
from scheduling import Clinic


def suits(clinic: Clinic, goal: Goal, offer: NamedTime, reply: str) -> bool:
    """A doctor or a unit is that of the offer's own line or, failing that, of the lines that hold no time."""
    heading = "\n".join(line for line in reply.splitlines() if not re.search(r"\d[:h]\d\d", line))
    heading = re.sub(r"[^\n]*\bnao\b[^\n]*?(?<!dr)(?<!dra)\.", "", plain(heading))  # "Dra. X não atende nesse dia."
    doctors = _doctors(clinic, offer.line) or _doctors(clinic, heading)
    units = _units(clinic, offer.line) or _units(clinic, heading)
    return _in_time(goal, offer.at) and _right_place(clinic, goal, doctors, units)


def mistakes(clinic: Clinic, goal: Goal, chosen: datetime | None, read_back: ReplyReading) -> set[str]:
    """What the read-back shows and has wrong: the time, the payer, the person and so on."""
    text = "\n".join(line for line in plain(read_back.text).splitlines() if "ja tem" not in line)
    start, person = min(start.at for start in read_back.starts), goal.person
    days = {each.at.date(): each.at for each in reversed(read_back.starts)}
    between = [min(days) + timedelta(ahead) for ahead in range((max(days) - min(days)).days)]
    exams = named((exam.name for exam in clinic.procedures), text)
    payers = named((insurance.name for insurance in clinic.insurances), text)
    born = re.search(r"nasc\D+(\d\d/\d\d/\d{4})", text)
    cpf = re.search(r"cpf:? ([\d•]{3})\.?([\d•]{3})\.?([\d•]{3})-?([\d•]{2})", text)
    whole, cpf_given = is_whole(clinic, read_back), person.cpf or goal.guardian_cpf
    heading = "\n".join(line for line in text.splitlines() if named(exams, line) and "nao" not in line.split())
    wrong = {
        "time": start != (chosen or start) or not all(_in_time(goal, at) for at in days.values()),
        "place": not _right_place(clinic, goal, _doctors(clinic, text), _units(clinic, text)),
        "exam": whole and exams != set(goal.exams),
        "payer": payers and goal.insurance not in payers,
        "twins": whole and ("gemeos" in text) != goal.twins,
        "video": whole and ("video" in heading) != goal.remote,
        "return": whole and ("retorno" in heading) != goal.follow_up,
        "sessions": whole and len(days) != goal.sessions,
        "frequency": any(day.weekday() in goal.wish.weekdays and not Fact.day("", day).is_in(text) for day in between),
        "person": (born and born[1] != f"{person.born:%d/%m/%Y}")
        or (cpf and not re.fullmatch("".join(cpf.groups()).replace("•", "."), cpf_given))
        or (born and not re.search(rf"{plain(person.name)}(?! \w)", text))
        or ("👤" in text and plain(person.first_name) not in text),
    }
    return {what for what, is_wrong in wrong.items() if is_wrong}


def is_her_cancellation(clinic: Clinic, change: Change, read_back: ReplyReading) -> bool:
    shown, hers = {start.at for start in read_back.starts}, {visit.start for visit in change.visits}
    if not is_whole(clinic, read_back):
        return min(shown) == min(hers)
    exams = named((exam.name for exam in clinic.procedures), read_back.text)
    return exams == set(change.goal.exams) and hers <= shown <= {start for _, start in change.exams}


def is_whole(clinic: Clinic, read_back: ReplyReading) -> bool:
    """A short read-back names no exam, and stands for the one before it."""
    return bool(named((exam.name for exam in clinic.procedures), read_back.text))


def _in_time(goal: Goal, at: datetime) -> bool:
    return goal.wish.suits_day(at.date()) and goal.wish.suits_time(at.time())


def _right_place(clinic: Clinic, goal: Goal, doctors: set[str], units: set[str]) -> bool:
    wish = goal.wish
    return (
        (not goal.doctor or doctors <= {goal.doctor})
        and (not wish.gender or all(clinic.doctor(name).gender == wish.gender for name in doctors))
        and (not wish.unit or not units or wish.unit in units)
    )


def _doctors(clinic: Clinic, text: str) -> set[str]:
    return named((doctor.name for doctor in clinic.doctors), text)


def _units(clinic: Clinic, text: str) -> set[str]:
    return named((unit.name for unit in clinic.units), text)
