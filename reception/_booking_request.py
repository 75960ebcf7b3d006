"""The arguments of `agendar_consulta`."""

from dataclasses import asdict, dataclass
from typing import Self

from langchain_core.messages import AIMessage

from language.facts import write_time
from reception._calls import call
from reception._cpfs import placeholder
from reception._facts import Facts
from reception._noting_patient import first_name
from scheduling import Visit


@dataclass(frozen=True)
class BookingRequest:
    nome_completo: str
    cpf: str
    data_nascimento: str
    nome_medico: str
    data_exame: str
    hora_exame: str
    nome_procedimento: str
    nome_convenio: str

    @classmethod
    def of(cls, facts: Facts, visit: Visit) -> Self:
        """For the draft's patient. A call stays in the history, so a stored person's documents are left out."""
        patient = facts.draft.patient
        typed = (patient.name, placeholder(facts, patient.cpf), str(patient.birth_date))
        who = (first_name(patient.name), "", "") if patient.returning else typed
        when = (str(visit.start.date()), write_time(visit.start))
        return cls(*who, visit.doctors[0], *when, " + ".join(visit.procedures), visit.insurance)

    def as_call(self) -> AIMessage:
        return call("agendar_consulta", **asdict(self))
