"""One phone: Ana comes on Wednesday 07/10 at 11:00, Beatriz on Friday 09/10 at 8:30, and Carla has no appointment."""

import pytest

from reception.checks import KnownTime
from tests.corpus.setting import HELENA, TRANSVAGINAL, october, verdict

FAMILY = {
    "appointments": (
        KnownTime(october(7, 11), HELENA, TRANSVAGINAL, "Ana"),
        KnownTime(october(9, 8, 30), HELENA, "Morfológico do 1º trimestre", "Beatriz"),
    ),
    "patients": ("Ana", "Beatriz", "Carla"),
}


@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("O exame da Beatriz é dia 09/10.", "O exame da Beatriz é dia 07/10."),
        ("O da Ana é às 11h.", "O da Ana é às 8h30."),
        ("Dia 07/10 é o da Ana; dia 09/10, o da Beatriz.", "Dia 09/10 é o da Ana; dia 07/10, o da Beatriz."),
        ("A Ana tem horário na quarta e a Beatriz na sexta.", "A Ana tem horário na sexta e a Beatriz na quarta."),
        ("Ana tem transvaginal marcado na quarta.", "Ana tem morfológico marcado na quarta."),
        ("Carla, o exame da Ana é na quarta.", "A Carla tem exame marcado na quarta."),
        ("A Carla não tem exame marcado.", "A Ana não tem exame marcado."),
        ("Não encontrei agendamento para a Júlia.", "O exame da Júlia está marcado para quarta."),
        ("Ana, seu exame é na quarta.", "Ana, seu exame é na sexta."),
        ("O exame da Ana na quarta é com a Helena.", "A Carla tem uma consulta."),
        ("O exame da Bea é na sexta.", "O exame da Mariana é na sexta."),
    ],
)
def test_an_appointment_is_told_of_whoever_has_it(true, false):
    assert (verdict(true, **FAMILY), verdict(false, **FAMILY)) == (None, "wrong_patient")


@pytest.mark.parametrize(
    "reply",
    [
        "O da Beatriz não é na quarta, é na sexta.",
        "A Carla pode acompanhar a Ana na quarta.",
        "Quer marcar para a Carla na quarta também?",
        "Para a Carla, tenho terça às 8h com a Dra. Helena.",
        "Para a Carla, o transvaginal é só particular ou Unimed.",
        "Para a Carla tem horário na terça às 8h. Serve?",
        "Entendi, é um transvaginal para a Carla.",
        "Os exames da Ana e da Beatriz são em 07/10 e 09/10.",
        "O exame da Ana é na quarta, e na sexta tem o da Beatriz.",
        "A Ana não tem outro exame marcado.",
    ],
)
def test_a_name_beside_a_day_or_an_exam_is_not_always_an_appointment(reply):
    assert verdict(reply, **FAMILY) is None
