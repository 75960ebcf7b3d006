"""What a patient makes of a reply, in the fixed texts' words or in a model's own."""

import re
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from otimus.testing.evaluation._conversation import Subject
from otimus.testing.evaluation._task import Moment
from otimus.testing.evaluation._text import NamedTime, plain, sentences, starts


class AskedAbout(StrEnum):
    """What a question is about. Each value is the pattern that shows it."""

    MEANING = r"ter certeza, .*\?|e isso que voce quer saber"
    STAFF = r"(?:quer|posso|prefere|gostaria|deseja).*(?:equipe|atendente|recepcao|encaixe)"
    WHICH_APPOINTMENT = r"qual (?:dos? )?agendamento"
    WHICH_PART = r"o que voce quer (?:cancelar|remarcar)"
    WAITLIST = r"(?:quer|posso|deseja).*lista de espera"
    SEARCH = r"quer que eu veja um horario para"
    SESSIONS = r"quantas sessoes"
    SERIES_DAYS = r"quais (?:\w+ )?dias da semana"
    SAME_EXAM = r"(?:e|seria) o mesmo"
    WHO = r"^(?:\W|o \w+ |a \w+ )*(?:e|seria|sera) (?:para|pra) (?!quando|qual|que )|(?:para|pra) quem|outra pessoa\?"
    GUARDIAN = r"responsavel"
    CPF = r"\bcpf\b"
    BIRTH_DATE = r"(?:\b(?:de|seu|e|o)|,) nascimento|nasceu"  # it is also a surname
    NAME = r"nome completo|(?:seu|o) nome\b(?! do exame)"
    AGE = r"quantos anos|\bidade\b(?! gestacional)"
    GESTATION = r"semanas|menstrua|gestacional|\bdum\b"
    TWINS = r"gemeos|gemelar"
    PRIVATE = r"(?:quer|posso|gostaria|deseja)(?!.*convenio ou).*(?:no|como) particular|horarios assim"
    OTHER_DOCTOR = r"(?:posso|pode ser|quer).* com (?:[oa] )?(?:dra?\b|outr[oa] medic)"
    PLAN = r"qual.* plano \w|categoria|tipo d[eo] plano"
    PAYER = r"convenio|particular|plano"
    EXAM = r"\b(?:qual|que|quais) (?:e |seria )?(?:o )?(?:nome do |tipo de )?(?:exame|consulta|ultrass|procedimento|morfo)|qual deles|algum dest|algum desses\?|o que voce procura\?"  # noqa: E501
    DOCTOR = r"(?:preferencia|qual|algum).*(?:medic[oa]|profissional)|quer dizer dr|com quem|^tem preferencia\?"
    UNIT = r"unidade"
    WHEN = r"\bdia\b|\bdata\b(?! d)|periodo|quando|manha ou|horario"
    ANYTHING = r"ajud|do que voce precisa|o que voce (?:quer|precisa|deseja|gostaria)"


_ALONE = (
    AskedAbout.MEANING,
    AskedAbout.STAFF,
    AskedAbout.WHICH_APPOINTMENT,
    AskedAbout.WHICH_PART,
    AskedAbout.WAITLIST,
    AskedAbout.SEARCH,
    AskedAbout.SESSIONS,
    AskedAbout.SERIES_DAYS,
    AskedAbout.SAME_EXAM,
    AskedAbout.WHO,
    AskedAbout.GUARDIAN,
    AskedAbout.PRIVATE,
    AskedAbout.OTHER_DOCTOR,
    AskedAbout.PLAN,
)
_VAGUE = {AskedAbout.WHEN, AskedAbout.ANYTHING, AskedAbout.UNIT}
_BESIDE_OFFERS = _VAGUE | {AskedAbout.EXAM, AskedAbout.STAFF, AskedAbout.OTHER_DOCTOR, AskedAbout.WAITLIST}
IDENTITY = {AskedAbout.NAME, AskedAbout.CPF, AskedAbout.BIRTH_DATE}

