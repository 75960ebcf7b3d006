"""What must not leave with a model call."""

import json
import re
import unicodedata

import pytest

from otimus.settings import StartError, load_settings
from otimus.testing.scripted_model import ScriptedModel
from otimus.testing.stage import open_stage
from reception.state import Dialogue, mask, mask_contacts, mask_given
from tests.delivery.setting import NOW, clinic_with

# Pieces of 529.982.247-25, in figures and in words.
PIECES = re.compile(
    r"529|982|247|(cinco|nove|dois)\W+(dois|oito|quatro)\W+(nove|dois|sete)|(quinhent|novecent|duzent)os"
)
SPELLINGS = [
    "meu cpf é 529.982.247-25",
    "52998224725",
    "CPF:529 982 247 25",
    "529,982,247/25",
    "529.982.24/25",
    "Ana Melo 52998224725 20/05/1990",
    "cpf52998224725nasc20051990",
    "5 2 9 9 8 2 2 4 7 2 5",
    "*529.982.247–25*",
    "５２９.９８２.２４７-２５",
    "529.\u200b982.\u200b247-25",
    "529.982.\n247-25",
    "529.982.247-26",
    "cpf 529.982.247-2",
    "529.982.2477-25",
    "5299822472",
    "cpf 529.982.247-2S",
    "cpf 529.982.247",
    "cinco dois nove, nove oito dois, dois quatro sete, dois cinco",
    "quinhentos e vinte e nove, novecentos e oitenta e dois, duzentos e quarenta e sete, vinte e cinco",
    "529 ponto 982 ponto 247 traço vinte e cinco",
]
SPLIT = [
    ["meu cpf é 529.982", "247-25"],
    ["529.982.247", "25"],
    ["cinco dois nove nove oito dois", "dois quatro sete dois cinco"],
]


@pytest.fixture
async def stage():
    model = ScriptedModel(otherwise="Qual é o seu nome completo, o CPF e a data de nascimento?")
    async with open_stage(clinic_with(), now=NOW, model=model) as stage:
        stage.model = model
        yield stage


async def in_one_burst(stage, chat, texts):
    await stage.say(chat, *texts)


async def turn_by_turn(stage, chat, texts):
    for text in texts:
        await stage.say(chat, text)


async def to_an_attendant(stage, chat, texts):
    await stage.post(chat.attendant_writes("Qual o seu CPF?"))
    await stage.say(chat, *texts)
    await stage.post(chat.completes())


async def leaks(stage, tell, texts):
    chat = stage.wts.open_chat()
    stage.model.requests.clear()
    await tell(stage, chat, texts)
    await stage.say(chat, "pode ser de manhã")
    sent = json.dumps([request["messages"] for request in stage.model.requests], ensure_ascii=False)
    assert "pode ser de manhã" in sent
    return bool(PIECES.search(unicodedata.normalize("NFKC", sent)))


@pytest.mark.parametrize("tell", [in_one_burst, to_an_attendant])
async def test_no_spelling_of_a_cpf_reaches_the_model(stage, tell):
    assert [text for text in SPELLINGS if await leaks(stage, tell, [text])] == []


@pytest.mark.parametrize("tell", [in_one_burst, turn_by_turn, to_an_attendant])
async def test_a_cpf_split_over_two_messages_does_not_either(stage, tell):
    assert [texts for texts in SPLIT if await leaks(stage, tell, texts)] == []


PHONES = ["(11) 98765-4321", "11987654321", "+55 11 98765-4321", "wa.me/5511987654321", "9 8765 4321", "8765-4321"]


@pytest.mark.parametrize("tell", [in_one_burst, to_an_attendant])
async def test_no_spelling_of_a_phone_or_an_email_address_does_either(stage, tell):
    for contact in (*PHONES, "11.98765.4321", "8765-4321/11 8765-4322", "+351 918 765 432", "ana8765@example.com"):
        await leaks(stage, tell, [f"o contato é {contact}"])
        assert not re.search(r"8 ?765|4321", json.dumps(stage.model.requests[-1]["messages"])), contact


@pytest.mark.parametrize("masking", [mask, mask_given])
@pytest.mark.parametrize(
    ("text", "masked"),
    [
        ("11/98765-4321", "#"),
        ("11/3456-7890", "#"),
        ("11 98765-4321/98765-1234", "#/#"),
        ("11 3456-7890/11 3456-7891", "#/#"),
        ("+55 11 98765-4321/98765-1234", "#/#"),
        ("3456-2010", "#"),
        ("34561990", "#"),
        ("2105-2010", "#"),
        ("+55 11 98765 4321", "#"),
        ("98765 4321", "#"),
        ("(11) 98765 - 4321", "#"),
        ("+44 20 7946 0958 05/03", "# 05/03"),
        ("05/11 98765-4321", "05/11 #"),
        ("05/03/27 3456-7890", "05/03/27 #"),
        ("20/11/2027 1030", None),
        ("nasci em 20051990, ou 2005 1990, ou 20/05/1990", None),
        ("das 08:00-12:00, em 2026-2027, dia 2027-03-05", None),
        ("R$ 1.250,00 ou R$ 12500", None),
    ],
)
def test_a_phone_is_masked_whole_and_other_numbers_are_left(masking, text, masked):
    assert mask_contacts(masking(Dialogue(), text)).replace("[TELEFONE]", "#") == (masked or text)


def test_a_cpf_beside_a_phone_can_still_be_used():
    masked = mask_contacts(mask_given(Dialogue(), "cpf 529.982.247-25, fone +55 11 98765 4321"))
    assert masked == "cpf [CPF_1], fone [TELEFONE]"


async def test_what_an_attendant_types_is_masked_too_and_dates_are_not(stage):
    chat = stage.wts.open_chat()
    await stage.post(chat.attendant_writes("Seu telefone é (11) 98765-4321? Nasceu em 20051990, e vem 05/03 às 10:00?"))
    await stage.post(chat.completes())
    await stage.say(chat, "pode ser de manhã")
    sent = json.dumps(stage.model.requests[-1]["messages"], ensure_ascii=False)
    assert "[TELEFONE]? Nasceu em 20051990, e vem 05/03 às 10:00" in sent


async def test_the_contact_does_not_reach_the_model(stage):
    chat = stage.wts.open_chat("+5511987650001", name="Aninha Flor")
    await stage.say(chat, "quero marcar ultrassom de mamas")
    [sent] = map(json.dumps, stage.model.requests)
    assert not [each for each in ("98765", "Aninha", chat.id) if each in sent]


@pytest.mark.parametrize(
    "name",
    ["LANGSMITH_TRACING", "LANGSMITH_TRACING_V2", "LANGCHAIN_TRACING", "LANGCHAIN_TRACING_V2", "LANGSMITH_GATEWAY"],
)
def test_a_variable_that_sends_conversations_to_langsmith_stops_the_start(name, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv(name, "false")
    load_settings()
    monkeypatch.setenv(name, "true")
    with pytest.raises(StartError, match=f"{name} is set"):
        load_settings()
