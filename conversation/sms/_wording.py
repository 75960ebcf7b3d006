"""Words an SMS. Anyone may see it on a locked screen, so it names no exam, speciality or doctor."""

import re
import unicodedata
from collections.abc import Sequence

import phonenumbers

import prompts
from conversation.notices import news_of
from language.facts import write_hour, write_weekday
from scheduling import Appointment, Clinic, tells_of_health, visits_of

_NOT_PLAIN = re.compile(r"[^A-Za-z0-9 !\"#$%&'()*+,./:;<=>?@_-]")
"""One character outside GSM-7 cuts a segment from 160 characters to 70, and Brazilian carriers strip accents."""


def write_sms(clinic: Clinic, kind: str, exams: Sequence[Appointment], rest: Sequence[Appointment]) -> str:
    """`rest` is what still stands of their visit, which she must not take for cancelled or moved too."""
    assert clinic.sms
    when = _when(exams) + ("" if kind in ("cancelled", "absence") else _where(clinic, exams[0]))
    name = exams[0].patient.name.partition(" ")[0]
    sentences = [
        f"{clinic.sms.name}:",
        prompts.text(clinic, f"sms_{news_of(exams, kind)}", name=name, when=when),
        *([prompts.text(clinic, "sms_rest_stands", when=_when(rest))] if rest else []),
        prompts.text(clinic, "sms_closing", phone=_dialled(clinic.sms.phone or clinic.channel)),
    ]
    words = (_NOT_PLAIN.sub("", word) for word in unicodedata.normalize("NFKD", " ".join(sentences)).split())
    return " ".join(filter(None, words))


def _when(exams: Sequence[Appointment]) -> str:
    first, *later = (visit[0] for visit in visits_of(exams))
    when = f"{write_weekday(first.start.weekday()).partition('-')[0]} {first.start:%d/%m} {write_hour(first)}"
    return f"{when} (e mais {len(later)}, até {later[-1].start:%d/%m})" if later else when


def _where(clinic: Clinic, exam: Appointment) -> str:
    if exam.remote:
        return ", por vídeo"
    if len(clinic.units) < 2 or not exam.unit:
        return ""
    return ", confira o local conosco" if tells_of_health(clinic, exam.unit) else f", unidade {exam.unit}"


def _dialled(phone: str) -> str:
    return phonenumbers.format_out_of_country_calling_number(phonenumbers.parse(phone), "BR")