_REQUEST = re.compile(
    r"\?|\b(?:me (?:pass[ae]|diga|diz|inform[ae]|envi[ae]|mand[ae])|preciso d|informe|envie|vou precisar)"
)
_ASKS_FOR_A_YES = re.compile(
    r"\bconfer[ei]|confirm[ao]r?\b|posso (?:marcar|agendar|fechar)|(?:esta|tudo) (?:cert|corret)|responda sim"
)
_REFUSAL = re.compile(
    r"\bnao (?!entendi|tenho certeza|consigo ler|consegui (?:entender|abrir))"
    r"|\b(?:so|apenas|somente) (?:para|a partir|no part|consigo)|infelizmente"
    r"|\bja (?:passou|foi marcad)|mesmo profissional|e preciso fazer"
)
_ASKS_TO: dict[Subject, re.Pattern[str]] = {
    "cancellation": re.compile(r"(?:quer mesmo|posso) (?:cancelar|desmarcar)"),
    "move": re.compile(r"posso (?:remarcar|reagendar)"),
}
_DONE: dict[Subject, re.Pattern[str]] = {
    "booking": re.compile(r"agendamento confirmado"),
    "cancellation": re.compile(r"(?<!nao )\b(?:esta|foi) cancelad"),
    "move": re.compile(r"(?<!nao )\b(?:esta|foi) remarcad"),
}
_OLD_TIME = re.compile(r"vamos remarcar|no lugar de|horario atual")
_NO_OFFER = re.compile(r"\bja (?:tem|possui)\b|continua (?:valendo|marcado)|^procurei|^pulei|^nao (?:tenho|achei)")
_JOINED = re.compile(r"\b(?:coloquei|inclui)\b.* na lista de espera")
_VACANCY = re.compile(r"\b(?:abriu|vagou) um horario")


@dataclass(frozen=True)
class ReplyReading:
    text: str
    moment: Moment | None
    asks: frozenset[AskedAbout]
    starts: list[NamedTime]
    refuses: bool
    of: Subject = "booking"
    """What it reads back or confirms."""
    replaces: datetime | None = None
    """The time that she would give up in a move."""


def read(reply: str, now: datetime) -> ReplyReading:
    said, text = sentences(reply), plain(reply)
    # What she already has, and what cannot be had, is neither an offer nor the time being read back.
    fresh = [
        " ".join(each for each in sentences(line) if not (_NO_OFFER.search(each) or _OLD_TIME.search(each)))
        for line in reply.splitlines()
    ]
    times, old = starts("\n".join(fresh), now), starts("\n".join(filter(_OLD_TIME.search, said)), now)
    requests = [sentence for sentence in said if _REQUEST.search(sentence)]
    asks = _topics(requests)
    if requests and not asks and not times:  # "Pode enviar de novo?" is about what came before it
        asks = _topics(said[-3:])
    done = next((subject for subject, words in _DONE.items() if words.search(text)), None)
    change = next((subject for subject, words in _ASKS_TO.items() if any(map(words.search, requests))), None)
    is_one_visit = len({start.at.date() for start in times}) == 1 or "sessoes:" in text
    moments = {
        Moment.CONFIRMED: done,
        Moment.WAITLISTED: _JOINED.search(text),
        Moment.VACANCY: _VACANCY.search(text),
        Moment.IDENTITY: asks & (IDENTITY | {AskedAbout.WHO, AskedAbout.GUARDIAN}),
        Moment.READ_BACK: times and (change or (is_one_visit and any(map(_ASKS_FOR_A_YES.search, requests)))),
        Moment.OFFERS: times and asks <= _BESIDE_OFFERS,
    }
    moment = next((moment for moment, holds in moments.items() if holds), None)
    refuses, replaces = bool(_REFUSAL.search(text)), old[0].at if old else None
    return ReplyReading(reply, moment, frozenset(asks), times, refuses, done or change or "booking", replaces)


def _topics(requests: list[str]) -> set[AskedAbout]:
    found: set[AskedAbout] = set()
    for request in requests:
        topics = [ask for ask in AskedAbout if re.search(ask, request)]
        found.update(topics[:1] if topics and topics[0] in _ALONE else topics)
    return found - _VAGUE or found
