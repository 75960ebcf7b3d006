from datetime import timedelta

import pytest

from reception import Dialogue, Said
from tests.reception.front_desk import CONFIRMED, IDENTITY

REQUEST = "quero marcar ginecologista pela unimed"


@pytest.mark.parametrize(
    "request_",
    [
        "vcs tem horario pra ginecologista dia 20 de outubro? tenho unimed",
        "GINECO UNIMED 20/10 8H",
        "consigo um encaixe com a gineco dia 20/10 pela unimed?",
        "vcs atendem unimed? ginecologista dia 20/10",
        "quanto é a consulta? tem vaga dia 20/10? sou da unimed",
        "queria consulta com a doutora dia 20-10, meu plano é unimed",
    ],
)
async def test_a_whole_request_books_in_four_messages(guided, request_):
    assert CONFIRMED in await guided.talk(request_, "1", IDENTITY, "sim")
    (made,) = await guided.appointments()
    assert (f"{made.start:%d/%m %H:%M}", made.insurance) == ("20/10 08:00", "UNIMED")


@pytest.mark.parametrize(
    ("answers", "chosen"),
    [
        (["sexta", "às 10h"], "09/10, às 10:00"),
        (["semana que vem", "quinta", "9h"], "15/10, às 09:00"),
        (["8h", "quarta"], "07/10, às 08:00"),
        (["8h", "3"], "08/10, às 08:00"),
        (["1", "na verdade prefiro o 2"], "06/10, às 10:00"),
        (["não", "dia 21 depois das 11", "o último"], "21/10, às 11:30"),
    ],
)
async def test_ways_to_arrive_at_a_time(guided, answers, chosen):
    assert chosen in await guided.talk(REQUEST, *answers, IDENTITY)


async def test_hours_that_do_not_exist_get_the_closest(guided):
    reply = await guided.say(f"{REQUEST} depois das 19h")
    assert "Não encontrei" in reply and "11:30" in reply and "08:00" not in reply


async def test_data_may_come_in_pieces(guided):
    read_back = await guided.talk(REQUEST, "1", "Renata", "Alves Pires", "529.982.247", "25", "17081990")
    assert "Renata Alves Pires" in read_back and "982.247" in read_back and "17/08/1990" in read_back


async def test_a_doctor_who_is_ruled_out_is_not_offered(guided):
    reply = await guided.say("ultrassom de mamas particular, menos com a Dra. Lívia")
    assert "Bruno" in reply and "Lívia" not in reply


async def test_a_question_carries_over_to_the_next_exam(guided):
    assert "R$ 200,00" in await guided.talk("quanto custa?", "o de mamas")
    assert "R$ 500,00" in await guided.say("e o morfológico?")
    assert not guided.dialogue.draft.wanted


async def test_she_may_come_round_to_the_private_price(guided):
    assert "R$ 200,00" in await guided.say("ultrassom de mamas pela amil")
    assert "fica para outra hora" in await guided.say("não")
    assert "Ultrassom de mamas, tenho" in await guided.say("então tá, particular mesmo")


async def test_how_long_a_report_takes_is_answered_and_her_own_report_is_transferred(guided):
    assert "no mesmo dia" in await guided.say("em quanto tempo sai o resultado?")
    await guided.say("meu resultado já saiu?")
    assert guided.turn.handover.reason == "results"


async def test_a_new_day_for_her_appointment_goes_in_the_note(guided):
    reply = await guided.talk(REQUEST, "1", IDENTITY, "sim", "queria mudar pra sexta de manhã")
    handover = guided.turn.handover
    assert "continua valendo" in reply and handover.reason == "reschedule"
    assert "06/10, às 08:00" in handover.note and "sexta-feira, 09/10" in handover.note


async def test_options_that_have_passed_are_searched_again(guided):
    await guided.say(f"{REQUEST} amanhã")
    guided.now += timedelta(days=3)
    reply = await guided.say("oi")
    assert "09/10" in reply and "06/10" not in reply


async def test_two_misses_in_a_row_transfer(guided):
    await guided.talk(REQUEST, "xablau")
    assert not guided.transfers
    await guided.say("zzz")
    assert guided.turn.handover.reason == "stalled"


