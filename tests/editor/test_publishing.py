"""From the draft to the patients: the review, the simulator, versions, open questions and spreadsheets."""

import re
from datetime import timedelta

import pytest

from otimus.console.staff.accounts import Role
from scheduling import load_clinic
from tests.clinics.setting import BETO, EXAM, IPE, JOANA, SUL, edited
from tests.console.setting import talk, words_of
from tests.editor.setting import Form, manager_of, on_sqlite, rows

ROUND = {"days": ["2"], "times": "08:00-12:00", "unit": "Centro", "procedures": "*", "insurances": "*"}
QUESTION = "Vocês têm fraldário?"


@on_sqlite
@pytest.mark.parametrize(
    ("address", "name", "typed", "why"),
    [
        ("profissionais", JOANA, rows("absences", {"from": "2027-03-03"}), "não atende mais nesse horário"),
        ("profissionais", JOANA, rows("hours", ROUND | {"times": "08:15-12:00"}), "não atende mais nesse horário"),
        ("profissionais", JOANA, rows("hours", ROUND | {"unit": "Lago"}), "não atende mais nesse horário"),
        ("profissionais", JOANA, rows("hours", ROUND | {"order_of_arrival": "5"}), "ordem de chegada."),
        ("profissionais", JOANA, rows("daily_quota", {"insurance": "UNIMED", "most": "0"}), "Passa do limite"),
        ("profissionais", JOANA, {"procedures": ["Consulta"]}, "deixa de ser aceito"),
        ("procedimentos", EXAM, {"insurances": ["PARTICULAR"]}, "deixa de ser aceito"),
        ("feriados", "", rows("closed.dates", {"from": "2027-03-02", "to": "2027-03-04"}), "A clínica fecha"),
        ("profissionais", BETO, rows("absences", {"from": "2027-03-03"}), None),
        ("profissionais", JOANA, rows("hours", ROUND) | {"name": "Dra. Joana Lins"}, None),
        ("procedimentos", EXAM, {"price": "900", "minutes": "45"}, None),
    ],
)
async def test_she_sees_the_appointments_that_no_longer_fit_before_and_after(site, gil, address, name, typed, why):
    await gil.save(address, name, typed)
    before = await gil.read("/revisar")
    after = words_of(await gil.client.get((await gil.publish()).headers["location"]))
    assert ("continuam cabendo" in before) == (why is None)
    for page in (before, after):
        assert ("Márcia Souza Prado" in page) == (why is not None)
        assert why is None or why in page
    assert await site.listed("status") == [("booked",)]


async def test_a_doctor_with_appointments_leaves_only_once_they_are_dealt_with(site, gil):
    refused = words_of(await gil.remove("profissionais", JOANA))
    assert "Ainda há 1 agendamento ou bloqueio com este cadastro, a partir de quarta-feira, 03/03" in refused
    await gil.remove("profissionais", BETO)
    await site.book(doctor=BETO, start="2027-03-03T09:00")
    assert "remarque ou cancele antes" in await gil.read("/revisar")
    assert "Nada foi publicado" in words_of(await gil.publish())
    [_, (appointment,)] = await site.listed("id")
    (await site.call("POST", f"appointments/{appointment}/cancel", {})).raise_for_status()
    assert (await gil.publish()).status_code == 303
    assert [doctor.name for doctor in site.tenants["ipe"].clinic.doctors] == [JOANA]


async def test_nobody_publishes_or_discards_an_edit_that_she_has_not_seen(site, gil, vera):
    await gil.save("procedimentos", EXAM, {"price": "250"})
    reviewed = await gil.form("revisar")
    await vera.save("procedimentos", "Consulta", {"price": "1"})
    for refused in (await reviewed.send(), await Form(gil.client, reviewed.response, "descartar").send()):
        assert (refused.status_code, "para R$ 1,00" in words_of(refused)) == (409, True)
    await Form(gil.client, refused, "descartar").send()
    assert ((await gil.draft()).source, site.tenants["ipe"].version) == (IPE, 1)


async def test_an_earlier_version_is_viewed_downloaded_and_restored(site, gil, tmp_path):
    await gil.save("procedimentos", EXAM, {"price": "250"})
    await gil.publish()
    assert "Versão 2 No ar Publicada por gil" in await gil.read("/versoes")
    assert f"{EXAM} Preço particular R$ 200,00" in await gil.read("/versoes/1")
    (tmp_path / "ipe.yaml").write_bytes((await gil.client.get("/clinica/versoes/2/arquivo")).content)
    assert load_clinic(tmp_path / "ipe.yaml").procedure(EXAM).price == 250
    stale = await gil.form("versoes/1/restaurar")
    await site.save(ipe=IPE[: IPE.index("notifications:")])
    refused = await stale.send()
    assert (refused.status_code, "os avisos por e-mail" in words_of(refused)) == (409, True)
    await gil.again(refused).send()
    assert (site.tenants["ipe"].version, site.tenants["ipe"].clinic.procedure(EXAM).price) == (4, 200)
    assert "Publicou os dados da clínica versão 4, que restaura a 1".lower() in words_of(
        await gil.client.get("/registro")
    )


@on_sqlite
async def test_the_managers_hear_that_the_file_overruled_them_until_they_next_publish(site, gil):
    await gil.save("procedimentos", EXAM, {"price": "250"})
    await gil.publish()
    await site.save(ipe=edited("price: 200", "price: 260"))
    await site.save(ipe=edited("price: 200", "price: 260", "price: 300", "price: 310"))
    assert "Veja o que a versão 3 mudou" in await gil.read("")
    assert "de R$ 250,00 para R$ 260,00" in await gil.read("/versoes/3")
    await gil.save("procedimentos", EXAM, {"price": "250"})
    await gil.publish()
    assert "Veja o que a versão" not in await gil.read("")


