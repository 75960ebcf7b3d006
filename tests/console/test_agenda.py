import csv
import io
from datetime import timedelta

import pytest

from scheduling import CalendarSettings, Insurance, Status, Why
from tests.console.setting import ANA, BETO, BREASTS, CPF, PHONE, api, book, clinic, signed_in, talk, words_of

THURSDAY = {"start_day": "2027-03-04", "start_time": "10:00", "sent": "true"}


async def only(stage):
    (exam,) = await stage.appointments()
    return exam


async def events(client, **view):
    board = (await client.get("/agenda/eventos", params={"dia": "2027-03-03"} | view)).json()
    return board | {"events": [each for each in board["events"] if "display" not in each]}


async def test_a_booking_by_telephone_is_stored_shown_and_logged(stage, rita, gil):
    assert "Agendamento feito" in (await book(rita, cpf="529.982.247-25")).text

    exam = await only(stage)
    assert (exam.patient.cpf, exam.phone, exam.start.isoformat()) == (CPF, PHONE, "2027-03-03T09:00:00-03:00")
    (event,) = (await events(rita))["events"]
    assert (event["start"], event["end"], event["resourceId"]) == ("2027-03-03T09:00:00", "2027-03-03T09:30:00", ANA)
    log = words_of(await gil.get("/registro"))
    assert "rita agendou 03/03/2027 09:00, Dra. Ana Lins" in log and "Márcia" not in log


async def test_a_form_sent_twice_books_and_tells_once(stage, rita):
    for _ in range(2):
        assert (await book(rita, key="same", tell="true")).status_code == 200
    await stage.settle()
    assert len(await stage.appointments()) == 1 and stage.wts.calls.count("template") == 1


@pytest.mark.parametrize(
    ("typed", "problem"),
    [
        ({"cpf": "529.982.247-26"}, "Este CPF não é válido"),
        ({"phone": "98765-0001"}, "telefone com DDD"),
        ({"patient_name": "  "}, "Escreva o nome"),
        ({"birth_date": "2090-01-01"}, "Confira a data de nascimento"),
        ({"start_time": "25:00"}, "Confira o dia e a hora"),
        ({"start_day": "0027-03-03"}, "Confira o dia e a hora"),
        ({"procedures": ""}, "Escolha o exame"),
        ({"doctor": "Dr. Ninguém"}, "Escolha o profissional"),
        ({"procedures": "Amniocentese"}, "Informe a duração"),
        ({"procedures": "Morfológico"}, "Informe as semanas"),
        ({"procedures": "Consulta", "insurance": "UNIMED", "override": "true"}, "não faz esse exame por esse convênio"),
    ],
)
async def test_a_mistake_is_named_and_what_was_typed_stays(stage, rita, typed, problem):
    response = await book(rita, note="Traz a mãe", **typed)
    assert response.status_code == 422 and problem in response.text and 'value="Traz a mãe"' in response.text
    assert await stage.appointments() == []


async def test_hours_are_broken_only_knowingly_and_on_record(stage, rita):
    refused = await book(rita, start_time="13:00")
    assert "fora do horário" in refused.text and 'name="override"' in refused.text

    assert "Exceção de rita" in (await book(rita, start_time="13:00", override="true")).text
    exam = await only(stage)
    assert (exam.overridden, exam.overridden_by) == ((Why.OUTSIDE_HOURS,), "rita")


async def test_an_overlap_cannot_be_overridden(stage, rita):
    await book(rita)
    response = await book(rita, doctor=BETO, start_time="09:15", cpf="", override="true")
    assert "já está ocupado" in response.text and 'name="override"' not in response.text
    assert len(await stage.appointments()) == 1


