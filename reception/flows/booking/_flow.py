"""Booking, from top to bottom: the exam, the doctor, the insurer, a time, the patient, and her yes."""

from dataclasses import replace

from language.facts import Days, ForWhom, When, read_remote, write_list, write_time, write_when
from language.intent import Intent
from reception.flows._effects import as_tool
from reception.flows._handover import run_handover
from reception.flows.booking import _questions
from reception.flows.booking._eligibility import check_eligibility, patient_for, referral
from reception.flows.booking._proposal import carry_out, finish, propose
from reception.flows.booking._search import alternatives, may_come_free, search
from reception.flows.booking._series import ask_about_the_series
from reception.flows.booking._waiting import join_waitlist
from reception.state import Code, Draft, Proposal, Question, Refer, Reply, Turn, first_name
from reception.state.commands import (
    Ask,
    Chat,
    Choose,
    Clarify,
    Consent,
    Deny,
    HandOver,
    Propose,
    Search,
    Set,
    SetExams,
    SetWish,
    Unknown,
)
from reception.wording import numbered, write_doctors, write_insurances, write_options
from scheduling import Reason, Visit, coverage

_CHOOSING = (Question.OPTION, Question.NEAREST)
_AFTER_AN_OFFER = (*_CHOOSING, Question.IDENTITY, Question.READ_BACK, Question.CHANGE)
_ABOUT_THE_PATIENT = (Question.IDENTITY, Question.RETURNING, Question.GUARDIAN, Question.READ_BACK, Question.CHANGE)


async def run(turn: Turn) -> Reply:
    """Does the one thing that the booking needs next."""
    if turn.has(Deny()):
        turn.draft.propose(None)
    if turn.has(Consent()) and (proposal := turn.draft.read_back):
        return await resume(turn, await _book(turn, proposal.visit))
    await turn.recall()
    if question := _move(turn) or _exam(turn):
        return question
    if referral(turn):  # whatever the insurer and the doctor
        return await _search(turn)
    return _video(turn) or _doctor(turn) or _insurance(turn) or ask_about_the_series(turn) or await _time(turn)


async def resume_after_a_crash(turn: Turn, proposal: Proposal) -> Reply:
    return await resume(turn, await as_tool(turn, "agendar_consulta", {}, finish(turn, proposal)))


async def resume(turn: Turn, reply: Reply) -> Reply:
    """After a change to the agenda, goes on with the booking that waits, such as the next person's."""
    if reply.code not in (Code.BOOKED, Code.CHANGED) or not turn.draft.wanted:
        return reply
    turn.work.preface.append(reply.text)
    return await run(turn)


def _move(turn: Turn) -> Reply | None:
    """Ends a move whose visit is gone, and makes a booking of one that she has turned into another visit."""
    draft, moving = turn.draft, turn.moving
    if len(moving) < len(draft.moving):
        turn.dialogue.start_over(draft.what_lasts())
        return Reply(turn.text("changed_meanwhile" if turn.work.appointments is not None else "calendar_is_down"))
    if moving:
        same = Draft.like(moving, draft.pregnancy)
        if (set(draft.exams), draft.patient.name, draft.follow_up) != (
            set(same.exams),
            same.patient.name,
            same.follow_up,
        ):
            turn.work.preface.append(turn.text("moving_dropped", start=write_when(moving[0])))
            draft.set({"moving": (), "doctor": "" if draft.doctor == same.doctor else draft.doctor})
    return None


def _exam(turn: Turn) -> Reply | None:
    dialogue, draft = turn.dialogue, turn.draft
    if lacking := _questions.unknown_exam(turn, has_others=bool(draft.exams or draft.unclear_exams)):
        return lacking
    if not (draft.exams or draft.unclear_exams) and (implied := _implied_exams(turn)):
        turn.fill(SetExams((implied,)))
    if draft.unclear_exams:
        return _questions.which_exam(turn)
    if draft.exams:
        return None
    if dialogue.question is Question.EXAM and dialogue.misses:
        return _questions.among_all_exams(turn)
    someone_else = draft.for_whom is ForWhom.OTHER or draft.besides
    if dialogue.last_exams and someone_else and dialogue.question not in (Question.SAME_EXAM, Question.EXAM):
        return _questions.same_exam(turn)
    return Reply(turn.text("ask_exam_on_order" if dialogue.attachments else "ask_exam"), Question.EXAM)


def _implied_exams(turn: Turn) -> tuple[str, ...]:
    """What she may mean without naming it: the exams that have a return, or the only one that her doctor does."""
    clinic, draft = turn.clinic, turn.draft
    hers = clinic.doctor(draft.doctor).procedures if draft.doctor else ()
    if draft.follow_up:
        return tuple(one.name for one in clinic.procedures if one.follow_up and (one.name in hers or not hers))
    return hers if len(hers) == 1 and turn.dialogue.question is not Question.EXAM else ()


