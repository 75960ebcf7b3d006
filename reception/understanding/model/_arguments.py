"""From a tool's arguments to the clinic file's names, dates and times."""

import re
from collections.abc import Iterator, Mapping, Sequence
from datetime import date, time
from typing import Any

from rapidfuzz import fuzz, process

from language import fold
from language.facts import Asked, may_date_a_pregnancy, read_facts
from reception.state import Pregnancy, Question, SeriesWish, Slots, Turn
from reception.state.commands import Set, SetExams, Unknown
from reception.understanding.model._calls import BadCall
from scheduling import Kind, find_mentions, match_doctor, match_insurance, match_plan, match_procedure, match_unit

_NO_PREFERENCE = re.compile(r"\W*|sem pref.*|qualquer.*|tanto faz|indiferente|nenhum.*|nao (informad|especificad).*")
_ONLY_JOINS = re.compile(r"(?:\W|\b(?:e|com|mais|d[aeo]s?|[ao]s?|uma?)\b)*")
_A_NUMBER = re.compile(r"\d")
_ASKS_HOW_FAR_ALONG = re.compile(r"semanas|meses|quanto tempo|menstrua|\bdum\b|\bdpp\b|gesta|gravid|parto|transfer")
_KINDS = {"video", "por", "presencial", "retorno", "nova", "consulta", "e"}
_AT_A_DISTANCE = re.compile(
    r"\b(?:vide?i?o|tele(?!fone)|on.?line|onlai|virtual(?:mente)?\b(?! d)|remot|distancia|internet"
    r"|chamada|camera|zoom|meet|computador|notebook|celular|(?:de|em) casa"
    r"|sem (?:ter que |precisar )?(?:ir|sair)|outra cidade|exterior)"
)
_MOST_SUGGESTED = 15
_LONGEST_PREGNANCY = 44 * 7


def read_locally(turn: Turn, slot: str) -> Mapping[str, Any]:
    """Returns the slots of the local reader's last command that sets this one. Empty if none does."""
    return next((each.slots for each in reversed(turn.work.local) if isinstance(each, Set) and slot in each.slots), {})


def read_exams(turn: Turn, argument: str) -> SetExams:
    clinic = turn.clinic
    whole = match_procedure(clinic, argument)
    is_one = len(whole) == 1 and ("+" not in argument or whole[0] == argument)
    found = [whole] if is_one else [match_procedure(clinic, part) for part in argument.split("+")]
    if "+" not in argument and not whole:
        found = _listed(turn, argument)
    if not found or not all(found):
        nearest = _nearest(argument, [exam.name for exam in clinic.procedures])
        raise BadCall(
            f"nome_procedimento não é da clínica. Os mais parecidos: {nearest}. Se nenhum é o dela, diga isso."
        )
    _refuse_a_near_exam(turn, found)
    hers = next((each.candidates for each in reversed(turn.work.local) if isinstance(each, SetExams)), ())
    if turn.work.is_plain:  # she said nothing that tells one from another, so the model could only guess
        vague = [names for names in hers if len(names) > 1]
        found = [
            next((names for names in vague if one[0] in names and one[0] not in turn.draft.exams), one) for one in found
        ]
    asked = {name for names in hers for name in names} or set(turn.draft.exams)
    names = [name for names in found for name in names]
    if asked and asked.isdisjoint(names) and turn.work.is_plain and clinic.procedure(names[0]).staff_only:
        raise BadCall(f"a paciente pediu {' + '.join(sorted(asked))}. Se ela quer outro exame, confirme com ela.")
    return SetExams(tuple(found))


def _listed(turn: Turn, argument: str) -> list[tuple[str, ...]]:
    """Reads "ultrassom de mamas e tireoide". Any other word may make it another exam, so it leaves nothing found."""
    mentions = find_mentions(turn.clinic, argument)
    rest = argument
    for one in mentions:
        rest = rest.replace(one.words, " ", 1)
    if not _ONLY_JOINS.fullmatch(fold(rest)) or any(one.kind is Kind.UNKNOWN_PROCEDURE for one in mentions):
        return []
    return [one.names for one in mentions if one.kind is Kind.PROCEDURE]


