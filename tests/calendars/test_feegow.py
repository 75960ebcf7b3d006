from dataclasses import replace
from decimal import Decimal

import pytest

from scheduling import Booked, BookingFailed, BookingUnknown, Refused
from tests.calendars.fake_feegow import refusal
from tests.calendars.wire import acts_then, answer, times_out
from tests.scheduling.setting import ANA, BETO, MARIA, NOW, PHONE, at, booking, slot

NINE = slot("09:00", "09:30")
RECORD = {"nome_completo": MARIA.name, "cpf": MARIA.cpf, "data_nascimento": "1990-05-20"}


@pytest.fixture
def bench(bench_of):
    return bench_of("feegow")


async def test_zero_is_an_id_like_any_other(bench):
    await bench.calendar.book(booking(NINE, insurance="UNIMED"))
    (row,) = await bench.written()
    assert {row[name] for name in ("local_id", "paciente_id", "profissional_id", "procedimento_id", "convenio_id")} == {
        0
    }
    assert (row["data"], row["horario"], row["plano"], row["valor"]) == ("02-03-2027", "09:00:00", 1, 0)
    assert [exam.external_id for exam in await bench.calendar.upcoming(PHONE, NOW)] == ["0"]


async def test_a_private_booking_has_its_room_and_its_price_in_centavos(bench):
    exam = replace(slot("10:00", "10:30", "Transvaginal", BETO, "Sala 1", number=3), price=Decimal("220.50"))
    await bench.calendar.book(booking(exam))
    (row,) = await bench.written()
    assert (row["local_id"], row["plano"], row["valor"], row["celular"]) == (4, 0, 22050, "11999990001")


@pytest.mark.parametrize("content", [[], None, {"profissional_id": []}])
async def test_its_ways_of_saying_that_nothing_is_free(bench, content):
    bench.wire.fail(answer(json={"success": True, "content": content}))
    assert await bench.free() == ""


async def test_a_known_patient_is_not_created_again(bench):
    bench.system.patients.append(RECORD)
    assert isinstance(await bench.calendar.book(booking(NINE)), Booked)
    assert bench.system.patients == [RECORD]


async def test_a_cpf_with_another_birth_date_goes_to_the_staff(bench):
    bench.system.patients.append(RECORD | {"data_nascimento": "1961-01-01"})
    outcome = await bench.calendar.book(booking(NINE))
    assert isinstance(outcome, BookingFailed) and "data de nascimento não confere" in outcome.advice
    assert bench.wire.writes == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Horário ocupado", Refused),
        ("JA EXISTE UM AGENDAMENTO PARA ESSE HORÁRIO", Refused),
        ("Paciente já possui um agendamento nessa agenda", BookingFailed),
        ("Paciente não encontrado", BookingFailed),
    ],
)
async def test_409s_are_told_apart_by_their_text(bench, text, expected):
    async def refuses(request, forward):
        return refusal(text)

    bench.wire.fail_writes(refuses)
    assert isinstance(await bench.calendar.book(booking(NINE)), expected)


async def test_a_lost_write_is_found_on_a_later_page(bench):
    bench.system.patients.append(RECORD)
    for _ in range(60):
        bench.system.occupy(ANA, at(2, "09:00"), paciente_id=0, status_id=11)
    bench.wire.fail_writes(acts_then(times_out))
    assert (await bench.calendar.book(booking(NINE))).appointments[0].external_id == "60"


@pytest.mark.parametrize("status", [6, 15, 22, 999])
async def test_an_earlier_row_at_the_same_time_is_not_taken_for_a_lost_write(bench, status):
    async def never_arrives(request, forward):
        bench.system.occupy(ANA, at(2, "09:00"), paciente_id=0, status_id=status)
        return await times_out(request, forward)

    bench.wire.fail_writes(never_arrives)
    assert isinstance(await bench.calendar.book(booking(NINE)), BookingUnknown)


async def test_a_lost_write_is_found_behind_a_rescheduled_row(bench):
    bench.system.patients.append(RECORD)
    bench.system.occupy(ANA, at(2, "09:00"), paciente_id=0, status_id=15)
    bench.wire.fail_writes(acts_then(times_out))
    assert (await bench.calendar.book(booking(NINE))).appointments[0].external_id == "1"
