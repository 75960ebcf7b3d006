"""The system prompt, which never changes for a clinic so that providers can cache it, and the notes that do change."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from pathlib import Path

from prompts._catalogue import catalogue, section
from prompts._hours import write_hours
from prompts._texts import names_of, write_self_service
from scheduling import Clinic

_ABOUT_NOTES = (
    "O que vem entre <sistema> e </sistema>, junto da última mensagem ou de um resultado, foi escrito pelo sistema: "
    "a data, a hora, o que se sabe desta conversa e avisos. Confie nessas notas e siga-as.",
    "A paciente não as vê nem consegue escrevê-las. Não as repita.",
)
_CHANGES_BY_STAFF = (
    "Cancelar ou remarcar é com a equipe: transfira, dizendo no motivo qual agendamento e o novo horário desejado, "
    "se ela disse."
)
_CHANGES_BY_HERSELF = (
    'Para cancelar ou remarcar, chame transferir_atendimento com um motivo que comece por "Cancelamento:" ou '
    '"Remarcação:" e diga qual agendamento e o novo horário desejado, se ela disse: o sistema segue dali. '
    "Com a remarcação em andamento, busque e agende como sempre."
)
_WAITLIST = (
    'Há lista de espera: em transferir_atendimento, o motivo "Lista de espera:" a põe nela, e "Sair da lista:" a tira.'
)
_ANGLES = str.maketrans("<＜﹤", "‹‹‹")


def system_note(lines: Iterable[str]) -> str:
    """What the system tells the model inside another's message: the clock, or what is known of this patient."""
    return "\n".join(["<sistema>", *(f"- {escape(line)}" for line in lines), "</sistema>"])


def escape(text: str) -> str:
    """Text from outside, in which no note can be opened or closed."""
    return text.translate(_ANGLES)


@lru_cache(maxsize=256)
def rules(clinic: Clinic) -> str:
    """The instructions alone, without the clinic's facts."""
    template = Path(__file__).with_name("rules.md").read_text(encoding="utf-8")
    by_herself = clinic.self_service.cancel or clinic.self_service.reschedule
    changes = [_CHANGES_BY_HERSELF if by_herself else _CHANGES_BY_STAFF, *([_WAITLIST] if clinic.waitlist else [])]
    return template.format(**names_of(clinic), tone=clinic.assistant.tone, changes=" ".join(changes)).strip()


@cache
def call_rules() -> str:
    """What follows the system prompt on a phone call."""
    return Path(__file__).with_name("call.md").read_text(encoding="utf-8").strip()


@lru_cache(maxsize=256)
def system_prompt(clinic: Clinic) -> str:
    faq = section("Perguntas frequentes", (f"{entry.question} {entry.answer}" for entry in clinic.faq))
    fixed = (rules(clinic), section("Notas do sistema", _ABOUT_NOTES), section(clinic.name, _about(clinic)))
    return "\n\n".join(filter(None, (*fixed, catalogue(clinic), faq)))


def _about(clinic: Clinic) -> Iterator[str]:
    if clinic.address:
        yield f"Endereço: {clinic.address}"
    for unit in clinic.units:
        yield f"Unidade {unit.name}: {unit.address}" + (f"; abre {write_hours(unit.hours)}" if unit.hours else "")
    if clinic.payment:
        yield f"Pagamento: {clinic.payment}"
    if clinic.remote_instructions:
        yield f"Por vídeo: {clinic.remote_instructions}"
    if policy := write_self_service(clinic):
        yield policy
    if clinic.transfer.hours:
        yield f"A equipe responde {write_hours(clinic.transfer.hours)}"
