"""What a tool answers, and the two ways in which it stops early."""

from dataclasses import dataclass
from enum import StrEnum

from reception._facts import Question
from scheduling import Reason, Visit


class Code(StrEnum):
    TIMES = "HORARIOS:"
    NO_TIMES = "SEM_HORARIOS:"
    INVALID = "DADOS_INVALIDOS:"
    UNAVAILABLE = "HORARIO_INDISPONIVEL:"
    PENDING = "CONFIRMACAO_PENDENTE:"
    BOOKED = "AGENDADO:"
    REFER = "ENCAMINHAR:"
    TRANSFERRED = "Atendimento transferido com sucesso."
    FAILURE = "FALHA_CONSULTA:"


@dataclass(frozen=True)
class Result:
    code: Code
    report: str = ""
    """For the model."""
    say: str = ""
    """The same for the patient, which is what guided mode sends."""
    question: Question = Question.NOTHING
    options: tuple[Visit, ...] = ()
    """The times that `say` lists."""

    def __str__(self) -> str:
        return f"{self.code} {self.report}".strip()


class AskPatient(Exception):
    """Only the patient can supply or mend something."""

    def __init__(self, say: str, question: Question, hint: str = "") -> None:
        self.result = Result(
            Code.INVALID, f'{hint} Diga à paciente, com as suas palavras: "{say}"'.strip(), say, question
        )


class BadCall(Exception):
    """The model can mend its own call. The message tells it how."""


class Refer(Exception):
    """Only the staff may decide."""

    def __init__(self, reason: Reason, detail: str, why: str = "") -> None:
        self.reason, self.detail, self.why = reason, detail, why
