"""Words a notice twice: as text, and as the template that goes outside WhatsApp's 24 hours."""

from collections.abc import Sequence
from datetime import datetime
from decimal import Decimal
from typing import Any

import prompts
from language.facts import write_day, write_list, write_money, write_time, write_weekday, write_when
from reception import write_doctors
from scheduling import Appointment, Approval, Clinic, Status, Template, TemplateFact, visits_of

Exams = Sequence[Appointment]

_CHANGES = {
    "booked": "marcado",
    "moved": "remarcado",
    "cancelled": "cancelado",
    "absence": "suspenso por um imprevisto na agenda (responda esta mensagem para escolher um novo horário)",
    "kept": "mantido (o imprevisto na agenda foi resolvido)",
    "pending": "pedido, mas ainda não aprovado pela clínica (só venha se receber a confirmação)",
    "accepted": "confirmado",
    "rejected": "recusado pela clínica (responda esta mensagem para escolher um novo horário)",
}
_CLOSINGS = {
    "reminder": "reminder_question",
    "absence": "notice_absence_question",
    "rejected": "notice_absence_question",
    "pending": "notice_pending_closing",
}


def words_of(clinic: Clinic, exams: Exams, kind: str, *, by_phone: bool = False) -> dict[str, Any]:
    """For any notice but an offer. The exams are one visit's, or the sessions of a series.

    `by_phone` is for a change that she made herself on a call.
    """
    is_off = kind in ("cancelled", "absence")
    is_series = kind in ("booked", "moved", "cancelled") and len(visits_of(exams)) > 1
    news = kind if by_phone else news_of(exams, kind)
    is_confirmed = kind == "reminder" and exams[0].status == Status.CONFIRMED
    variant = "_by_phone" if by_phone else "_series" if is_series else ""
    paragraphs = [
        prompts.text(clinic, f"notice_{news}{variant}", name=_first_name(exams)),
        "\n".join(_what_and_when(clinic, exams) + ([] if is_off else [_where(clinic, exams[0])])),
        *([] if is_off else _preparations(clinic, exams)),
        prompts.text(clinic, "reminder_confirmed_already" if is_confirmed else _CLOSINGS.get(news, "notice_questions")),
    ]
    template = clinic.reminders.template if kind == "reminder" and clinic.reminders else clinic.change_template
    facts = _facts(clinic, exams) | {TemplateFact.CHANGE: _CHANGES.get(news, "")}
    musts = ["doctor"] if kind == "moved" else []
    if not is_off and (exams[0].remote or (kind != "reminder" and len(clinic.units) > 1)):
        musts.append("address")
    return {"text": "\n\n".join(paragraphs), "template": template and _filled(template, facts, musts)}


def news_of(exams: Exams, kind: str) -> str:
    """The notice's kind, unless it answers a request: then "accepted" or "rejected"."""
    answer = {"booked": Approval.ACCEPTED, "cancelled": Approval.REJECTED}.get(kind)
    return str(answer) if any(exam.approval is answer for exam in exams) else kind


def words_of_offer(clinic: Clinic, exams: Exams, kept: Exams, until: datetime, now: datetime) -> dict[str, Any]:
    """For a time that is held for her, in place of the visit that she has `kept`, if any."""
    assert clinic.waitlist
    until, today = until.astimezone(clinic.zone), now.astimezone(clinic.zone).date()
    limit = f"as {write_time(until)}" + ("" if until.date() == today else f" de {write_day(until)}")
    facts = _facts(clinic, exams) | {TemplateFact.HELD_UNTIL: limit}
    has_one = kept and not kept[0].is_pending
    payment = prompts.text(clinic, "line_payment", payment=facts["price"])
    paragraphs = [
        prompts.text(clinic, "notice_offer", name=_first_name(exams)),
        "\n".join([*_what_and_when(clinic, exams), payment, _where(clinic, exams[0])]),
        *([prompts.text(clinic, "notice_offer_keeps", start=write_when(kept[0]))] if has_one else []),
        prompts.text(clinic, "notice_offer_question", until=limit),
    ]
    template = clinic.waitlist.template
    return {"text": "\n\n".join(paragraphs), "template": template and _filled(template, facts, ["held_until"])}


