"""The rules of a general clinic on each kind of calendar: honoured, or refused with the clinic file."""

import json
from dataclasses import replace
from decimal import Decimal
from urllib.parse import unquote

import pytest
from pydantic import ValidationError

from scheduling import Booked, CalendarError, Patient, Refused, Status, Visit, Why, visit_at
from scheduling.clinic._problems import problems_of
from tests.calendars.bench import OUTSIDE
from tests.calendars.systems import Example
from tests.calendars.test_contract import NINE
from tests.calendars.wire import is_down
from tests.scheduling.setting import ANA, MARIA, ask, at, booking, day, slot

RULES = {"follow_up": {"within_days": 20}, "remote": {"price": 280}}
SERIES = {"series": {"max": 5}}
GUARDIAN = {"booking": {"guardian_cpf_under_years": 2}}
BY_ARRIVAL = {"hours": [{"days": "mon-fri", "times": "08:00-12:00", "order_of_arrival": 9}]}
NEXT_DAY = at(3, "05:00")


async def book(bench, start, **request):
    visit = await visit_at(bench.clinic, bench.calendar, ask(doctor=ANA, **request), start, bench.now)
    return await bench.calendar.book(replace(booking(), visit=visit, created_at=bench.now))


def sent(bench):
    return unquote(bench.wire.writes[-1].content.decode()).replace("\r\n ", "").replace("\\,", ",")


def mark(bench, status):
    """As attended, missed or still booked."""
    if bench.clinic.calendar.kind == "feegow":
        bench.system.appointments[0]["status_id"] = {"compareceu": 3, "faltou": 6, "agendado": 1}[status]
    elif bench.clinic.calendar.kind == "calcom":
        bench.system.ours()[0]["attendees"][0]["absent"] = status == "faltou"
    else:
        next(iter(bench.system.bookings.values())).status = status


@pytest.mark.parametrize(
    ("kind", "marks"),
    [
        ("http", ['"teleconsulta":"sim"', '"valor":"280.00"']),
        ("feegow", ["por vídeo", '"valor":28000']),
        *((kind, ["Consulta (por vídeo): Maria", "Valor: R$ 280,00"]) for kind in ("google", "caldav", "calcom")),
    ],
)
async def test_the_calendar_is_told_of_a_video_visit_and_its_price(bench_of, kind, marks):
    bench = bench_of(kind, consulta=RULES)
    assert isinstance(await book(bench, NINE.start, remote=True), Booked)
    assert [each for each in marks if each not in sent(bench)] == []


@pytest.mark.parametrize(
    ("keys", "fields"),
    [
        ({}, set()),
        ({"consulta": {"remote": {}}}, {"teleconsulta"}),
        ({"consulta": RULES}, {"teleconsulta", "retorno", "valor"}),
        ({"ana": {"prices": {"Consulta": 512}}}, {"valor"}),
        (GUARDIAN, {"cpf_responsavel"}),
    ],
)
async def test_a_function_with_no_schema_gets_only_the_fields_of_rules_in_use(bench_of, keys, fields):
    bench = bench_of("http", **keys)
    assert isinstance(await book(bench, NINE.start), Booked)
    assert json.loads(sent(bench)).keys() & {"teleconsulta", "retorno", "valor", "cpf_responsavel"} == fields


@pytest.mark.parametrize("kind", OUTSIDE)
async def test_the_calendar_is_told_the_doctors_own_price(bench_of, kind):
    bench = bench_of(kind, ana={"prices": {"Consulta": 512}})
    assert (await book(bench, NINE.start)).appointments[0].price == Decimal(512)
    assert any(price in sent(bench) for price in ('"512.00"', ":51200,", "R$ 512,00"))


@pytest.mark.parametrize("kind", OUTSIDE)
async def test_a_visit_gives_one_return_which_the_calendar_is_told_of(bench_of, kind):
    bench = bench_of(kind, consulta=RULES)
    await book(bench, NINE.start)
    bench.now = NEXT_DAY
    if kind == "feegow":
        mark(bench, "compareceu")
    assert isinstance(await book(bench, at(9, "09:00"), follow_up=True), Booked)
    assert any(said in sent(bench) for said in ('"retorno":"sim"', "Retorno.", "Consulta (retorno)"))
    assert await book(bench, at(10, "09:00"), follow_up=True) == Refused(Why.NO_RETURN)


@pytest.mark.parametrize("kind", ["builtin", *OUTSIDE])
async def test_a_visit_that_the_staff_cancelled_entitles_her_to_nothing(bench_of, kind):
    bench = bench_of(kind, consulta=RULES, transvaginal={"requires": {"procedure": "Consulta"}})
    await book(bench, NINE.start)
    await bench.staff_cancel()
    bench.now = NEXT_DAY
    exam = replace(booking(slot("09:00", "09:30", "Transvaginal", room="Sala 1", number=9)), created_at=NEXT_DAY)
    assert await bench.calendar.book(exam) == Refused(Why.NO_PREREQUISITE)
    assert await book(bench, at(9, "09:00"), follow_up=True) == Refused(Why.NO_RETURN)
    assert await bench.calendar.history(MARIA) == []


