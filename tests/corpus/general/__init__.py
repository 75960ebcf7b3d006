"""A general clinic on Monday 5 October 2026 at 10:00, and replies that a model might write there.

In the files of replies, "@situation | her message" sets the scene for the lines below it.
"""

from dataclasses import replace
from datetime import date, datetime, timedelta
from pathlib import Path

from reception.checks import Evidence, KnownTime, Searched
from scheduling import load_clinic
from tests.corpus.setting import phrases

FOLDER = Path(__file__).parent
CLINIC = load_clinic(FOLDER / "clinic.yaml")
CARDIOLOGY, DERMATOLOGY, BLOOD = "Consulta de cardiologia", "Consulta de dermatologia", "Coleta de sangue"
OTAVIO, MARINA, BEATRIZ = "Dr. Otávio Brandão", "Dra. Marina Lacerda", "Dra. Beatriz Fontes"


def at(day, hour, minute=0, month=10):
    return datetime(2026, month, day, hour, minute, tzinfo=CLINIC.zone)


def hers(*appointments):
    return {"appointments": tuple(replace(one, patient="Renata") for one in appointments), "patients": ("Renata",)}


def offered(exam, *offers, **more):
    week = Searched(date(2026, 10, 5), date(2026, 10, 11))
    return {"offers": offers, "searches": (week,), "exams": (exam,), **more}


_COLLECTION = KnownTime(at(6, 8), "Posto de coleta", BLOOD, until=at(6, 10))
_VIDEO = KnownTime(at(7, 9, 30), BEATRIZ, DERMATOLOGY, remote=True)
_SESSIONS = [
    KnownTime(at(6, 7) + timedelta(n), "Dr. Ivo Teles", "Sessão de fisioterapia") for n in (0, 2, 7, 9, 14, 16)
]
_CARDIOLOGY = KnownTime(at(7, 8), OTAVIO, CARDIOLOGY), KnownTime(at(8, 14, 30), MARINA, CARDIOLOGY)
SITUATIONS = {
    "new": {},
    "offers": offered(CARDIOLOGY, *_CARDIOLOGY),
    "otavio": offered(CARDIOLOGY, _CARDIOLOGY[0], doctor=OTAVIO),
    "video_offers": offered(DERMATOLOGY, _VIDEO, remote=True),
    "collection_offers": offered(BLOOD, _COLLECTION),
    "full": offered("Consulta de ortopedia"),
    "booked": hers(_CARDIOLOGY[1]),
    "video": hers(_VIDEO),
    "collection": hers(_COLLECTION),
    "series": hers(*_SESSIONS),
    "return": hers(KnownTime(at(14, 9), OTAVIO, CARDIOLOGY, follow_up=True)),
    "seen": {"earlier": (KnownTime(at(28, 9, month=9), OTAVIO, CARDIOLOGY, "Renata"),), "patients": ("Renata",)},
    "waiting": {"waits": True},
    "pregnant": {"last_period": date(2026, 8, 3)},
}


def replies(name):
    """Each reply of a file, with its evidence."""
    for line in phrases(FOLDER / name):
        if line.startswith("@"):
            situation, _, words = line[1:].partition(" | ")
            evidence = Evidence(CLINIC, at(5, 10), patient_words=(words,), **SITUATIONS[situation])
        else:
            yield line, evidence
