"""What an erasure leaves and why, in the words that the console, the API and the command share."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import Row

from conversation.privacy import Kept, KeptBecause
from language.facts import write_date, write_list
from otimus.console.staff import words
from scheduling import Clinic

_SENTENCES = {
    KeptBecause.GUARDIAN: (
        "O nome dela, como responsável, em {records}: {whose}. O registro é de outra pessoa, que precisa ter um "
        "responsável."
    ),
    KeptBecause.SHARED_PHONE: (
        "O telefone, em {records} de outra pessoa e nos seus avisos: {whose}. É por ele que a clínica fala com essa "
        "pessoa."
    ),
    KeptBecause.SHARED_CPF: "O CPF, em {records} com outro nome: {whose}. O registro pode ser de outra pessoa.",
    KeptBecause.WAITLIST: (
        "{phones}, na lista de espera de outra pessoa, que pode citá-la como responsável. É por ele que a clínica "
        "avisa essa pessoa."
    ),
    KeptBecause.STAFF_NOTE: "O que a equipe anotou sobre ela na agenda, em registro que não é dela: {whose}.",
    KeptBecause.RELATIVES_CONVERSATION: "O telefone, em {records} sobre outra pessoa que também o usa.",
    KeptBecause.MENTION: (
        "O nome, o CPF ou o telefone dela, citado em {records} de outro número. O registro é de quem escreveu."
    ),
    KeptBecause.OTHER_PHONE: (
        "O mesmo CPF, em {records} sem este telefone. Qualquer pessoa pode digitar um CPF: confirme que é o dela e "
        "procure por ele."
    ),
    KeptBecause.NO_CLINIC: (
        "O telefone e as mensagens de {records} sem clínica identificada, que podem ser de outra clínica. O sistema "
        "apaga tudo 30 dias após a última mensagem."
    ),
    KeptBecause.OPT_OUT: "{phones}, na lista de quem não quer lembretes, para que eles não voltem a ser enviados.",
}


@dataclass(frozen=True)
class KeptData:
    why: KeptBecause
    explanation: str
    """In Portuguese, for the staff."""
    appointments: list[int]
    conversations: list[str]


def explain(clinic: Clinic, kept: Kept) -> KeptData:
    amounts = {"agendamento": len(kept.appointments), "conversa": len(kept.conversations)}
    sentence = _SENTENCES[kept.why].format(
        records=write_list(words.count(amount, noun) for noun, amount in amounts.items() if amount),
        whose=write_list(dict.fromkeys(_whose(clinic, exam) for exam in kept.appointments)),
        phones=write_list(map(words.phone, kept.phones)),
    )
    return KeptData(kept.why, sentence, [exam.id for exam in kept.appointments], list(kept.conversations))


def _whose(clinic: Clinic, exam: Row[Any]) -> str:
    return f"{exam.patient_name or 'bloqueio'} ({write_date(exam.starts_at.astimezone(clinic.zone).date())})"
