"""Whole bookings in guided mode, typed as people type."""

from datetime import date

import pytest

from tests.reception.front_desk import CONFIRMED, IDENTITY, OTHER_CPF

REQUEST = "ginecologista pela unimed dia 20/10"


async def booked(desk):
    return [(one.procedure, f"{one.start:%d/%m %H:%M}", one.insurance) for one in await desk.appointments()]


@pytest.mark.parametrize(
    "request_",
    [
        "sou paciente da Dra Lívia e queria um retorno dia 20/10 pela Unimed",
        "queria passar com a médica de mulher dia 20/10, é unimed",
        "tive q cancelar mes passado mas agora quero marcar consulta de novo, unimed, 20/10",
        "quero marcar consulta pra levar o resultado dos exames, dia 20/10, unimed",
        "faz tempo q nao vou no ginecologista, queria ir dia 20/10. tenho unimed",
        "eu ia marcar dia 19 mas nao vai dar, entao dia 20/10, gineco, unimed",
        "não teriam uma vaguinha com a ginecologista dia 20/10 não? É Unimed",
        "moro longe, chego em SP dia 19/10, queria a consulta ginecológica no dia 20/10, unimed",
        "fiz o ultrassom de mamas mês passado e agora preciso da consulta, dia 20/10, unimed",
        "queria marcar uma consulta e nao um ultrassom, dia 20/10, unimed",
        "será que a doutora lívia consegue me atender dia 20/10? consulta pela unimed",
        "alguém pode me ajudar a marcar gineco dia 20/10? unimed",
        "gineco pra 20/10, antes do trabalho, entro às 10. unimed",
    ],
)
async def test_the_story_around_a_request_changes_nothing(guided, request_):
    await guided.talk(request_, "1", IDENTITY, "sim")
    assert await booked(guided) == [("Consulta ginecológica", "20/10 08:00", "UNIMED")]


@pytest.mark.parametrize(
    "why", ["minha gineco pediu", "pra levar na consulta", "tenho o pedido da ginecologista", "a gineco q mandou"]
)
async def test_who_ordered_an_exam_is_not_a_second_one(guided, why):
    await guided.talk(f"ultrassom de mamas pela unimed dia 20/10, {why}", "1", IDENTITY, "sim")
    assert await booked(guided) == [("Ultrassom de mamas", "20/10 08:00", "UNIMED")]


@pytest.mark.parametrize(
    "how",
    [
        "pago à vista",
        "nao é pelo convenio",
        "sem usar o plano",
        "convênio: não tenho",
        "particular, vou precisar de recibo",
        "quanto é no particular?",
    ],
)
async def test_paying_is_private(guided, how):
    await guided.talk(f"ginecologista dia 20/10, {how}", "1", IDENTITY, "sim")
    assert await booked(guided) == [("Consulta ginecológica", "20/10 08:00", "PARTICULAR")]


@pytest.mark.parametrize("choice", ["8", "8 em ponto", "quero a primeira vaga"])
async def test_eight_is_the_hour(guided, choice):
    assert "20/10, às 08:00" in await guided.talk(REQUEST, choice)


@pytest.mark.parametrize("words", ["o bruno tem horário?", "quero um horário do bruno", "ultrassom, agenda do Bruno"])
async def test_a_doctor_needs_no_title(guided, words):
    await guided.talk("ultrassom de mamas pela unimed", words)
    assert guided.dialogue.draft.doctor == "Dr. Bruno Teles"


@pytest.mark.parametrize(
    ("correction", "name", "year"),
    [
        ("opa, o ano é 1989. e o sobrenome é Pires Costa", "Renata Alves Pires Costa", 1989),
        ("faltou o Lima no final do nome", "Renata Alves Pires Lima", 1990),
        ("não, é Pirez com z", "Renata Alves Pirez", 1990),
        ("o sobrenome é Moura", "Renata Alves Moura", 1990),
        ("Renata Maria Alves Pires", "Renata Maria Alves Pires", 1990),
        ("isso, Renata Alves, mas tem estacionamento?", "Renata Alves Pires", 1990),
        ("meu irmão Renato vai comigo, tem estacionamento?", "Renata Alves Pires", 1990),
        ("é 1991 e não 1990", "Renata Alves Pires", 1991),
    ],
)
async def test_a_partial_correction_changes_only_that_part(guided, correction, name, year):
    await guided.talk(REQUEST, "1", IDENTITY, correction, "sim")
    (made,) = await guided.appointments()
    assert (made.patient.name, made.patient.birth_date) == (name, date(year, 8, 17))


async def test_a_goodbye_at_the_read_back_hears_that_nothing_is_booked(guided):
    assert "ainda não está marcado" in await guided.talk(REQUEST, "1", IDENTITY, "que bom, até lá então, beijo")


async def test_two_people_given_at_once_keep_their_own_data(guided):
    both = f"9 e 9:30. eu {IDENTITY} e minha irmã Paula Alves Reis {OTHER_CPF} 02/03/1985"
    await guided.talk("ginecologista pra mim e pra minha irmã, unimed, dia 20/10", both, "sim", "sim, 9:30")
    assert f"{CONFIRMED} para Paula" in await guided.say("sim")
    made = [(one.patient.name, one.patient.birth_date.year, one.start.minute) for one in await guided.appointments()]
    assert made == [("Renata Alves Pires", 1990, 0), ("Paula Alves Reis", 1985, 30)]


async def test_a_request_that_asks_for_a_person_gets_one(guided):
    await guided.say(f"{REQUEST}, mas quero falar com uma atendente")
    assert guided.turn.handover.reason == "person"


@pytest.mark.parametrize("year", ["1990", "de 90"])
async def test_a_year_of_birth_may_follow_its_day(guided, year):
    assert "17/08/1990" in await guided.talk(REQUEST, "1", "Renata Alves Pires 52998224725", "17/08", year)


@pytest.mark.parametrize(("words", "day"), [("tem no dia seguinte?", "21/10"), ("pode ser um dia antes?", "19/10")])
async def test_a_day_is_counted_from_the_one_chosen(guided, words, day):
    assert f"{day}, às 08:00" in await guided.talk(REQUEST, "1", words)


async def test_an_answer_that_names_no_insurer_is_not_told_that_it_is_refused(guided):
    assert "Não encontrei" not in await guided.talk("ginecologista dia 20/10", "hm, ta, pode ver")


async def test_a_returning_patient_who_books_for_her_mother_is_not_taken_for_her(guided):
    await guided.talk(REQUEST, "1", IDENTITY, "sim")
    reply = await guided.talk(f"oi, é a Renata de novo, agora quero marcar pra minha mãe, {REQUEST}", "1")
    assert "de quem vai ao atendimento" in reply


async def test_a_word_that_may_be_no_part_of_her_name_is_asked_about(guided):
    await guided.talk(REQUEST, "1")
    assert "nome" in await guided.say(f"Zupa {IDENTITY}")
    assert guided.dialogue.draft.patient.name == ""
    assert "👤 Renata Alves Pires" in await guided.say("Renata Alves Pires")


async def test_a_doubtful_name_is_taken_when_she_repeats_it(guided):
    await guided.talk(REQUEST, "1", f"Zupa {IDENTITY}")
    assert "👤 Zupa Renata Alves Pires" in await guided.say("Zupa Renata Alves Pires")
