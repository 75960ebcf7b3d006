"""What a flow has to say, and the two ways in which it stops early."""

from dataclasses import dataclass
from enum import StrEnum

from reception.state._dialogue import Question
from scheduling import Appointment, Reason, Visit


class Code(StrEnum):
    """How a tool's answer starts."""

    TIMES = "HORARIOS:"
    NO_TIMES = "SEM_HORARIOS:"
    INVALID = "DADOS_INVALIDOS:"
    UNAVAILABLE = "HORARIO_INDISPONIVEL:"
    PENDING = "CONFIRMACAO_PENDENTE:"
    BOOKED = "AGENDADO:"
    CHANGED = "ALTERADO:"
    WAITLIST = "LISTA_DE_ESPERA:"
    REFER = "ENCAMINHAR:"
    TRANSFERRED = "Atendimento transferido com sucesso."
    ANSWER = "RESPOSTA:"
    UNKNOWN = "INCERTO:"
    FAILURE = "FALHA_CONSULTA:"


@dataclass(frozen=True)
class Reply:
    """What a flow returns: the text for the patient, the question that it asks, and the tool result for the model."""

    text: str = ""
    question: Question = Question.NOTHING
    options: tuple[Visit, ...] = ()
    """The times that the text lists."""
    code: Code = Code.INVALID
    report: str = ""
    """With `code`, what a tool answers the model."""

    @property
    def result(self) -> str:
        asked = f'o sistema perguntou à paciente: "{self.text.strip()}"' if self.code is Code.INVALID else ""
        return f"{self.code} {self.report or asked}".strip()


class AskPatient(Exception):
    """Raised when only the patient can supply or mend something. The turn ends with this question."""

    def __init__(self, reply: Reply) -> None:
        self.reply = reply


class Refer(Exception):
    """Raised when only the staff may decide. `why` names the text that she gets, if not the reason's own."""

    def __init__(self, reason: Reason, detail: str, why: str = "", about: tuple[Appointment, ...] = ()) -> None:
        self.reason = reason
        self.detail = detail
        self.why = why
        self.about = about
