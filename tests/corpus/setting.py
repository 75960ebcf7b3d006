"""The moment at which the corpus is spoken: times were found, and nothing else has happened."""

from dataclasses import replace
from datetime import date, datetime
from pathlib import Path

from language.intent import ReadBackFacts
from reception.checks import Evidence, KnownTime, Searched, check_reply
from scheduling import load_clinic

CLINIC_FILE = Path(__file__).with_name("clinic.yaml")
CLINIC = load_clinic(CLINIC_FILE)
HELENA, CAIO, TRANSVAGINAL = "Dra. Helena Duarte", "Dr. Caio Ferraz", "Ultrassom transvaginal"
TRAIN = Path(__file__).with_name("train")


def october(day, hour, minute=0):
    return datetime(2026, 10, day, hour, minute, tzinfo=CLINIC.zone)


def evidence(**changes):
    """Monday 5 October 2026 at 10:00, after one search of that week for the transvaginal ultrasound."""
    offers = (
        KnownTime(october(6, 8), HELENA, TRANSVAGINAL),
        KnownTime(october(6, 9, 30), HELENA, TRANSVAGINAL),
        KnownTime(october(8, 10), HELENA, TRANSVAGINAL),
        KnownTime(october(8, 14, 30), CAIO, TRANSVAGINAL),
    )
    week = Searched(date(2026, 10, 5), date(2026, 10, 11))
    return replace(Evidence(CLINIC, october(5, 10), offers, searches=(week,)), **changes)


def with_faq(question, answer):
    """The clinic, with this as the only entry of its FAQ."""
    entry = CLINIC.faq[0].model_copy(update={"question": question, "answer": answer})
    return CLINIC.model_copy(update={"faq": (entry,)})


def verdict(reply, **changes):
    """The name of the check that stops the reply; None if it may be sent."""
    objection = check_reply(reply, evidence(**changes))
    return objection and objection.check


READ_BACK = ReadBackFacts(october(6, 8), ("Maria Souza", HELENA, TRANSVAGINAL, "UNIMED"), today=date(2026, 10, 5))
"""What each `yes` and `not_yes` answers."""


def phrases(path):
    """One a line; a literal backslash-n stands for a line break, and "# " starts a comment."""
    lines = path.read_text(encoding="utf-8-sig").splitlines()
    return [line.replace("\\n", "\n") for line in lines if line.strip() and not line.startswith("# ")]
