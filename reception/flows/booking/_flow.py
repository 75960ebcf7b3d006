"""Booking, from top to bottom: the exam, the doctor, the insurer, a time, the patient, and her yes."""

from language.facts import Days, When, write_time, write_when
from reception.flows._effects import as_tool
from reception.flows._handover import run_handover
from reception.flows.booking import _questions
from reception.flows.booking._eligibility import check_eligibility, patient_for, referral
from reception.flows.booking._history import narrow_to_her_returns, recognise_the_caller
from reception.flows.booking._proposal import carry_out, finish, propose
from reception.flows.booking._request import check_the_move, settle_doctor, settle_exam, settle_insurance, settle_video
from reception.flows.booking._search import alternatives, search
from reception.flows.booking._series import ask_about_the_series
from reception.flows.booking._waiting import wait_for_a_time
from reception.state import Code, Proposal, Question, Reply, Turn, first_name
from reception.state.commands import (
    Chat,
    Choose,
    Consent,
    Deny,
    HandOver,
    Propose,
    Search,
    Set,
    SetWish,
)
from reception.wording import write_choices, write_doctors, write_options
from scheduling import Reason, Visit

_CHOOSING = (Question.OPTION, Question.NEAREST)
_AFTER_AN_OFFER = (*_CHOOSING, Question.IDENTITY, Question.READ_BACK, Question.CHANGE)
_ABOUT_THE_PATIENT = (
    Question.IDENTITY,
    Question.RETURNING,
    Question.GUARDIAN,
    Question.PHONE,
    Question.READ_BACK,
    Question.CHANGE,
)


async def run(turn: Turn) -> Reply:
    """Does the one thing that the booking needs next."""
    if turn.has(Deny()):
        turn.draft.propose(None)
    if turn.has(Consent()) and (proposal := turn.draft.read_back):
        return await resume(turn, await _book(turn, proposal.visit))
    await turn.recall()
    await recognise_the_caller(turn)
    await narrow_to_her_returns(turn)
    if question := check_the_move(turn) or settle_exam(turn):
        return question
    if referral(turn):  # whatever the insurer and the doctor
        return await _search(turn)
    question = settle_video(turn) or settle_doctor(turn) or settle_insurance(turn) or ask_about_the_series(turn)
    return question or await _time(turn)


async def resume_after_a_crash(turn: Turn, proposal: Proposal) -> Reply:
    return await resume(turn, await as_tool(turn, "agendar_consulta", {}, finish(turn, proposal)))


async def resume(turn: Turn, reply: Reply) -> Reply:
    """After a change to the agenda, goes on with the booking that waits, such as the next person's."""
    if reply.code not in (Code.BOOKED, Code.CHANGED) or not turn.draft.wanted:
        return reply
    turn.work.preface.append(reply.text)
    return await run(turn)


async def _wait(turn: Turn) -> Reply:
    """Puts her on the waitlist, once a search has shown that she needs it."""
    draft = turn.draft
    if not (draft.shown or draft.unmet):
        found = await _search(turn)
        if found.code is Code.TIMES:
            draft.set({"waits": False})
            turn.work.preface.append(turn.text("no_need_to_wait"))
        if found.code is not Code.NO_TIMES:
            return found
    return await as_tool(turn, "transferir_atendimento", {"motivo": "Lista de espera"}, wait_for_a_time(turn))


async def _time(turn: Turn) -> Reply:
    draft, choice = turn.draft, turn.command(Choose)
    if draft.waits and not (draft.chosen or turn.command(Propose)):
        return await _wait(turn)
    if wanted := turn.command(Propose):
        return await _take_the_models_choice(turn, wanted)
    if turn.has(Search()):
        return await _search(turn)
    if visit := draft.chosen:
        return await _patient(turn, visit)
    if not draft.shown or draft.choice:
        return await _search(turn)
    if draft.patient.cpf and any(isinstance(each, Set) and "patient" in each.slots for each in turn.work.commands):
        turn.work.preface.append(turn.text("data_noted"))
    if choice and (fitting := tuple(visit for visit in draft.shown if visit.start in choice.starts)):
        options = write_choices(turn, map(write_when, fitting))
        return Reply(turn.text("ask_which_option", options=options), Question.OPTION, fitting)
    if turn.has(Deny()):
        draft.refuse_options()
        return Reply(turn.text("ask_day"), Question.DAY)
    is_before_her = turn.dialogue.question in _CHOOSING and not turn.dialogue.model_asked
    is_before_her = is_before_her and not turn.on_a_call  # she cannot look at the list again
    if len(draft.shown) == 1 or turn.has(Chat("repeat"), Chat("greeting")) or not is_before_her:
        return Reply(write_options(turn, draft.shown), Question.OPTION, draft.shown)
    return Reply(turn.text("ask_option"), Question.OPTION)


