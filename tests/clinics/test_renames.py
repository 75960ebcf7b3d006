"""Appointments follow what is renamed, and a file that would lose some is refused."""

from datetime import date, timedelta

import pytest

from otimus.console.staff.figures import read_figures
from otimus.console.staff.inputs import DateRange
from scheduling import Agenda, AgendaReader, Refused, Why
from tests.clinics.setting import BETO, BETO_LINES, EXAM, IPE, JOANA, MARRIED, PATIENT, edited
from tests.delivery.setting import reach_read_back
from tests.scheduling.setting import ask, booking, clocks, offers_on, slot

WEDNESDAY = date(2027, 3, 3)
LINS = f"{JOANA} Lins"
FIELDS = ("doctor", "procedure", "insurance", "unit", "room")
ALL_RENAMED = edited(
    *(EXAM, "Ecografia mamária", "{name: Ecografia mamária", f"{{aliases: {EXAM}, name: Ecografia mamária"),
    *("name: UNIMED", "name: Unimed Campinas, aliases: UNIMED", "Centro", "Matriz", "Sala 1", "Azul"),
    text=MARRIED,
)
NEW_NAMES = (LINS, "Ecografia mamária", "Unimed Campinas", "Matriz", "Azul")
NEW_WISH = {"doctor": LINS, "procedures": ["Ecografia mamária"], "insurance": "Unimed Campinas"}
MERGED = edited(BETO_LINES, "", JOANA, f"{JOANA}\n    aliases: {BETO}")


def why(response):
    return response.json()["detail"]["why"]


@pytest.mark.parametrize("how", ["save", "start"])
async def test_an_appointment_follows_every_rename(site, how):
    quota = edited(f"aliases: {JOANA}", f"aliases: {JOANA}\n    daily_quota: {{UNIMED: 1}}", text=ALL_RENAMED)
    await getattr(site, how)(ipe=quota)
    assert await site.listed(*FIELDS) == [NEW_NAMES]
    tenant = site.tenants["ipe"]
    for request in ask(doctor=LINS), ask("Ecografia mamária", doctor=BETO):  # her own time, and her room
        assert clocks(await offers_on(tenant.clinic, request, WEDNESDAY, tenant.calendar)).startswith("08:30")
    assert why(await site.book(**NEW_WISH | {"procedures": ["Consulta"]})) == "taken"
    assert why(await site.book(**NEW_WISH | {"doctor": BETO})) == "taken"
    assert why(await site.book(**NEW_WISH, start="2027-03-03T09:00")) == "quota"
    (await site.call("POST", "appointments/1/move", {"start": "2027-03-03T10:00"})).raise_for_status()
    ledger = AgendaReader(site.stage.database, tenant.clinic)
    [moved] = await ledger.between(WEDNESDAY, WEDNESDAY, doctor=LINS, unit="Matriz", room="Azul")
    assert (moved.start.hour, moved.procedure_id) == (10, EXAM) and await site.alerts() == []


async def test_blocks_follow_too(site):
    hours = {"start": "2027-03-03T10:00", "end": "2027-03-03T11:00"}
    for whose in {"doctor": JOANA}, {"room": "Sala 1", "unit": "Centro"}:
        (await site.call("POST", "blocks", hours | whose)).raise_for_status()
    await site.save(ipe=ALL_RENAMED)
    blocks = (await site.call("GET", "blocks?first=2027-03-03&last=2027-03-03")).json()["items"]
    assert [(each["doctor"], each["unit"], each["room"]) for each in blocks] == [(LINS, "", ""), ("", "Matriz", "Azul")]
    [exam, _] = site.tenants["ipe"].clinic.procedures
    insurer = site.tenants["ipe"].clinic.private.name
    assert why(await site.book(doctor=LINS, procedures=[exam.name], insurance=insurer, start=hours["start"])) == "taken"


async def test_a_clinic_that_opens_a_second_unit_keeps_its_rooms_taken(empty_site):
    units = IPE[IPE.index("units:") : IPE.index("insurances:")]
    await empty_site.start(ipe=edited(units, "address: Rua A, 1\n", ", unit: Centro", ""))
    await empty_site.book()
    await empty_site.call("POST", "blocks", {"start": "2027-03-03T10:00", "end": "2027-03-03T11:00", "doctor": BETO})
    await empty_site.save(ipe=IPE)
    assert await empty_site.listed("unit") == [("Centro",)] and why(await empty_site.book(doctor=BETO)) == "taken"
    [block] = (await empty_site.call("GET", "blocks?first=2027-03-03&last=2027-03-03")).json()["items"]
    assert block["unit"] == ""


async def test_events_and_figures_give_todays_names(site):
    await site.stage.say(site.stage.wts.open_chat(), "quero marcar ultrassom de mamas particular no domingo")
    await site.save(ipe=ALL_RENAMED)
    await reach_read_back(site.stage, chat := site.stage.wts.open_chat())
    await site.stage.say(chat, "sim")
    [event] = await site.events("booked")
    assert (event["nome_medico"], event["nome_procedimento"], event["unidade"]) == (LINS, "Ecografia mamária", "Matriz")
    now = site.stage.clock()
    figures = await site.stage.database.read(
        read_figures, site.tenants["ipe"].clinic, DateRange(*[now.date()] * 2), now
    )
    assert [each.procedure for each in figures.unmet] == ["Ecografia mamária"]


