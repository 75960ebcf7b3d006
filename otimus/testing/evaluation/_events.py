"""What goes on at the clinic, before a conversation and during it."""

from datetime import datetime, timedelta

from conversation.notices import tell_of_absence
from conversation.waitlist import review_waitlist
from otimus.testing.evaluation._task import Event, Happening, Task
from otimus.testing.stage import Stage
from scheduling import (
    Agenda,
    Blocks,
    Booked,
    Booking,
    Clinic,
    Patient,
    Refused,
    StaffAgenda,
    Status,
    Visit,
    VisitRequest,
)
from spelling import contact_key

PHONE = "+5511900000001"
_MINUTE, _DAY = timedelta(minutes=1), timedelta(days=1)


async def fill_agenda(stage: Stage, clinic: Clinic, task: Task) -> None:
    yesterday = task.now - _DAY  # a visit that was only just booked gets no reminder
    for number, earlier in enumerate(task.earlier):
        person, phone = earlier.person, PHONE if earlier.own_phone else ""
        patient, key = Patient(person.name, person.cpf, person.born, earlier.guardian), f"earlier-{number}"
        booking = Booking(key, earlier.visit, patient, contact_key(phone), phone, yesterday, later=earlier.later)
        outcome = await Agenda(stage.database, clinic).book(booking)
        assert isinstance(outcome, Booked), outcome
        if earlier.missed:
            await StaffAgenda(stage.database, clinic).mark(outcome.appointments[0].id, Status.NO_SHOW)


async def prepare(stage: Stage, clinic: Clinic, event: Event, start: datetime) -> None:
    """Does the staff's part, and runs no job. `start` is the time that the patient last read."""
    visit, doctor = event.visit, event.visit.doctors[0]
    exams = [exam for exam in await stage.appointments() if (exam.doctor, exam.start) == (doctor, visit.start)]
    match event.what:
        case Happening.ABSENCE:
            midnight = clinic.moment(visit.start.date(), 0)
            blocked = await Blocks(stage.database, clinic).add(midnight, midnight + _DAY, stage.clock(), doctor=doctor)
            assert not isinstance(blocked, Refused), blocked
            await stage.database.write(tell_of_absence, clinic, exams, stage.clock())
        case Happening.FREED:
            await StaffAgenda(stage.database, clinic).cancel(exams[0].id, whole_visit=True)
            await stage.database.write(review_waitlist, clinic, stage.clock())
        case Happening.TAKEN:
            await _take(stage, clinic, visit, start)
        case Happening.LAPSED:
            assert clinic.waitlist
            await stage.advance((clinic.waitlist.offer_minutes + 1) * _MINUTE)
            await _take(stage, clinic, visit, start)


async def _take(stage: Stage, clinic: Clinic, like: Visit, start: datetime) -> None:
    request = VisitRequest(like.procedures, like.insurance, like.plan, like.doctors[0])
    patient = Patient("Outra Paciente", "", None)
    await StaffAgenda(stage.database, clinic).book(request, start, patient, stage.clock(), key="taken")