def _refuse_a_near_exam(turn: Turn, found: list[tuple[str, ...]]) -> None:
    """The model may not put one of ours in the place of what she has just asked for and the clinic lacks."""
    local = turn.work.local
    if not any(isinstance(each, Unknown) for each in local):
        return
    # The model judges whether she wants one that she named: "se não tiver, pode ser o clínico".
    named = (one.names for one in find_mentions(turn.clinic, turn.work.transcript) if one.kind is Kind.PROCEDURE)
    hers = {name for names in named for name in names}
    hers |= {name for each in local if isinstance(each, SetExams) for names in each.candidates for name in names}
    swapped = {name for names in found for name in names} - hers - set(turn.draft.exams)
    for each in (one for one in local if isinstance(one, Unknown) and one.slot == "exam"):
        is_cut_short = any(fold(name).startswith(fold(said)) for name in swapped for said in each.said)  # "hidro"
        if swapped and not is_cut_short and (turn.work.is_plain or each.nearest):
            raise BadCall(
                f"a paciente pediu {' e '.join(each.said)}, que não consta na lista. Diga isso, e pergunte se ela "
                f"quer {' ou '.join(sorted(swapped))}."
            )


def read_insurance(turn: Turn, argument: str) -> Set:
    """With its plan, if the argument names one. A plan's name alone will do. With no name, the flow asks for it."""
    if not argument.strip():
        return Set({})
    clinic = turn.clinic
    found = match_insurance(clinic, argument)
    found = found or tuple(
        one.name for one in clinic.insurances if one.plans and match_plan(clinic, one.name, argument)
    )
    if len(found) != 1:
        names = _nearest(argument, list(found) or [one.name for one in clinic.insurances])
        raise BadCall(
            f"nome_convenio tem de ser um destes: {names}. Se ela não disse qual, pergunte; se o dela é outro, diga "
            "que não é atendido."
        )
    if turn.draft.insurance not in ("", found[0]) and not _may_be_hers(turn, found[0]):
        raise BadCall(f"a paciente disse {turn.draft.insurance}, e não falou em {found[0]}. Se mudou, pergunte a ela.")
    plans = match_plan(clinic, found[0], argument)
    return Set({"insurance": found[0], "plan": plans[0]} if len(plans) == 1 else {"insurance": found[0]})


def read_doctor(turn: Turn, argument: str) -> tuple[str, ...]:
    """Those whom it may name. None for no preference."""
    if _NO_PREFERENCE.fullmatch(fold(argument).strip()):
        return ()
    if found := match_doctor(turn.clinic, argument):
        return found
    names = _nearest(argument, [doctor.name for doctor in turn.clinic.doctors])
    raise BadCall(f'nome_medico não é da clínica. Atendem {names}; sem preferência, passe "".')


def read_unit(turn: Turn, argument: str) -> Slots:
    """Left empty, it stays as it was."""
    if not (argument.strip() and turn.clinic.units):
        return {}
    if _NO_PREFERENCE.fullmatch(fold(argument).strip()):
        return {"unit": ""}
    if len(found := match_unit(turn.clinic, argument)) != 1:
        raise BadCall(f'unidade tem de ser {", ".join(one.name for one in turn.clinic.units)} ou "qualquer".')
    return {"unit": found[0]}


def read_kind(turn: Turn, kind: str, sessions: str) -> Set:
    """What the model leaves empty stays as it was, or as the local reader noted it."""
    slots, words = Slots(), set(re.findall(r"\w+", fold(kind)))
    if not words <= _KINDS:
        raise BadCall('tipo só aceita "video" ou "presencial", e "retorno" ou "nova".')
    if "video" in words and not _may_want_video(turn):
        raise BadCall('a paciente não falou em atendimento a distância. Passe tipo "", ou pergunte a ela.')
    if words & {"video", "presencial"}:
        slots["remote"] = "video" in words
    if words & {"retorno", "nova"}:
        slots["follow_up"] = "retorno" in words
    if stated := sessions.strip() and read_facts(sessions, turn.today, Asked.SESSIONS).series:
        slots["series"] = (turn.draft.series or SeriesWish()).updated(stated)
    return Set(slots)


