"""Something that happened, as those outside are told of it."""

from collections.abc import Mapping
from dataclasses import dataclass

from language.facts import replace_cpfs

_FREE_TEXT = ("nome_contato", "resumo", "mensagem")


@dataclass(frozen=True)
class Event:
    name: str
    """booked, transferred, emergency or alert."""
    fields: Mapping[str, str]

    def data(self, *, with_cpf: bool) -> dict[str, str]:
        if with_cpf:
            return dict(self.fields)
        return {
            name: replace_cpfs(value, lambda _: "[CPF]") if name in _FREE_TEXT else value
            for name, value in self.fields.items()
            if name != "cpf"
        }
