"""An appointment told of the wrong person."""

from language import claims
from language.claims import Clause, DayMention, Mention, TimeMention, attached, falls_on, find_days, find_times, respell
from reception.checks._catalogue import Name, catalogue_of
from reception.checks._dates import minute_of
from reception.checks._evidence import Evidence, KnownTime, Objection


def check_patients(text: str, evidence: Evidence) -> Objection | None:
    catalogue, names = catalogue_of(evidence.clinic), claims.first_names(text, evidence.patients)
    known = set(map(respell, evidence.patients))
    names = {word: name for word, name in names.items() if name in known or not catalogue.has_name(word)}
    for sentence in claims.read_sentences(text):
        for clause in filter(claims.tells_of_an_appointment, sentence.clauses):
            if not _is_of_the_right_people(clause, names, evidence):
                return Objection(
                    "wrong_patient",
                    f"“{clause.text.strip()}” não confere com os agendamentos deste telefone. "
                    "Veja nas notas de quem é cada um, e use o nome que está nelas.",
                )
    return None


def fits(detail: Mention, start: KnownTime, evidence: Evidence) -> bool:
    """Whether a day, a time, or the name of an exam or a doctor is that of this appointment."""
    if isinstance(detail, DayMention):
        return falls_on(detail, start.at.date(), evidence.now.date())
    if isinstance(detail, TimeMention):
        return detail.minute == minute_of(start.at)
    return isinstance(detail, Name) and not detail.meanings.isdisjoint({start.procedure, start.doctor})


def _is_of_the_right_people(clause: Clause, names: dict[str, str], evidence: Evidence) -> bool:
    text, catalogue, everyones = clause.sentence, catalogue_of(evidence.clinic), evidence.appointments
    hers = {name: [one for one in everyones if respell(one.patient) == name] for name in names.values()}
    people = [one for one in claims.find_patients(text, names) if hers[one.name] or not one.is_addressed]
    when = (find_days(text), find_times(text))
    kinds = (*when, catalogue.procedures.find(text), catalogue.find_doctors(text))
    booked = claims.says_is_booked(clause)
    is_about_any = booked or (booked is False and not any(kinds))
    if is_about_any and any(bool(hers[one.name]) != booked for one in people if clause.holds(one.start)):
        return False
    if not (booked or any(when)):
        return True  # "é um transvaginal para a Carla" is a request
    its_own = [one for one in people if clause.holds(one.start)]
    # People who are listed together share what is said: "os da Ana e da Bia são na quarta e na sexta".
    is_listed = len(people) > 1 and all(
        one.end < detail.start for one in people for details in when for detail in details
    )
    for details in () if clause.negated_at(len(clause.text)) else kinds:
        for detail in (one for one in details if clause.holds(one.start)):
            owners = {respell(one.patient) for one in everyones if fits(detail, one, evidence)}
            told = people if is_listed else its_own or attached(detail, details, people, text)
            if owners and told and owners.isdisjoint(one.name for one in told):
                return False
    return True
