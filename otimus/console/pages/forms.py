"""A form in the drawer: what was typed, kept to be shown again with what is wrong with it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Annotated, Any, TypeVar

from fastapi import Depends, Request, Response
from pydantic import BaseModel, ValidationError
from starlette.datastructures import ImmutableMultiDict

from otimus.console.staff.agenda import Refusal
from scheduling import InvalidField

E = TypeVar("E", bound=BaseModel)

_FIELDS = {"name": "patient_name", "procedure": "procedures"}
_PROBLEMS = {
    "patient_name": "Escreva o nome de quem será atendido.",
    "cpf": "Este CPF não é válido. Confira os números.",
    "birth_date": "Confira a data de nascimento.",
    "phone": "Escreva o telefone com DDD, como (19) 99876-5432.",
    "procedures": "Escolha o exame.",
    "insurance": "Escolha o convênio.",
    "plan": "Esse plano não é desse convênio.",
    "doctor": "Escolha o profissional.",
    "unit": "Escolha uma unidade que tenha a sala necessária.",
    "start": "Confira o dia e a hora.",
    "end": "O fim vem depois do início, em até um ano.",
    "minutes": "Informe a duração, de 1 a 720 minutos.",
    "gestation": "Informe as semanas (12s3d), a DUM ou a DPP.",
    "note": "Use até 1.000 caracteres.",
    "number": "Confira o número: o CPF inteiro, ou o telefone com DDD.",
    "guardian": "Use até 200 caracteres.",
    "cpf_is_guardians": "Com o CPF do responsável, informe o nome dele e o nascimento, e confira a idade.",
    "sessions": "Confira o número de sessões: ele passa do limite desse atendimento.",
}
_GENERAL = {
    "rhythm": "As sessões não cabem todas nesses dias e horários. Mude os dias ou o número de sessões.",
    "attendance": "Presença e falta só podem ser marcadas a partir do dia do atendimento.",
    "key": "Este formulário já foi salvo. Feche-o e comece outro agendamento.",
    "status": "Este agendamento foi cancelado ou já aconteceu, e não pode mais ser alterado assim.",
}


@dataclass
class Form:
    typed: ImmutableMultiDict[str, Any]
    problems: dict[str, str] = field(default_factory=dict)
    """By field; the empty name is for the form as a whole."""
    refused: Refusal | None = None

    def __getitem__(self, name: str) -> str:
        return str(self.typed.get(name, ""))

    @property
    def overridable(self) -> bool:
        return self.refused is not None and self.refused.overridable

    @property
    def override(self) -> bool | list[str]:
        """The rules that she was shown, if she accepts them."""
        return bool(self["override"]) and (self["rules"].split() or True)

    def moment(self, name: str) -> str:
        """From a pair of fields for its day and time."""
        return f"{self[f'{name}_day']}T{self[f'{name}_time']}"

    def read(self, entry: type[E], **others: object) -> E:
        """An empty field counts as left out."""
        return entry.model_validate({name: self[name] for name in entry.model_fields if self[name]} | others)

    @contextmanager
    def noting_problems(self) -> Iterator[None]:
        try:
            yield
        except ValidationError as error:
            for each in error.errors():
                self._note(str(each["loc"][0]))
        except InvalidField as error:
            self._note(_FIELDS.get(error.field, error.field))
        except Refusal as refusal:
            self.refused = refusal
            if refusal.needs_unit:
                self.problems["unit"] = "Escolha a unidade, já que o horário está fora da escala."

    def _note(self, name: str) -> None:
        if name in _PROBLEMS:
            self.problems[name] = _PROBLEMS[name]
        else:
            self.problems[""] = _GENERAL.get(name, "Confira os dados e tente de novo.")


async def _form(request: Request) -> Form:
    """The address can fill a form in, as a click on the calendar does."""
    return Form(request.query_params if request.method == "GET" else await request.form())


Typed = Annotated[Form, Depends(_form)]


def changed(response: Response) -> Response:
    """A response that tells the page to reload the agenda."""
    response.headers["HX-Trigger"] = "changed"
    return response
