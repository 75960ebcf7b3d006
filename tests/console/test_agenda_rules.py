"""A general clinic's rules, as the staff meet them."""

from datetime import date, timedelta
from decimal import Decimal

from scheduling import Agenda, StaffSearch, VisitRequest, Why, hold_visit
from tests.console.general import (
    AUGUSTO,
    GP,
    HEART,
    NOEMI,
    TERESA,
    THERAPY,
    at,
    book,
    read,
    send,
    someone,
    stage,
    starts,
)
from tests.console.setting import CPF, api

__all__ = ["stage"]

PRIVATE = {"insurance": "PARTICULAR"}


def client(stage):
    return api(stage, "")


async def test_free_times_give_each_doctors_unit_and_price_and_a_move_to_another_reprices(stage, rita):
    times = await send(rita, "novo/horarios", procedures=HEART, start_day="2027-03-05", **PRIVATE)
    assert f"{AUGUSTO} · Centro · R$ 500,00 08:00" in times and f"{NOEMI} · Campolim · R$ 350,00 14:00" in times
    assert "R$ 500,00" in await book(rita, HEART, "05/03 08:00")

    moved = await send(rita, "1/remarcar", doctor=NOEMI, tell="true", **at("05/03 14:00"))
    await stage.settle()
    (chat,) = stage.wts.chats.values()
    assert "R$ 350,00" in moved and NOEMI in chat.received[0] and "Avenida dos Resedás" in chat.received[0]


async def test_a_visit_with_two_doctors_is_offered_booked_and_moved_around_the_exam_that_was_dragged(stage, rita):
    wish = {"procedures": GP, "second_procedure": HEART, "doctor": TERESA} | PRIVATE
    assert f"{TERESA} e {AUGUSTO} · Centro" in await send(rita, "novo/horarios", start_day="2027-03-03", **wish)
    await book(rita, GP, "03/03 08:00", **wish)
    assert [each.doctor for each in await stage.appointments()] == [TERESA, AUGUSTO]

    await send(rita, "2/remarcar", whole_visit="true", doctor=AUGUSTO, **at("03/03 10:00"))
    assert await starts(stage) == ["03/03 09:30", "03/03 10:00"]
    await send(rita, "1/remarcar", whole_visit="true", doctors=f"{HEART}={AUGUSTO}&{GP}={TERESA}", **at("05/03 09:00"))
    assert [(each.doctor, f"{each.start:%H:%M}") for each in await stage.appointments()] == [
        (AUGUSTO, "08:30"),
        (TERESA, "09:00"),
    ]


async def test_a_move_that_changes_nothing_does_nothing(stage, rita):
    await book(rita, GP, "03/03 08:00")
    await send(rita, "1/remarcar", tell="true", **at("03/03 09:00"))
    await send(rita, "1/situacao", status="confirmed")
    before = await stage.appointments()
    assert "Nada mudou" in await send(rita, "1/remarcar", tell="true", doctor=TERESA, **at("03/03 09:00"))
    await stage.settle()
    assert await stage.appointments() == before and stage.wts.calls.count("template") == 1


async def test_every_broken_rule_and_the_unit_are_asked_in_one_step_and_recorded(stage, rita):
    asked = await book(rita, GP, "21/04 20:00")
    assert all(each in asked for each in ("feriado", "fora do horário", "Escolha a unidade", "Marcar mesmo assim"))
    made = await book(rita, GP, "21/04 20:00", unit="Centro", override="true", rules="holiday outside_hours")
    assert "Exceção de rita. É feriado nesse dia. Está fora do horário" in made
    assert (await client(stage).get("/api/appointments/1")).json()["rules_broken"] == ["holiday", "outside_hours"]


async def test_one_patient_is_never_in_two_places_with_a_cpf_or_without(stage, rita):
    await book(rita, GP, "02/03 09:00")
    for who in ({}, {"cpf": ""}, {"phone": ""}):
        refused = await book(rita, "Consulta de dermatologia", "02/03 09:00", override="true", **who)
        assert "já tem outro atendimento" in refused and "mesmo assim" not in refused
    assert "Agendamento feito" in await book(rita, "Consulta de dermatologia", "02/03 09:00", **someone(1))
    assert "já tem outro atendimento" in await send(rita, "2/corrigir", cpf=CPF)


