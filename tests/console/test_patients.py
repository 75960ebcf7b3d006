import re
from datetime import timedelta

from tests.console.setting import BOOKING_TALK, CPF, PHONE, api, book, id_of, signed_in, talk, words_of

HER = {"by": "cpf", "number": "529.982.247-25"}
DAUGHTER = {"patient_name": "Lia Prado", "cpf": "", "birth_date": "2010-02-01", "guardian": "Márcia Prado"}


async def test_a_manager_finds_exports_and_erases_a_patient(stage, gil):
    await talk(stage, *BOOKING_TALK, phone=PHONE)
    held = words_of(await gil.post("/painel/dados", data=HER))
    assert "Márcia Souza Prado Agendamentos 1 (1 ainda por acontecer) Conversas 1" in held
    copy = await gil.post("/painel/dados/copia", data=HER)
    assert "Márcia Souza Prado" in copy.text and "patient_name" not in copy.text
    assert "ainda há agendamento futuro" in (await gil.post("/painel/dados/apagar", data=HER)).text

    await stage.advance(timedelta(hours=11))
    erased = words_of(await gil.post("/painel/dados/apagar", data=HER))
    assert "Dados apagados" in erased and await stage.appointments() == []
    log = words_of(await gil.get("/registro"))
    for verb, told in (("apagou", erased), ("exportou", copy.text)):
        reference = re.search(r"20270301-\w+", told)[0]
        assert f"gil {verb} os dados de uma paciente Protocolo {reference}" in log


async def test_nobody_else_does(stage, rita):
    await talk(stage, *BOOKING_TALK, phone=PHONE)
    vera, everything = await signed_in(stage, "vera"), HER | {"with_upcoming": "true"}
    for action in ("copia", "apagar"):
        assert (await rita.post(f"/painel/dados/{action}", data=everything)).status_code == 403
        assert (await vera.post(f"/painel/dados/{action}", data=everything)).status_code == 404
    assert "não guarda nada" in (await vera.post("/painel/dados", data=HER)).text
    assert len(await stage.appointments()) == 1


async def test_a_mistyped_number_is_named(gil):
    assert "Confira o número" in (await gil.post("/painel/dados", data=HER | {"number": "529.982.247-26"})).text
    assert (await gil.post("/painel/dados/copia")).status_code == 422


async def test_the_api_does_the_same(stage):
    await talk(stage, *BOOKING_TALK, phone=PHONE)
    client, her = api(stage), {"by": "phone", "number": PHONE}
    assert (await client.post("/api/patients/find", json=her)).json()["names"] == ["Márcia Souza Prado"]
    assert CPF in (await client.post("/api/patients/export", json=her)).text.replace(".", "").replace("-", "")
    assert (await client.post("/api/patients/erase", json=her)).json()["detail"]["why"] == "upcoming"
    assert (await client.post("/api/patients/erase", json=her | {"with_upcoming": True})).status_code == 200
    assert (await client.post("/api/patients/find", json=her)).status_code == 404


async def test_the_screen_and_the_api_say_what_stays_of_a_guardian(any_stage):
    gil, client = await signed_in(any_stage, "gil"), api(any_stage)
    await book(gil, **DAUGHTER)
    chat = await talk(any_stage, *BOOKING_TALK, "quero falar com uma atendente", phone=PHONE)
    by_phone, reason = {"by": "phone", "number": PHONE}, "O nome dela, como responsável, em 1 agendamento: Lia Prado"

    assert "De quem é o pedido? Lia Prado Márcia Souza Prado" in words_of(
        await gil.post("/painel/dados", data=by_phone)
    )
    for action in ("find", "export", "erase"):
        [problem] = (await client.post(f"/api/patients/{action}", json=by_phone)).json()["detail"]
        assert problem["loc"] == ["name"] and "Lia Prado; Márcia Souza Prado" in problem["msg"]

    her = by_phone | {"name": "Márcia Souza Prado", "with_upcoming": "true"}
    refused = await gil.post("/painel/dados/apagar", data=her)
    assert "Nada foi apagado: há um pedido em aberto" in refused.text and f"/conversas/{id_of(chat)}" in refused.text
    assert (await client.post("/api/patients/erase", json=her)).json()["detail"]["why"] == "open_request"

    await gil.post(f"/conversas/{id_of(chat)}/devolver")
    guardian, phone = (await client.post("/api/patients/find", json=HER)).json()["kept"]
    assert (guardian["why"], phone["why"]) == ("guardian", "shared_phone") and reason in guardian["explanation"]
    assert guardian["appointments"] == [(await any_stage.appointments())[-1].id]
    done = words_of(await gil.post("/painel/dados/apagar", data=her))
    assert "Dados apagados, menos o que está listado abaixo" in done and reason in done

    again = words_of(await gil.post("/painel/dados", data=her | {"name": DAUGHTER["guardian"]}))
    assert "Não há agendamento nem conversa dela" in again and reason in again and "Apagar" not in again
