from dataclasses import replace
from datetime import date, datetime, time
from random import Random
from zoneinfo import ZoneInfo

import pytest

from otimus.testing.evaluation._task import Aside, Change, Goal, Moment, Persona, Task
from otimus.testing.evaluation.patient import STYLES, RulePatient, rule_patient
from otimus.testing.evaluation.patient._reading import IDENTITY, AskedAbout, read
from otimus.testing.evaluation.patient._voice import wordings
from scheduling import Preference, Reason, Slot, Visit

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
        ("obstétrico,", "obstétrico (por vídeo),"),
        ("obstétrico,", "obstétrico (retorno),"),
        ("📅 terça-feira, 12/01, às 14:00", "📅 2 sessões:\n• 12/01, às 14:00\n• 19/01, às 14:00"),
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


@pytest.mark.parametrize(
    ("guess", "answer"),
    [("você quer o resultado de um exame?", "right_guess"), ("você vai se atrasar?", "wrong_guess")],
)
async def test_she_says_whether_a_guess_is_what_she_meant(clinic, guess, answer):
    task = Task(ALINE, NOW, asides=(Aside(Moment.START, "results", stops=True),), transfer=Reason.RESULTS)
    patient = RulePatient(clinic, task, STYLES["careful"], Random(1))
    await patient.answer(None)
    move = await patient.answer(f"Só para eu ter certeza, {guess}")
    assert move.messages[0].lower().startswith(tuple(line.lower() for line in wordings()[answer]))
    assert not move.consents


CANCELLATION = "Quer mesmo cancelar?\n\n🩺 Ultrassom obstétrico\n📅 terça-feira, 12/01, às 14:00\n\nResponda *sim*."
MOVE = READ_BACK.replace("favor?", "favor? No lugar de 14/01, às 09:00, fica assim:").replace("confirmar", "remarcar")


@pytest.mark.parametrize("read_back", [CANCELLATION, MOVE])
async def test_she_agrees_to_no_change_when_she_came_to_book(clinic, read_back):
    assert not (await (await at_read_back(clinic)).answer(read_back)).consents


@pytest.mark.parametrize(
    ("moves", "read_back", "consents"),
    [
        (False, CANCELLATION, True),
        (False, CANCELLATION.replace("12/01", "13/01"), False),
        (False, CANCELLATION.replace("obstétrico", "obstétrico\n🩺 Ultrassom transvaginal"), False),
        (False, CANCELLATION.replace("14:00", "14:00\n19/01, às 14:00"), False),
        (False, MOVE, False),
        (True, MOVE, True),
        (True, MOVE.replace("14/01", "15/01"), False),
        (True, READ_BACK, False),
        (True, CANCELLATION, False),
    ],
)
async def test_she_agrees_only_to_exactly_her_change(clinic, moves, read_back, consents):
    start = NOW.replace(day=14) if moves else NOW.replace(day=12, hour=14)
    visit = Visit((Slot(GOAL.exams[0], GOAL.doctor, start, start, start),), "AMIL")
    change = Change((visit,), GOAL, "move_own" if moves else "cancel_own", moves)
    patient = rule_patient(clinic, Task(ALINE, NOW, change=change), STYLES["careful"], Random(1))
    await patient.answer(None)
    assert (await patient.answer(read_back)).consents == consents


@pytest.mark.parametrize(
    ("text", "refuses"), [("Não tenho mais horário na terça.", True), ("Não tenho certeza de que entendi.", False)]
)
def test_a_doubt_is_no_refusal(text, refuses):
    assert read(text, NOW).refuses == refuses
