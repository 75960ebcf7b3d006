"""What an exam or a visit is like, and what it asks of the patient."""

from collections.abc import Callable
from dataclasses import replace

from language.facts import write_list, write_money
from reception.state import Turn
from reception.state.commands import Named
from reception.wording._visits import preparations, to_bring
from reception.wording.answers._subject import (
    LISTED_AT_MOST,
    exams_in_question,
    procedures_in_question,
    request_in_question,
    write_some,
)
from scheduling import Procedure


def preparation(turn: Turn, named: Named) -> str:
    exams = procedures_in_question(turn, named)
    plain = [exam.name for exam in exams if not exam.preparation]
    none = [turn.text("no_preparation", exam=write_list(plain))] if plain else []
    lines = [*preparations(turn, [exam.name for exam in exams]), *none, what_to_bring(turn, named)]
    return "\n".join(lines).strip() if exams else ""


def what_to_bring(turn: Turn, named: Named) -> str:
    insurance = turn.draft.insurance or next((one.insurance for one in turn.work.appointments or ()), "")
    return "\n".join(to_bring(turn, exams_in_question(turn, named), insurance))


def documents(turn: Turn, named: Named) -> str:
    """A preparation often says what to bring too."""
    return "\n".join([*preparations(turn, exams_in_question(turn, named)), what_to_bring(turn, named)]).strip()


def duration(turn: Turn, named: Named) -> str:
    lines = []
    for exam in procedures_in_question(turn, named):
        request = request_in_question(turn, named, exam.name)
        name = f"{exam.name} (retorno)" if request.follow_up and exam.follow_up else exam.name
        if minutes := exam.minutes_for(request.twins, request.follow_up):
            lines.append(turn.text("duration", exam=name, minutes=minutes))
    return " ".join(lines)


def video(turn: Turn, named: Named) -> str:
    having, lacking = _with_and_without(turn, named, lambda exam: exam.remote)
    names = [exam.name for exam in having or turn.clinic.procedures if exam.remote]
    if not names:
        return ""
    in_person = turn.text("in_person_only", exams=write_list(lacking)) if lacking else ""
    link = turn.clinic.remote_instructions if having else ""
    return " ".join(filter(None, (in_person, turn.text("by_video", exams=write_some(turn, names)), link)))


def returns(turn: Turn, named: Named) -> str:
    having, lacking = _with_and_without(turn, named, lambda exam: exam.follow_up)
    if len(having) > LISTED_AT_MOST:
        return turn.text("depends_on_exam")
    return " ".join(
        [*(return_terms(turn, exam) for exam in having), *(turn.text("no_return", exam=one) for one in lacking)]
    )


def return_terms(turn: Turn, exam: Procedure) -> str:
    assert exam.follow_up
    days, price = exam.follow_up.within_days, exam.follow_up.price
    return turn.text(
        "return_terms", exam=exam.name, days=days, price=f"por {write_money(price)}" if price else "sem custo"
    )


def prerequisites(turn: Turn, named: Named) -> str:
    asked = exams_in_question(turn, named)
    # "A avaliação é obrigatória?" names the prerequisite, and not what requires it.
    after = [exam for exam in turn.clinic.procedures if exam.requires and exam.requires.procedure in asked]
    firsts = {exam.requires.procedure for exam in after if exam.requires}
    others = replace(named, exams=tuple(names for names in named.exams if firsts.isdisjoint(names)))
    having, lacking = _with_and_without(turn, others, lambda exam: exam.requires)
    if after and not others.exams:
        having, lacking = after, []
    if len(having) > LISTED_AT_MOST:
        return turn.text("depends_on_exam")
    lines = [turn.text("no_prerequisite", exam=exam) for exam in lacking]
    for exam in having:
        assert exam.requires
        lines.append(turn.text("prerequisite", exam=exam.name, first=exam.requires.procedure))
        if exam.requires.within_days:
            lines.append(turn.text("prerequisite_lasts", days=exam.requires.within_days))
    return " ".join(lines)


def class_size(turn: Turn, named: Named) -> str:
    having, lacking = _with_and_without(turn, named, lambda exam: exam.capacity > 1)
    if len(having) > LISTED_AT_MOST:
        return turn.text("depends_on_exam")
    classes = (turn.text("class_size", exam=exam.name, count=exam.capacity) for exam in having)
    return " ".join([*classes, *(turn.text("individual", exam=exam) for exam in lacking)])


def _with_and_without(
    turn: Turn, named: Named, rule: Callable[[Procedure], object]
) -> tuple[list[Procedure], list[str]]:
    """Those in question that have a rule, and the names of those that lack it. With none in question, all that have it.

    Both are empty when the file never uses the rule, since it then says nothing on the matter.
    """
    everywhere, asked = list(filter(rule, turn.clinic.procedures)), procedures_in_question(turn, named)
    if not (everywhere and asked):
        return everywhere, []
    having = list(filter(rule, asked))
    are_alternatives = having and len(named.exams) < len(asked)  # "dermatologia" may be several procedures
    return having, [] if are_alternatives else [exam.name for exam in asked if not rule(exam)]