async def test_a_correction_reaches_the_whole_visit_reprices_and_logs_no_patients_data(stage, rita):
    await book(rita, HEART, "03/03 08:00", second_procedure="Eletrocardiograma", insurance="BRADESCO SAÚDE")
    change = {"patient_name": "Márcia D'Ávila", "phone": "11 98765-0002", "insurance": "particular", "tell": True}
    items = (await client(stage).patch("/api/appointments/2", json=change)).json()["items"]
    assert [(each["price"], each["phone"], each["cpf"]) for each in items] == [
        ("500.00", "+5511987650002", CPF),
        ("90.00", "+5511987650002", CPF),
    ]
    await stage.settle()
    assert [chat.phone for chat in stage.wts.chats.values()] == ["+5511987650002"]
    assert "corrigiu os dados: nome, telefone, convênio" in await read(rita, "/1")
    assert "Márcia D'Ávila" in await send(rita, "busca", text="DAVILA")

    assert "não faz esse exame" in await send(rita, "1/corrigir", insurance="UNIMED")
    assert "CPF não é válido" in await send(rita, "1/corrigir", cpf="123")
    assert "Nada mudou" in await send(rita, "1/corrigir", phone="(11) 98765-0001", was_phone="(11) 98765-0001")


async def test_a_return_needs_its_visit_or_a_recorded_word_which_outlives_a_move(stage, rita):
    assert "Não consta consulta anterior" in await book(rita, GP, "03/03 08:00", follow_up="true")
    made = await book(rita, GP, "03/03 08:00", follow_up="true", override="true")
    assert "(retorno)" in made and "08:00 às 08:15" in made and "sem custo" in made
    assert "Agendamento remarcado" in await send(rita, "1/remarcar", **at("03/03 10:00"))
    assert [(each.overridden, each.overridden_by) for each in await stage.appointments()] == [
        ((Why.NO_RETURN,), "rita")
    ]

    await book(rita, GP, "01/03 08:00", override="true", **someone(1))
    assert "Exceção" not in await book(rita, GP, "05/03 08:00", follow_up="true", **someone(1))
    assert "Não consta consulta" in await book(rita, GP, "08/03 08:00", follow_up="true", **someone(1))
    assert "Não consta o atendimento" in await book(rita, "Sessão de fisioterapia", "09/03 08:00")


async def test_a_video_visit_has_its_price_and_no_place_until_it_is_moved_to_the_clinic(stage, rita):
    assert "Por vídeo" in await book(rita, GP, "03/03 08:00", remote="true")
    assert [(each.unit, each.price) for each in await stage.appointments()] == [("", Decimal(180))]
    await send(rita, "1/remarcar", remote="false", **at("03/03 08:00"))
    assert [(each.unit, each.price) for each in await stage.appointments()] == [("Centro", Decimal(220))]
    assert "dessa forma" in await book(rita, HEART, "05/03 08:00", remote="true")


async def test_a_series_names_what_it_skips_and_is_moved_or_cancelled_from_one_session_on(stage, rita):
    await book(rita, THERAPY, "19/04 15:00", **someone(1))
    series = {"sessions": "5", "time_2": "16:00", "key": "series", "tell": "true"}
    made = await book(rita, THERAPY, "12/04 15:00", **series)
    assert (
        "5 sessões agendadas" in made
        and "21/04/2027, 16:00: Feriado (Tiradentes)" in made
        and "19/04/2027, 15:00" in made
    )
    assert "5 sessões agendadas" in await book(rita, THERAPY, "12/04 15:00", **series)
    await stage.settle()
    await send(rita, "1/cancelar")
    assert await starts(stage) == ["12/04 15:00", "14/04 16:00", "26/04 15:00", "28/04 16:00", "03/05 15:00"]
    assert stage.wts.calls.count("template") == 1

    move = {"start": "2027-04-15T17:00", "following": True}
    answers = [(await client(stage).post("/api/appointments/3/move", json=move)).json() for _ in range(2)]
    assert [each["repeated"] for each in answers] == [False, True]
    assert await starts(stage) == ["12/04 15:00", "15/04 17:00", "19/04 15:00", "22/04 17:00", "26/04 15:00"]
    assert "3 sessões canceladas" in await send(rita, "4/cancelar", following="true")
    assert await starts(stage) == ["12/04 15:00", "15/04 17:00"]


