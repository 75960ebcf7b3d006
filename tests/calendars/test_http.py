"""The JSON contract's edges, and older endpoints that answer in prose."""

import pytest

from scheduling import Booked, BookingFailed, BookingUnknown, CalendarError, Refused
from tests.calendars.wire import acts_then, answer, times_out
from tests.scheduling.setting import BETO, NOW, PHONE, booking, slot

NINE = slot("09:00", "09:30")
TIME = {"data_exame": "2027-03-02", "hora_exame": "09:00"}


@pytest.fixture
def bench(bench_of):
    """With only the two required functions."""
    return bench_of("http", calendar={"look_up": None, "cancel": None, "success_text": "Agendamento realizado"})


@pytest.mark.parametrize(
    ("body", "free"),
    [
        ({"horarios": []}, ""),
        ([{"horarios": [TIME], "proxima_pagina": None, "error": None}], "09:00"),
        ({"horarios": [{"data_exame": "02/03/2027", "hora_exame": "9:10:00"}]}, "09:10"),
        ({"horarios": [TIME | {"nome_medico": BETO}]}, ""),
        ({"horarios": [TIME | {"hora_exame": "15:00"}, TIME]}, "09:00"),
        ({"result": "Horários disponíveis em 02/03/2027: 08:00, 09:30 e 11h."}, "08:00 09:30 11:00"),
        ({"result": "*Terça-feira, 02/03*\n1. 08:00\n2. 10h30\n\nQuarta, 03/03\n1. 09:00"}, "08:00 10:30"),
        ({"result": "Dra. Ana Lins: 2 de março às 9h"}, "09:00"),
        ({"result": "2027-03-02T09:00:00"}, "09:00"),
        ({"result": "Não há horários para esta data."}, ""),
    ],
)
async def test_free_times_are_read(bench, body, free):
    bench.wire.fail(answer(json=body))
    assert await bench.free() == free


@pytest.mark.parametrize(
    "body",
    [
        {"horarios": None},
        {"horarios": [], "error": "timeout"},
        {"horarios": [TIME | {"hora_exame": "09:00Z"}]},
        {"horarios": [TIME | {"nome_medico": "Dr. Outro"}]},
        {"horarios": [TIME], "proxima_pagina": "sempre"},
        {"result": ""},
        {"result": "FALHA_CONSULTA: 02/03 09:00"},
        {"result": "Temos 09:00 e 10:00"},
        {"result": "02/03 das 08:00 às 12:00"},
        {"result": "02/03: 09:00 ocupado, 10:00 livre"},
        {"result": "02/03: todos menos 09:00"},
        {"result": "Quarta, 02/03: 09:00"},
        {"result": "Dr. Beto Reis\n02/03: 09:00"},
        {"result": "31/02: 09:00"},
        {"result": "Ligue para a clínica."},
    ],
    ids=str,
)
async def test_free_times_are_never_guessed(bench, body):
    bench.wire.fail(answer(json=body))
    with pytest.raises(CalendarError):
        await bench.free()


@pytest.mark.parametrize(
    ("status", "body", "expected"),
    [
        (201, {"status": "Agendado", "id": 7}, Booked),
        (200, {"result": "Agendamento realizado com sucesso!"}, Booked),
        (409, {"status": "indisponível"}, Refused),
        (200, {"status": "recusado", "motivo": "Convênio suspenso"}, BookingFailed),
        (422, {"detail": "cpf"}, BookingFailed),
        (200, {"result": "Não: Agendamento realizado antes"}, BookingUnknown),
        (200, {"result": "FALHA_CONSULTA"}, BookingUnknown),
        (200, {"result": ""}, BookingUnknown),
        (200, {"status": "agendado", "error": "banco fora do ar"}, BookingUnknown),
        (200, {"status": "agendado", "hora_exame": "10:00"}, BookingUnknown),
        (500, {"status": "agendado"}, BookingUnknown),
    ],
)
async def test_what_an_answer_to_a_booking_means(bench, status, body, expected):
    bench.wire.fail_writes(answer(status, json=body))
    assert isinstance(await bench.calendar.book(booking(NINE)), expected)


async def test_without_a_look_up_an_unknown_write_is_never_sent_again(bench):
    bench.wire.fail_writes(acts_then(times_out), times=1)
    assert isinstance(await bench.calendar.book(booking(NINE)), BookingUnknown)
    assert isinstance(await bench.calendar.book(booking(NINE)), BookingUnknown)
    assert len(bench.wire.writes) == 1


async def test_without_a_look_up_the_mirror_says_what_was_booked(bench):
    await bench.calendar.book(booking(NINE))
    bench.wire.fail(times_out)
    assert [exam.start for exam in await bench.calendar.upcoming(PHONE, NOW)] == [NINE.start]


async def test_without_a_cancel_several_exams_go_to_the_staff(bench):
    outcome = await bench.calendar.book(booking(NINE, slot("09:30", "10:00", "Transvaginal", room="Sala 1")))
    assert isinstance(outcome, BookingFailed)
    assert bench.wire.requests == []
