"""Which of her appointments a message is about, and when she would rather come."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, timedelta

from language import fold
from language.facts import Alternative, Asked, Days, Hint, When, parts_of_a_move, read_facts, read_hints
from language.intent import Intent
from reception.state import Question, Turn, first_name
from reception.state.commands import HandOver
from reception.understanding.local._message import LONGEST_REREAD, Heard
from reception.understanding.local._picking import names_all, pick_several
from scheduling import Appointment, Kind, Reason

_THIS_WEEK = timedelta(days=7)
_DELAYS = {"(uma|1) semana": 7, "(duas|2) semanas|(15|quinze) dias": 14, "(um|1) mes": 28}
_BOOKS_ANOTHER = r"e (ja )?(re)?(marca|agenda|poe|coloca|passa|bota)r?"
_THE_REST = r"seguintes|proximas|restantes?|resto|que faltam?|pacote|tratamento|serie|em diante"
_LEAVES_THE_REST = r"(deix|mant|fic)\w+ (com )?(o resto|[ao]s (outr[ao]s|seguintes|proximas|demais))"
_ONLY_ONE = r"unic[ao]|uma so|(so|somente|apenas) (a |o |ess[ae]|est[ae]|uma?|d?e |amanha|hoje)\w*"
_CORRECTS = r"nao|n|errei|confundi|enganei|ops|opa|na verdade|quis dizer|digo|era"
_POINTS = r"[ao] (d[eoa]|com|outr[ao]|consulta|exame|sessao)"
_THE_OTHER = r"[ao] outr[ao]"
_SETS_APART = r"(deix|mant|fic|continu)\w+|tambem|tb|tbm"


def read_change(turn: Turn, heard: Heard, reason: Reason, among: Sequence[Appointment] = ()) -> HandOver:
    """The cancellation or move that she asks for. Saying that she cannot come, and when she can, is a move."""
    about = meant(turn, heard, among)
    wishes, is_led = new_wishes(turn, heard, about)
    if (
        reason is Reason.CANCEL
        and wishes
        and is_led
        and (Intent.CANCEL not in heard.intents or heard.says(_BOOKS_ANOTHER))
    ):
        reason = Reason.RESCHEDULE
    wants_all = (names_all(heard.text) or heard.says(_THE_REST)) and not heard.says(_LEAVES_THE_REST)
    whole = [one for one in turn.work.appointments or () if one.visit_id in {each.visit_id for each in about}]
    if wants_all or {one.procedure for one in whole} <= set(heard.named(Kind.PROCEDURE)):
        about = tuple(whole) or about  # the hour that she names is when the visit starts
    if about and about[0].series_id and wants_all:
        rest = (one for one in turn.work.appointments or () if one.series_id == about[0].series_id)
        about = tuple(dict.fromkeys((*about, *(one for one in rest if one.start >= about[0].start))))
    elif about and heard.says(_ONLY_ONE) and all(one.series_id == about[0].series_id != "" for one in about):
        about, wants_all = about[:1], True
    names_each_exam = {one.procedure for one in about} <= set(heard.named(Kind.PROCEDURE)) and len(about) > 1
    days = {span.first for span in (*heard.stated.when.days, *heard.stated.when.not_days) if span.first == span.last}
    names_each_day = len(days) > 1 and days == {one.start.date() for one in about} and reason is Reason.CANCEL
    is_exact = wants_all or names_each_day or (names_each_exam and len({one.visit_id for one in about}) == 1)
    wishes = wishes if reason is Reason.RESCHEDULE else ()
    return HandOver(reason, about=about, may_ask_which=not wants_all, is_exact=is_exact, wishes=wishes)


def read_another_visit(turn: Turn, heard: Heard) -> HandOver | None:
    """Reads "não, a do Carlos" and "errei, é a de sexta": the change under way is meant for another of her visits."""
    read_back = turn.draft.read_back
    cancelling = read_back.replaces if read_back and turn.dialogue.question is Question.CANCEL else ()
    changing = {one.id for one in cancelling} or set(turn.draft.moving)
    is_about_a_new_time = Intent.RESCHEDULE in heard.intents if cancelling else heard.stated.when
    if is_about_a_new_time or not (heard.says(_CORRECTS) and heard.says(_POINTS)) or heard.says(_SETS_APART):
        return None
    hers, about = tuple(turn.work.appointments or ()), meant(turn, heard)
    if about == hers and heard.says(_THE_OTHER if cancelling else f"{_THE_OTHER} (consulta|exame)"):
        about = tuple(one for one in hers if one.id not in changing)
    if not about or any(one.id in changing for one in about):
        return None
    return HandOver(Reason.CANCEL if cancelling else Reason.RESCHEDULE, about=about, may_ask_which=True)


def read_which(turn: Turn, heard: Heard, reason: Reason) -> HandOver:
    """Reads her answer to "which appointment?"."""
    if (which := turn.dialogue.which) is None:
        return HandOver(reason, about=meant(turn, heard))
    groups = [turn.appointments_with(ids) for _, ids in which.options]
    offered = list(dict.fromkeys(one for group in groups for one in group))
    about = meant(turn, heard, offered)
    if which.are_parts and heard.stated.when.day and not heard.says(_THE_REST):  # it may be one that was not listed
        return HandOver(reason, about=meant(turn, heard), is_exact=True, wishes=which.wishes, waits=which.waits)
    if which.are_parts and heard.says(_THE_REST):
        places = [len(groups) - 1]
    elif which.are_parts and heard.says(_ONLY_ONE) and offered and offered[0].series_id:
        places = [0]
    elif about and len(about) < len(offered):
        places = [] if not which.are_parts or not about[0].series_id else [0] if about[0] in groups[0] else []
    else:
        places = pick_several(heard.text, [label for label, _ in which.options])
    picked = tuple(dict.fromkeys(one for at in places for one in groups[at]))
    is_exact = (which.are_parts and bool(picked or len(about) < len(offered))) or len(places) > 1
    about = tuple(sorted(picked or about, key=lambda one: one.start))
    return HandOver(reason, about=about, is_exact=is_exact, wishes=which.wishes, waits=which.waits)


def meant(turn: Turn, heard: Heard, among: Sequence[Appointment] = ()) -> tuple[Appointment, ...]:
    """Returns the patient's appointments that her words may be about. Each clue narrows them, unless it fits none.

    Someone else's CPF, or only exams that she has not booked, mean none of them.
    """
    appointments = list(among or turn.work.appointments or ())
    exams = {name for names in heard.candidates(Kind.PROCEDURE) for name in names}
    if not exams and heard.says("tir[ae]r?"):  # which elsewhere rules an exam out
        exams = {name for one in heard.denied for name in one.names}
    cpf, words = heard.stated.identity.cpf, {word.strip(".?!") for word in fold(heard.text).replace(",", " ").split()}
    appointments = [one for one in appointments if cpf in (None, one.patient.cpf) or not one.patient.cpf]
    times = _times(turn, heard) if len(appointments) > 1 else []
    clues = (
        [one for one in appointments if one.procedure in exams],
        [one for one in appointments if one.doctor in heard.named(Kind.DOCTOR)],
        [one for one in appointments if fold(first_name(one.patient.name)) in words],
        [one for one in appointments if any(_is_then(turn, one, *part) for part in times if _has_a_day(part[2]))],
        [one for one in appointments if any(_is_then(turn, one, *part) for part in times)],
    )
    if heard.named(Kind.PROCEDURE) and not any(clues[:2]) and heard.intents & {Intent.CANCEL}:
        return ()
    for fitting in clues:
        appointments = [one for one in appointments if one in fitting] or appointments
    return tuple(appointments)


def new_wishes(turn: Turn, heard: Heard, about: Sequence[Appointment]) -> tuple[tuple[When, ...], bool]:
    """When she would rather come than for these appointments, and whether her words lead up to it as to a new time."""
    times = _times(turn, heard)
    parts = [part for part in times if not any(_is_then(turn, one, *part) for one in about)]
    # With her time as the option before her, "mais tarde" is later than it.
    stated = read_facts(
        " ".join(words for words, _, _ in parts), turn.today, Asked.DAY, [one.start for one in about[:1]]
    )
    hints, wishes = read_hints(heard.text), tuple(filter(None, (stated.when, *stated.or_when)))
    if Hint.SOONER in hints and not any(replace(wish, move=None) for wish in wishes):
        wishes = (When(soonest=True),)
    if Hint.POSTPONE in hints and about and not any(wish.days for wish in wishes):
        wishes = tuple(replace(wish, days=(_postponed(heard, about[0]),)) for wish in wishes or (When(),))
    if about and about[0].series_id and heard.says("pr[oa] (o )?(fim|final)(?! d)"):
        last = max(one.start for one in turn.work.appointments or about if one.series_id == about[0].series_id)
        wishes = (When(days=(Days(last.date() + timedelta(1), date.max),), times=(about[0].start.time(),)),)
    if Hint.SAME_HOUR in hints and about:
        hour = about[0].start.time()
        wishes = tuple(replace(wish, times=(hour,)) for wish in wishes or (When(move=Alternative.OTHER_DAY),))
    if about and any(_is_then(turn, about[0], *part) and not part[2].allows(about[0].start) for part in times):
        day = Days(about[0].start.date(), about[0].start.date())  # she has said that she cannot come on it
        wishes = tuple(replace(wish, not_days=(*wish.not_days, day)) for wish in wishes or (When(),))
    return wishes, any(is_led for _, is_led, _ in parts)


def _postponed(heard: Heard, appointment: Appointment) -> Days:
    delay = next((days for words, days in _DELAYS.items() if heard.says(words)), 1)
    return Days(appointment.start.date() + timedelta(delay), date.max)


def _times(turn: Turn, heard: Heard) -> list[tuple[str, bool, When]]:
    """The parts of the message that name a time, each with whether it opens as a new one does."""
    parts = parts_of_a_move(heard.text[:LONGEST_REREAD]) if heard.stated.when else []
    return [(words, is_led, when) for words, is_led in parts if (when := read_facts(words, turn.today).when)]


def _has_a_day(when: When) -> bool:
    return bool(when.days or when.not_days or when.weekdays)


def _is_then(turn: Turn, appointment: Appointment, words: str, is_led: bool, when: When) -> bool:
    """Whether the part names this appointment's time, if only to rule it out."""
    start = appointment.start
    if when.not_days or len(when.weekdays) == 6:
        return not when.allows_day(start.date()) and not when.days and len(when.weekdays) in (0, 6)
    if when.move or not (when.days or when.weekdays or when.times or when.hours) or not when.allows(start):
        return False
    # "Marcada pra terça" is the one that she has, and "passa pra semana que vem" is not.
    is_that_day = when.day is not None or (len(when.weekdays) == 1 and not when.days and start - turn.now < _THIS_WEEK)
    return not is_led or (is_that_day and not when.hours)
