from datetime import timedelta

import pytest

from scheduling import FaqEntry
from tests.reception.front_desk import CLINIC, IDENTITY, FrontDesk

REQUEST = "quero marcar ginecologista pela unimed"
FAQ = {
    "Tem estacionamento?": "Temos vagas no subsolo.",
    "Há desconto para idosos?": "A partir de 60 anos, dez por cento.",
    "O atendimento é por ordem de chegada?": "É com hora marcada. Chegue 15 minutos antes.",
    "A piscina é aquecida?": "Sim, a 32 graus.",
    "O que levar para o ultrassom de mamas?": "Traga as mamografias antigas.",
    "Qual o valor da consulta com o Dr. Bruno?": "São R$ 999,00.",
}


@pytest.fixture
def asked(agenda_database):
    faq = tuple(FaqEntry(question=question, answer=answer) for question, answer in FAQ.items())
    return FrontDesk(agenda_database, CLINIC.model_copy(update={"faq": faq}))


@pytest.mark.parametrize(
    ("question", "piece"),
    [
        ("vou de moto, tem onde deixar?", "subsolo"),
        ("aposentada paga menos?", "dez por cento"),
        ("com quanta antecedência eu chego?", "15 minutos"),
        ("a piscina de vcs é aquecida", "32 graus"),
    ],
)
async def test_an_entry_answers_its_question_in_other_words(asked, question, piece):
    assert piece in await asked.say(question)


@pytest.mark.parametrize(
    "question", ["qual a profundidade da piscina?", "estudante tem desconto?", "qual o valor da amniocentese?"]
)
async def test_an_entry_that_only_shares_a_word_is_no_answer(asked, question):
    reply = await asked.say(question)
    assert [answer for answer in FAQ.values() if answer in reply] == []


@pytest.mark.parametrize("is_booked", [False, True])
async def test_an_entry_on_one_exam_does_not_answer_for_the_one_being_arranged(asked, is_booked):
    await (asked.book(REQUEST) if is_booked else asked.say(REQUEST))
    assert "mamografias" not in await asked.say("o que preciso levar?")
    assert "mamografias" in await asked.say("e o que levar no ultrassom de mamas?")


async def test_the_nearest_entry_is_named_and_given_if_she_wants_it(asked):
    assert "“A piscina é aquecida?”" in await asked.say("qual a profundidade da piscina?")
    assert await asked.say("sim") == "Sim, a 32 graus."


async def test_a_detail_that_the_entry_lacks_is_admitted(asked):
    reply = await asked.say("o estacionamento tem câmera?")
    assert "subsolo" in reply and "não sei" in reply
    assert "não sei" not in await asked.say("tem estacionamento aí perto?")


@pytest.mark.parametrize("question", ["o ultrassom de mamas dói?", "qual a marca do aparelho do morfológico?"])
async def test_naming_a_service_in_a_question_starts_no_booking(guided, question):
    assert "não tenho" in await guided.say(question)
    assert not guided.dialogue.draft.wanted


async def test_a_question_about_holidays_gets_the_days_that_it_asks_about(guided):
    assert "12/10" in await guided.say("vcs abrem em feriado?")
    reply = await guided.say("vão abrir no natal?")
    assert "25/12" in reply and "12/10" not in reply


async def test_a_visit_earlier_today_is_hers_too(guided):
    await guided.talk(REQUEST, "1", IDENTITY, "sim")
    (visit,) = await guided.appointments()
    guided.now = visit.end + timedelta(hours=1)
    assert "tinha Consulta ginecológica hoje, às 08:00" in await guided.say("que horas era a minha consulta?")


async def test_a_complaint_beside_the_name_of_a_service_asks_for_that_service(guided):
    reply = await guided.say("minha filha ta com corrimento e coceira, tem ginecologista?")
    assert "só um médico" not in reply and ("Consulta ginecológica" in reply or guided.dialogue.draft.exams)