@pytest.mark.parametrize("kind", ["http", "feegow", "calcom"])
async def test_her_history_follows_what_the_staff_mark(bench_of, kind):
    bench = bench_of(kind, consulta=RULES)
    await book(bench, NINE.start)
    bench.now = NEXT_DAY
    mark(bench, "faltou")
    assert await book(bench, at(9, "09:00"), follow_up=True) == Refused(Why.NO_RETURN)
    came = Status.BOOKED if kind == "calcom" else Status.ATTENDED
    for there, here in ("faltou", Status.NO_SHOW), ("agendado", Status.BOOKED), ("compareceu", came):
        mark(bench, there)
        assert [exam.status for exam in await bench.calendar.history(MARIA)] == [here]


@pytest.mark.parametrize("kind", OUTSIDE)
async def test_a_history_is_not_guessed_at_while_it_can_entitle_her(bench_of, kind):
    bench = bench_of(kind, consulta=RULES)
    await book(bench, NINE.start)
    bench.wire.fail(is_down)
    bench.now = NEXT_DAY
    with pytest.raises(CalendarError):
        await bench.calendar.history(MARIA)
    bench.now = at(30, "05:00")
    assert len(await bench.calendar.history(MARIA)) == 1


@pytest.mark.parametrize("during_the_write", [False, True])
@pytest.mark.parametrize("kind", ["http", "google", "caldav", "calcom"])
async def test_a_series_is_booked_whole_or_not_at_all(bench_of, kind, during_the_write):
    async def beaten(request, forward):
        await bench.staff_book("09:00", number=16)
        return await forward(request)

    bench = bench_of(kind, consulta=SERIES)
    later = tuple(Visit((slot("09:00", "09:30", number=number),), "PARTICULAR") for number in (9, 16))
    if during_the_write:
        bench.wire.fail_writes(beaten, times=1)
    else:
        await bench.staff_book("09:00", number=16)
    assert await bench.calendar.book(replace(booking(NINE), later=later)) == Refused(Why.TAKEN)
    assert await bench.places() == []
    assert isinstance(await bench.calendar.book(replace(booking(NINE), later=later[:1])), Booked)
    assert await bench.places() == [(ANA, at(2, "09:00")), (ANA, at(9, "09:00"))]


async def test_a_guardians_cpf_is_not_sent_as_the_childs(bench_of):
    bench = bench_of("http", **GUARDIAN)
    baby = Patient("Lia da Conceição", MARIA.cpf, day(1, month=1), MARIA.name, cpf_is_guardians=True)
    assert isinstance(await bench.calendar.book(booking(NINE, patient=baby)), Booked)
    assert '"cpf":""' in sent(bench) and f'"cpf_responsavel":"{MARIA.cpf}"' in sent(bench)


def narrow_functions():
    functions = Example().keys["functions"]
    functions[1]["schema"] = {
        "type": "object",
        "additionalProperties": False,
        "properties": {"chave": {"type": "string"}},
    }
    return functions


@pytest.mark.parametrize(
    ("kind", "keys", "refused"),
    [
        *((kind, {"consulta": {"capacity": 4}}, ["procedures.0.capacity"]) for kind in OUTSIDE),
        *((kind, {"ana": BY_ARRIVAL}, ["doctors.0.hours.0.order_of_arrival"]) for kind in OUTSIDE),
        (
            "feegow",
            {"consulta": SERIES | RULES, **GUARDIAN},
            ["procedures.0.series", "booking.guardian_cpf_under_years"],
        ),
        ("http", {"consulta": SERIES, "calendar": {"cancel": None}}, ["procedures.0.series"]),
        (
            "http",
            {"consulta": RULES, "transvaginal": {"requires": {"procedure": "Consulta"}}, "calendar": {"look_up": None}},
            ["procedures.0.follow_up", "procedures.1.requires"],
        ),
        (
            "http",
            {"consulta": RULES, "functions": narrow_functions(), **GUARDIAN},
            ["procedures.0.follow_up", "procedures.0.remote", "booking.guardian_cpf_under_years"],
        ),
    ],
)
async def test_a_rule_that_the_calendar_cannot_honour_is_refused_at_its_key(bench_of, kind, keys, refused):
    with pytest.raises(ValidationError) as raised:
        bench_of(kind, **keys)
    problems = problems_of(raised.value)
    assert [".".join(map(str, each.path)) for each in problems] == refused
    assert all(f"the {kind} calendar cannot honour this: " in each.cause for each in problems)


async def test_self_service_is_not_refused_where_the_staff_must_do_it(bench_of):
    settings = bench_of("http", calendar={"cancel": None}, self_service={"cancel": True}).clinic.calendar
    assert (settings.cancels, settings.moves) == (False, False)
