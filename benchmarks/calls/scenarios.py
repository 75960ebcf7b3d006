"""The calls to play. What happens in each is fixed, and the seed draws who calls, her words and how she sounds."""

import random
from dataclasses import dataclass
from datetime import date, timedelta
from enum import StrEnum

from brutils import is_valid_cpf

from scheduling import Patient

VOICES = ("pf_dora", "pm_alex", "pm_santa")


class Plot(StrEnum):
    SAYS_CPF = "books, saying the CPF"
    KEYS_CPF = "books, keying the CPF"
    PAUSES_IN_CPF = "books, pausing in the CPF"
    SECOND_THOUGHTS = 'books, after "Sim... mas espera"'
    INTERRUPTS_OFFER = "books, interrupting the offer"
    INTERRUPTS_READ_BACK = "books, interrupting the read-back"
    FALLS_SILENT = "books, after a silence"
    HIDDEN = "books from a hidden number"
    LEAVES_AT_READ_BACK = "hangs up in the read-back"
    LEAVES_AFTER_YES = "hangs up in the confirmation"
    NEVER_SPEAKS = "never speaks"
    EMERGENCY = "has an emergency"
    TRANSFER = "asks for a person"
    FAILED_TRANSFER = "asks for a person, and the transfer fails"
    CANCELS = "cancels"


_HOW_MANY = {
    Plot.SAYS_CPF: 4,
    Plot.KEYS_CPF: 3,
    Plot.PAUSES_IN_CPF: 2,
    Plot.SECOND_THOUGHTS: 2,
    Plot.EMERGENCY: 2,
}
_WISHES = {
    "fetal": {
        "Ultrassom de tireoide": "um ultrassom de tireoide",
        "Ultrassom de mamas": "um ultrassom de mamas",
        "Ultrassom de abdome total": "um ultrassom de abdome total",
        "Ultrassom transvaginal": "um ultrassom transvaginal",
        "Consulta ginecológica": "uma consulta com a ginecologista",
    },
    "general": {
        "Consulta de cardiologia": "uma consulta com o cardiologista",
        "Consulta de dermatologia": "uma consulta com a dermatologista",
        "Consulta de ortopedia": "uma consulta com o ortopedista",
        "Consulta de clínica geral": "uma consulta com o clínico geral",
        "Consulta de nutrição": "uma consulta com a nutricionista",
    },
}
_TO_BOOK = ("Bom dia, eu queria marcar {}.", "Preciso agendar {}.", "Oi, tem horário para {}?", "Quero marcar {}.")
_OPENINGS = {
    Plot.EMERGENCY: (
        "Estou grávida e estou sangrando muito.",
        "Meu marido está com uma dor muito forte no peito.",
        "Minha mãe desmaiou e não acorda.",
        "Meu filho não está conseguindo respirar.",
    ),
    Plot.TRANSFER: ("Eu quero falar com uma atendente.", "Me passa para a recepção, por favor."),
    Plot.FAILED_TRANSFER: ("Prefiro falar com uma pessoa.", "Posso falar com alguém da equipe?"),
    Plot.CANCELS: ("Eu preciso cancelar a minha consulta.", "Quero desmarcar a minha consulta."),
}
_FIRST_NAMES = "Maria Ana Francisca Juliana Márcia Fernanda Patrícia Aline Sandra Camila Luciana Helena Rosa Beatriz"
_SURNAMES = "Silva Santos Oliveira Souza Rodrigues Ferreira Alves Pereira Lima Gomes Costa Ribeiro Martins Melo"


@dataclass(frozen=True)
class Scenario:
    plot: Plot
    clinic: str
    patient: Patient
    procedure: str
    wish: str
    insurance: str
    opening: str
    voice: str
    speed: float
    noise: int
    """The hiss's standard deviation. Speech peaks at 16,000."""
    seed: int


def draw_scenarios(seed):
    draw = random.Random(seed)
    plots = [plot for plot in Plot for _ in range(_HOW_MANY.get(plot, 1))]
    return [_draw(draw, plot, number) for number, plot in enumerate(plots)]


def _draw(draw, plot, number):
    clinic = "general" if number % 2 or plot == Plot.CANCELS else "fetal"  # only that one lets her cancel by herself
    procedure, wish = draw.choice(list(_WISHES[clinic].items()))
    name = " ".join([draw.choice(_FIRST_NAMES.split()), *draw.sample(_SURNAMES.split(), draw.choice((1, 2)))])
    base = draw.randrange(10**8, 10**9)
    cpf = next(cpf for ending in range(100) if is_valid_cpf(cpf := f"{base}{ending:02}"))
    return Scenario(
        plot=plot,
        clinic=clinic,
        patient=Patient(name, cpf, date(1945, 1, 1) + timedelta(draw.randrange(20_000))),
        procedure=procedure,
        wish=wish,
        insurance=draw.choice(("PARTICULAR", "UNIMED")),
        opening=draw.choice(_OPENINGS.get(plot, _TO_BOOK)).format(wish),
        voice=VOICES[number % len(VOICES)],
        speed=draw.choice((0.85, 0.95, 1.1)),
        noise=draw.choice((10, 80, 250)),
        seed=draw.randrange(2**32),
    )
