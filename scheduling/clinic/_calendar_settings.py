"""The clinic file's `calendar` section."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, NonNegativeInt, PositiveInt

from scheduling.clinic._notification_settings import EmailAddress
from scheduling.clinic._problems import Misplaced
from scheduling.clinic._values import Flag, Name, SecretName, Url
from scheduling.clinic._yaml import Section
from spelling import choose, fold_name

_EXAM = ("nome_medico", "nome_procedimento", "nome_convenio")
_BOOKING = (*_EXAM, "data_exame", "hora_exame", "nome_completo", "cpf", "data_nascimento", "telefone", "chave")
HTTP_FIELDS = {
    "free_times": (*_EXAM, "data_interesse", "data_final", "pagina"),
    "book": (
        *_BOOKING,
        "plano",
        "unidade",
        "responsavel",
        "cpf_responsavel",
        "gemelar",
        "teleconsulta",
        "retorno",
        "valor",
    ),
    "look_up": (*_BOOKING, "id_agendamento"),
    "cancel": (*_BOOKING, "id_agendamento"),
}
"""What each function of an HTTP calendar is given, all of it text. Its schema may pick from these."""


class CalendarSettings(Section):
    """The built-in agenda, and what holds for a calendar unless its kind says otherwise."""

    kind: Literal["builtin", "http", "feegow", "google", "caldav", "calcom"] = "builtin"

    @property
    def outside(self) -> bool:
        """Whether our database only mirrors it, so that the staff must make changes there."""
        return self.kind != "builtin"

    @property
    def has_look_up(self) -> bool:
        """Whether the calendar can be asked if an appointment still stands."""
        return True

    @property
    def books_several(self) -> bool:
        """Whether several exams, or a series, can be booked whole or not at all."""
        return True

    @property
    def cancels(self) -> bool:
        """Whether a patient can safely cancel without the staff."""
        return True

    @property
    def moves(self) -> bool:
        """Whether a visit can be moved so that the patient never has two, or none."""
        return True

    @property
    def approves(self) -> bool:
        """Whether a booking may be only a request, until someone approves it there."""
        return False


class HttpSettings(CalendarSettings):
    """Any system that serves the JSON contract. The first four keys name entries of `functions`."""

    kind: Literal["http"]
    free_times: Name
    book: Name
    look_up: Name | None = None
    cancel: Name | None = None
    success_text: Name | None = None
    """How a text answer starts when the booking was made."""
    several_exams: Flag = True
    """False for a system that refuses a patient's second exam."""

    @property
    def has_look_up(self) -> bool:
        return self.look_up is not None

    @property
    def books_several(self) -> bool:
        return self.several_exams and self.cancel is not None

    @property
    def cancels(self) -> bool:
        return self.cancel is not None and self.has_look_up

    @property
    def moves(self) -> bool:
        return self.cancels and self.several_exams  # for a moment she has both times


class FeegowProcedure(Section):
    id: NonNegativeInt
    specialty: NonNegativeInt


class FeegowSettings(CalendarSettings):
    """Feegow's ids, by the names of this file. 0 is an id like any other."""

    kind: Literal["feegow"]
    secret_env: SecretName
    url: Url = "https://api.feegow.com/v1/api"
    doctors: dict[Name, NonNegativeInt]
    procedures: dict[Name, FeegowProcedure]
    insurances: dict[Name, NonNegativeInt] = Field(default_factory=dict)
    """All but PARTICULAR."""
    units: dict[Name, NonNegativeInt] = Field(default_factory=dict)
    unit: NonNegativeInt = 0
    """The branch of a clinic whose file has no units."""
    channel: NonNegativeInt | None = None
    """The `canal_id` that marks the assistant's bookings."""

    @property
    def books_several(self) -> bool:
        return False  # it refuses a patient's second appointment with the same professional


class GoogleSettings(CalendarSettings):
    kind: Literal["google"]
    secret_env: SecretName
    """The variable that holds the service account's JSON key."""
    doctors: dict[Name, Annotated[str, Field(min_length=1, max_length=300)]]
    """Each doctor's calendar id."""


class CalDavSettings(CalendarSettings):
    kind: Literal["caldav"]
    username: Name
    secret_env: SecretName
    """The variable that holds the password."""
    doctors: dict[Name, Url]
    """The address of each doctor's calendar."""


class CalComSettings(CalendarSettings):
    kind: Literal["calcom"]
    secret_env: SecretName
    """The variable that holds the API key."""
    url: Url = "https://api.cal.com/v2"
    doctors: dict[Name, dict[Name, PositiveInt]]
    """For each doctor, the id of her event type for each procedure."""
    email: EmailAddress | None = None
    """A mailbox of the clinic's. It stands for the patient's in event types that require one."""

    @property
    def approves(self) -> bool:
        return True


_KINDS: dict[str, type[CalendarSettings]] = {
    "builtin": CalendarSettings,
    "http": HttpSettings,
    "feegow": FeegowSettings,
    "google": GoogleSettings,
    "caldav": CalDavSettings,
    "calcom": CalComSettings,
}


def _of_its_kind(data: object) -> CalendarSettings:
    """Validates the section by its `kind`. A union would report each mistake once for every kind."""
    if not isinstance(data, dict):
        return CalendarSettings.model_validate(data)
    key = next((key for key in data if fold_name(str(key)) == "kind"), "kind")
    try:
        kind = choose(data.get(key) or "builtin", _KINDS, "kind")
    except ValueError as error:
        raise Misplaced((key,), str(error)) from None
    return _KINDS[kind].model_validate(data | {key: kind})


AnyCalendar = Annotated[
    HttpSettings | FeegowSettings | GoogleSettings | CalDavSettings | CalComSettings | CalendarSettings,
    BeforeValidator(_of_its_kind),
]
