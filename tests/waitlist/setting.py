"""A clinic with one time a day, so that a day is easily full, and ways to wait for it."""

from dataclasses import replace
from datetime import timedelta
from uuid import uuid4

from conversation.waitlist import add_entry, list_entries, review_waitlist
from language.facts import Days, When
from reception import WaitlistEntry
from scheduling import Booking, Patient, VisitRequest, visit_at
from spelling import contact_key
from tests.delivery.setting import ANA, DOCTOR, EXAM, at, book_at_the_desk, clinic_with, desk

CLARA = Patient("Clara Nunes Prado", "39053344705", ANA.birth_date)
FRIDAY = at(5, "10:00")
MINUTE, HOUR = timedelta(minutes=1), timedelta(hours=1)
TEMPLATE = {"id": "vaga", "parameters": {"nome": "first_name", "quando": "when"}}
REQUEST = VisitRequest((EXAM,), "PARTICULAR")


def small_clinic(times="10:00-10:30", **keys):
    usual = {
        "doctors": [{"name": DOCTOR, "procedures": [EXAM], "hours": [{"days": "mon-fri", "times": times}]}],
        "waitlist": {"template": TEMPLATE},
        "self_service": {"cancel": True, "reschedule": True},
    }
    return clinic_with(**usual | keys)


def clinic_of(stage):
    return stage.program.services.tenants["ipe"].clinic


def on(*days):
    return (When(days=tuple(Days(at(day, "00:00").date(), at(day, "00:00").date()) for day in days)),)


async def fill(stage, start=FRIDAY):
    """Somebody else has that time."""
    return await book_at_the_desk(stage, stage.wts.open_chat(), start, replace(CLARA, name="Dora Lins", cpf=""))


async def book_as_the_agent(stage, chat, start, patient=ANA, request=REQUEST, later=()):
    """`later` has the starts of a series' other sessions."""
    clinic, calendar, now = clinic_of(stage), stage.program.services.tenants["ipe"].calendar, stage.clock()
    first, *others = [await visit_at(clinic, calendar, request, each, now) for each in (start, *later)]
    booking = Booking(uuid4().hex, first, patient, contact_key(chat.phone), chat.phone, now, later=tuple(others))
    return (await calendar.book(booking)).appointments


async def wait(stage, patient=ANA, chat=None, **wanted):
    """The staff put her on the list, for Friday unless told otherwise."""
    chat = chat or stage.wts.open_chat()
    entry = WaitlistEntry(**{"patient": patient, "request": REQUEST, "wishes": on(5)} | wanted)
    await stage.database.write(add_entry, clinic_of(stage), entry, chat.phone, stage.clock(), "Rita")
    await stage.settle()
    return chat


async def free(stage, exam, *, settle=True):
    await desk(stage).cancel(exam.id)
    await stage.database.write(review_waitlist, clinic_of(stage), stage.clock())
    if settle:
        await stage.settle()


async def line(stage):
    return await stage.database.read(list_entries, clinic_of(stage), stage.clock())


def offers(chat):
    return [text for text in chat.received if text.startswith("[vaga]") or "Abriu um horário" in text]
