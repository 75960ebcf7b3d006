"""A small clinic, a fixed clock and short ways to ask things of them."""

from datetime import date, datetime
from itertools import count
from pathlib import Path
from zoneinfo import ZoneInfo

from scheduling import Availability, Booking, Clinic, Patient, Preference, Slot, Visit, VisitRequest, search
from tests.files import yaml_data

FILE = Path(__file__).with_name("clinic.yaml")
EXAMPLE = Path(__file__).parents[2] / "otimus" / "example_clinic.yaml"
ANA, BETO = "Dra. Ana Lins", "Dr. Beto Reis"
MARIA = Patient("Maria da Conceição", "52998224725", date(1990, 5, 20))
JULIA = Patient("Júlia Souza", "11144477735", date(2001, 1, 2))
PHONE = "+5511999990001"
UNITS = [
    {"name": "Centro", "address": "Rua A, 1", "rooms": ["Sala 1"]},
    {"name": "Lago", "address": "Rua B, 2", "rooms": ["Sala 1"]},
]
_keys = count()


def day(number, month=3):
    """March 2027 starts on a Monday."""
    return date(2027, month, number)


def at(number, clock, month=3):
    return datetime(2027, month, number, *map(int, clock.split(":")), tzinfo=ZoneInfo("America/Sao_Paulo"))


NOW = at(1, "05:00")


def clinic_with(*, ana=(), beto=(), consulta=(), transvaginal=(), unimed=(), **keys):
    data = yaml_data(FILE)
    changed = [*data["doctors"], *data["procedures"][:2], data["insurances"][1]]
    for part, changes in zip(changed, [ana, beto, consulta, transvaginal, unimed], strict=True):
        part.update(changes)
    return Clinic.model_validate(data | keys)


def two_units(**keys):
    ana = {"hours": {"days": "mon-fri", "times": "08:00-12:00", "unit": "Centro"}}
    beto = {"hours": {"days": "mon, wed", "times": "10:00-12:00, 14:00-16:00", "unit": "Lago"}}
    return clinic_with(**{"units": UNITS, "ana": ana, "beto": beto} | keys)


def ask(*procedures, insurance="PARTICULAR", **more):
    return VisitRequest(procedures or ("Consulta",), insurance, **more)


class Known:
    """A calendar that knows only these things, and counts its look-ups."""

    def __init__(self, *busy, starts=None):
        self.known = Availability(busy, starts)
        self.reads = []

    async def availability(self, request, first, last):
        self.reads.append((first, last))
        return self.known


async def offers_on(clinic, request, when, calendar=None, now=NOW, **preference):
    wanted = Preference(dates=(when,), **preference)
    return await search(clinic, calendar or Known(), request, now, preference=wanted, limit=None)


def clocks(offers):
    return " ".join(f"{visit.start:%H:%M}" for visit in offers.visits)


def slot(start, end, procedure="Consulta", doctor=ANA, room="", number=2):
    return Slot(procedure, doctor, at(number, start), at(number, end), at(number, end), room)


def booking(*slots, key=None, patient=MARIA, phone=PHONE, insurance="PARTICULAR"):
    return Booking(key or f"key-{next(_keys)}", Visit(slots, insurance), patient, phone, phone, NOW)