@pytest.mark.parametrize("gestation", ["13s", "13 semanas", "DUM 30/11/2026", "dpp 06/09/2027"])
async def test_the_gestational_window_holds_for_booking_and_moving(stage, rita, gestation):
    assert (await book(rita, procedures="Morfológico", gestation=gestation)).status_code == 200
    later = THURSDAY | {"start_day": "2027-03-08", "gestation": gestation}
    response = await rita.post(f"/agenda/{(await only(stage)).id}/remarcar", data=later)
    assert "fora da idade gestacional" in response.text


async def test_free_times_are_the_days_or_else_the_nearest(rita):
    await book(rita)
    wish = {"procedures": BREASTS, "insurance": "PARTICULAR", "doctor": ANA}
    wednesday = await rita.post("/agenda/novo/horarios", data=wish | {"start_day": "2027-03-03"})
    assert words_of(wednesday).endswith("08:00 08:30 09:30 10:00 10:30 11:00 11:30")
    sunday = await rita.post("/agenda/novo/horarios", data=wish | {"start_day": "2027-03-07"})
    assert (
        "Ninguém atende esse exame nesse dia. Próximos horários livres: Dra. Ana Lins · R$ 1.210,50 seg 08/03"
        in words_of(sunday)
    )


async def test_a_move_is_told_by_template_outside_the_window_and_in_words_inside(stage, rita):
    await book(rita)
    address = f"/agenda/{(await only(stage)).id}"
    assert "enviando" in (await rita.post(f"{address}/remarcar", data=THURSDAY | {"tell": "true"})).text
    await stage.settle()
    (chat,) = stage.wts.chats.values()
    assert chat.received[0].startswith("[mudanca] Márcia | remarcado") and "04/03" in chat.received[0]
    assert "ainda não confirmou a entrega" in (await rita.get(address)).text

    await stage.post(chat.event("MESSAGE_UPDATED", chat.messages[0] | {"status": "DELIVERED"}))
    assert "Aviso de remarcação: entregue no WhatsApp" in words_of(await rita.get(address))

    await stage.say(chat, "obrigada")
    await rita.post(f"{address}/cancelar", data={"tell": "true"})
    await stage.settle()
    assert "cancelou" in chat.received[-1] and "[mudanca]" not in chat.received[-1]


async def test_the_staff_are_told_to_phone_when_the_news_cannot_go(open_with):
    stage = await open_with({"change_template": None})
    rita = await signed_in(stage, "rita")
    await book(rita)
    address = f"/agenda/{(await only(stage)).id}"
    await rita.post(f"{address}/cancelar", data={"tell": "true"})
    await stage.settle()
    assert "Aviso de cancelamento não entregue. Telefone para (11) 98765-0001" in words_of(await rita.get(address))


async def test_news_of_an_earlier_time_does_not_count_for_a_later_move(stage, rita):
    await book(rita, tell="true")
    await stage.advance(timedelta(minutes=1))
    response = await rita.post(f"/agenda/{(await only(stage)).id}/remarcar", data=THURSDAY)
    assert "Nenhum aviso desta mudança foi enviado" in response.text


async def test_a_visit_of_two_exams_moves_whole_and_is_cancelled_in_part(stage, rita):
    await book(rita, second_procedure="Consulta")
    first, second = await stage.appointments()
    await rita.post(f"/agenda/{first.id}/remarcar", data=THURSDAY | {"whole_visit": "true", "tell": "true"})
    assert [f"{each.start:%d %H:%M}" for each in await stage.appointments()] == ["04 10:00", "04 10:30"]
    assert "Aviso de remarcação" in (await rita.get(f"/agenda/{second.id}")).text

    await rita.post(f"/agenda/{first.id}/cancelar")
    assert (await only(stage)).id == second.id


