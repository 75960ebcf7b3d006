"""The note that goes with a transfer: why, and all that was collected, so that nobody asks the patient twice."""

from collections.abc import Iterator
from datetime import date, time

from language.facts import (
    When,
    write_cpf,
    write_date,
    write_day,
    write_gestational_age,
    write_list,
    write_start,
    write_time,
    write_weekday,
)
from reception._cpfs import mask, without_placeholders
from reception._facts import Draft
from reception._turn import Turn
from scheduling import Appointment, Reason

SUBJECTS = {
    Reason.PERSON: "Pedido de atendente",
    Reason.CANCEL: "Cancelamento",
    Reason.RESCHEDULE: "Remarcação",
    Reason.STAFF_ONLY: "Só a equipe marca",
    Reason.GESTATIONAL_WINDOW: "Idade gestacional",
    Reason.EMERGENCY: "Emergência",
    Reason.RESULTS: "Resultado",
    Reason.INVOICE: "Nota fiscal",
    Reason.CERTIFICATE: "Atestado",
    Reason.LATE: "Atraso",
    Reason.NO_CPF: "Sem CPF",
    Reason.FIT_IN: "Encaixe",
    Reason.AUTHORIZATION: "Autorização do convênio",
    Reason.PRIVACY: "Dados pessoais",
    Reason.UNANSWERED: "Dúvida",
    Reason.ABUSE: "Mensagem imprópria",
    Reason.STALLED: "Conversa travada",
    Reason.FAILURE: "Falha do sistema",
    Reason.AFTER_BOOKING: "Agendamento feito",
}
_QUOTED, _QUOTE_LENGTH = 3, 400


def staff_note(turn: Turn, reason: Reason, detail: str, about: list[Appointment]) -> str:
    """`about` are the appointments that the transfer concerns."""
    facts = turn.facts
    subject = f"🚨 URGENTE: {SUBJECTS[reason]}" if reason is Reason.EMERGENCY else SUBJECTS[reason]
    others = [one for one in turn.work.appointments or () if one not in about]
    concerned = "Pode ser o agendamento" if len({one.visit_id for one in about}) > 1 else "Agendamento"
    lines = [
        ("Motivo", f"{subject}. {detail[:1].upper()}{without_placeholders(facts, detail[1:])}".strip()),
        *((concerned, describe_appointment(one)) for one in about),
        *_collected(facts.draft, turn.today),
        *(("Também agendado por este telefone", describe_appointment(one)) for one in others),
        ("Fotos ou arquivos na conversa (talvez o pedido médico)", str(facts.attachments or "")),
        ("Escreveu", "" if reason is Reason.AFTER_BOOKING else " ".join(f"“{one}”" for one in _latest_words(turn))),
    ]
    return "\n".join(f"{label}: {value}" for label, value in lines if value)


def describe_appointment(appointment: Appointment) -> str:
    parts = (appointment.procedure, write_start(appointment.start), appointment.doctor, appointment.unit)
    return ", ".join(filter(None, (appointment.patient.name, *parts, appointment.insurance)))


def describe_wish(when: When) -> str:
    days = [
        write_day(first)
        if first == last
        else f"a partir de {first:%d/%m}"
        if last == date.max
        else f"de {first:%d/%m} a {last:%d/%m}"
        for first, last in when.days
    ]
    hours = [
        f"até {write_time(last)}" if first == time.min else f"entre {write_time(first)} e {write_time(last)}"
        for first, last in when.hours
    ]
    parts = (
        write_list(days, "ou"),
        write_list(map(write_weekday, sorted(when.weekdays)), "ou"),
        write_list([*(f"às {write_time(at)}" for at in when.times), *hours], "ou"),
        "menos " + write_list(f"{first:%d/%m}" for first, _ in when.not_days) if when.not_days else "",
        "o quanto antes" if when.soonest else "",
    )
    return "; ".join(filter(None, parts))


def describe_request(draft: Draft, today: date) -> Iterator[tuple[str, str]]:
    """All but who the patient is. A value is empty when it is not known."""
    yield "Exame", write_list([*draft.exams, *(write_list(names, "ou") for names in draft.unclear_exams)])
    yield "Convênio", f"{draft.insurance} {draft.plan}".strip()
    yield "Médico", draft.doctor or {"female": "prefere médica", "male": "prefere médico", None: ""}[draft.gender]
    yield "Unidade", draft.unit
    yield "Prefere", describe_wish(draft.when)
    if draft.last_period:
        estimated = "" if draft.last_period_exact else "estimada em "
        age = write_gestational_age((today - draft.last_period).days)
        yield "Gestação", f"{age} hoje (DUM {estimated}{write_date(draft.last_period)})"
    yield "Gêmeos", "sim" if draft.twins else ""
    yield "É para", draft.relative
    yield "Horário escolhido, ainda não marcado", write_start(draft.choice) if draft.choice else ""


def _collected(draft: Draft, today: date) -> Iterator[tuple[str, str]]:
    patient = draft.patient
    yield "Paciente", patient.name
    yield "CPF", write_cpf(patient.cpf) if patient.cpf else "não tem ou não informou" if draft.no_cpf else ""
    yield "Nascimento", write_date(patient.birth_date) if patient.birth_date else ""
    yield "Responsável", patient.guardian
    if draft.exams or draft.unclear_exams or draft.wanted or draft.when or not draft.inherited:
        yield from describe_request(draft, today)


def _latest_words(turn: Turn) -> list[str]:
    facts = turn.facts
    unnoted = [] if turn.work.transcript else [mask(facts, said.text[:_QUOTE_LENGTH]) for said in turn.said[-_QUOTED:]]
    latest = [words for words in (*facts.words, *unnoted) if words.strip()][-_QUOTED:]
    return [" ".join(without_placeholders(facts, words[:_QUOTE_LENGTH]).split()) for words in latest]
