"""What guided mode answers at a general clinic."""

import pytest

from tests.corpus.general import CLINIC
from tests.reception.front_desk import IDENTITY, FrontDesk


@pytest.fixture
def desk(agenda_database):
    return FrontDesk(agenda_database, CLINIC)


@pytest.mark.parametrize(
    ("messages", "said", "unsaid"),
    [
        ("quanto custa o cardiologista?", "R$ 350,00 com a Dra. Marina Lacerda e R$ 500,00 com o Dr. Otávio", ""),
        ("quanto é a consulta com o Dr. Otávio?", "R$ 500,00", "350"),
        ("quanto a dra marina cobra?", "R$ 350,00", "500"),
        ("quanto é com o Dr. Otávio?|e com a Dra. Marina?", "R$ 350,00", "500"),
        ("quanto custa a retirada de pinta?", "a partir de R$ 400,00", ""),
        ("quanto é a consulta de dermatologia por vídeo?", "R$ 240,00", "300"),
        ("quanto é a consulta de dermatologia?|e por vídeo?", "R$ 240,00", "300"),
        ("quanto é a consulta de dermatologia?", "R$ 300,00", "240"),
        ("quanto custa o cardiologista por vídeo?", "só presencial", ""),
        ("quanto custa o retorno do ortopedista?", "por R$ 100,00, com o mesmo profissional, em até 15 dias", "320"),
        ("quanto fica 10 sessões de fisioterapia?", "R$ 1.200,00", "150"),
        ("quanto dá consulta de cardiologia e consulta de ortopedia?", "de R$ 670,00 a R$ 820,00", ""),
        ("quais especialidades vocês têm?", "Cardiologia, Dermatologia, Ortopedia", "Consulta de"),
        ("o que vocês atendem?", "Também temos Pilates em grupo", "Retirada"),
        ("quem é o cardiologista?", "o Dr. Otávio Brandão e a Dra. Marina Lacerda", "Beatriz"),
        ("qual a especialidade da Dra. Beatriz?", "atende Dermatologia", "Otávio"),
        ("que dias tem cardiologista?", "Dr. Otávio Brandão atende segunda e quarta", "Beatriz"),
        ("a Dra. Marina atende sábado?", "sábado, das 08:00 às 12:00", "Otávio"),
        ("que horas é a coleta de sangue?", "das 08:00 às 10:00, por ordem de chegada", ""),
        ("vocês fazem teleconsulta?", "Consulta de dermatologia e Sessão de psicoterapia", "cardiologia"),
        ("o cardiologista atende por vídeo?", "Consulta de cardiologia, o atendimento é só presencial", "Sim"),
        ("tem teleconsulta de pediatria?", "só presencial", "Sim"),
        ("como recebo o link da consulta online?", "15 minutos antes", ""),
        ("a consulta de cardiologia dá direito a retorno?", "sem custo, com o mesmo profissional, em até 30", "100"),
        ("o retorno é pago?", "em até 15 dias", ""),
        ("a consulta de pediatria tem retorno grátis?", "não consta retorno", "sem custo"),
        ("quanto tempo dura o retorno do cardiologista?", "15 minutos", "30"),
        ("preciso de avaliação antes da fisioterapia?", "é preciso fazer Avaliação de fisioterapia", "não consta"),
        ("precisa de avaliação pro pilates?", "Pilates em grupo, não consta", "fisioterapia"),
        ("quanto custa 10 sessões?", "R$ 1.800,00", ""),
        ("a coleta de sangue é por ordem de chegada?", "por ordem de chegada, de segunda a sábado, das 08:00", ""),
        ("o cardiologista é por ordem de chegada?", "com hora marcada", "chegada"),
        ("quantas pessoas tem na turma de pilates?", "até 4 pessoas", ""),
        ("até quando dá pra cancelar sem problema?", "até 6 horas antes", ""),
        ("tem multa se eu cancelar em cima da hora?", "não sei informar", ""),
        ("estou com queda de cabelo, qual médico procuro?", "atendidos em Dermatologia", "Cardiologia"),
        ("estou com queda de cabelo, qual médico procuro?|sim|particular", "Consulta de dermatologia", "pinta"),
        ("quero marcar uma consulta, tenho pressão alta|particular", "Consulta de cardiologia", ""),
        ("ando com dor no joelho, qual médico devo procurar?", "Nossas especialidades", "casos assim"),
        ("queria passar no médico, ando com muita azia", "Nossas especialidades", "casos assim"),
        ("quero ortopedista, tenho pressão alta|particular", "Consulta de ortopedia", "ardiologia"),
    ],
)
async def test_the_file_answers(desk, messages, said, unsaid):
    reply = await desk.talk(*messages.split("|"))
    assert said in reply and not (unsaid and unsaid in reply), reply


async def test_a_video_visit_has_no_street(desk):
    await desk.talk("quero consulta de dermatologia por vídeo, particular", "1", IDENTITY, "sim")
    for question in ("qual o endereço?", "quando é minha consulta?"):
        reply = await desk.say(question)
        assert "15 minutos antes" in reply and "Jacarandás" not in reply
    assert "R$ 240,00" in await desk.say("quanto vai custar?")


async def test_a_series_is_told_in_one_line(desk):
    await desk.talk("quero 6 sessões de psicoterapia toda terça às 8h, particular", "1", IDENTITY, "sim")
    reply = await desk.say("quantas sessões faltam?")
    assert "6 sessões" in reply and "06/10" in reply and "10/11" in reply and "13/10" not in reply


async def test_her_own_visit_keeps_its_doctors_price(desk):
    await desk.talk("quero cardiologista com o Dr. Otávio, particular", "1", IDENTITY, "sim")
    desk.clinic = CLINIC.model_copy(
        update={"doctors": [one.model_copy(update={"prices": {}}) for one in CLINIC.doctors]}
    )
    assert "R$ 500,00" in await desk.say("quanto vai ficar a minha consulta?")


async def test_she_is_told_the_period_in_which_to_arrive(desk):
    await desk.talk("quero marcar coleta de sangue, particular", "1", IDENTITY, "sim")
    reply = await desk.say("tenho q chegar q horas?")
    assert "ordem de chegada" in reply and "das 08:00 às 10:00" in reply and "não sei" not in reply


async def test_asked_for_another_doctor_where_there_is_one_it_says_who(desk):
    assert "Quem faz" in await desk.talk("quero consulta de dermatologia, particular", "tem outra medica?")


async def test_a_question_after_a_yes_but_is_answered(desk):
    await desk.talk("quero ortopedista, particular", "1", IDENTITY)
    assert "Jacarandás" in await desk.say("sim mas é em qual unidade?")


async def test_an_answer_on_a_rule_of_a_named_exam_offers_a_time(desk):
    assert (await desk.say("a dermatologista atende por vídeo?")).endswith("Quer que eu veja um horário?")
