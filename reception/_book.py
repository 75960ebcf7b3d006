"""`agendar_consulta`: checks everything and reads it back. Only a yes that code recognised goes on to the calendar."""

import re
import uuid
from dataclasses import replace
from datetime import datetime, timedelta

from language.facts import write_start
from language.intent import Intent
from reception._arguments import read_date, read_doctor, read_time
from reception._booking_request import BookingRequest
from reception._confirm import confirm
from reception._eligibility import check_eligibility
from reception._facts import Question, ReadBack
from reception._noting_patient import first_name
from reception._patient import identify, patient_on
from reception._recall import recall
from reception._results import Code, Result
from reception._search import settle_request
from reception._tool import answers_as_a_tool
from reception._turn import Turn
from reception._vacancy import alternatives, is_same_visit, still_free
from reception._wording import write_read_back, write_short_read_back
from scheduling import Patient, Visit

READ_BACK_LASTS = timedelta(hours=2)


@answers_as_a_tool
async def book(turn: Turn, request: BookingRequest) -> Result:
    draft = turn.facts.draft
    if turn.work.agreed and draft.read_back:
        turn.work.agreed = False
        if result := await confirm(turn, draft.read_back):
            return result
    await recall(turn)
    settle_request(turn, request.nome_procedimento, request.nome_convenio)
    day, at = read_date("data_exame", request.data_exame), read_time("hora_exame", request.hora_exame)
    offer = _offered(turn, datetime.combine(day, at, turn.clinic.zone), request.nome_medico)
    if offer is None:
        return await alternatives(turn, "Nenhuma busca ofereceu esse horário com esses dados.")
    draft.choose(offer)
    identify(turn, request)
    check_eligibility(
        turn, replace(draft.request(turn.today), doctor=offer.doctors[0] if len(offer.doctors) == 1 else "")
    )
    patient = patient_on(turn, day)
    visit = offer if _is_hers(turn, offer, patient) else await still_free(turn, offer)
    if visit is None:
        return await alternatives(turn, turn.text("time_taken"), taken=offer)
    _read_back(turn, visit, patient)
    return Result(Code.PENDING, "o sistema leu os dados de volta e espera o sim da paciente. Nada foi marcado ainda.")


def _offered(turn: Turn, start: datetime, doctors: str) -> Visit | None:
    draft = turn.facts.draft
    named = {read_doctor(turn, name) for name in re.split(r" e |[+,/]", doctors)} - {""}
    anyone = draft.model_copy(update={"doctor": "", "unit": ""})
    offers = (*draft.shown, *reversed(draft.offers))
    return next((v for v in offers if v.start == start and named <= set(v.doctors) and anyone.is_served_by(v)), None)


def _is_hers(turn: Turn, visit: Visit, patient: Patient) -> bool:
    """The same booking asked for twice finds its time taken by itself."""
    hers = {(one.procedure, one.start) for one in turn.work.appointments or () if one.patient.cpf == patient.cpf}
    return all((slot.procedure, slot.start) in hers for slot in visit.slots)


def _read_back(turn: Turn, visit: Visit, patient: Patient) -> None:
    draft = turn.facts.draft
    earlier = draft.read_back
    draft.read_back = ReadBack(id=uuid.uuid4().hex, visit=visit, patient=patient, at=turn.now)
    is_fresh = earlier and turn.now - earlier.at < READ_BACK_LASTS and Intent.REPEAT not in turn.work.heard.intents
    if earlier and is_fresh and earlier.patient == patient and is_same_visit(earlier.visit, visit):
        turn.settle(write_short_read_back(turn, draft.read_back), question=Question.READ_BACK)
        return
    twice = [
        turn.text("already_has", name=first_name(patient.name), exam=one.procedure, start=write_start(one.start))
        for one in turn.work.appointments or ()
        if one.patient.cpf == patient.cpf
        and (one.procedure in visit.procedures or (one.start < visit.end and visit.start < one.end))
        and not _is_hers(turn, visit, patient)
    ]
    turn.settle(*twice[:1], write_read_back(turn, draft.read_back), question=Question.READ_BACK)
