from sqlalchemy import func, select

from otimus.console.pages import simulation
from scheduling import Pilot
from storage import appointments, conversations, outbox
from tests.console.setting import BOOKING_TALK, book, clinic, signed_in, words_of


async def say(client, text):
    return words_of(await client.post("/simulador/mensagem", data={"text": text}))


async def test_a_simulated_booking_touches_neither_the_agenda_nor_wts(stage, rita):
    for text in BOOKING_TALK:
        scene = await say(rita, text)
    assert "Agendamento confirmado" in scene and "Pediu o agendamento" in scene

    counts = [select(func.count()).select_from(table) for table in (appointments, conversations, outbox)]
    assert await stage.database.read(lambda connection: [connection.scalar(each) for each in counts]) == [0, 0, 0]
    assert stage.wts.calls == []


async def test_it_keeps_off_the_real_agendas_taken_times(rita):
    await book(rita, procedures="Consulta", start_time="08:00")
    scene = await say(rita, "quero marcar consulta particular dia 03/03")
    assert "08:30" in scene and "08:00" not in scene


async def test_the_clock_moves_on_with_the_conversation_and_back_without_it(rita):
    await say(rita, "bom dia")
    assert "bom dia" in (await rita.post("/simulador/relogio", data={"day": "2027-03-06", "hour": "22:00"})).text
    assert "segunda-feira" in (await say(rita, "quero falar com uma atendente")).partition("Sábado")[2]

    scene = await rita.post("/simulador/relogio", data={"day": "2027-01-04", "hour": "07:00"})
    assert "bom dia" not in scene.text and 'value="2027-01-04"' in scene.text


async def test_a_jump_of_a_century_is_taken_in_one_step(rita):
    await say(rita, "bom dia")
    scene = await rita.post("/simulador/relogio", data={"day": "2127-03-03", "hour": "09:00"})
    assert 'value="2127-03-03"' in scene.text


async def test_each_person_has_her_own_and_the_oldest_makes_room(rita, gil, monkeypatch):
    monkeypatch.setattr(simulation, "_MOST_OPEN", 1)
    await say(rita, "sou a primeira")
    assert "sou a primeira" in (await rita.get("/simulador")).text
    assert "sou a primeira" not in await say(gil, "oi")
    assert "sou a primeira" not in (await rita.get("/simulador")).text


async def test_it_follows_the_clinics_file_and_ignores_a_pilot(open_with):
    stage = await open_with({"pilot": Pilot(phones=["+5511900000009"])})
    rita = await signed_in(stage, "rita")
    assert "Rua da Aurora, 7" in await say(rita, "qual o endereço?")
    stage.program.serve_clinics({"clinic": clinic(address="Rua Nova, 1")})
    assert "Rua Nova, 1" in await say(rita, "qual o endereço?")
