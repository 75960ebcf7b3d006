"""What the calendar knows of this contact."""

from contextlib import suppress

from language import fold
from reception._heard import Heard
from reception._noting_patient import first_name
from reception._turn import Turn
from scheduling import Appointment, CalendarError, Kind


async def recall(turn: Turn) -> None:
    """A calendar that does not answer stops nothing, and leaves the appointments unknown."""
    work = turn.work
    if not work.recalled:
        work.recalled = True
        with suppress(CalendarError):
            work.patients = await turn.calendar.patients(turn.contact.key)
            work.appointments = await turn.calendar.upcoming(turn.contact.key, turn.now)


def meant(appointments: list[Appointment], heard: Heard) -> list[Appointment]:
    """Those that her words may be about: each clue narrows the list, unless it fits none."""
    exams = {name for names in heard.candidates(Kind.PROCEDURE) for name in names}
    doctors, words, when = heard.named(Kind.DOCTOR), fold(heard.text).replace(",", " ").split(), heard.stated.when
    # In "remarcar para sexta" the day is the new one.
    names_a_new_time = heard.says(r"(remarc|reagend|mud|troc|pass|adi|antecip|alter|jog)\w* .*(pra|para|pro|p)")
    clues = (
        [one for one in appointments if one.procedure in exams],
        [one for one in appointments if one.doctor in doctors],
        [one for one in appointments if fold(first_name(one.patient.name)) in (word.strip(".?!") for word in words)],
        [one for one in appointments if when and not names_a_new_time and when.allows(one.start)],
    )
    for fitting in clues:
        appointments = [one for one in appointments if one in fitting] or appointments
    return appointments
