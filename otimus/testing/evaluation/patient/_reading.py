"""What a patient makes of a reply, in the fixed texts' words or in a model's own."""

import re
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from otimus.testing.evaluation._task import Moment
from otimus.testing.evaluation._text import NamedTime, plain, sentences, starts


class AskedAbout(StrEnum):
    """What a question is about. Each value is the pattern that shows it."""

    STAFF = r"(?:quer|posso|prefere|gostaria|deseja).*(?:equipe|atendente|recepcao|encaixe)"
    WHICH_APPOINTMENT = r"qual (?:dos? )?agendamento"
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
    DOCTOR = r"(?:preferencia|qual|algum).*(?:medic[oa]|profissional)|quer dizer dr|^tem preferencia\?"
    UNIT = r"unidade"
    WHEN = r"\bdia\b|\bdata\b(?! d)|periodo|quando|manha ou|horario"
    ANYTHING = r"ajud|do que voce precisa|o que voce (?:quer|precisa|deseja|gostaria)"


_ALONE = (
    AskedAbout.STAFF,
    AskedAbout.WHICH_APPOINTMENT,
    AskedAbout.SAME_EXAM,
    AskedAbout.WHO,
    AskedAbout.GUARDIAN,
    AskedAbout.PRIVATE,
    AskedAbout.OTHER_DOCTOR,
    AskedAbout.PLAN,
)
_VAGUE = {AskedAbout.WHEN, AskedAbout.ANYTHING, AskedAbout.UNIT}
IDENTITY = {AskedAbout.NAME, AskedAbout.CPF, AskedAbout.BIRTH_DATE}

_REQUEST = re.compile(
    r"\?|\b(?:me (?:pass[ae]|diga|diz|inform[ae]|envi[ae]|mand[ae])|preciso d|informe|envie|vou precisar)"
)
_ASKS_FOR_A_YES = re.compile(
    r"\bconfer[ei]|confirm[ao]r?\b|posso (?:marcar|agendar|fechar)|(?:esta|tudo) (?:cert|corret)|responda sim"
)
_REFUSAL = re.compile(
    r"\bnao (?!entendi|consigo ler|consegui (?:entender|abrir))"
    r"|\b(?:so|apenas|somente) (?:para|a partir|no part)|infelizmente"
)


@dataclass(frozen=True)
class ReplyReading:
    text: str
    moment: Moment | None
    asks: frozenset[AskedAbout]
    starts: list[NamedTime]
    refuses: bool


def read(reply: str, now: datetime) -> ReplyReading:
    said = sentences(reply)
    # A reminder of what she already has is neither an offer nor the time being read back.
    fresh = "\n".join(line for line in reply.splitlines() if not re.search(r"\bja (?:tem|possui)\b", plain(line)))
    times = starts(fresh, now)
    requests = [sentence for sentence in said if _REQUEST.search(sentence)]
    asks = _topics(requests)
    if requests and not asks and not times:  # "Pode enviar de novo?" is about what came before it
        asks = _topics(said[-3:])
    moment = None
    if "agendamento confirmado" in plain(reply):
        moment = Moment.CONFIRMED
    elif asks & (IDENTITY | {AskedAbout.WHO, AskedAbout.GUARDIAN}):
        moment = Moment.IDENTITY
    elif times and len({start.at.date() for start in times}) == 1 and any(map(_ASKS_FOR_A_YES.search, requests)):
        moment = Moment.READ_BACK
    elif times and asks <= _VAGUE | {AskedAbout.EXAM, AskedAbout.STAFF, AskedAbout.OTHER_DOCTOR}:
        moment = Moment.OFFERS
    return ReplyReading(reply, moment, frozenset(asks), times, bool(_REFUSAL.search(plain(reply))))


def _topics(requests: list[str]) -> set[AskedAbout]:
    found: set[AskedAbout] = set()
    for request in requests:
        topics = [ask for ask in AskedAbout if re.search(ask, request)]
        found.update(topics[:1] if topics and topics[0] in _ALONE else topics)
    return found - _VAGUE or found