def _filled(template: Template, facts: dict[str, str], musts: list[str]) -> dict[str, Any]:
    """What she must learn, and the template has no parameter for, follows the time."""
    leads = {"doctor": "com ", "held_until": "guardado até "}
    missing = [leads.get(fact, "") + facts[fact] for fact in musts if fact not in template.parameters.values()]
    if missing:
        facts = facts | {fact: " – ".join([facts[fact], *missing]) for fact in ("when", "time")}
    # WhatsApp refuses a parameter that is empty or holds a line break.
    parameters = {name: " ".join(facts[fact].split()) or "-" for name, fact in template.parameters.items()}
    return {"id": template.id, "parameters": parameters}


def _facts(clinic: Clinic, exams: Exams) -> dict[str, str]:
    first, later = exams[0], [visit[0] for visit in visits_of(exams)[1:]]
    sessions = "1 sessão" if len(later) == 1 else f"{len(later)} sessões"
    more = f" (e mais {sessions}, até {later[-1].start:%d/%m})" if later else ""
    period = f" a {write_time(first.end)}, por ordem de chegada" if first.by_arrival else ""
    return {
        TemplateFact.FIRST_NAME: _first_name(exams),
        TemplateFact.CLINIC: clinic.name,
        TemplateFact.WHEN: write_when(first) + more,
        TemplateFact.WEEKDAY: write_weekday(first.start.weekday()),
        TemplateFact.DATE: f"{first.start:%d/%m}{more}",
        TemplateFact.TIME: write_time(first.start) + period,
        TemplateFact.PROCEDURE: write_list(dict.fromkeys(map(_name, exams))),
        TemplateFact.DOCTOR: write_list(dict.fromkeys(exam.doctor for exam in exams)),
        TemplateFact.ADDRESS: f"Por vídeo. {_access(clinic)}" if first.remote else clinic.address_of(first.unit),
        TemplateFact.PREPARATION: " ".join(_preparations(clinic, exams)),
        TemplateFact.PRICE: _payment(clinic, visits_of(exams)[0]),
    }


def _what_and_when(clinic: Clinic, exams: Exams) -> list[str]:
    pairs = dict.fromkeys((_name(exam), write_doctors([exam.doctor])) for exam in exams)
    what = [prompts.text(clinic, "line_exam", exam=exam, doctor=doctor) for exam, doctor in pairs]
    return [*what, *(prompts.text(clinic, "line_start", start=write_when(visit[0])) for visit in visits_of(exams))]


def _where(clinic: Clinic, exam: Appointment) -> str:
    if exam.remote:
        return prompts.text(clinic, "line_remote", instructions=_access(clinic))
    return prompts.text(clinic, "line_address", address=clinic.address_of(exam.unit))


def _access(clinic: Clinic) -> str:
    return clinic.remote_instructions or prompts.text(clinic, "remote_instructions")


def _first_name(exams: Exams) -> str:
    return exams[0].patient.name.partition(" ")[0]


def _name(exam: Appointment) -> str:
    return f"{exam.procedure} (retorno)" if exam.follow_up else exam.procedure


def _payment(clinic: Clinic, visit: Exams) -> str:
    if clinic.private is None or visit[0].insurance != clinic.private.name:
        return f"Convênio {visit[0].insurance}"
    prices = [exam.price for exam in visit if exam.price is not None]
    if len(prices) < len(visit):
        return "Particular"
    if not any(prices):
        return "Sem custo"
    least = "a partir de " if any(exam.price_from for exam in visit) else ""
    return f"Particular, {least}{write_money(sum(prices, Decimal()))}"


def _preparations(clinic: Clinic, exams: Exams) -> list[str]:
    # An exam may have left the clinic file since it was booked.
    known = {each.name: each.preparation for each in clinic.procedures if each.preparation}
    names = dict.fromkeys(exam.procedure for exam in exams if exam.procedure in known)
    return [prompts.text(clinic, "preparation", exam=name, preparation=known[name]) for name in names]