@pytest.mark.parametrize("kind", ["audio", "long_audio", "long", "location"])
async def test_what_cannot_be_read_leaves_the_question_standing(guided, kind):
    await guided.say(REQUEST)
    assert "por favor?" in await guided.say(Said("", kind, guided.now))
    assert "06/10, às 10:00" in await guided.say("2")


@pytest.mark.parametrize("wish", ["sexta tá osso", "dispenso sexta", "de manhã faz muito calor"])
async def test_a_day_beside_unknown_words_is_asked_about(guided, wish):
    reply = await guided.say(f"{REQUEST}, {wish}")
    assert "Que dias e horários" in reply and "1." not in reply


@pytest.mark.parametrize(
    "wish",
    [
        "sexta minha neta me leva",
        "sexta a vizinha cuida da horta, é quando posso",
        "toda sexta entrego verdura na praça, queria numa dessas",
        "consulta na sexta que é quando cai o salário",
    ],
)
async def test_a_day_in_a_story_is_a_wish_when_she_says_that_it_suits_her(guided, wish):
    assert "09/10" in await guided.say(f"{REQUEST}, {wish}")


async def test_a_day_beside_names_is_a_wish(guided):
    assert "09/10" in await guided.say("ginecologista unimed sexta")


@pytest.mark.parametrize("answer", ["nesse dia trabalho", "nesse dia viajo", "tem no dia seguinte?"])
async def test_the_day_on_offer_can_be_turned_down_without_naming_it(guided, answer):
    reply = await guided.talk(f"{REQUEST} dia 20/10", answer)
    assert "21/10, às" in reply and "20/10, às" not in reply


@pytest.mark.parametrize(
    ("before", "answer", "expected"),
    [
        (["quero marcar ginecologista"], "vou tirar do meu bolso mesmo", "tenho estes horários"),
        (["ultrassom de mamas particular terça"], "com homem eu morro de vergonha", "horários, com a Dra. Lívia"),
        ([REQUEST], "quando vocês puderem tá ótimo", "Ótimo: terça-feira, 06/10, às 08:00"),
        ([REQUEST, "1", "Renata Alves Pires, 17/08/1990"], "cpf eu nunca cheguei a tirar", "Sem o CPF"),
        (
            [REQUEST, "1", IDENTITY, "sim", "marcar mamas pela unimed dia 20/10", "1"],
            "no meu nome",
            "Renata Alves",
        ),
    ],
)
async def test_an_answer_is_read_against_the_question(guided, before, answer, expected):
    assert expected in await guided.talk(*before, answer)


async def test_the_day_of_her_visit_with_no_service_starts_no_booking(guided):
    await guided.talk(REQUEST, "1", IDENTITY, "sim")
    guided.dialogue = Dialogue()
    reply = await guided.say("dia 06/10 a vizinha não me leva, arruma pro dia 09/10")
    assert "horário já marcado?" in reply or guided.turn.handover.reason == "reschedule"


async def test_a_promise_to_come_back_names_no_return_visit(guided):
    assert "Sem pressa" in await guided.talk(REQUEST, "1", IDENTITY, "vou ver e retorno")
    assert guided.dialogue.draft.exams == ("Consulta ginecológica",)


async def test_her_dentist_on_that_day_is_not_taken_for_a_request(guided):
    assert "não encontrei" not in (await guided.talk(REQUEST, "nesse dia tenho dentista")).casefold()


async def test_a_refusal_of_a_day_ends_with_its_sentence(guided):
    assert "Para Consulta ginecológica" in await guided.say("terça não dá. Consulta ginecológica pela unimed")


async def test_two_people_given_in_two_messages_keep_their_order(guided):
    await guided.talk("ginecologista pra mim e pra minha irmã, unimed, dia 20/10", "1")
    assert "Renata Alves Pires" in await guided.say(IDENTITY, "Paula Alves Reis 111.444.777-35 02/03/1985")
    assert "Paula" in await guided.say("sim")


async def test_a_day_after_a_question_about_opening_is_another_such_question(guided):
    assert "Atendemos segunda" in await guided.talk("vocês abrem no feriado?", "e sábado?")
    assert not guided.dialogue.draft.wanted


async def test_no_thanks_to_a_question_ends_the_booking(guided):
    assert "fica para outra hora" in await guided.talk("quero marcar", "não, obrigada")