async def test_a_series_that_does_not_fit_books_nothing(stage, rita):
    assert "passa do limite" in await book(rita, THERAPY, "02/03 15:00", sessions="13")
    assert "passa do limite" in await book(rita, GP, "03/03 08:00", sessions="2")
    assert "não cabem todas" in await book(rita, THERAPY, "02/03 15:00", sessions="3", time_4="15:00", time_5="15:00")
    assert await starts(stage) == []


async def test_a_class_shows_its_places_and_one_on_offer_to_the_waitlist_is_no_appointment(stage, rita):
    for number in range(3):
        made = await book(rita, "Pilates em grupo", "02/03 18:00", **someone(number))
    assert "Turma: 3 de 4 · 1 vaga" in made
    wish = {"procedures": ["Pilates em grupo"], "date": "2027-03-02"} | PRIVATE
    assert "18:00 · 1 vaga 19:00 · 4 vagas" in await send(rita, "novo/horarios", start_day=wish["date"], **wish)

    clinic = next(iter(stage.program.services.tenants.values())).clinic
    offers = await StaffSearch(
        clinic, Agenda(stage.database, clinic), VisitRequest(("Pilates em grupo",), "PARTICULAR"), stage.clock()
    ).on_day(date(2027, 3, 2))
    for visit in offers.visits[-2:]:
        await stage.database.write(hold_visit, clinic, visit, stage.clock())
    board = (await rita.get("/agenda/eventos?dia=2027-03-02")).json()
    full, held = [each["extendedProps"]["lines"] for each in board["events"] if "display" not in each]
    assert (full[1], held[0]) == ("3 de 4 · 1 em oferta à lista de espera · sem vagas", "Oferecido à lista de espera")
    assert "3 agendamentos" in await read(rita, "?dia=2027-03-02&ver=lista")
    assert "as vagas acabaram" in await book(rita, "Pilates em grupo", "02/03 18:00")


async def test_order_of_arrival_is_the_period_everywhere_whatever_time_is_typed(stage, rita):
    period = "07:00 às 09:30, por ordem de chegada"
    assert period in await book(rita, "Coleta de sangue", "02/03 08:20", **someone(1))
    made = await book(rita, "Coleta de sangue", "02/03 07:00")
    assert "2 de 20 · 18 vagas" in made and "a partir de R$ 40,00" in made
    assert "Nada mudou" in await send(rita, "2/remarcar", **at("02/03 09:00"))
    assert period in await send(rita, "2/remarcar", **at("03/03 08:00"))
    for address in ("/imprimir?dia=2027-03-03", "/planilha?first=2027-03-03&last=2027-03-03", "/2/turma"):
        assert period in await read(rita, address)
    assert "→ 03/03/2027 07:00 às 09:30 (ordem de chegada)" in await read(rita, "/2")
    stage.clock.now += timedelta(minutes=10)
    assert "Agendamento feito" in await book(rita, "Coleta de sangue", "01/03 09:10", override="true", rules="too_soon")


async def test_twins_go_under_their_guardians_cpf_only_at_the_age_that_the_clinic_allows(stage, rita):
    baby = {"cpf_is_guardians": "true", "guardian": "Márcia Souza Prado", "birth_date": "2026-12-01"}
    for name, moment in (("Ana Prado", "02/03 07:00"), ("Bia Prado", "02/03 07:00")):
        assert "CPF do responsável 529" in await book(rita, "Coleta de sangue", moment, patient_name=name, **baby)
    for wrong in ({"birth_date": "2020-01-01"}, {"guardian": ""}):
        assert "confira a idade" in await book(rita, "Coleta de sangue", "03/03 07:00", **baby | wrong)


async def test_print_and_export_follow_the_filter_and_print_has_the_blocks(rita):
    await book(rita, "Pilates em grupo", "02/03 18:00", **someone(1))
    await book(rita, GP, "02/03 08:00")
    await send(rita, "bloqueios", doctor=NOEMI, start_day="2027-03-02", note="Congresso")
    sheet = await read(rita, f"/imprimir?dia=2027-03-02&profissional={NOEMI}")
    assert f"Só de: {NOEMI}" in sheet and f"Bloqueio: {NOEMI}, o dia todo" in sheet and "com esse filtro" in sheet
    assert 'name="room" value="estúdio"' in (await rita.get("/agenda/exportar?sala=estúdio")).text
    rows = await read(rita, "/planilha?first=2027-03-02&last=2027-03-02&room=estúdio")
    assert "Pessoa B" in rows and "Márcia" not in rows