async def test_attendance_is_marked_from_the_day_on_and_excludes_a_cancellation(stage, rita, gil):
    await book(rita)
    address = f"/agenda/{(await only(stage)).id}"
    assert "a partir do dia" in (await rita.post(f"{address}/situacao", data={"status": "no_show"})).text
    await rita.post(f"{address}/remarcar", data={"start_day": "2027-03-01", "start_time": "11:30"})
    await rita.post(f"{address}/situacao", data={"status": "attended"})
    assert "já aconteceu" in (await gil.post(f"{address}/cancelar")).text
    assert (await only(stage)).status is Status.ATTENDED

    await rita.post(f"{address}/situacao", data={"status": "booked"})
    await gil.post(f"{address}/cancelar")
    assert "foi cancelado" in (await rita.post(f"{address}/situacao", data={"status": "attended"})).text
    assert await stage.appointments() == []


async def test_a_block_keeps_the_agent_and_the_staff_off_until_it_is_lifted(stage, rita):
    away = {
        "doctor": ANA,
        "start_day": "2027-03-01",
        "start_time": "08:00",
        "end_day": "2027-03-05",
        "end_time": "18:00",
    }
    assert "Horário bloqueado." in (await rita.post("/agenda/bloqueios", data=away)).text
    assert "já está ocupado" in (await book(rita)).text
    offer = (await talk(stage, "quero marcar consulta particular")).received[0]
    assert "08/03" in offer and not any(f"0{day}/03" in offer for day in range(1, 6))

    (part,) = (await events(rita))["events"]
    await rita.post(f"/agenda/bloqueios/{part['extendedProps']['address'].rpartition('/')[2]}/liberar")
    assert (await book(rita)).status_code == 200
    assert (await book(rita, **THURSDAY)).status_code == 422


async def test_the_board_is_laid_out_by_doctor_or_room_and_widens_for_an_exception(rita):
    await book(rita)
    await book(rita, procedures="Consulta", start_time="19:15", override="true")

    by_room = await events(rita, por="sala")
    assert [each["title"] for each in by_room["resources"]] == ["Sala 1", "Sem sala"]
    assert (by_room["slotMinTime"], by_room["slotMaxTime"]) == ("08:00", "20:00")
    assert (await events(rita, profissional=BETO))["events"] == []
    week = await events(rita, ver="semana", dia="2027-03-07")
    assert len(week["events"]) == 2 and week["hiddenDays"] == [6, 0]


async def test_an_appointment_outlives_its_doctors_entry_in_the_file(stage, rita):
    await book(rita, doctor=BETO, start_time="14:00")
    stage.program.serve_clinics({"clinic": clinic(doctors=clinic().doctors[:1])})
    assert BETO in [each["id"] for each in (await events(rita))["resources"]]
    assert (await rita.get(f"/agenda/{(await only(stage)).id}/remarcar")).status_code == 200


async def test_a_holiday_is_named(rita):
    assert "Tiradentes" in (await rita.get("/agenda?dia=2027-04-21")).text


@pytest.mark.parametrize("query", ["dia=31/02", "dia=9999-12-31", "ver=ano", "profissional=a%00"])
async def test_a_broken_address_gets_a_page_that_says_so(rita, query):
    response = await rita.get(f"/agenda?{query}")
    assert response.status_code == 422 and "Não entendemos o pedido" in response.text


async def test_a_search_finds_by_name_cpf_or_phone_and_masks_the_cpf(rita):
    await book(rita)
    for text in ("marcia PRADO", "529.982.247-25", "(11) 98765-0001"):
        found = words_of(await rita.post("/agenda/busca", data={"text": text}))
        assert "Márcia Souza Prado •••.982.247-••" in found and "529" not in found
    assert "Ninguém encontrado" in (await rita.post("/agenda/busca", data={"text": "Zuleide"})).text


