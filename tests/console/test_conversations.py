import re
from datetime import timedelta

import pytest

from otimus.console.staff.words import mask_cpfs
from otimus.testing.replay import SUFFIX, read_script
from otimus.testing.scripted_model import Call, ScriptedModel
from storage import appointments
from tests.console.setting import BOOKING_TALK, BREASTS, PHONE, api, book, id_of, signed_in, talk, words_of

EMERGENCY = "estou grávida e com muito sangramento"
PERSON = "quero falar com uma atendente"


async def test_emergencies_come_first_then_the_longest_wait_then_those_taken(any_stage):
    stage, rita = any_stage, await signed_in(any_stage, "rita")
    assert "Ninguém esperando" in (await rita.get("/transferencias")).text
    chats = []
    for text in (PERSON, PERSON, PERSON, EMERGENCY):
        chats.append(await talk(stage, text))
        stage.clock.now += timedelta(minutes=10)
    await rita.post(f"/conversas/{id_of(chats[0])}/assumir")

    listed = [each["conversation_id"] for each in (await api(stage).get("/api/transfers")).json()["items"]]
    assert listed == [id_of(chats[n]) for n in (3, 1, 2, 0)]
    assert "Emergência esperando há 10 min" in words_of(await rita.get("/transferencias"))
    assert "1 emergência esperando a equipe Ver agora 3" in words_of(await rita.get("/pulso"))


async def test_an_emergency_shows_even_while_an_attendant_has_the_chat(stage, rita):
    chat = await talk(stage, PERSON)
    await rita.post(f"/conversas/{id_of(chat)}/assumir")
    await stage.say(chat, EMERGENCY)
    assert "1 emergência" in (await rita.get("/agenda")).text


async def test_an_emergency_is_not_closed_before_someone_takes_it(stage, rita):
    address = f"/conversas/{id_of(await talk(stage, PERSON, EMERGENCY))}"
    refused = await rita.post(f"{address}/devolver")
    assert refused.status_code == 409 and "emergência" in refused.text

    await rita.post(f"{address}/assumir")
    await rita.post(f"{address}/devolver")
    assert "Ninguém esperando" in (await rita.get("/transferencias")).text


async def test_a_cancellation_has_its_appointment_one_click_away_and_no_whole_cpf(stage, rita):
    await talk(stage, *BOOKING_TALK, "preciso cancelar meu exame", phone=PHONE)
    (exam,) = await stage.appointments()
    response = await rita.get("/transferencias")
    assert f'hx-get="/agenda/{exam.id}"' in response.text and "529.982" not in response.text


async def test_the_note_in_wts_links_to_a_page_that_exists(open_with):
    stage = await open_with(console_url="http://stage.invalid")
    link = next(word for word in (await talk(stage, PERSON)).notes[0].split() if word.startswith("http"))
    assert "Pediu um atendente" in (await (await signed_in(stage, "rita")).get(link)).text


async def test_the_agent_is_silent_from_taking_to_handing_back(stage, rita):
    chat = await talk(stage, "oi")
    await rita.post(f"/conversas/{id_of(chat)}/assumir")
    assert await stage.say(chat, "qual o endereço?") == []
    stage.clock.now += timedelta(seconds=1)
    await rita.post(f"/conversas/{id_of(chat)}/devolver")
    assert "Rua da Aurora, 7" in (await stage.say(chat, "qual o endereço?"))[0]


async def test_the_transcript_is_what_the_patient_saw_in_order_with_its_authors(any_stage):
    stage = any_stage
    chat = await talk(stage, *BOOKING_TALK[:2], phone=PHONE)
    await stage.advance(timedelta(minutes=1))
    await book(await signed_in(stage, "rita"), tell="true")
    await stage.advance(timedelta(minutes=1))
    await stage.post(chat.attendant_writes("Marquei para você."))

    lines = (await api(stage).get(f"/api/conversations/{id_of(chat)}/transcript")).json()["items"]
    assert [line["text"] for line in lines] == [line.text for line in chat.lines]
    assert [line["author"] for line in lines] == ["patient", "guided", "patient", "code", "code", "attendant"]


async def test_a_long_transcript_is_paged_with_nothing_lost(stage):
    chat = stage.wts.open_chat()
    for number in range(205):
        stage.clock.now += timedelta(seconds=1)
        await stage.post(chat.attendant_writes(str(number)))
    address = f"/api/conversations/{id_of(chat)}/transcript"
    latest, older = [(await api(stage).get(f"{address}?page={n}")).json() for n in (1, 2)]
    assert (latest["more"], older["more"]) == (True, False)
    assert [int(line["text"]) for line in older["items"] + latest["items"]] == list(range(205))


