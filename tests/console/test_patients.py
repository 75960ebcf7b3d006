from datetime import timedelta

from tests.console.setting import BOOKING_TALK, CPF, PHONE, api, signed_in, talk, words_of

HER = {"by": "cpf", "number": "529.982.247-25"}


async def test_a_manager_finds_exports_and_erases_a_patient(stage, gil):
    await talk(stage, *BOOKING_TALK, phone=PHONE)
    held = words_of(await gil.post("/painel/dados", data=HER))
    assert "Márcia Souza Prado Agendamentos 1 (1 ainda por acontecer) Conversas 1" in held
    assert "Márcia Souza Prado" in str((await gil.post("/painel/dados/copia", data=HER)).json())
    assert "ainda há agendamento futuro" in (await gil.post("/painel/dados/apagar", data=HER)).text

    await stage.advance(timedelta(hours=11))
    assert "Dados apagados" in (await gil.post("/painel/dados/apagar", data=HER)).text
    assert await stage.appointments() == []
    log = words_of(await gil.get("/registro"))
    assert "gil apagou os dados de uma paciente" in log and "gil exportou os dados de uma paciente" in log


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
