"""Repeats, silences, long replies, transfers and goodbyes."""

from pathlib import Path

import pytest

from scheduling import load_clinic
from tests.reception.calls.phone import RENATA, Phone
from tests.reception.front_desk import CONFIRMED

WORDY = load_clinic(Path(__file__).with_name("clinic.yaml"))
REQUEST = "quero ginecologista pela Unimed"


async def test_she_can_hear_a_reply_again_or_more_slowly_and_go_on(phone):
    offer = await phone.say(REQUEST)
    assert await phone.say("hã?") == await phone.say("repete, por favor") == offer
    assert await phone.say("fala mais devagar") == offer.replace(", ", "... ")
    assert await phone.say("alô?") == f"Estou ouvindo. {offer}"
    assert "nome completo" in await phone.say("o segundo")


async def test_one_who_cannot_hear_at_all_goes_to_the_staff(phone):
    await phone.talk(*["hã?"] * 5)
    assert not phone.turn.handover
    assert "Vou passar a ligação" in await phone.say("hã?")


async def test_a_silence_gets_the_question_again_and_a_second_ends_the_call(phone):
    read_back = await phone.reach_the_read_back()
    assert phone.stay_silent().endswith(read_back) and not phone.turn.hangs_up
    assert "ainda não está marcado" in phone.stay_silent() and phone.turn.hangs_up


async def test_speaking_starts_the_count_of_silences_again(phone):
    phone.stay_silent()
    await phone.say(REQUEST)
    phone.stay_silent()
    assert not phone.turn.hangs_up


@pytest.mark.parametrize("said", ["peraí que eu vou pegar a carteira", "vou ver aqui com a minha filha"])
async def test_she_is_waited_for_while_she_fetches_a_document(phone, said):
    await phone.talk(REQUEST, "o primeiro", *RENATA[:2], said)
    assert all("Continuo na linha" in phone.stay_silent() for _ in range(5))
    assert "Posso confirmar?" in await phone.say(RENATA[2])


@pytest.mark.parametrize("goodbye", ["não", "Não, obrigada.", "só isso", "obrigada", "tchau", "era só isso mesmo, viu"])
async def test_a_goodbye_ends_the_call(phone, goodbye):
    assert (await phone.say("tem estacionamento?")).endswith("Posso ajudar em algo mais?") and not phone.turn.hangs_up
    assert await phone.say(goodbye) == "Obrigada por ligar. Até logo!" and phone.turn.hangs_up


@pytest.mark.parametrize("more", ["sim", "obrigada, e qual o endereço", "não, quero marcar ginecologista"])
async def test_one_who_wants_more_is_not_hung_up_on(phone, more):
    await phone.talk("tem estacionamento?", more)
    assert not phone.turn.hangs_up


async def test_who_leaves_before_her_yes_is_told_that_nothing_is_booked(phone):
    await phone.reach_the_read_back()
    assert "ainda não está marcado" in await phone.say("tchau") and phone.turn.hangs_up


async def test_a_long_preparation_is_said_whole_in_short_parts(agenda_database):
    phone = Phone(agenda_database, WORDY)
    await phone.reach_the_read_back("quero colonoscopia pela Cassi")
    parts = [await phone.say("sim")]
    while parts[-1].endswith("Posso continuar?"):
        parts.append(await phone.say("pode"))
    assert CONFIRMED in parts[0] and len(parts) > 2 and max(len(part.split()) for part in parts) <= 50
    for step in ("suspenda sementes", "meio copo", "uma hora e trinta minutos", "quatro horas", "carteirinha"):
        assert step in " ".join(parts)


@pytest.mark.parametrize("answer", ["sim", "pode", "não precisa", "pode confirmar"])
async def test_her_answer_to_may_i_go_on_is_never_a_yes_to_the_read_back(agenda_database, answer):
    phone = Phone(agenda_database, WORDY)
    await phone.reach_the_read_back("quero colonoscopia pela Cassi")
    reply = await phone.say("qual é o preparo?")
    assert reply.endswith("Posso continuar?")
    while reply.endswith("Posso continuar?"):
        reply = await phone.say(answer)
    assert "Posso confirmar?" in reply and not await phone.starts()
    assert CONFIRMED in await phone.say("sim")


async def test_a_transfer_is_put_through_or_becomes_a_call_back(phone):
    assert await phone.say("quero falar com uma pessoa") == "Vou passar a ligação. Um momento, por favor."
    assert "ligarem para você" in phone.fail_to_transfer()


async def test_outside_staff_hours_she_hears_when_they_are_back(agenda_database):
    reply = await Phone(agenda_database, WORDY, puts_through=False).say("quero falar com uma pessoa")
    assert "ligarem para você" in reply and "amanhã, terça-feira, seis de outubro, às sete da manhã" in reply


async def test_after_a_failed_transfer_a_hidden_caller_is_asked_for_a_number(agenda_database):
    hidden = Phone(agenda_database, phone="")
    await hidden.say("quero falar com uma pessoa")
    assert "qual é o seu telefone" in hidden.fail_to_transfer()
    await hidden.talk("19 3222 4455", "tá certo")
    assert hidden.dialogue.call.number == "+551932224455"


@pytest.mark.parametrize("before", [[], [REQUEST, "o primeiro", *RENATA[:2], "529"], ["quero cancelar minha consulta"]])
async def test_an_emergency_gets_its_guidance_whatever_was_asked(phone, before):
    reply = await phone.talk(*before, "meu marido tá com dor no peito e não consegue respirar")
    assert reply.startswith("Isso pode ser uma emergência. Desligue e ligue agora para o Samu, um nove dois")


@pytest.mark.parametrize("said", ["Uma hora.", "duas horas", "Seis horas."])
async def test_an_hour_that_she_chooses_gets_no_caution(agenda_database, said):
    assert "pronto-socorro" not in await Phone(agenda_database, WORDY).talk("quero urologista pela Geap", said)