def _video(turn: Turn) -> Reply | None:
    draft = turn.draft
    lacking = [name for name in draft.exams if draft.remote and not turn.clinic.procedure(name).remote]
    if lacking:
        draft.set({"remote": False})
    if in_person := [name for name in lacking if not read_remote(name)]:  # a clinic may list a "Teleconsulta" apart
        return Reply(turn.text("only_in_person", exams=write_list(in_person)), Question.INSTEAD)
    return None


def _doctor(turn: Turn) -> Reply | None:
    draft = turn.draft
    if draft.unclear_doctors:
        return Reply(turn.text("ask_which_doctor", doctors=write_doctors(draft.unclear_doctors, "ou")), Question.DOCTOR)
    if not turn.has(Unknown("doctor")):
        return None
    team = [one.name for one in turn.clinic.doctors if set(draft.exams) & set(one.procedures)]
    return Reply(turn.text("doctor_unknown", doctors=write_doctors(team, "ou")), Question.DOCTOR) if team else None


def _insurance(turn: Turn) -> Reply | None:
    clinic, draft = turn.clinic, turn.draft
    is_unknown, is_insured = turn.has(Unknown("insurance")), turn.has(Clarify("insurance"))
    topics = [each.topic for each in turn.work.commands if isinstance(each, Ask)]
    if len(clinic.insurances) == 1 and not is_unknown:
        draft.set({"insurance": clinic.insurances[0].name})
    elif not (draft.insurance or is_unknown) and clinic.private and _is_only_private(turn):
        draft.set({"insurance": clinic.private.name})
        turn.work.preface.append(_questions.only_private(turn))
    if draft.insurance and (topics or not is_unknown):
        return None
    everyone = write_insurances(clinic, [one.name for one in clinic.insurances])
    if is_unknown:
        offer = _questions.private_instead(turn) if clinic.private else Reply(turn.text("offer_staff"), Question.STAFF)
        problem = "" if Intent.COVERAGE in topics else turn.text("insurance_unknown", insurances=everyone)
        return Reply(f"{problem} {offer.text}", offer.question)
    if draft.uninsured and clinic.private and not is_insured:
        return _questions.private_instead(turn)
    if (is_insured and not topics) or not clinic.private:
        insurers = write_insurances(clinic, [one.name for one in clinic.insurances if not one.private])
        return Reply(turn.text("ask_which_insurance", insurances=insurers or everyone), Question.INSURANCE)
    return Reply(turn.text("ask_insurance"), Question.INSURANCE)


def _is_only_private(turn: Turn) -> bool:
    requests = (replace(turn.request, insurance=one.name, doctor="") for one in turn.clinic.insurances)
    taken = [one.insurance for one in requests if not coverage(turn.clinic, one, turn.today).gap]
    return len(taken) == 1 and turn.clinic.insurance(taken[0]).private


async def _wait(turn: Turn) -> Reply:
    """Puts her on the waitlist, once a search has shown that she needs it and that it can help."""
    draft = turn.draft
    if not (draft.shown or draft.unmet):
        found = await _search(turn)
        if found.code is Code.TIMES:
            draft.set({"waits": False})
            turn.work.preface.append(turn.text("no_need_to_wait"))
        if found.code is not Code.NO_TIMES:
            return found

    async def effect() -> Reply:
        if draft.series or (draft.unmet and not await may_come_free(turn, draft.unmet)):
            draft.set({"waits": False})
            return Reply(f"{turn.text('waitlist_is_hopeless')} {turn.text('ask_day')}", Question.DAY)
        if question := _questions.identity(turn, asking="ask_identity_waitlist"):
            return question
        if draft.no_cpf:
            raise Refer(Reason.NO_CPF, "Quer entrar na lista de espera, mas não tem ou não quer informar o CPF.")
        await check_eligibility(turn)
        reply = join_waitlist(turn, patient_for(turn, turn.today), turn.moving)
        turn.dialogue.start_over(draft.what_lasts())
        return reply

    return await as_tool(turn, "transferir_atendimento", {"motivo": "Lista de espera"}, effect())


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
        options = numbered(map(write_when, fitting))
        return Reply(turn.text("ask_which_option", options=options), Question.OPTION, fitting)
    if turn.has(Deny()):
        draft.refuse_options()
        return Reply(turn.text("ask_day"), Question.DAY)
    is_before_her = turn.dialogue.question in _CHOOSING and not turn.dialogue.model_asked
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
        if gone := _move(turn):
            return gone
        turn.draft.take(visit)
        await check_eligibility(turn, doctor=visit.doctors[0] if len(visit.doctors) == 1 else "")
        return await propose(turn, visit, patient_for(turn, visit.start.date()))

    arguments = {"nome_completo": first_name(turn.draft.patient.name), "nome_medico": visit.doctors[0]}
    arguments |= {"data_exame": str(visit.start.date()), "hora_exame": write_time(visit.start)}
    arguments |= {"nome_procedimento": " + ".join(visit.procedures), "nome_convenio": visit.insurance}
    return await as_tool(turn, "agendar_consulta", arguments, effect())
