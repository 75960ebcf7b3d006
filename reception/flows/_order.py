"""Asks her to confirm the exams that were read in her medical order, and takes her no."""

from language.facts import write_list
from language.intent import Intent
from reception.flows._question import answer_questions
from reception.state import Question, Reply, Turn
from reception.state.commands import (
    Affirm,
    Ask,
    Chat,
    Command,
    Deny,
    NotUnderstood,
    Propose,
    Search,
    SetExams,
    Start,
    Tell,
)
from reception.wording import write_choices


async def confirm_order(turn: Turn) -> Reply | None:
    """Returns None when there is nothing to ask about an order, and the dialogue goes on."""
    if turn.order:
        await turn.recall()
        return _take(turn)
    if turn.dialogue.question is not Question.ORDER or not turn.draft.wanted or turn.command(SetExams):
        return None
    if turn.has(Deny()):
        listed = {one.name for one in turn.clinic.procedures}
        turn.fill(SetExams(tuple((exam,) for exam in turn.dialogue.exams_before_order if exam in listed)))
        return None
    if turn.work.progressed or turn.has(Affirm(), Search()) or turn.command(Propose):
        return None
    if answer_questions(turn) or turn.has(Chat("greeting"), Chat("repeat"), Chat("nothing")):
        return _ask(turn)
    if turn.command(NotUnderstood) and not turn.dialogue.misses:
        turn.dialogue.misses += 1
        turn.work.preface.append(turn.text("not_understood"))
        return _ask(turn)
    return None


def _take(turn: Turn) -> Reply | None:
    dialogue, draft, order = turn.dialogue, turn.draft, turn.order
    is_another_page = dialogue.question is Question.ORDER
    turn.work.commands = list(filter(_fits_beside, turn.work.commands))
    if order.repeated:
        exams = write_list(order.repeated)
        turn.notes.append(f"O pedido médico tem {exams} em mais de um lado ou região. O assistente marca um exame só.")
    if draft.moving or (not is_another_page and _is_no_news(turn)):
        turn.work.preface.append(turn.text("order_received"))
        _rest_without_an_exam(turn)
        return None
    dialogue.misses = 0
    if not (order.exams or is_another_page):
        answer_questions(turn)
        _rest_without_an_exam(turn)
        return Reply(" ".join([turn.text("order_read"), *_left_out(turn), turn.text("offer_staff")]), Question.STAFF)
    if not is_another_page:
        dialogue.exams_before_order = draft.exams if draft.wanted else ()
    turn.fill(Start())
    turn.fill(SetExams((*(draft.candidates if is_another_page else ()), *order.exams)))
    answer_questions(turn)
    return _ask(turn)


def _fits_beside(command: Command) -> bool:
    """The model's own question would compete with ours, and our reply says whether we do "esse exame"."""
    if isinstance(command, Ask):
        return command.topic is not Intent.EXAMS or bool(command.named.exams)
    return not (isinstance(command, Tell) and command.by_model and "?" in command.text)


def _is_no_news(turn: Turn) -> bool:
    """Whether it asks for just what she is booking, or has booked."""
    order, draft = turn.order, turn.draft
    hers = set(draft.exams) or {one.procedure for one in turn.work.appointments or ()}
    is_from_the_order = turn.author == "model" and turn.command(SetExams) and turn.work.progressed
    return not (order.missing or is_from_the_order) and all(hers.intersection(names) for names in order.exams)


def _rest_without_an_exam(turn: Turn) -> None:
    if not turn.draft.exams:
        turn.dialogue.start_over(turn.draft.at_rest())


def _ask(turn: Turn) -> Reply:
    exams = [write_list(names, "ou") for names in turn.draft.candidates]
    if len(exams) == 1:
        found, question = turn.text("order_one", exam=exams[0]), turn.text("ask_order_one")
    else:
        found, question = turn.text("order_several", exams=write_choices(turn, exams)), turn.text("ask_order_several")
    if before := [exam for exam in turn.dialogue.exams_before_order if exam not in turn.draft.exams]:
        question = turn.text("ask_order_instead", exams=write_list(before))
    return Reply("\n\n".join(filter(None, [found, " ".join(_left_out(turn)), question])), Question.ORDER)


def _left_out(turn: Turn) -> list[str]:
    order, said = turn.order, []
    if order.missing:
        said.append(turn.text("exam_left_out", exams=write_list(f'"{words}"' for words in order.missing)))
    if order.repeated:
        said.append(turn.text("order_repeats", exams=write_list(order.repeated)))
    if order.is_partial:
        said.append(turn.text("order_partly_read"))
    return said
