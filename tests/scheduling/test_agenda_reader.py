from datetime import date

import pytest

from scheduling import Agenda, AgendaReader, Blocks, InvalidField, NotFound, Refused, StaffAgenda, Why
from tests.scheduling.setting import (
    ANA,
    BETO,
    JULIA,
    MARIA,
    NOW,
    ask,
    at,
    booking,
    clinic_with,
    clocks,
    day,
    offers_on,
    slot,
    two_units,
)


@pytest.fixture
def ledger(database, clinic):
    return AgendaReader(database, clinic)


@pytest.fixture
def blocks(database, clinic):
    return Blocks(database, clinic)


@pytest.fixture
def other_clinic():
    other = clinic_with()
    other._id = "other"
    return other


@pytest.fixture
async def made(agenda):
    late = slot("23:00", "23:30", "Transvaginal", BETO, "Sala 1", number=3)
    bookings = [booking(slot("0:00", "0:30")), booking(late, patient=JULIA, phone="+5521988887777")]
    return [(await agenda.book(each)).appointments[0] for each in bookings]


async def test_days_are_the_clinics_and_filters_narrow_them(database, clinic, ledger, made):
    assert await ledger.between(day(2), day(3)) == await ledger.between(date.min, date.max) == made
    assert await ledger.between(day(1), day(1)) == await ledger.between(date.max, date.max) == []
    assert await ledger.between(day(4), day(9)) == await ledger.between(date.min, date.min) == []
    assert await ledger.between(day(2), day(3), doctor=ANA) == made[:1]
    assert await ledger.between(day(2), day(3), room="Sala 1") == made[1:]
    await StaffAgenda(database, clinic).cancel(made[0].id)
    assert await ledger.between(day(2), day(3)) == made[1:]
    assert len(await ledger.between(day(2), day(3), cancelled=True)) == 2


async def test_a_clinic_sees_nothing_of_another(database, ledger, made, other_clinic):
    theirs = AgendaReader(database, other_clinic)
    assert (await ledger.get(made[0].id), await ledger.visit(made[0].visit_id)) == (made[0], made[:1])
    assert await theirs.get(made[0].id) is await ledger.get(10**30) is None
    assert await theirs.visit(made[0].visit_id) == (await theirs.search("maria")).appointments == []
    assert await Agenda(database, other_clinic).upcoming_by_cpf(MARIA.cpf, NOW) == []


async def test_patients_are_found_by_name_cpf_or_phone_however_typed(ledger, made):
    for typed in ["CONCEICAO", "conceição  maria", "529.982.247-25", "529982", "(11) 99999-0001", "11 9999-0001"]:
        assert (await ledger.search(typed)).appointments == made[:1], typed
    for typed in ["+55 21 98888-7777", "021988887777", "7777", "jul 7777"]:
        assert (await ledger.search(typed)).appointments == made[1:], typed
    for typed in ["", "%", "_", "maria souza", "' OR 1=1 --", "\0", "a" * 100_000]:
        assert (await ledger.search(typed)).appointments == [], typed


async def test_pages_run_from_the_latest_without_gap_or_repeat(agenda, ledger):
    for number in range(2, 5):
        for times in (("8:00", "8:30"), ("9:00", "9:30")):
            await agenda.book(booking(slot(*times, number=number)))
    pages = [await ledger.search("maria", page=page, size=3) for page in (1, 2, 10**30)]
    assert [([each.id for each in page.appointments], page.more) for page in pages] == [
        ([6, 5, 4], True),
        ([3, 2, 1], False),
        ([], False),
    ]


async def test_a_block_of_several_days_keeps_the_agent_out_until_it_is_removed(clinic, agenda, ledger, blocks):
    parts = await blocks.add(at(2, "9:00"), at(4, "11:00"), NOW, doctor=ANA, note="Congresso")
    assert await ledger.blocks(day(1), day(9), doctor=ANA) == parts
    assert await ledger.between(day(1), day(9)) == []
    assert [clocks(await offers_on(clinic, ask(), day(n), agenda)) for n in (2, 3, 4)] == [
        "08:00 08:30",
        "",
        "11:00 11:30",
    ]
    assert await agenda.book(booking(slot("9:00", "9:30"))) == Refused(Why.TAKEN)
    await blocks.remove(parts[1].id)
    assert await ledger.blocks(day(1), day(9)) == parts[::2]
    await blocks.remove(parts[0].id, every_day=True)
    assert await ledger.blocks(day(1), day(9)) == []


async def test_a_blocked_room_stops_only_the_exams_that_need_it(clinic, agenda, blocks):
    await blocks.add(at(2, "8:00"), at(2, "11:30"), NOW, room="sala 1")
    assert clocks(await offers_on(clinic, ask("Transvaginal"), day(2), agenda)) == "11:30"
    assert len((await offers_on(clinic, ask(), day(2), agenda)).visits) == 8


async def test_a_block_over_an_appointment_lists_it_and_may_overlap_another_but_is_not_made_twice(ledger, blocks, made):
    parts = await blocks.add(at(2, "8:00"), at(4, "8:00"), NOW, doctor=BETO)
    assert [part.displaced for part in parts] == [(), (made[1].id,), ()]
    assert await blocks.add(at(2, "8:00"), at(4, "8:00"), NOW, doctor=BETO) == parts
    [room] = await blocks.add(at(3, "23:15"), at(3, "23:45"), NOW, room="Sala 1")
    assert (room.displaced, await ledger.block_parts(parts[1].id)) == ((made[1].id,), parts)


async def test_a_block_may_cross_the_end_of_summer_time(database):
    clinic = clinic_with(timezone="Europe/Lisbon")
    start, end = clinic.moment(day(30, 10), 0), clinic.moment(day(2, 11), 0)
    parts = await Blocks(database, clinic).add(start, end, NOW, doctor=ANA)
    assert [part.start for part in parts] + [end] == [start] + [part.end for part in parts]


@pytest.mark.parametrize(
    ("field", "end", "where"),
    [
        ("end", at(2, "8:00"), {"doctor": ANA}),
        ("end", at(2, "8:00").replace(year=2072), {"doctor": ANA}),
        ("doctor", at(2, "9:00"), {}),
        ("room", at(2, "9:00"), {"room": "Sala 9"}),
        ("unit", at(2, "9:00"), {"room": "Sala 1"}),
    ],
)
async def test_a_bad_block_names_its_field(database, field, end, where):
    with pytest.raises(InvalidField) as raised:
        await Blocks(database, two_units()).add(at(2, "8:00"), end, NOW, **where)
    assert raised.value.field == field


async def test_only_the_clinics_own_blocks_can_be_removed(database, blocks, made, other_clinic):
    [theirs] = await Blocks(database, other_clinic).add(at(2, "8:00"), at(2, "9:00"), NOW, doctor=ANA)
    for wrong in (theirs.id, made[0].id):
        with pytest.raises(NotFound):
            await blocks.remove(wrong, every_day=True)
