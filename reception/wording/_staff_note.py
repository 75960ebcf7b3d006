"""The note that goes with a transfer: why, and all that was collected, so that nobody asks the patient twice."""

from collections.abc import Iterator
from datetime import date, datetime, time

import prompts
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
    write_when,
)
from reception.state import Draft, Turn, mask, without_placeholders
from reception.wording._visits import write_exams, write_if_pending, write_kind
from scheduling import Appointment, Clinic, Reason, staff_return, write_insurance

SUBJECTS = {
    Reason.PERSON: "Pedido de atendente",
    Reason.CANCEL: "Cancelamento",
    Reason.RESCHEDULE: "Remarcação",
    Reason.STAFF_ONLY: "Só a equipe marca",
    Reason.GESTATIONAL_WINDOW: "Idade gestacional",
    Reason.EMERGENCY: "Emergência",
    Reason.RESULTS: "Resultado",
    Reason.INVOICE: "Nota fiscal",
    Reason.PAYMENT: "Comprovante de pagamento",
    Reason.EARLIER_VISIT: "Atendimento anterior",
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
    """Writes the note for the staff. `about` are the appointments that the transfer concerns."""
    dialogue = turn.dialogue
    subject = f"🚨 URGENTE: {SUBJECTS[reason]}" if reason is Reason.EMERGENCY else SUBJECTS[reason]
    others = [one for one in turn.work.appointments or () if one not in about]
    concerned = "Pode ser o agendamento" if len({one.visit_id for one in about}) > 1 else "Agendamento"
    lines = [
        ("Motivo", f"{subject}. {detail[:1].upper()}{without_placeholders(dialogue, detail[1:])}".strip()),
        *((concerned, describe_appointment(one)) for one in about),
        *(("Estava remarcando", describe_appointment(one)) for one in turn.moving[:1] if one not in about),
        *_collected(dialogue.draft, turn.today),
        *(("Também quer marcar", f"{each.patient.name}: {write_list(each.exams)}") for each in dialogue.waiting),
        *(("Também agendado por este telefone", describe_appointment(one)) for one in others),
        ("Fotos ou arquivos na conversa (talvez o pedido médico)", str(dialogue.attachments or "")),
        (
            "Disse" if turn.on_a_call else "Escreveu",
            "" if reason is Reason.AFTER_BOOKING else " ".join(f"“{one}”" for one in _latest_words(turn)),
        ),
    ]
    return "\n".join(f"{label}: {value}" for label, value in lines if value)


def staff_absence(clinic: Clinic, now: datetime, *, spoken: bool = False) -> str:
    """Tells the patient when someone will answer. Empty while the staff are there."""
    back = staff_return(clinic, now)
    if back is None:
        return ""
    day = "hoje" if back.date() == now.date() else write_day(back)
    return prompts.text(
        clinic, "spoken_staff_return" if spoken else "staff_return", when=f"{day}, às {write_time(back)}"
    )


def describe_appointment(appointment: Appointment) -> str:
    parts = (
        write_exams([appointment.procedure], appointment),
        write_when(appointment) + write_if_pending([appointment]),
        appointment.doctor,
        appointment.unit,
    )
    return ", ".join(filter(None, (appointment.patient.name, *parts, appointment.insurance)))


def _describe_hours(first: time, last: time) -> str:
    if first == time.min:
        return f"até {write_time(last)}"
    if last >= time(23, 59):
        return f"a partir das {write_time(first)}"
    return f"entre {write_time(first)} e {write_time(last)}"


def _describe_wish(when: When) -> str:
    days = [
        write_day(first)
        if first == last
        else f"a partir de {first:%d/%m}"
        if last == date.max
        else f"de {first:%d/%m} a {last:%d/%m}"
        for first, last in when.days
    ]
    hours = [_describe_hours(first, last) for first, last in when.hours]
    parts = (
        write_list(days, "ou"),
        write_list(map(write_weekday, sorted(when.weekdays)), "ou"),
        write_list([*(f"às {write_time(at)}" for at in when.times), *hours], "ou"),
        "menos " + write_list(f"{first:%d/%m}" for first, _ in when.not_days) if when.not_days else "",
        "o quanto antes" if when.soonest else "",
    )
    return "; ".join(filter(None, parts))


def _request(draft: Draft, today: date) -> Iterator[tuple[str, str]]:
    """Yields a label and a value for each fact of the visit. A value is empty when it is not known."""
    yield (
        "Exame",
        write_list([*draft.exams, *draft.later_exams, *(write_list(names, "ou") for names in draft.unclear_exams)]),
    )
    yield "Tipo", write_list(write_kind(draft))
    yield "Sessões", str((draft.series and draft.series.count) or "")
    yield "Convênio", write_insurance(draft.insurance, draft.plan)
    yield "Médico", draft.doctor or {"female": "prefere médica", "male": "prefere médico", None: ""}[draft.gender]
    yield "Unidade", draft.unit
    yield "Prefere", " OU ".join(map(_describe_wish, draft.wishes))
    if last_period := draft.pregnancy.last_period:
        estimated = "" if draft.pregnancy.last_period_exact else "estimada em "
        age = write_gestational_age((today - last_period).days)
        yield "Gestação", f"{age} hoje (DUM {estimated}{write_date(last_period)})"
    yield "Gêmeos", "sim" if draft.pregnancy.twins else ""
    yield "É para", draft.relative
    yield "Horário escolhido, ainda não marcado", write_start(draft.choice) if draft.choice else ""


def _collected(draft: Draft, today: date) -> Iterator[tuple[str, str]]:
    patient = draft.patient
    yield "Paciente", patient.name
    yield (
        "CPF do responsável" if patient.cpf_is_guardians else "CPF",
        write_cpf(patient.cpf) if patient.cpf else "não tem ou não informou" if draft.no_cpf else "",
    )
    yield "Nascimento", write_date(patient.birth_date) if patient.birth_date else ""
    yield "Responsável", patient.guardian
    if draft.exams or draft.unclear_exams or draft.wanted or draft.when or not draft.inherited:
        yield from _request(draft, today)


def _latest_words(turn: Turn) -> list[str]:
    dialogue = turn.dialogue
    unnoted = (
        [] if turn.work.transcript else [mask(dialogue, said.text[:_QUOTE_LENGTH]) for said in turn.said[-_QUOTED:]]
    )
    latest = [words for words in (*dialogue.words, *unnoted) if words.strip()][-_QUOTED:]
    return [" ".join(without_placeholders(dialogue, words[:_QUOTE_LENGTH]).split()) for words in latest]