@on_sqlite
async def test_a_draft_that_a_changed_file_has_made_invalid_is_kept_until_she_discards_it(site, gil):
    await gil.save("profissionais", BETO, rows("prices", {"procedure": "Consulta", "price": "350"}))
    await site.save(ipe=edited("Consulta", "Avaliação"))
    assert (await gil.client.get("/clinica/dados")).headers["location"] == "/clinica/revisar"
    assert "os dois não combinam" in await gil.read("/revisar")
    assert "350" in (await gil.client.get("/clinica/rascunho/arquivo")).text
    assert (await gil.publish()).status_code == 409


@on_sqlite
async def test_a_manager_talks_to_the_draft_and_everyone_else_to_the_published_version(site, gil):
    await gil.save("procedimentos", EXAM, {"price": "275"})
    rita, question = await manager_of(site, "rita", Role.RECEPTIONIST), {"text": "Quanto custa o ultrassom de mamas?"}
    for person, which, price in ((gil, "?rascunho=1", "275"), (gil, "", "200"), (rita, "?rascunho=1", "200")):
        scene = words_of(await person.client.post(f"/simulador/mensagem{which}", data=question))
        assert set(re.findall(r"R\$ (\d+)", scene)) == {price}


@on_sqlite
async def test_the_drafts_simulation_goes_on_and_keeps_off_a_renamed_doctors_real_appointments(site, gil):
    await gil.save("profissionais", JOANA, {"name": "Dra. Joana Lins"})
    for text in ("Quero marcar ultrassom de mamas particular com a Dra. Joana Lins", "quarta de manhã"):
        scene = words_of(await gil.client.post("/simulador/mensagem?rascunho=1", data={"text": text}))
    assert "Quero marcar" in scene
    assert "03/03, às 08:30" in scene
    assert "03/03, às 08:00" not in scene


async def test_an_unanswered_question_becomes_an_answer_that_patients_get(site, gil):
    for _ in range(2):
        await talk(site.stage, QUESTION)
    listed = await gil.client.get("/clinica/perguntas")
    assert f"“{QUESTION}” 2 vezes" in words_of(listed)
    await gil.save(
        re.search(r"/clinica/(perguntas/novo\?pergunta=\d+)", listed.text)[1], typed={"answer": "Sim, no térreo."}
    )
    assert "não soube responder" not in await gil.read("/perguntas")
    await gil.publish()
    assert "Sim, no térreo." in (await talk(site.stage, QUESTION)).received[-1]


@on_sqlite
async def test_a_question_shows_no_number_and_goes_when_dismissed_or_when_she_is_erased(site, gil):
    await talk(site.stage, "Vocês têm fraldário? Meu CPF é 111.444.777-35, fone 11 98765-4321", phone="+5511987650007")
    await talk(site.stage, "Vocês têm bicicletário?")
    listed = await gil.client.get("/clinica/perguntas")
    assert ("fraldário" in listed.text, "777" in words_of(listed), "4321" in words_of(listed)) == (True, False, False)
    await site.save(sul=SUL)
    neighbour, dismissing = await manager_of(site, "ana", clinic="sul"), Form(gil.client, listed, "dispensar")
    await neighbour.client.post(dismissing.action)
    assert "bicicletário" not in await neighbour.read(f"/perguntas/novo?pergunta={dismissing.action.split('/')[-1]}")
    assert "bicicletário" in await gil.read("/perguntas")
    await dismissing.send()
    site.stage.clock.now += timedelta(minutes=10)
    (await site.call("POST", "patients/erase", {"by": "phone", "number": "+5511987650007"})).raise_for_status()
    assert "não soube responder" not in await gil.read("/perguntas")


@on_sqlite
async def test_a_spreadsheet_is_shown_before_it_enters_the_draft(gil, vera):
    async def upload(text, **fields):
        sheet = {"sheet": ("preços.csv", text.encode("cp1252"))}
        return await gil.client.post("/clinica/planilha", data=fields, files=sheet)

    def seen(response):
        return re.search(r'name="seen" value="(\w+)"', response.text)[1]

    assert "Linha 2" in words_of(await upload("Exame;Preço\nConsulta;1.350\n"))
    assert (await upload("x" * 3_000_000)).status_code == 413
    prices = "Exame;Preço\nConsulta;R$ 320,00\n" + ";\n" * 40_000
    shown = await upload(prices)
    assert ("de R$ 300,00 para R$ 320,00" in words_of(shown), (await gil.draft()).editors) == (True, ())
    await vera.save("procedimentos", "Consulta", {"price": "310"})
    again = await upload(prices, seen=seen(shown))
    assert "de R$ 310,00 para R$ 320,00" in words_of(again)
    assert (await upload(prices, seen=seen(again))).status_code == 303
    assert (await gil.draft()).clinic.procedure("Consulta").price == 320


@on_sqlite
async def test_she_switches_calls_on_but_cannot_take_a_neighbour_s_number(site, gil):
    await site.save(sul=f"{SUL}\ncalls: {{numbers: 11 3000-7777}}\n")
    line = {"calls": "true", "calls.numbers": "(11) 3000-7777\r\n(11) 3000-8888", "calls.transfer_to": "11 3000-9999"}
    await gil.save("equipe", "", line)
    assert "outra clínica usa esse número" in words_of(await gil.publish())
    await gil.save("equipe", "", line | {"calls.numbers": "(11) 3000-8888"})
    assert (await gil.publish()).status_code == 303
    caller = await site.stage.call("+5511987654321", "+551130008888")
    assert (await caller.say("quero falar com uma atendente")).transfer_to == "+551130009999"