@pytest.mark.parametrize(
    ("changes", "named", "advice"),
    [
        ((JOANA, LINS), f"doctor {JOANA!r}", "no `hours`"),
        ((EXAM, "Ecografia"), f"procedure {EXAM!r}", "`aliases`"),
        (("UNIMED", "AMIL"), "insurance 'UNIMED'", "`aliases`"),
        (("Centro", "Matriz", "Rua A", "Rua C"), "unit 'Centro'", "address"),
        (('A, 1"', 'A, 1", rooms: Sala 2'), "room 'Sala 1'", "move or cancel"),
    ],
)
async def test_a_file_that_would_orphan_an_appointment_is_refused_until_it_is_cancelled(site, changes, named, advice):
    before = site.tenants["ipe"]
    await site.save(ipe=edited(*changes, "Clínica Ipê", "Clínica Nova"))
    [(_, alert, detail)] = await site.alerts()
    assert site.tenants["ipe"] is before and alert == "clinic_file"
    assert all(words in detail for words in ("ipe.yaml", named, "appointment 1 (03/03/2027 08:00)", advice))
    assert not any(private in detail for private in ("Márcia", PATIENT["cpf"], PATIENT["phone"][5:]))

    await site.call("POST", "appointments/1/cancel", {})
    site.stage.clock.now += timedelta(minutes=1)
    await site.save()
    assert site.tenants["ipe"].clinic.name == "Clínica Nova" and len(await site.alerts()) == 1


async def test_a_doctors_block_is_not_lost_either(site):
    await site.call("POST", "blocks", {"start": "2027-03-04T08:00", "end": "2027-03-20T18:00", "doctor": BETO})
    await site.save(ipe=edited(BETO, "Dr. Roberto Reis"))
    [(_, _, detail)] = await site.alerts()
    assert "block 2 (04/03/2027 08:00)" in detail and "and 7 more" in detail


async def test_what_has_only_past_appointments_may_go_and_shows_its_last_name(site):
    await site.save(ipe=MARRIED)
    site.stage.clock.now += timedelta(days=3)
    await site.save(ipe=edited(JOANA, "Dra. Rute Dias"))
    assert site.tenants["ipe"].clinic.doctors[0].name == "Dra. Rute Dias"
    assert await site.listed("doctor") == [(LINS,)] and await site.alerts() == []


@pytest.mark.parametrize(
    ("changes", "misfits"),
    [
        ((", room: Sala 1", ""), 0),
        (('    hours: {days: mon-fri, times: "08:00-12:00", unit: Centro}\n', ""), 1),
        (("units:", "closed: {dates: 03/03/2027}\nunits:"), 1),
    ],
)
async def test_other_hours_or_no_room_orphan_nothing_and_a_misfit_is_alerted_once(site, changes, misfits):
    for name in ("Clínica Outra", "Clínica Nova"):
        await site.save(ipe=edited(*changes, "Clínica Ipê", name))
    assert site.tenants["ipe"].clinic.name == "Clínica Nova"
    assert ["1 (2027-03-03 08:00)" in detail for *_, detail in await site.alerts()] == [True] * misfits


async def test_two_entries_merge_unless_their_appointments_would_overlap(site):
    await site.book(doctor=BETO, procedures=["Consulta"], patient_name="Lia Souza", cpf="11144477735")
    await site.save(ipe=MERGED)
    [(_, _, detail)] = await site.alerts()
    assert "at the same time: appointment 1 (03/03/2027 08:00), appointment 2" in detail

    await site.call("POST", "appointments/2/move", {"start": "2027-03-03T09:00"})
    await site.save(ipe=MERGED + "\n")
    assert await site.listed("doctor") == [(JOANA,), (JOANA,)]
    assert why(await site.book(start="2027-03-03T09:00")) == "taken"
    block = {"start": "2027-03-03T09:15", "end": "2027-03-03T09:30", "doctor": JOANA}
    assert [each["id"] for each in (await site.call("POST", "blocks", block)).json()["patients"]] == [2]
    tenant = site.tenants["ipe"]
    assert clocks(await offers_on(tenant.clinic, ask(EXAM), WEDNESDAY, tenant.calendar)).startswith("08:30 09:30")


async def test_a_process_that_has_not_seen_the_change_books_no_orphan_and_nothing_twice(site):
    behind = Agenda(site.stage.database, site.tenants["ipe"].clinic)
    await site.save(ipe=edited(BETO_LINES, "", text=MARRIED))
    await site.book(doctor=LINS, start="2027-03-03T09:00")
    assert await behind.book(booking(slot("10:00", "10:30", doctor=BETO, number=3))) == Refused(Why.NOT_COVERED)
    assert await behind.book(booking(slot("09:00", "09:30", doctor=JOANA, number=3))) == Refused(Why.TAKEN)