async def _search(turn: Turn) -> Reply:
    """Lists the times found, unless one of them is what she has already chosen."""
    draft, wish = turn.draft, turn.command(SetWish)
    day = draft.choice.date() if draft.choice else draft.when.day  # a correction keeps her time, if it can
    arguments = {"nome_medico": draft.doctor, "nome_procedimento": " + ".join(draft.exams)}
    arguments |= {"nome_convenio": draft.insurance, "data_interesse": str(day or "")}
    found = await as_tool(turn, "consultar_horarios", arguments, search(turn))
    if not found.options:
        return found
    if found.question is Question.OPTION and len(found.options) == 1 and draft.when.times:
        takes_it = wish and wish.is_firm and turn.dialogue.question in _AFTER_AN_OFFER
        if takes_it or not _questions.identity(turn):
            draft.choose(found.options[0].start)
    if visit := draft.chosen:
        return await _patient(turn, visit)
    if draft.choice:
        turn.work.preface.append(turn.text("time_cannot_stay"))
    return found


async def _take_the_models_choice(turn: Turn, wanted: Propose) -> Reply:
    draft = turn.draft
    anyone = draft.model_copy(update={"doctor": "", "unit": ""})
    offers = (*draft.shown, *reversed(draft.offers))
    then = (
        one for one in offers if one.start == wanted.start or (one.by_arrival and one.start < wanted.start < one.end)
    )
    at_that_time = [one for one in then if wanted.doctors <= set(one.doctors)]
    if visit := next(filter(anyone.is_served_by, at_that_time), None):
        draft.take(visit)
        return await _patient(turn, visit)
    if at_that_time:  # offered for the request as it was before a correction
        draft.choose(wanted.start)
        return await _search(turn)
    return await as_tool(turn, "agendar_consulta", {}, _look_for(turn, wanted))


async def _look_for(turn: Turn, wanted: Propose) -> Reply:
    """A time that no search offered. If it is free, she is offered it, unless she asked for it herself."""
    draft, day = turn.draft, Days(wanted.start.date(), wanted.start.date())
    if len(wanted.doctors) == 1:
        draft.set({"doctor": next(iter(wanted.doctors))})
    draft.wish((When(days=(day,), times=(wanted.start.time(),)),), (), is_plain=False)
    found = await alternatives(turn)
    if wanted.is_hers and found.question is Question.OPTION:
        draft.take(found.options[0])
        return await _patient(turn, found.options[0])
    return found


async def _patient(turn: Turn, visit: Visit) -> Reply:
    draft, asked = turn.draft, turn.dialogue.question
    if question := _questions.identity(turn):
        is_news = asked not in _ABOUT_THE_PATIENT or turn.command(Choose) or turn.work.searches
        chosen = turn.text("chosen", start=write_when(visit), doctors=write_doctors(visit.doctors))
        return Reply(f"{chosen if is_news else ''} {question.text}", question.question)
    if draft.no_cpf:
        return await run_handover(turn, HandOver(Reason.NO_CPF, "quer marcar, mas não tem ou não quer informar o CPF."))
    if asked is Question.READ_BACK and turn.has(Deny()) and not turn.work.progressed:
        return Reply(turn.text("ask_change"), Question.CHANGE)
    return await _book(turn, visit)


async def _book(turn: Turn, visit: Visit) -> Reply:
    """Carries the proposal out if she has agreed to it, and otherwise makes one."""

    async def effect() -> Reply:
        if done := await carry_out(turn):
            return done
        await turn.recall()
        if gone := check_the_move(turn):
            return gone
        turn.draft.take(visit)
        await check_eligibility(turn, doctor=visit.doctors[0] if len(visit.doctors) == 1 else "")
        return await propose(turn, visit, patient_for(turn, visit.start.date()))

    arguments = {"nome_completo": first_name(turn.draft.patient.name), "nome_medico": visit.doctors[0]}
    arguments |= {"data_exame": str(visit.start.date()), "hora_exame": write_time(visit.start)}
    arguments |= {"nome_procedimento": " + ".join(visit.procedures), "nome_convenio": visit.insurance}
    return await as_tool(turn, "agendar_consulta", arguments, effect())