async def test_the_reasons_show_tool_calls_and_blocked_replies(open_with):
    model = ScriptedModel()
    wish = {"nome_medico": "", "nome_procedimento": BREASTS, "nome_convenio": "PARTICULAR", "data_interesse": ""}
    model.script += ["Pronto, já agendei para você!", Call("consultar_horarios", wish)]
    stage = await open_with(model=model)
    chat, gil = await talk(stage, BOOKING_TALK[0]), await signed_in(stage, "gil")

    page = words_of(await gil.get(f"/conversas/{id_of(chat)}"))
    assert f"Procurou horários Atendimento {BREASTS} Convênio PARTICULAR Encontrou horários" in page
    assert "Modelo de IA" in page and not re.search(r"\w_\w|HORARIOS", page)
    assert "Resposta barrada, que a paciente não viu Pronto, já agendei para você!" in page
    assert "Respostas barradas 1" in words_of(await gil.get("/painel"))


async def test_conversations_are_found_by_name_or_phone_and_by_kind(any_stage):
    stage, rita = any_stage, await signed_in(any_stage, "rita")
    await talk(stage, "meu cpf é 529.982.247-25", name="ÂNGELA Conceição", phone="+551187650001")
    await talk(stage, PERSON, name="Bia")

    async def found(**search):
        listed = words_of(await rita.post("/conversas", data=search))
        assert "529" not in listed
        return [name for name in ("ÂNGELA", "Bia") if name in listed]

    for text in ("conceicao angela", "(11) 98765-0001", "8765-0001"):
        assert await found(text=text) == ["ÂNGELA"]
    assert await found(text="[.*") == await found() == ["ÂNGELA", "Bia"]
    assert await found(kind="transferred", text="bia") == await found(kind="staff", text="bia") == ["Bia"]
    assert await found(kind="booked") == []


async def test_a_conversation_is_found_by_whom_she_booked_for_and_as_phones_are_dialled(any_stage):
    stage, rita = any_stage, await signed_in(any_stage, "rita")
    await talk(stage, *BOOKING_TALK, name="🌸 Flor", phone="+5519988880029")
    await talk(stage, "oi", name="Bia", phone=PHONE)
    await book(rita, patient_name="Téo D'Ávila", cpf="")

    async def found(text):
        listed = await api(stage).post("/api/conversations/search", json={"text": text})
        return [each["contact_name"] for each in listed.json()["items"]]

    dialled = ("019 98888-0029", "0 21 19 98888-0029", "+55 19 98888-0029", "19 8888-0029", "0029", "019 988")
    for text in ("marcia prado", "Sou", "flor márcia", "529.982.247-25", *dialled):
        assert await found(text) == ["🌸 Flor"], text
    assert await found("teo") == await found("d'avila") == await found("DAVILA") == ["Bia"]
    assert await found("bia prado") == await found("zuleide") == []

    renamed = appointments.update().where(appointments.c.phone == PHONE).values(search_name="davi")
    await stage.database.write(lambda connection: connection.execute(renamed))
    assert (await found("teo"), await found("davi")) == ([], ["Bia"])


async def test_a_common_name_is_found_like_a_rare_one(any_stage, monkeypatch):
    monkeypatch.setattr("storage._words._FEW", 0)
    await talk(any_stage, *BOOKING_TALK, name="Flor")
    await talk(any_stage, "oi", name="Márcia")
    await talk(any_stage, "oi", name="Bia")
    listed = (await api(any_stage).post("/api/conversations/search", json={"text": "marcia"})).json()["items"]
    assert [each["contact_name"] for each in listed] == ["Márcia", "Flor"]


async def test_a_downloaded_script_has_no_personal_data_and_is_logged(stage, gil, tmp_path):
    chat = await talk(stage, *BOOKING_TALK, phone=PHONE)
    response = await gil.get(f"/conversas/{id_of(chat)}/roteiro")
    assert not any(each in response.text for each in ("Márcia", "982.247", "17/05/1990", "98765"))

    (saved := tmp_path / f"saved{SUFFIX}").write_bytes(response.content)
    assert len(read_script(saved).steps) == len(BOOKING_TALK)
    assert "gil baixou o roteiro" in words_of(await gil.get("/registro"))


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("CPF 52998224725, obrigada", "CPF •••.982.247-••, obrigada"),
        ("CPF •••.982.247-••, obrigada", "CPF •••.982.247-••, obrigada"),
        ("cpf 529.982.247-2", "cpf •••"),
    ],
)
def test_cpfs_are_masked_once(text, shown):
    assert mask_cpfs(text) == shown
