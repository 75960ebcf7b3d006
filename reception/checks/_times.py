"""Times and days said to be free or taken with no search behind them, and wrong opening hours."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date

from language import claims
from language.claims import Clause, DayMention, Sentence, Stance, TimeMention, attached, cue, falls_on, find_times
from reception.checks._catalogue import Name, catalogue_of
from reception.checks._dates import minute_of
from reception.checks._evidence import Evidence, KnownTime, Objection
from reception.checks._hours import WHOLE_DAY, are_hours, has_a_shift, works, wrong_weekday
from reception.checks._insurers import is_a_rule_of_the_shifts
from reception.checks._subject import meanings
from scheduling import team_for

_PERIODS = {"manha": range(12 * 60), "tarde": range(12 * 60, 19 * 60), "noite": range(18 * 60, 24 * 60)}
_PERIOD = re.compile(r"(?<!mais )(?<!boa )\b(manha|tarde|noite)\b")
_ARRIVING = cue("cheg\\w+, estar aqui, esteja")
_ENDING = cue("termin\\w+, acab\\w+, sai, liberad[ao], vai ate")
_NARROWED = cue("mais, outr[oa]s?, alem, ess[ea]s?, pel[oa], para (?:o|a|os), unidade, juntos, seguidos")
_GOES_ON_TO_BOOK = cue("cpf, nome completo, nascimento")
_QUALIFIED = cue("""
    n?ess[ea]s?, n?est[ea]s?, proxim[oa], unidade, n[oa] [^ ]+(?<!a)$, em, pel[oa], por, convenios?, feriado, tod[oa]s?
