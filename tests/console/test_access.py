import asyncio
import re
from datetime import timedelta

import pytest
from fastapi.routing import iter_route_contexts
from sqlalchemy import select

from conversation.waitlist import add_entry
from otimus.console.staff.accounts import Accounts
from reception import WaitlistEntry
from scheduling import Patient, VisitRequest
from storage import metadata, sessions, users
from tests.console.setting import (
    ANA,
    BOOKING_TALK,
    BREASTS,
    PASSWORD,
    PHONE,
    WITH_WAITLIST,
    api,
    clinic,
    csrf_of,
    id_of,
    signed_in,
    talk,
    try_password,
    visitor,
    words_of,
)
from tests.web import web_client

PUBLIC = {"/", "/entrar/{token}", "/static/{path:path}", "/healthz", "/openapi.json", "/webhooks/wts/{secret}"}
PERSONAL = re.compile(r"M[áa]rcia|529\.?982|982\.247|98765-?0001|Congresso")
DAYS = {"date": "2027-03-01", "dia": "2027-03-01", "ver": "lista", "first": "2027-03-01", "last": "2027-03-09"}
FORM = {"start_day": "2027-03-04", "start_time": "10:00", "status": "attended", "text": "Marcia"}
BODIES = {"move": {"start": "2027-03-04T10:00"}, "mark": {"status": "attended"}}


async def fill(stage):
    """One record of each kind at the first clinic. Returns a request for every method of every route."""
    chat = await talk(stage, *BOOKING_TALK, phone=PHONE)
    stage.wts.quirks.fails_later = True
    await stage.say(chat, "quero falar com uma atendente")
    block = {"start": "2027-03-02T08:00", "end": "2027-03-02T09:00", "doctor": ANA, "note": "Congresso"}
    entry = WaitlistEntry(
        patient=Patient("Márcia", "", None), request=VisitRequest((BREASTS,), "PARTICULAR"), wishes=()
    )
    waiting = clinic(waitlist=WITH_WAITLIST["waitlist"])
    await stage.database.write(add_entry, waiting, entry, PHONE, stage.clock())
    ids = {
        "appointment": (await stage.appointments())[0].id,
        "block": (await api(stage).post("/api/blocks", json=block)).json()["items"][0]["id"],
        "conversation": id_of(chat),
        "deliver": (await api(stage).get("/api/deliveries/failed")).json()["items"][0]["id"],
        "transfer": (await stage.transfers(chat))[0].id,
        "waitlist": 1,
        "entry": 1,
        "day": "2027-03-02",
    }

    def address(path):
        def real(found):
            subject = path if found[1] == "id" else found[1]
            return str(next((value for name, value in ids.items() if name in subject), "x"))

        return re.sub(r"\{(\w+)[^}]*\}", real, path)

    routes = iter_route_contexts(web_client(stage)._transport.app.routes)
    return [(method, route.path, address(route.path)) for route in routes for method in sorted(route.methods)]


async def ask(client, method, address, **options):
    if address.startswith("/api"):
        options |= {"json": BODIES.get(address.rpartition("/")[2], {})} if method != "GET" else {}
    elif method != "GET":
        options |= {"data": FORM}
    return await client.request(method, address, params=DAYS, **options)


async def everything(stage):
    tables = [table for table in metadata.sorted_tables if table.name not in ("sessions", "sign_in_attempts")]
    return await stage.database.read(lambda connection: [connection.execute(select(each)).all() for each in tables])


async def test_signed_out_no_route_gives_or_changes_anything(stage):
    requests, stranger = await fill(stage), visitor(stage)
    stranger.headers["X-CSRF-Token"] = csrf_of(await stranger.get("/"))
    before = await everything(stage)
    assert len(requests) > 60

    for method, path, address in requests:
        response = await ask(stranger, method, address)
        assert not PERSONAL.search(response.text), path
        turned_away = response.status_code == 401 or re.fullmatch(r"/(\?.*)?", response.headers.get("location", ""))
        assert turned_away or path in PUBLIC, path
    assert await everything(stage) == before


