"""Whoever will be seen."""

from datetime import date
from typing import Self

from pydantic import BaseModel, ConfigDict

from scheduling import Patient

ADULT = 18


def first_name(name: str) -> str:
    return name.partition(" ")[0]


class Person(BaseModel):
    """As much as is known of her."""

    model_config = ConfigDict(frozen=True)

    name: str = ""
    cpf: str = ""
    birth_date: date | None = None
    guardian: str = ""
    cpf_is_guardians: bool = False
    returning: bool = False
    """The data come from an earlier booking from this phone, and are not shown."""

    @classmethod
    def on_record(cls, patient: Patient) -> Self:
        return cls(**vars(patient), returning=True)

    @property
    def as_patient(self) -> Patient:
        return Patient(self.name, self.cpf, self.birth_date, self.guardian, self.cpf_is_guardians)