async def test_the_spreadsheet_suits_a_brazilian_excel_and_holds_no_formula(rita, gil):
    await book(rita, patient_name='=SOMA(1;2) "Conceição"', note="@ver")
    days = {"first": "2027-03-01", "last": "2027-03-31"}

    async def row_for(client):
        content = (await client.get("/agenda/planilha", params=days)).content
        assert content.startswith(b"\xef\xbb\xbfData;Hora;") and content.endswith(b"\r\n")
        return next(csv.DictReader(io.StringIO(content.decode("utf-8-sig")), delimiter=";"))

    row = await row_for(gil)
    assert (row["Paciente"], row["Observação"]) == ('\'=SOMA(1;2) "Conceição"', "'@ver")
    assert (row["Data"], row["Valor"], row["Telefone"]) == ("03/03/2027", "1210,50", "(11) 98765-0001")
    assert (row["CPF"], (await row_for(rita))["CPF"]) == ("529.982.247-25", "•••.982.247-••")
    assert "rita exportou a agenda 01/03/2027 a 31/03/2027, 1 agendamento" in words_of(await gil.get("/registro"))
    assert (await gil.get("/agenda/planilha", params=days | {"last": "2029-01-01"})).status_code == 422


async def test_the_printed_day_has_no_cpf_and_is_logged(rita, gil):
    await book(rita)
    sheet = words_of(await rita.get("/agenda/imprimir?dia=2027-03-03"))
    assert "09:00 Márcia Souza Prado (11) 98765-0001 Ultrassom de mamas" in sheet and "982" not in sheet
    assert "rita imprimiu a agenda 03/03/2027" in words_of(await gil.get("/registro"))


async def test_an_outside_calendar_is_read_only(stage, rita):
    await book(rita)
    exam = await only(stage)
    stage.program.services.tenants["clinic"].clinic.calendar = CalendarSettings(kind="caldav")

    assert "Somente leitura" in (await rita.get("/agenda")).text
    assert "Remarcar" not in (await rita.get(f"/agenda/{exam.id}")).text
    assert (await book(rita, **THURSDAY)).status_code == 409
    assert (await rita.post(f"/agenda/{exam.id}/cancelar")).status_code == 409
    refusal = await api(stage).post(f"/api/appointments/{exam.id}/move", json={"start": "2027-03-04T10:00"})
    assert refusal.json()["detail"]["why"] == "read_only"
    assert await only(stage) == exam


async def test_the_printed_day_does_not_repeat_an_insurer_that_its_plan_names(stage, rita):
    amil = Insurance.model_validate({"name": "Amil", "plans": [{"name": "Amil Fácil"}]})
    stage.program.serve_clinics({"clinic": clinic(insurances=(*clinic().insurances, amil))})
    await book(rita, insurance="Amil", plan="Amil Fácil")
    sheet = words_of(await rita.get("/agenda/imprimir?dia=2027-03-03"))
    assert "Amil Fácil" in sheet and "Amil Amil" not in sheet


async def test_free_times_hide_no_doctor_and_leave_out_nothing_that_the_staff_may_book(stage, rita):
    ana, beto = clinic().doctors
    breasts, *others = clinic().procedures
    twin = beto.model_copy(update={"hours": ana.hours, "daily_quota": {"UNIMED": 1}})
    needs_staff = breasts.model_copy(update={"authorization": {"UNIMED": "staff"}})
    stage.program.serve_clinics({"clinic": clinic(doctors=(ana, twin), procedures=(needs_staff, *others))})
    wish = {"procedures": BREASTS, "insurance": "UNIMED", "start_day": "2027-03-03"}
    times = words_of(await rita.post("/agenda/novo/horarios", data=wish))
    assert f"{ANA} 08:00" in times and f"{BETO} 08:00" in times

    await book(rita, insurance="UNIMED", doctor=BETO)
    assert f"{BETO} 08:00 08:30 09:00" in words_of(await rita.post("/agenda/1/horarios", data=wish))


async def test_a_gestational_window_that_has_passed_is_given_as_the_reason(rita):
    wish = {"procedures": "Morfológico", "insurance": "PARTICULAR", "gestation": "20s", "start_day": "2027-03-03"}
    assert "Pela gestação informada, não resta data" in (await rita.post("/agenda/novo/horarios", data=wish)).text
