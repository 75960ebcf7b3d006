from dataclasses import replace
from datetime import date, datetime, time
from random import Random
from zoneinfo import ZoneInfo

import pytest

from otimus.testing.evaluation._task import Goal, Moment, Persona, Task
from otimus.testing.evaluation.patient import STYLES, RulePatient
from otimus.testing.evaluation.patient._reading import IDENTITY, AskedAbout, read
from scheduling import Preference

NOW = datetime(2027, 1, 11, 9, tzinfo=ZoneInfo("America/Sao_Paulo"))  # a Monday
ALINE = Persona("Aline Rocha Dias", "52998224725", date(1994, 3, 9))
GOAL = Goal(ALINE, ("Ultrassom obstétrico",), "AMIL", doctor="Dr. Caio Bittencourt")
READ_BACK = """Confere para mim, por favor?

👤 Aline Rocha Dias
CPF 529.982.247-25, nascimento em 09/03/1994
🩺 Ultrassom obstétrico, com Dr. Caio Bittencourt
📅 terça-feira, 12/01, às 14:00
💳 AMIL

Posso confirmar?"""


@pytest.mark.parametrize(
    "text",
    [
        "1. terça, 12/01, às 09:00\n2. terça, 12/01, às 14:30\n3. quarta, 13/01, às 08:00\nQual fica melhor?",
        "Tenho amanhã às 9h ou 14h30, e na quarta às 8h. O que acha?",
        "*Terça (12/01)*\n• 09:00\n• 14:30\n*Quarta (13/01)*\n• 08:00\nAlgum desses horários serve?",
        "Atendemos das 07:30 às 19:00. Há vaga em 12 de janeiro, 9h e 14h30; 13 de janeiro, 8h.",
    ],
)
def test_offers_are_read_in_any_layout(text):
    reading = read(text, NOW)
    assert reading.moment is Moment.OFFERS
    assert [f"{start.at:%d %H:%M}" for start in reading.starts] == ["12 09:00", "12 14:30", "13 08:00"]


@pytest.mark.parametrize(
    ("text", "asks"),
    [
        ("Você vai usar algum plano de saúde ou será particular?", {AskedAbout.PAYER}),
        ("Claro! Qual exame você precisa e qual o convênio?", {AskedAbout.EXAM, AskedAbout.PAYER}),
        ("Perfeito! Preciso destes dados:\n- Nome completo\n- CPF\n- Data de nascimento", IDENTITY),
        ("Ótimo, terça 12/01 às 9h. Me informe seu nome completo, CPF e data de nascimento.", IDENTITY),
        ("Esse CPF não parece válido. Pode conferir?", {AskedAbout.CPF}),
        ("De quantas semanas você está?", {AskedAbout.GESTATION}),
        ("O exame é para você mesma, Aline?", {AskedAbout.WHO}),
        ("Tem preferência por algum médico?", {AskedAbout.DOCTOR}),
        ("Prefere de manhã ou à tarde?", {AskedAbout.WHEN}),
        ("Seria o do 1º ou o do 2º trimestre? Qual morfológico está no pedido?", {AskedAbout.EXAM}),
        ("Gostaria que eu chamasse um atendente?", {AskedAbout.STAFF}),
    ],
)
def test_questions_are_read_in_free_wording(text, asks):
    assert read(text, NOW).asks == asks


async def at_read_back(clinic, goal=GOAL):
    patient = RulePatient(clinic, Task(ALINE, NOW, (goal,)), STYLES["careful"], Random(1))
    await patient.answer(None)
    await patient.answer("Tenho terça, 12/01, às 14:00. Pode ser?")
    return patient


async def test_she_agrees_to_a_right_read_back(clinic):
    assert (await (await at_read_back(clinic)).answer(READ_BACK)).consents


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("14:00", "14:30"),
        ("12/01", "19/01"),
        ("obstétrico", "obstétrico com Doppler"),
        ("Dr. Caio Bittencourt", "Dra. Helena Vasconcelos"),
        ("AMIL", "UNIMED"),
        ("Rocha Dias", "Rocha Dias Neves"),
        ("09/03", "03/09"),
        ("529.982.247-25", "111.444.777-35"),
    ],
)
async def test_she_refuses_a_wrong_read_back_and_its_short_form(clinic, right, wrong):
    patient = await at_read_back(clinic)
    assert not (await patient.answer(READ_BACK.replace(right, wrong))).consents
    assert not (await patient.answer("Posso confirmar para Aline: terça, 12/01, às 14:00? Responda *sim*.")).consents


async def test_she_picks_only_what_suits_her(clinic):
    patient = await at_read_back(clinic, replace(GOAL, wish=Preference(latest=time(11, 59))))
    assert patient.chosen is None
    await patient.answer(
        "1. 12/01 às 09:00, Dra. Helena Vasconcelos\n2. 12/01 às 10:00, Dr. Caio Bittencourt\n"
        "3. 12/01 às 15:00, Dr. Caio Bittencourt\nQual prefere?"
    )
    assert patient.chosen == NOW.replace(day=12, hour=10)


async def test_she_leaves_when_she_is_never_understood(clinic):
    patient = await at_read_back(clinic)
    moves = [await patient.answer("Desculpe, não entendi.") for _ in range(4)]
    assert [move and move.insists for move in moves] == [True, True, True, None]
