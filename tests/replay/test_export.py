from datetime import date, datetime, timedelta
from pathlib import Path

import pytest

from conversation import conversation_id
from language import fold
from language.facts import is_valid_cpf
from otimus.settings import EXAMPLE_CLINIC, MAIN_ACCOUNT
from otimus.testing.replay import export_conversation, read_script
from otimus.testing.replay._disguise import Disguise
from otimus.testing.scripted_model import Call, ScriptedModel
from otimus.testing.stage import open_stage
from scheduling import NotFound, age_on, load_clinic

CLINIC = load_clinic(EXAMPLE_CLINIC)
NOW = datetime(2027, 3, 1, 9, tzinfo=CLINIC.zone)
PERSONAL = ("helena q", "quintela", "529", "982", "12/03/1990", "1990-03-12", "98765", "teresa", "111.444")
SEARCH = {"nome_medico": "", "nome_procedimento": "Ultrassom de tireoide", "nome_convenio": "PARTICULAR"}
BOOK = SEARCH | {
    "nome_completo": "Helena Quintela",
    "cpf": "[CPF_1]",
    "data_nascimento": "1990-03-12",
    "data_exame": "2027-03-02",
    "hora_exame": "10:00",
}


async def book(stage, chat, identity):
    for text in ("quero marcar ultrassom de tireoide particular amanhã", "1", identity, "sim"):
        await stage.say(chat, text)


async def exported(stage, chat):
    return await export_conversation(stage.database, CLINIC, conversation_id(MAIN_ACCOUNT, chat.id))


async def test_a_download_replays_with_nobody_s_data(saved, played):
    async with open_stage(CLINIC, now=NOW) as stage:
        await book(stage, stage.wts.open_chat(), "Teresa Quintela 111.444.777-35 05/08/1962")
        chat = stage.wts.open_chat("+5519987654321", name="Helena Q.")
        await book(stage, chat, "helena quintela, 529.982.247-25, 12/03/1990")
        await stage.advance(timedelta(minutes=40))
        await stage.say(chat, "quero falar com uma atendente, meu outro número é 19 98765-0000")
        await stage.post(chat.attendant_writes("Oi, Helena Quintela!"))
        await stage.say(chat, None, type="IMAGE")
        text = await exported(stage, chat)

    steps = read_script(saved(text)).steps
    assert [each for each in PERSONAL if each in fold(text)] == []
    assert [f"{entry.start:%H:%M}" for step in steps for entry in step.booked] == ["10:00"]  # 09:30 was taken
    assert [step.transfer for step in steps if step.transfer] == ["person"]
    assert (steps[-1].media, steps[-1].silent) == ("image", True)
    assert not (outcome := await played(text)).differences, outcome


async def test_a_download_keeps_what_the_model_answered(saved, played):
    model = ScriptedModel()
    search = Call("consultar_horarios", SEARCH | {"data_interesse": "2027-03-02"})
    bad_search = Call("consultar_horarios", SEARCH | {"data_interesse": "amanhã"})
    model.script += [bad_search, "Tenho amanhã às 13:15.", search, "Qual horário?", Call("agendar_consulta", BOOK)]
    async with open_stage(CLINIC, now=NOW, model=model) as stage:
        chat = stage.wts.open_chat()
        choice = "10h, logo que eu saio do plantão. Helena Quintela, 52998224725, 12 de março de 1990"
        for text in ("tireoide particular amanhã", "deixa eu ver com meu chefe a escala", choice, "sim"):
            await stage.say(chat, text)
        text = await exported(stage, chat)

    steps = read_script(saved(text)).steps
    assert [each for each in (*PERSONAL, "12 de marco") if each in fold(text)] == []
    assert [[each.call or each.text for each in step.model] for step in steps] == [
        ["consultar_horarios", "Tenho amanhã às 13:15.", "consultar_horarios"],
        ["Qual horário?"],
        ["agendar_consulta"],
        [],
    ]
    assert steps[-1].booked
    assert not (outcome := await played(text)).differences, outcome


async def test_a_download_keeps_a_call_whose_answer_was_held_back(saved):
    model = ScriptedModel(Call("consultar_horarios", SEARCH | {"resposta": "Esse exame sai por R$ 37,00."}))
    async with open_stage(CLINIC, now=NOW, model=model) as stage:
        chat = stage.wts.open_chat()
        await stage.say(chat, "tem tireoide particular? quanto fica?")
        [step] = read_script(saved(await exported(stage, chat))).steps
    assert [each.call for each in step.model] == ["consultar_horarios"]


async def test_another_clinic_s_conversation_is_not_found():
    other = load_clinic(Path(__file__).parents[1] / "conversations/plain_clinic.yaml")
    async with open_stage(CLINIC, other, now=NOW) as stage:
        chat = stage.wts.open_chat(channel=other.channel)
        await stage.say(chat, "oi")
        with pytest.raises(NotFound):
            await exported(stage, chat)


@pytest.mark.parametrize(
    ("real", "expected"),
    [
        ("HELENA QUINTELA, com a Dra. Helena", "Alice Almeida, com a Dra. Helena"),
        ("Helena com Helena Vasconcelos", "Alice com Helena Vasconcelos"),
        ("nasci em 12/3/90, quero dia 12/03 às 8h", "nasci em {born}, quero dia 12/03 às 8h"),
        ("doze de março de mil novecentos e noventa", "{born}"),
        ("12031990", "{born}"),
        ("h.quintela@example.org, (19) 98765-4321", "paciente@example.com, (11) 90000-0002"),
        ("rg 12.345.678-9, DUM 28.12.2026, R$ 1.050,00", "rg 00.000.000-0, DUM 28.12.2026, R$ 1.050,00"),
    ],
)
def test_only_what_is_personal_is_replaced(real, expected):
    disguise = Disguise(CLINIC, NOW.date())
    disguise.learn("Helena Quintela", date(1990, 3, 12))

    assert disguise.text(real) == expected.format(born=f"{disguise.birth_date(date(1990, 3, 12)):%d/%m/%Y}")


def test_stand_ins_meet_the_same_rules():
    disguise, minor = Disguise(CLINIC, NOW.date()), date(2009, 3, 2)

    assert is_valid_cpf(disguise.cpf("52998224725"))
    assert not is_valid_cpf(disguise.cpf("52998224726"))
    assert age_on(disguise.birth_date(minor), NOW.date()) == 17