""")
_PARKING = cue("estacion\\w+, na rua, carros?, garagem, subsolo, vagas (?:gratuitas|cobertas|proprias)")
_BOOKING = cue("\\w*(?:marc|agend|horari|consult|exame|encaix)\\w*")
_WEEKLY = cue("segundas, tercas, quartas, quintas, sextas, sabados, domingos")
_FREE = cue("vagas?, livres?, disponive\\w+, horarios?")
_OF_HER_OWN = cue(
    "horario (?:individual|fixo|certo|exato|proprio|especifico|definido|so (?:seu|para voce)), hora (?:certa|marcada)"
)
_COMING = cue("cheg\\w+, vir, venha, ir, comec\\w+, abre, termin\\w+, encerra")
_HAVING = cue("tem, temos, tenho, posso, pode, consigo, seria")
_DENIALS = {Stance.TAKEN, Stance.CLOSED}


@dataclass(frozen=True)
class _Said:
    """One thing said of the agenda, with the days and doctors that it takes from its sentence or from a heading."""

    clause: Clause
    stance: Stance
    time: TimeMention | None
    days: list[DayMention]
    doctors: frozenset[str]

    @property
    def minutes(self) -> range:
        if self.time is None:
            periods = _PERIOD.findall(self.clause.text)
            return _PERIODS[periods[0]] if len(periods) == 1 else WHOLE_DAY
        first, last = self.time.minute, self.time.until or self.time.minute
        return range(0 if self.time.kind == "before" else first, 24 * 60 if self.time.kind == "after" else last + 1)

    def found_in(self, starts: tuple[KnownTime, ...], today: date, minutes: range | None = None) -> bool:
        fitting = [
            start.at.date()
            for start in starts
            if minute_of(start.at) in (minutes or self.minutes) and (not self.doctors or start.doctor in self.doctors)
        ]
        return bool(fitting) and all(any(falls_on(day, one, today) for one in fitting) for day in self.days)


def check_times(text: str, evidence: Evidence) -> Objection | None:
    for said in _read(text, evidence):
        written = said.clause.text.strip()
        if not said.time and not said.days and _is_about_parking(said.clause, evidence):
            continue
        if not said.time and is_a_rule_of_the_shifts(said.clause, evidence):
            continue
        if not said.time and _OF_HER_OWN.search(said.clause.text):
            continue
        if said.time and any(
            _is_in_its_period(said, one, text, evidence) for one in (*evidence.offers, *evidence.appointments)
        ):
            continue
        if said.stance is Stance.TAKEN:
            if not _may_deny(said, evidence):
                return Objection(
                    "unsearched_denial",
                    f"Nenhuma busca mostrou isto: “{written}”. Antes de dizer que não há horário, "
                    "chame consultar_horarios com esse dia em data_interesse.",
                )
        elif said.stance in {Stance.HOURS, Stance.CLOSED} or (
            said.time and said.time.kind == "range" and said.stance is Stance.NONE
        ):
            if not _are_true_hours(said, text, evidence):
                return Objection(
                    "wrong_hours",
                    f"“{written}” não é o expediente que consta nos dados da clínica, "
                    "nem um horário livre de uma busca.",
                )
        elif not (_may_offer(said, text, evidence) or _tells_a_weekly_shift(said, text, evidence)):
            return Objection(
                "unoffered_time",
                f"Nenhuma busca deu isto como livre: “{written}”. Ofereça só o que consultar_horarios devolveu, "
                "com o mesmo dia, hora e médico, ou faça a busca agora.",
            )
    return None


def is_its_period(time: TimeMention, text: str, visit: KnownTime) -> bool:
    """Whether the time tells of a period in order of arrival, or of coming within it, and is not given as her own."""
    if visit.until is None:
        return False
    first, last = minute_of(visit.at), minute_of(visit.until)
    if time.until:
        return (time.minute, time.until) == (first, last)
    if time.kind != "at":
        return time.minute == (first if time.kind == "after" else last)
    lead = re.sub("ordem de chegada", "", text[: time.start])
    return first <= time.minute <= last and bool(
        _COMING.search(lead) or (time.minute == first and claims.BY_ARRIVAL.search(text))
    )


def _is_in_its_period(said: _Said, visit: KnownTime, reply: str, evidence: Evidence) -> bool:
    is_that_day = all(falls_on(day, visit.at.date(), evidence.now.date()) for day in said.days)
    return bool(
        said.time and is_that_day and is_its_period(said.time, f"{said.clause.sentence} {claims.respell(reply)}", visit)
    )


def _tells_a_weekly_shift(said: _Said, text: str, evidence: Evidence) -> bool:
    """As in "temos clínico às terças até as 19h", which says when someone works and offers no time."""
    sentence = said.clause.sentence
    if said.time is None and said.days and all(day.day is None for day in said.days):
        today, team = evidence.now.date(), said.doctors or _team(said.clause, evidence)
        dated = (claims.meant_day(day, today) for day in said.days if day.offset is not None)
        if not all(works(evidence.clinic, team, day, said.minutes) for day in dated):
            return False
        is_of_a_field = any(words.search(sentence) for words in claims.SPECIALITIES) and "tenho" not in sentence
        return is_of_a_field and not _FREE.search(sentence) and _are_true_hours(said, text, evidence)
    is_a_limit = said.time is not None and (said.time.kind != "at" or "comeca" in said.clause.text)
    is_dated = any(day.day or day.offset is not None for day in said.days)
    is_hers = re.search(r"\b(?:sua|seu|voce)\b", sentence) and not (said.time and said.time.until)
    is_general = not (is_dated or is_hers or _HAVING.search(said.clause.text))
    is_weekly = (_WEEKLY.search(sentence) or is_general) and not _FREE.search(sentence)
    return bool(is_a_limit and is_weekly) and _are_true_hours(said, text, evidence)


def _is_about_parking(clause: Clause, evidence: Evidence) -> bool:
    """A "vaga" is also a place for a car, in a sentence or after a question that is only of that."""
    if _PARKING.search(clause.sentence):
        return True
    asked = claims.respell("".join(evidence.patient_words[-1:]))
    both = f"{asked} {clause.sentence}"
    exams = catalogue_of(evidence.clinic).procedures.find(both)
    return bool(_PARKING.search(asked)) and not (exams or _BOOKING.search(both) or claims.find_days(both))


def _read(reply: str, evidence: Evidence) -> Iterator[_Said]:
    catalogue = catalogue_of(evidence.clinic)
    heading_days: list[DayMention] = []
    heading_doctors: frozenset[str] = frozenset()
    heading = Stance.NONE
    for sentence in claims.read_sentences(reply):
        text, read = sentence.text, claims.stances(sentence)
        times, days, doctors = (
            claims.times_without_bounds(text, evidence.patient_words),
            claims.find_days(text),
            catalogue.find_doctors(text),
        )
        # "Na quarta não tenho, mas tenho às 8h" does not offer Wednesday.
        ruled_out = [
            c for c, stance in read if stance in _DENIALS and not find_times(c.text) and not _PERIOD.search(c.text)
        ]
        open_days = [day for day in days if not any(clause.holds(day.start) for clause in ruled_out)]
        open_doctors = [name for name in doctors if not any(clause.holds(name.start) for clause in ruled_out)]
        for clause, own in read:
            stance = heading if own is Stance.NONE else own
            own_times = [
                time for time in times if clause.holds(time.start) and not claims.is_example(sentence, time.start)
            ]
            for time in own_times:
                its_days = attached(time, times, open_days, text) or ([] if days else heading_days)
                its_doctors = _doctors_of(time, times, open_doctors, days, sentence)
                yield _Said(clause, stance, time, its_days, its_doctors if doctors else heading_doctors)
            own_days = [day for day in days if clause.holds(day.start)]
            if not own_times and _speaks_without_a_time(clause, own, own_days, bool(times)):
                named = [name for name in doctors if clause.holds(name.start)]
                yield _Said(clause, own, None, own_days, meanings(named))
        if days:
            heading_days = open_days if len(open_days) == 1 and read[-1][1] is not Stance.HOURS else []
        if doctors or text.endswith(":"):
            heading_doctors = (
                meanings(open_doctors)
                if not times and (doctors or not days)
                else frozenset()
                if doctors
                else heading_doctors
            )
        if text.endswith(":") and read:
            heading = Stance.HOURS if read[-1][1] is Stance.HOURS else Stance.NONE


def _speaks_without_a_time(clause: Clause, stance: Stance, days: list[DayMention], sentence_has_times: bool) -> bool:
    if stance in {Stance.HOURS, Stance.CLOSED}:
        return (
            bool(days or _PERIOD.search(clause.text)) and not clause.asked and not clause.supposed_at(len(clause.text))
        )
    if stance is Stance.FREE and sentence_has_times:
        return False
    return stance in {Stance.FREE, Stance.TAKEN} and claims.speaks_of_the_agenda(clause, bool(days))


def _doctors_of(
    time: TimeMention, times: list[TimeMention], doctors: list[Name], days: list[DayMention], sentence: Sentence
) -> frozenset[str]:
    names = attached(time, times, doctors, sentence.text)
    # In "terça às 8h, e quinta às 14h30 com o Dr. Caio" the doctor is only Thursday's.
    if names and any(time.end < day.start < other.start < names[0].start for day in days for other in times):
        return frozenset()
    return meanings(names)


def _may_offer(said: _Said, reply: str, evidence: Evidence) -> bool:
    time, clause, today = said.time, said.clause, evidence.now.date()
    if time:  # in order of arrival nobody has a time of her own
        evidence = replace(evidence, offers=_timed(evidence.offers), appointments=_timed(evidence.appointments))
    starts = (*evidence.offers, *evidence.appointments)
    is_hers = not claims.OFFERING.search(clause.text)
    if time is None:
        week, words = claims.meant_week(clause, today), clause.sentence.split()
        named = [one for one in evidence.appointments if is_hers and claims.respell(one.patient) in words]
        return said.found_in(tuple(s for s in (*evidence.offers, *named) if not week or s.at.date() in week), today)
    if time.kind == "range":
        lengths = {exam.minutes_for(twins) for exam in evidence.clinic.procedures for twins in (False, True)}
        ends_well = time.until - time.minute in lengths or said.found_in(
            starts, today, range(time.until, time.until + 1)
        )
        return ends_well and said.found_in(starts, today, range(time.minute, time.minute + 1))
    if said.found_in(starts if is_hers else evidence.offers, today):
        return True
    lead = clause.text[: time.start - clause.start]
    is_worked_out = "ou seja" in clause.before and _ARRIVING.search(clause.before)
    if (_ARRIVING.search(lead) or is_worked_out) and said.found_in(starts, today, range(time.minute, time.minute + 61)):
        return True
    if _ENDING.search(lead) and said.found_in(starts, today, range(time.minute - 180, time.minute)):
        return True
    is_wondering = clause.supposed_at(len(lead)) or re.search(
        r"\b(?:ver|verificar|buscar|procurar|consultar|busque|veja)\b", lead
    )
    if said.stance is Stance.FREE and not (is_wondering and claims.was_said(time, evidence.patient_words)):
        return False
    if time.kind != "at" and (clause.asked or is_wondering):
        return True  # "prefere antes ou depois das 10h?"
    if claims.was_said(time, evidence.patient_words):
        return not _GOES_ON_TO_BOOK.search(claims.respell(reply))
    is_the_clock = "agora" in lead and abs(time.minute - minute_of(evidence.now)) <= 5
    return is_the_clock or catalogue_of(evidence.clinic).is_quoted(clause.text, 0.6)


def _timed(starts: tuple[KnownTime, ...]) -> tuple[KnownTime, ...]:
    return tuple(one for one in starts if not one.until)


def _may_deny(said: _Said, evidence: Evidence) -> bool:
    today, clause = evidence.now.date(), said.clause
    if (
        clause.asked
        or clause.supposed_at(len(clause.text))
        or re.search(r"\b(?:reserv|segur|garant|marcad|agendad)", clause.text)
    ):
        return True
    is_plain = (said.time.kind == "at" if said.time else bool(said.days)) and not _NARROWED.search(clause.text)
    if is_plain and said.days and said.found_in(evidence.offers, today):
        return False
    days = [day for mention in said.days if (day := claims.meant_day(mention, today))] or claims.meant_week(
        clause, today
    )
    if not days and _follows_a_day_off(clause, evidence):
        return True
    if not days:
        searched = any(search.complete or said.minutes == WHOLE_DAY for search in evidence.searches)
        return searched or not works(evidence.clinic, said.doctors, None, said.minutes)
    return all(_is_known(day, said, evidence) for day in days) or any(
        falls_on(mention, search.first, today)
        for mention in said.days
        for search in evidence.searches
        if search.complete
    )


def _follows_a_day_off(clause: Clause, evidence: Evidence) -> bool:
    """As in "sexta é feriado, então não temos horários"."""
    days = [claims.meant_day(mention, evidence.now.date()) for mention in claims.find_days(clause.before)]
    return bool(days) and not any(works(evidence.clinic, (), day, WHOLE_DAY) for day in days)


def _is_known(day: date, said: _Said, evidence: Evidence) -> bool:
    """A sample still starts with the earliest free time, so it does tell of the days before that."""
    earliest = min((start.at.date() for start in evidence.offers), default=date.max)
    searched = any(s.first <= day <= s.last and (s.complete or day < earliest) for s in evidence.searches)
    return searched or not works(evidence.clinic, said.doctors or _team(said.clause, evidence), day, said.minutes)


def _are_true_hours(said: _Said, reply: str, evidence: Evidence) -> bool:
    clinic, time = evidence.clinic, said.time
    if catalogue_of(clinic).is_quoted(said.clause.text, 0.6):
        return True
    weekdays = [day.weekday for day in said.days if day.weekday is not None]
    if said.stance is Stance.CLOSED:
        is_weekly = all(day.weekday is not None and day.day is None and day.offset is None for day in said.days)
        is_plain = is_weekly and not time and not _QUALIFIED.search(said.clause.sentence)
        is_plain = is_plain and bool(said.doctors or re.search(r"mos\b|clinica", said.clause.text))
        is_plain = is_plain and not catalogue_of(clinic).procedures.find(said.clause.sentence)
        return not (is_plain and has_a_shift(clinic, said.doctors, weekdays, said.minutes))
    if not said.doctors:
        said = replace(said, doctors=_team(said.clause, evidence))
    if time is None:
        in_that_period = not said.doctors or has_a_shift(clinic, said.doctors, weekdays, said.minutes)
        return in_that_period and not wrong_weekday(clinic, said.doctors, weekdays)
    so_far = said.clause.before + said.clause.text
    is_edge = time.kind != "at" or re.search(r"\b(?:abr|fech|encerr|comec|inici)", so_far)
    if is_edge and are_hours(clinic, said.doctors, weekdays, time):
        return True
    return (time.kind == "at" or said.stance is Stance.NONE) and _may_offer(said, reply, evidence)


def _team(clause: Clause, evidence: Evidence) -> frozenset[str]:
    """Those who do what the sentence names, unless it tells the hours of the clinic as a whole."""
    if re.search(r"abrimos|fechamos|funciona|clinica|recepcao|equipe|outr[oa]s|demais", clause.sentence):
        return frozenset()
    exams = meanings(catalogue_of(evidence.clinic).procedures.find(clause.sentence))
    return frozenset(doctor.name for exam in exams for doctor in team_for(evidence.clinic, exam))
