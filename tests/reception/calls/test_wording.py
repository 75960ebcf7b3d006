"""Every text and every flow, heard."""

import re
from datetime import date
from pathlib import Path

import pytest

import prompts
from language.speech import say
from scheduling import ClinicFileError, load_clinic
from tests.reception.calls.phone import CARLOS, NOT_SPEECH, RENATA, Phone
from tests.reception.front_desk import CLINIC, GENERAL, FrontDesk, searches

WORDY = load_clinic(Path(__file__).with_name("clinic.yaml"))
ROOT = Path(prompts.__file__).parents[1]
EXAMPLES = [load_clinic(ROOT / "otimus" / name) for name in ("example_clinic.yaml", "general_clinic.yaml")]
ONLY_IN_A_CHAT = re.compile(
    r"notice_\w+|reminder_question|cannot_(hear|read)|long_audio|overtaken|edited_too_late|attachment\w*|order_\w+|sms_\w+"
    r"|(already_)?transferr\w+|transfer_refused|after_booking|leave_new_time"
)
FOR_A_SCREEN = re.compile(r"(?i)por aqui|digit|escrev|responda|envi[ae]r?\b|mensagem|conversa|foto|\blink")
QUESTIONS = [
    "onde fica",
    "que horas abre",
    "abre no feriado",
    "quais convênios vocês atendem",
    "quais as formas de pagamento",
    "que exames vocês fazem",
    "quem são os médicos",
    "vocês atendem por vídeo",
    "tem desconto",
    "você é um robô",
    "até quando posso cancelar",
]


@pytest.mark.parametrize("name", [name for name in prompts.default_texts() if not ONLY_IN_A_CHAT.fullmatch(name)])
def test_each_text_that_a_caller_can_hear_is_short_and_made_for_the_ear(name):
    text = re.sub(r"\{\w+\}", "algo", prompts.default_texts()[prompts.spoken(name)])
    speech = say(text, date(2026, 10, 5))
    assert not FOR_A_SCREEN.search(text) and not NOT_SPEECH.search(speech) and len(speech.split()) <= 40


def test_each_spoken_text_stands_for_a_written_one():
    texts = prompts.default_texts()
    assert all(name.removeprefix("spoken_") in texts for name in texts)


@pytest.mark.parametrize("clinic", [*EXAMPLES, WORDY], ids=lambda clinic: clinic.name)
async def test_all_that_a_clinic_file_says_is_spoken_in_short_replies_that_end_in_a_question(agenda_database, clinic):
    phone = Phone(agenda_database, clinic, puts_through=False)
    calls = [[question] for question in (*QUESTIONS, *(entry.question for entry in clinic.faq))]
    for exam in clinic.procedures:
        calls.append([f"qual o preparo e o valor de {exam.name}"])
        calls.append([f"quero marcar {exam.name} particular", "de tarde", "o primeiro", *RENATA, "sim"])
    for utterances in calls:
        phone.dial()
        for said in utterances:
            while (await phone.say(said)).endswith("Posso continuar?"):
                said = "sim"
            if phone.turn.hangs_up or phone.turn.handover:
                break
            assert "?" in phone.heard[-1] or phone.turn.work.listens, phone.heard[-1]
            assert len(phone.turn.draft.shown) <= 3
    read_backs = [len(reply.split()) for reply in phone.heard if "Vou conferir." in reply]
    others = [len(reply.split()) for reply in phone.heard if "Vou conferir." not in reply]
    assert max(read_backs) <= 80 and max(others) <= 55, max(phone.heard, key=len)
    assert sum(length > 40 for length in others) < len(others) / 10


async def test_a_choice_is_said_as_a_sentence(patient):
    await patient.reach_the_read_back("quero dermatologista por vídeo pela Unimed", RENATA[:2])
    assert "O link chega pelo WhatsApp" in await patient.say("sim")
    assert re.search(r"dermatologia.*; ou Renata.*cardiologia.*\?$", await patient.say("quero cancelar uma consulta"))
    assert "Consulta de cardiologia" in await patient.say("a segunda")


async def test_order_of_arrival_is_said_once(agenda_database):
    reply = await Phone(agenda_database, GENERAL).say("quero coleta de sangue particular")
    assert reply.count("das sete às nove da manhã") == 2 and reply.count("por ordem de chegada") == 1


async def test_she_joins_the_waitlist_by_phone(agenda_database):
    await FrontDesk(agenda_database, GENERAL, phone="+5511900000002").book("quero nutricionista pela Unimed na sexta")
    phone = Phone(agenda_database, GENERAL)
    assert "lista de espera" in await phone.say("quero nutricionista pela Unimed na sexta")
    assert "Coloquei Carlos na lista" in await phone.talk("me põe na lista", *CARLOS) and phone.turn.joins_waitlist


async def test_only_on_a_call_is_the_model_told_so(agenda_database):
    chat, phone = FrontDesk(agenda_database, with_model=True), Phone(agenda_database, with_model=True)
    for desk in (chat, phone):
        await desk.say("minha vizinha indicou a ginecologista daí", model=[searches()])
    written, spoken = (desk.model.requests[0]["messages"][0]["content"] for desk in (chat, phone))
    assert written == prompts.system_prompt(CLINIC) and "ligação telefônica" in spoken.removeprefix(written)


@pytest.mark.parametrize(
    ("reply", "check"),
    [
        ("Me envie a foto do pedido, por favor.", "not_spoken"),
        ("Digite o nome do exame.", "not_spoken"),
        ("Não consigo ver isso por aqui.", "not_spoken"),
        ("A consulta ginecológica custa R$ 150,00.", "wrong_price"),
        ("A consulta ginecológica custa cento e cinquenta reais.", "wrong_price"),
        ("Tenho horário amanhã às oito e meia da manhã.", "unoffered_time"),
        ("Pronto, sua consulta está marcada.", "false_booking"),
    ],
)
async def test_the_models_reply_is_checked_and_then_spoken(agenda_database, reply, check):
    phone = Phone(agenda_database, with_model=True)
    true = "A **consulta ginecológica** custa R$ 300,00 😊\n- Aceitamos Pix"
    said = await phone.say("minha vizinha disse que aí é baratinho, procede?", model=[reply, true])
    assert [step["check"] for step in phone.turn.trace if step["step"] == "blocked"] == [check]
    assert said == "A consulta ginecológica custa trezentos reais. Aceitamos Pix. Posso ajudar em algo mais?"


def test_a_reworded_greeting_must_still_say_that_it_is_automated():
    with pytest.raises(ClinicFileError, match="call_greeting"):
        prompts.check_texts(CLINIC.model_copy(update={"texts": {"call_greeting": "Clínica, bom dia!"}}))
