"""`consultar_horarios`."""

from dataclasses import replace

from language.facts import DateProblem, Days, Trouble, When, write_weekday
from reception._arguments import read_date, read_doctor, read_exams, read_insurance
from reception._eligibility import check_eligibility, referral
from reception._facts import Question
from reception._finding import Finder
from reception._offering import present
from reception._results import AskPatient, BadCall, Result
from reception._tool import answers_as_a_tool
from reception._turn import Turn
from scheduling import find_mentions

MAX_SEARCHES = 2


@answers_as_a_tool
async def search(turn: Turn, doctor: str, exams: str, insurance: str, day: str) -> Result:
    draft = turn.facts.draft
    if turn.work.searches >= MAX_SEARCHES:
        raise BadCall("já houve duas buscas nesta vez. Responda à paciente com o que elas mostraram.")
    draft.wanted = True
    settle_request(turn, exams, insurance)
    draft.doctor, draft.unclear_doctors = read_doctor(turn, doctor), ()
    if draft.doctor:
        draft.gender = None
    when = _when(turn, day)
    request = draft.request(turn.today)
    window = check_eligibility(turn, request)
    turn.work.searches += 1
    return present(turn, await Finder(turn, request, window).find(when), when, window)


def settle_request(turn: Turn, exams: str, insurance: str) -> None:
    """Puts a tool's exams and insurer in the draft."""
    draft = turn.facts.draft
    before = draft.exams
    read_exams(turn, exams)
    if refer := referral(turn):
        if before and not set(before) & set(draft.exams):  # a transfer cannot be taken back
            draft.exams = before
            raise BadCall(f"a paciente pediu {' + '.join(before)}. Se ela quer outro exame, confirme com ela.")
        raise refer
    name = read_insurance(turn, insurance)
    if name != draft.insurance:
        if draft.insurance and not _may_be_hers(turn, name):
            raise BadCall(f"a paciente disse {draft.insurance}, e não falou em {name}. Se mudou, pergunte a ela.")
        draft.insurance, draft.plan = name, ""


def _may_be_hers(turn: Turn, insurance: str) -> bool:
    """Paying is agreed to in too many ways to ask for her word on it; the read-back shows the price."""
    return (
        turn.clinic.insurance(insurance).private
        or any(one.insurance == insurance for one in turn.work.appointments or ())
        or any(insurance in one.names for words in turn.facts.words for one in find_mentions(turn.clinic, words))
    )


def _when(turn: Turn, day: str) -> When:
    when = turn.facts.draft.when
    if when.problem and (turn.work.heard.stated.when.problem or not day.strip()):
        raise AskPatient(_about(turn, when.problem), Question.DAY)
    if not day.strip():
        return when
    wanted = read_date("data_interesse", day)
    if wanted < turn.today and not turn.guided:
        raise BadCall(f"data_interesse já passou: hoje é {turn.today}.")
    return replace(when, days=(Days(wanted, wanted),), weekdays=frozenset(), not_days=())


def _about(turn: Turn, problem: DateProblem) -> str:
    if problem.day is None:
        return turn.text("date_impossible")
    day = f"{problem.day:%d/%m}"
    if problem.trouble is Trouble.PAST or problem.weekday is None:
        return turn.text("date_past", day=day)
    return turn.text(
        "date_disagrees", day=day, weekday=write_weekday(problem.day.weekday()), said=write_weekday(problem.weekday)
    )
