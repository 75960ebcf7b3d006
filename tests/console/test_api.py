from datetime import timedelta

from tests.console.setting import ANA, BREASTS, CPF, PHONE, api, id_of, talk
from tests.web import web_client

BOOKING = {
    "key": "k1",
    "procedures": [BREASTS],
    "insurance": "unimed",
    "doctor": ANA,
    "start": "2027-03-03T12:00:00Z",
    "patient_name": "Márcia Souza Prado",
    "cpf": "529.982.247-25",
    "phone": "11 98765-0001",
}
CONTRACT = {
    "patient_name": "Márcia Souza Prado",
    "cpf": CPF,
    "phone": PHONE,
    "doctor": ANA,
    "procedure": BREASTS,
    "insurance": "UNIMED",
    "start": "2027-03-03T09:00:00-03:00",
    "status": "booked",
}


async def test_an_appointment_from_booking_to_cancellation(stage):
    client = api(stage)
    (booked,) = (await client.post("/api/appointments", json=BOOKING)).json()["items"]
    address = f"/api/appointments/{booked['id']}"
    (listed,) = (await api(stage, "").get("/api/appointments?date=2027-03-03")).json()["items"]
    assert listed.items() >= CONTRACT.items()
    assert (await client.post("/api/appointments/search", json={"text": "prado"})).json()["items"] == [listed]

    await client.post(f"{address}/move", json={"start": "2027-03-04T10:00", "tell": True})
    moved = (await client.get(address)).json()
    assert (moved["start"], moved["notice"]["kind"]) == ("2027-03-04T10:00:00-03:00", "moved")

    stage.clock.now += timedelta(days=3)
    marked = (await client.post(f"{address}/mark", json={"status": "no_show"})).json()
    assert (marked["status"], marked["attendance"]) == ("booked", "no_show")
    await client.post(f"{address}/mark", json={"status": "booked"})
    assert [len((await client.post(f"{address}/cancel", json={})).json()["items"]) for _ in range(2)] == [1, 0]

    log = [(each["actor"], each["action"]) for each in (await client.get("/api/audit")).json()["items"]]
    assert log == [("(API)", action) for action in ("cancel", "mark", "mark", "move", "book")]


async def test_a_name_with_decomposed_accents_is_the_same_name(stage):
    response = await api(stage).post("/api/appointments", json=BOOKING | {"patient_name": "Ma\u0301rcia"})
    assert response.json()["items"][0]["patient_name"] == "Márcia"


async def test_a_refusal_names_its_rule_and_a_mistake_its_field(stage):
    async def answer(**changes):
        response = await api(stage).post("/api/appointments", json=BOOKING | changes)
        return response.status_code, response.json()["detail"]

    assert await answer(start="2027-04-21T09:00") == (409, {"why": "holiday", "overridable": True})
    status, (problem,) = await answer(doctor="Dra. Ana Lima")
    assert (status, problem["loc"]) == (422, ["doctor"]) and "did you mean 'Dra. Ana Lins'" in problem["msg"]
    assert (await answer(overide=True))[0] == 422


async def test_the_clinic_must_be_named_when_there_are_several(stage):
    assert "clinic, neighbour" in (await api(stage, "").get("/api/transfers")).text
    assert (await api(stage, "other").get("/api/transfers")).status_code == 404


async def test_free_times_blocks_and_the_spreadsheet(stage):
    client, days = api(stage), "?first=2027-03-03&last=2027-03-03"
    block = {"doctor": ANA, "start": "2027-03-03T08:00", "end": "2027-03-03T11:30"}
    (part,) = (await client.post("/api/blocks", json=block)).json()["items"]
    wish = {"procedures": ["consulta"], "insurance": "particular", "date": "2027-03-03"}
    (visit,) = (await client.post("/api/appointments/free-times", json=wish)).json()["visits"]
    assert visit["slots"][0]["start"] == "2027-03-03T11:30:00-03:00"

    assert (await client.delete(f"/api/blocks/{part['id']}")).status_code == 204
    assert (await client.get(f"/api/blocks{days}")).json() == {"items": []}
    await client.post("/api/appointments", json=BOOKING)
    assert "Márcia Souza Prado;529.982.247-25" in (await client.get(f"/api/appointments/export{days}")).text


async def test_a_conversation_and_the_clinic_are_paused_and_resumed(stage):
    client, address = api(stage), f"/api/conversations/{id_of(await talk(stage, 'oi'))}"
    owners = [(await client.post(f"{address}/{action}")).json()["owner"] for action in ("take", "hand-back")]
    assert owners == ["attendant", "agent"]
    for paused in (True, False):
        assert (await client.put("/api/agent", json={"paused": paused})).json()["paused"] is paused


async def test_openapi_describes_the_api_and_its_token_and_no_page(stage):
    paths = (await web_client(stage).get("/openapi.json")).json()["paths"]
    assert "/agenda" not in paths and "409" in paths["/api/appointments"]["post"]["responses"]
    assert all(each["security"] for path in paths if path.startswith("/api") for each in paths[path].values())


async def test_ids_that_no_database_could_hold_are_not_found(any_stage):
    client = api(any_stage)
    assert (await client.get(f"/api/appointments/{10**30}")).status_code == 404
    assert (await client.post(f"/api/deliveries/{10**30}/retry")).status_code == 404
    assert (await client.get("/api/conversations/a%00")).status_code == 404