def _may_want_video(turn: Turn) -> bool:
    """Whether it has come up, in her words or in the reply that she is answering."""
    talk = fold(" ".join((*turn.dialogue.words, turn.work.transcript, turn.dialogue.last_reply)))
    return turn.draft.remote or bool(_AT_A_DISTANCE.search(talk))


def read_last_period(turn: Turn, argument: str) -> Iterator[Set]:
    """The model may work the date out from her words, but it may not replace one that she gave outright."""
    if not argument.strip():
        return
    day = read_date("dum", argument)
    if not 0 <= (turn.today - day).days <= _LONGEST_PREGNANCY:
        raise BadCall("dum tem de ser o primeiro dia da gestação em curso, real ou calculado.")
    noted: Pregnancy = read_locally(turn, "pregnancy").get("pregnancy", turn.draft.pregnancy)
    hers = noted.last_period
    if day == hers:
        return
    if hers and (turn.work.is_plain or (noted.last_period_exact and hers != turn.draft.pregnancy.last_period)):
        raise BadCall(f"pelo que a paciente disse, dum é {hers}. Use essa data ou, na dúvida, pergunte a ela.")
    if not _has_dated_it(turn, [turn.work.transcript] if hers else turn.dialogue.words):
        raise BadCall('a paciente não disse nada que dê essa dum. Passe "", e o sistema pergunta se precisar.')
    yield Set({"pregnancy": noted.dated(day, exact=False)})


def _has_dated_it(turn: Turn, messages: Sequence[str]) -> bool:
    """Whether she has said something from which the age of a pregnancy could be worked out."""
    dialogue = turn.dialogue
    model_asked_it = dialogue.model_asked and _ASKS_HOW_FAR_ALONG.search(fold(dialogue.last_reply))
    if dialogue.question is Question.GESTATION or (model_asked_it and _A_NUMBER.search(turn.work.transcript)):
        return True
    return any(may_date_a_pregnancy(message) for message in messages)


def _may_be_hers(turn: Turn, insurance: str) -> bool:
    """Paying is agreed to in too many ways to ask for her word on it; the read-back shows the price."""
    plans = {plan.name for plan in turn.clinic.insurance(insurance).plans}
    mentioned = {
        name for words in turn.dialogue.words for one in find_mentions(turn.clinic, words) for name in one.names
    }
    return (
        turn.clinic.insurance(insurance).private
        or any(one.insurance == insurance for one in turn.work.appointments or ())
        or bool(mentioned & {insurance, *plans})
    )


def _nearest(argument: str, names: list[str]) -> str:
    found = process.extract(argument, names, scorer=fuzz.WRatio, processor=fold, limit=_MOST_SUGGESTED)
    return "; ".join(name for name, *_ in found)


def read_date(name: str, argument: str) -> date:
    written = argument.strip()
    if brazilian := re.fullmatch(r"(\d\d)/(\d\d)/(\d{4})", written):
        written = "-".join(reversed(brazilian.groups()))
    try:
        day = date.fromisoformat(written)
    except ValueError:
        day = date.min
    if not 1900 <= day.year < 2200:
        raise BadCall(f"{name} tem de ser uma data que exista, como AAAA-MM-DD.")
    return day


def read_time(name: str, argument: str) -> time:
    found = re.fullmatch(r"([01]?\d|2[0-3])[:h]([0-5]\d)?(:00)?", argument.strip())
    if not found:
        raise BadCall(f"{name} tem de ser HH:MM.")
    return time(int(found[1]), int(found[2] or 0))