async def test_another_clinic_reaches_no_record_by_its_id(any_stage):
    stage = any_stage
    by_id = [each for each in await fill(stage) if "{" in each[1] and each[1] not in PUBLIC]
    by_id = [each for each in by_id if not re.search("tools|versions|clinica", each[1])]  # each clinic has its own ids
    vera, gil, before = await signed_in(stage, "vera"), await signed_in(stage, "gil"), await everything(stage)

    for method, path, address in by_id:
        client = api(stage, "neighbour") if path.startswith("/api") else vera
        assert (await ask(client, method, address)).status_code == 404, path
    assert await everything(stage) == before

    # The same requests do reach them from their own clinic, so the refusals were not for a wrong id.
    for method, path, address in by_id:
        if method == "GET" and not path.endswith("/turma"):  # her appointment is in no class
            client = api(stage) if path.startswith("/api") else gil
            assert (await ask(client, method, address)).status_code == 200, path


async def test_another_clinic_sees_nothing_in_any_list(stage):
    lists = [each for each in await fill(stage) if "{" not in each[1] and not re.match("/sair|/simulador", each[1])]

    async def leaks(login, clinic_id):
        staff, system = await signed_in(stage, login), api(stage, clinic_id)
        answers = {path: await ask(system if "/api" in path else staff, *request) for path, request in by_path}
        return {path for path, response in answers.items() if PERSONAL.search(response.text)}

    by_path = [(f"{method} {path}", (method, address)) for method, path, address in lists]
    assert await leaks("vera", "neighbour") == set()
    assert {"GET /agenda", "POST /agenda/busca", "GET /transferencias", "GET /api/blocks"} <= await leaks(
        "gil", "clinic"
    )


async def test_no_change_is_taken_without_the_pages_token(stage, gil):
    posts = [address for method, path, address in await fill(stage) if method != "GET" and path not in PUBLIC]
    before = await everything(stage)
    gil.headers["X-CSRF-Token"] = (await signed_in(stage, "rita")).headers["X-CSRF-Token"]

    for address in posts:
        if not address.startswith("/api"):
            assert (await ask(gil, "POST", address)).status_code == 400, address
    assert await everything(stage) == before


async def test_a_session_does_not_open_the_api(gil):
    assert (await gil.get("/api/appointments", params=DAYS)).status_code == 401


async def test_a_receptionist_is_kept_from_the_managers_pages(rita):
    for request in ("GET /painel", "GET /registro", "POST /painel/assistente"):
        assert (await rita.request(*request.split())).status_code == 403
    assert "/painel" not in (await rita.get("/agenda")).text


async def test_the_form_shows_even_with_no_account(stage):
    await stage.database.write(lambda connection: connection.execute(users.delete()))
    assert 'type="password"' in (await visitor(stage).get("/")).text


async def test_a_wrong_password_and_an_unknown_login_look_the_same(any_stage):
    answers = [await try_password(visitor(any_stage), login, "errada") for login in ("rita", "ninguem", "a\0b")]
    assert {(each.status_code, words_of(each)) for each in answers} == {(401, words_of(answers[0]))}
    assert "Usuário ou senha incorretos" in answers[0].text


async def test_signing_in_needs_the_forms_token(stage):
    assert (await try_password(visitor(stage), "rita", csrf="")).status_code == 400
    assert (await visitor(stage).post("/", data={"login": "rita", "password": PASSWORD})).status_code == 400


async def test_a_login_is_taken_as_a_phone_types_it(stage):
    assert (await try_password(visitor(stage), " Rita ")).status_code == 303


async def test_the_cookie_is_new_hidden_from_scripts_and_not_stored(stage):
    client = visitor(stage)
    await client.get("/")
    as_visitor = client.cookies["otimus_session"]
    cookie = (await try_password(client, "rita")).headers["set-cookie"]

    assert "HttpOnly" in cookie and "SameSite=lax" in cookie and as_visitor not in cookie
    stored = await stage.database.read(lambda connection: str(connection.execute(select(sessions.join(users))).all()))
    assert "$argon2id$" in stored and PASSWORD not in stored and client.cookies["otimus_session"] not in stored


