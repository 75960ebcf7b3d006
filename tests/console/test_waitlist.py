from datetime import timedelta

import pytest

from tests.console.setting import ANA, BREASTS, PHONE, WITH_WAITLIST, api, book, signed_in, talk, words_of

LUA = {
    "procedures": BREASTS,
    "insurance": "PARTICULAR",
    "doctor": ANA,
    "wish": "quarta dia 03/03 às 9h",
    "patient_name": "Lua Reis Dias",
    "cpf": "111.444.777-35",
    "birth_date": "1988-02-01",
    "phone": "(11) 98765-0002",
}


@pytest.fixture
async def stage(open_with, database_url):
    return await open_with(WITH_WAITLIST, database_url=None if database_url.startswith("sqlite") else database_url)


async def test_a_time_that_a_patient_gives_up_is_offered_taken_and_counted(stage, rita, gil):
    await book(rita)
    assert "Lua Reis Dias está na lista" in words_of(await rita.post("/espera/nova", data=LUA))
    page = words_of(await rita.get("/espera"))
    assert f"1. Lua Reis Dias (11) 98765-0002 {BREASTS} · PARTICULAR · {ANA}" in page and "incluída por rita" in page
    assert "Sem ofertas por enquanto. Ela não escreveu nas últimas 24 horas" in page

    lua = await talk(stage, "qual o endereço?", phone="+5511987650002")
    await talk(stage, "preciso cancelar meu exame", "sim", phone=PHONE)
    await stage.advance(timedelta(minutes=11))
    assert f"Oferta em andamento: quarta-feira, 03/03, às 09:00, com {ANA}" in words_of(await rita.get("/espera"))
    while not await stage.appointments():
        assert len(lua.received) < 4
        await stage.say(lua, "sim")

    assert "Ninguém na lista" in words_of(await rita.get("/espera"))
    figures = words_of(await gil.get("/painel"))
    assert "Cancelamentos sem a equipe 1" in figures and "Cancelou ou remarcou 1" in figures
    assert "Horários reaproveitados 1 pela lista de espera Valor reaproveitado R$ 1.210,50" in figures


async def test_the_api_adds_once_and_removes_only_at_its_own_clinic(stage, gil):
    body = LUA | {"procedures": [BREASTS.upper()], "wish": "terça ou quinta de manhã"}
    first, again = [(await api(stage).post("/api/waitlist", json=body)).json() for _ in range(2)]
    assert (await api(stage).get("/api/waitlist")).json()["items"] == [again] and first["id"] == again["id"]
    assert all(word in again["wish"] for word in ("terça", "quinta", "manhã"))

    address = f"/api/waitlist/{first['id']}"
    assert (await api(stage, "neighbour").get("/api/waitlist")).json()["items"] == []
    assert (await api(stage, "neighbour").post("/api/waitlist", json=body)).status_code == 422
    assert [(await api(stage, at).delete(address)).status_code for at in ("neighbour", "clinic", "clinic")] == [
        404,
        204,
        404,
    ]
    assert words_of(await gil.get("/registro")).count("tirou da lista de espera") == 1


async def test_what_could_never_be_offered_is_refused_with_its_cause(stage, rita):
    for change, problem in (
        ({"wish": "quando a lua mudar"}, "Não entendi"),
        ({"wish": "31/02"}, "Não entendi"),
        ({"phone": "9876"}, "com DDD"),
        ({"phone": " "}, "com DDD"),
        ({"cpf": "123"}, "CPF não é válido"),
        ({"procedures": "Consulta", "insurance": "UNIMED"}, "o assistente não marca"),
        ({"procedures": "Amniocentese"}, "o assistente não marca"),
        ({"procedures": "Morfológico"}, "Informe as semanas"),
    ):
        refused = await rita.post("/espera/nova", data=LUA | change)
        assert refused.status_code == 422 and problem in words_of(refused) and "Lua Reis Dias" in refused.text, change
    assert "Ninguém na lista" in words_of(await rita.get("/espera"))


async def test_the_navigation_has_the_list_only_where_there_is_one(stage, rita):
    assert 'href="/espera"' in (await rita.get("/conversas")).text
    assert 'href="/espera"' not in (await (await signed_in(stage, "vera")).get("/conversas")).text