async def test_the_cookie_is_secure_behind_https(open_with):
    stage = await open_with(console_url="https://recepcao.example")
    assert "Secure" in (await visitor(stage).get("/")).headers["set-cookie"]


@pytest.mark.parametrize("ending", ["time", "sign out", "new password", "removal", "clinic gone"])
async def test_a_session_ends(stage, rita, ending):
    cookie = rita.cookies["otimus_session"]
    match ending:
        case "time":
            stage.clock.now += timedelta(hours=12)
        case "sign out":
            await rita.post("/sair")
        case "new password":
            await Accounts(stage.database).set_password("rita", "outra senha comprida")
        case "removal":
            await Accounts(stage.database).remove("rita")
        case "clinic gone":
            stage.program.serve_clinics({"neighbour": clinic("neighbour")})
    response = await visitor(stage).get("/agenda", headers={"Cookie": f"otimus_session={cookie}"})
    assert response.headers["location"] == "/?seguir=%2Fagenda"


async def test_guesses_are_throttled_even_all_at_once(any_stage):
    guesses = (try_password(visitor(any_stage, f"127.0.0.{n}"), "rita", f"palpite {n}") for n in range(1, 13))
    assert sorted(each.status_code for each in await asyncio.gather(*guesses)) == [401] * 8 + [429] * 4
    assert (await try_password(visitor(any_stage), "rita")).status_code == 429
    assert (await try_password(visitor(any_stage), "gil")).status_code == 303

    any_stage.clock.now += timedelta(minutes=15)
    assert (await try_password(visitor(any_stage), "rita")).status_code == 303


async def test_one_address_cannot_try_many_logins(stage):
    client = visitor(stage)
    assert [(await try_password(client, f"pessoa{n}")).status_code for n in range(51)][-2:] == [401, 429]
    assert (await try_password(visitor(stage, "127.0.0.2"), "rita")).status_code == 303


@pytest.mark.parametrize(
    ("asked", "reached"),
    [("/conversas/abc123", "/conversas/abc123"), ("//other.example", "/agenda"), ("https://other.example", "/agenda")],
)
async def test_signing_in_leads_on_to_our_own_pages_only(stage, asked, reached):
    assert (await try_password(visitor(stage), "rita", seguir=asked)).headers["location"] == reached


async def test_a_link_signs_in_until_it_expires_and_is_no_cookie(stage):
    token = await Accounts(stage.database).link_for("gil", stage.clock.now)
    assert (await visitor(stage).get(f"/entrar/{token}", follow_redirects=True)).url.path == "/agenda"
    assert (await visitor(stage).get(f"/entrar/{token}?semana=1")).headers["location"] == "/agenda?ver=semana"
    assert (await visitor(stage).get("/agenda", headers={"Cookie": f"otimus_session={token}"})).status_code == 303
    stage.clock.now += timedelta(hours=12)
    assert (await visitor(stage).get(f"/entrar/{token}")).status_code == 401


async def test_pages_allow_nothing_inline_or_foreign_and_are_not_cached(stage, rita):
    for response in (await rita.get("/agenda"), await rita.get("/agenda/99"), await visitor(stage).get("/")):
        policy = response.headers["content-security-policy"]
        assert "default-src 'none'" in policy and "unsafe" not in policy and "http" not in policy
        assert response.headers["cache-control"] == "no-store"


async def test_only_the_assets_folder_is_served(stage):
    assert (await web_client(stage).get("/static/base.css")).status_code == 200
    for path in ("%2e%2e/access.py", "..%2faccess.py", "%2fetc%2fhostname"):
        assert (await web_client(stage).get(f"/static/{path}")).status_code == 404


async def test_a_large_body_is_refused(stage):
    assert (await try_password(visitor(stage), "rita", "x" * 70_000)).status_code == 413
    assert (await api(stage).post("/api/appointments", json={"note": "x" * 70_000})).status_code == 413
