"""A booking that the host must approve is only a request, wherever it is shown."""

from dataclasses import replace
from datetime import timedelta

import httpx
import pytest

from conversation.jobs import do_periodic_work
from otimus.console.staff.accounts import Accounts, Role, User
from otimus.service.app import create_app
from otimus.testing.sandbox import InjectedFault
from otimus.testing.scripted_model import ScriptedModel
from otimus.testing.stage import ADMIN_TOKEN, open_stage
from scheduling import BookingUnknown, Refused, Visit, Why
from storage import audit, notices, outbox, transfers
from tests.calendars.bench import morning_without
from tests.calendars.test_contract import NINE
from tests.calendars.test_contract_changes import ELEVEN, TWO, Crash, booked, change, crashes
from tests.calendars.test_contract_rules import NEXT_DAY, RULES, book
from tests.calendars.test_conversation import ASK, CONFIRMED, up_to_the_read_back
from tests.calendars.wire import acts_then, is_down, times_out
from tests.console.conftest import quick_hashes  # noqa: F401
from tests.console.setting import PASSWORD, signed_in, words_of
from tests.delivery.setting import rows
from tests.scheduling.setting import ANA, MARIA, NOW, PHONE, at, booking, slot

WAITS = "falta a clínica aprovar"
A_WHILE = timedelta(minutes=3)
KEYS = {
    "self_service": {"cancel": True, "reschedule": True, "until_hours_before": 2},
    "transfer": {"department_id": "recepcao", "after_booking": False},
    "reminders": {"before": [{"hours": 14}], "template": {"id": "lembrete", "parameters": {"quando": "when"}}},
    "change_template": {"id": "mudanca", "parameters": {"o_que": "change", "quando": "when"}},
    "notifications": [{"email": "recepcao@example.com", "on": ["booked", "moved", "cancelled"]}],
    "consulta": RULES | {"series": {"max": 5}},
}


@pytest.fixture
def bench(bench_of):
    opened = bench_of("calcom", **KEYS)
    opened.system.require_approval()
    return opened


@pytest.fixture
async def stage(bench, database_url):
    url = database_url if database_url.startswith("postgresql") else None
    async with open_stage(bench.clinic, now=at(1, "09:00"), outbound=bench.outbound, database_url=url) as opened:
        yield opened


@pytest.fixture
async def chat(stage):
    """She has asked for Tuesday at eight."""
    await stage.say(chat := await up_to_the_read_back(stage), "sim")
    return chat


async def host_says(bench, stage, status, which=0):
    bench.system.ours()[which]["status"] = status
    await stage.advance(A_WHILE)


async def events(stage):
    return [row.payload["event"] for row in await rows(stage, outbox) if row.kind == "email"]


@pytest.mark.parametrize("is_lost", [False, True])
async def test_she_and_the_staff_are_told_that_it_is_a_request(bench, stage, is_lost):
    chat = await up_to_the_read_back(stage)
    bench.wire.fail_writes(acts_then(times_out), times=is_lost)
    [reply] = await stage.say(chat, "sim")
    assert WAITS in reply and CONFIRMED not in reply and "✅" not in reply
    assert "aprovem ou recusem" in chat.notes[-1] and "(aguarda aprovação)" in chat.notes[-1]
    assert await events(stage) == []


@pytest.mark.parametrize(
    "words",
    [
        ["qual meu horário?"],
        ["minha consulta ta confirmada?"],
        ["posso ir terça?"],
        ["então posso ir amanhã de manhã?"],
        ["e ai, vou amanhã ou não?"],
        ["ja aprovaram"],
        ["preciso cancelar"],
        ["quero cancelar", "não"],
        ["quero remarcar"],
    ],
)
async def test_no_reply_lets_her_take_it_for_a_booking(stage, chat, words):
    for text in words:
        [reply] = await stage.say(chat, text)
    assert WAITS in reply


async def test_the_model_may_not_call_it_booked(bench):
    lie = "Sua consulta está marcada para terça-feira, 02/03, às 08:00."
    async with open_stage(bench.clinic, now=NOW, outbound=bench.outbound, model=ScriptedModel(otherwise=lie)) as stage:
        chat = stage.wts.open_chat()
        await stage.program.services.tenants["clinic"].calendar.book(booking(slot("08:00", "08:30"), phone=chat.phone))
        question = "moça e aquele negócio lá que eu vi com vcs, deu certo afinal"
        assert lie not in (await stage.say(chat, question))[0]
        await host_says(bench, stage, "accepted")
        assert lie in (await stage.say(chat, question))[0]


async def test_it_gets_no_reminder_until_it_is_approved(bench, stage, chat):
    await stage.advance(timedelta(hours=10))
    heard = len(chat.received)
    assert not any("lembrete" in text for text in chat.received)
    await host_says(bench, stage, "accepted")
    await stage.advance(A_WHILE)
    assert ["está confirmado" in chat.received[heard], "lembrete" in chat.received[heard + 1]] == [True, True]


async def test_everyone_hears_once_of_an_approval_even_if_her_own_question_found_it(bench, stage, chat):
    bench.system.ours()[0]["status"] = "accepted"
    assert "Maria tem Consulta" in (await stage.say(chat, "qual meu horário?"))[0]
    await stage.advance(timedelta(hours=1))
    [news] = [text for text in chat.received if "aprovou o pedido" in text]
    assert "02/03" in news and "08:00" in news
    assert chat.notes[-1].startswith("Pedido aprovado") and await events(stage) == ["booked"]
    assert [row.action for row in await rows(stage, audit)] == ["book", "approve"]


@pytest.mark.parametrize("status", ["rejected", "cancelled"])
async def test_everyone_hears_of_a_rejection(bench, stage, chat, status):
    await host_says(bench, stage, status)
    assert "não ficou marcado" in chat.received[-1] and "escolher um novo horário" in chat.received[-1]
    assert chat.notes[-1].startswith("Pedido recusado") and await events(stage) == []
    assert await stage.appointments() == []


@pytest.mark.parametrize(("status", "said"), [("accepted", "confirmado"), ("rejected", "recusado pela clínica")])
async def test_a_late_answer_goes_as_the_template_once_the_calendar_is_back(bench, stage, chat, status, said):
    bench.system.move(bench.system.ours()[0], at(4, "10:00"), status="pending")
    await stage.advance(A_WHILE)
    stage.clock.now += timedelta(days=1)
    bench.wire.fail(is_down)
    await host_says(bench, stage, status)
    assert WAITS in chat.received[-1]
    bench.wire.mend()
    await stage.advance(A_WHILE)
    assert chat.received[-1].startswith(f"[mudanca] {said}") and "04/03" in chat.received[-1]


async def test_the_calendar_is_asked_only_now_and_then_and_only_of_requests(bench, stage, chat):
    bench.wire.requests.clear()
    for _ in range(3):
        await do_periodic_work(stage.program.services)
    assert len(bench.wire.requests) == 1
    await host_says(bench, stage, "accepted")
    bench.wire.requests.clear()
    await stage.advance(timedelta(hours=1))
    assert bench.wire.requests == []


async def test_her_own_cancellation_is_no_rejection(bench, stage, chat):
    await stage.say(chat, "preciso cancelar")
    await stage.say(chat, "sim")
    await stage.advance(A_WHILE)
    assert "está cancelado" in chat.received[-1] and bench.system.ours() == [] and await events(stage) == []


async def test_a_request_moves_as_a_request(bench, stage, chat):
    await stage.say(chat, "queria remarcar pro dia 04/03 às 10h")
    [reply] = await stage.say(chat, "sim")
    assert WAITS in reply and "pedido anterior foi retirado" in reply and "remarcado" not in reply
    await host_says(bench, stage, "accepted")
    assert "está confirmado" in chat.received[-1] and "04/03" in chat.received[-1]
    assert await bench.places() == [(ANA, at(4, "10:00"))] and await events(stage) == ["booked"]


async def test_an_approved_time_is_not_given_up_for_a_request(bench, stage, chat):
    await host_says(bench, stage, "accepted")
    await stage.say(chat, "queria remarcar pro dia 04/03 às 10h")
    [reply] = await stage.say(chat, "sim")
    assert "continua valendo" in reply and await bench.places() == [(ANA, at(2, "08:00"))]
    assert "precisa de aprovação" in chat.notes[-1] and "04/03" in chat.notes[-1]


@pytest.mark.parametrize("retried", [True, False])
async def test_nor_is_it_after_a_crash(bench, retried):
    await booked(bench, NINE)
    bench.system.ours()[0]["status"] = "accepted"
    wanted = change(tuple(await bench.calendar.upcoming(PHONE, NOW)), ELEVEN)
    bench.wire.fail_writes(acts_then(crashes), times=1)
    with pytest.raises(Crash):
        await bench.calendar.change(wanted)
    if retried:
        await bench.calendar.change(wanted)
    bench.now += timedelta(hours=1)
    assert [(exam.start, exam.is_pending) for exam in await bench.calendar.upcoming(PHONE, NOW)] == [
        (NINE.start, False)
    ]
    assert await bench.places() == [(ANA, NINE.start)]


async def test_a_request_that_is_found_late_is_still_a_request_and_keeps_its_time(bench):
    async def goes_down(request, forward):
        bench.wire.fail(is_down)
        await times_out(request, forward)

    bench.wire.fail_writes(acts_then(goes_down))
    assert isinstance(await bench.calendar.book(booking(NINE)), BookingUnknown)
    bench.wire.mend()
    bench.now += timedelta(hours=1)
    assert await bench.free() == morning_without("09:00")
    assert [exam.is_pending for exam in await bench.calendar.upcoming(PHONE, NOW)] == [True]


async def test_a_request_that_was_never_approved_gives_no_return(bench):
    await booked(bench, NINE)
    bench.now = NEXT_DAY
    assert await book(bench, at(9, "09:00"), follow_up=True) == Refused(Why.NO_RETURN)


async def test_she_hears_of_each_session_as_the_host_answers_it(bench, stage):
    await stage.say(chat := stage.wts.open_chat(), "oi")
    later = tuple(Visit((slot("09:00", "09:30", number=number),), "PARTICULAR") for number in (9, 16))
    await stage.program.services.tenants["clinic"].calendar.book(replace(booking(NINE, phone=chat.phone), later=later))
    for session, status in zip(bench.system.ours(), ("accepted", "rejected"), strict=False):
        session["status"] = status
    await stage.advance(A_WHILE)
    await stage.settle()
    told = [["não pôde" in text, *(f"{n:02}/03" in text for n in (2, 9, 16))] for text in chat.received[1:]]
    assert told == [[True, False, True, False], [False, True, False, False]]
    [answer] = await stage.say(chat, "qual meu horário?")
    assert "Maria tem Consulta para terça-feira, 02/03" in answer and "pediu Consulta para terça-feira, 16/03" in answer


async def test_when_one_exam_is_rejected_she_hears_that_the_other_stands(bench, stage):
    del bench.system.event_types[11]["confirmationPolicy"]
    await stage.say(chat := stage.wts.open_chat(), "oi")
    await stage.program.services.tenants["clinic"].calendar.book(booking(*TWO, phone=chat.phone))
    await host_says(bench, stage, "rejected", which=1)
    await stage.settle()
    rejected, standing = chat.received[1:]
    assert "não pôde aprovar" in rejected and "Transvaginal" in rejected and "Consulta" not in rejected
    assert "Consulta" in standing and "Transvaginal" not in standing


async def test_the_api_calls_it_pending(bench, stage, chat):
    [exam], transport = await stage.appointments(), httpx.ASGITransport(create_app(stage.program))
    async with httpx.AsyncClient(transport=transport, headers={"authorization": f"Bearer {ADMIN_TOKEN}"}) as client:
        address = f"http://stage.invalid/api/appointments/{exam.id}"
        assert (await client.get(address)).json()["status"] == "pending"
        assert (
            "Aguarda aprovação"
            in (await client.get("http://stage.invalid/api/appointments/export?first=2027-03-02&last=2027-03-02")).text
        )
        await host_says(bench, stage, "accepted")
        assert (await client.get(address)).json()["status"] == "booked"


@pytest.mark.parametrize(("phone", "has_whatsapp"), [(PHONE, True), ("+551132104321", False)])
async def test_a_caller_s_request_gets_no_confirmation_and_someone_will_tell_her(bench_of, phone, has_whatsapp):
    bench = bench_of("calcom", **KEYS, calls={"numbers": "+551130002222"})
    bench.system.require_approval()
    async with open_stage(bench.clinic, now=at(1, "09:00"), outbound=bench.outbound) as stage:
        caller = await stage.call(phone)
        for text in (ASK, "o primeiro", f"{MARIA.name}, CPF {MARIA.cpf}, 20/05/1990", "sim"):
            answer = await caller.say(text)
        assert "aprovar" in answer.say and "confirmação" not in answer.say and await rows(stage, notices) == []
        assert len(await rows(stage, transfers)) == (not has_whatsapp)


async def test_the_console_asks_for_approval_and_then_shows_the_answer(bench, stage, chat):
    await Accounts(stage.database).add(User("rita", "Rita", "clinic", Role.RECEPTIONIST), PASSWORD)
    [exam], rita = await stage.appointments(), await signed_in(stage, "rita")
    assert "Aprovar" in (await rita.get("/agenda/eventos?dia=2027-03-02")).text
    assert "Aguarda aprovação" in words_of(await rita.get(f"/agenda/{exam.id}"))
    await host_says(bench, stage, "rejected")
    assert "Recusado" in words_of(await rita.get(f"/agenda/{exam.id}"))


async def test_a_delayed_reply_does_not_say_that_it_waits_after_its_approval(bench, stage):
    chat = await up_to_the_read_back(stage)
    stage.wts.faults["send"] += [InjectedFault(503)] * 19
    await stage.say(chat, "sim")
    await host_says(bench, stage, "accepted")
    stage.wts.faults["send"].clear()
    await stage.advance(timedelta(hours=1))
    assert "está confirmado:" in chat.received[-1] and not any(WAITS in text for text in chat.received)


async def test_a_request_that_moves_to_a_time_with_no_approval_is_booked(bench, stage, chat):
    del bench.system.event_types[11]["confirmationPolicy"]
    await stage.say(chat, "queria remarcar pro dia 04/03 às 10h")
    assert "foi remarcado" in (await stage.say(chat, "sim"))[0]
    await stage.advance(A_WHILE)
    assert [exam.is_pending for exam in await stage.appointments()] == [False] and await events(stage) == ["booked"]


@pytest.mark.parametrize("words", ["posso ir quinta?", "não posso ir terça, e agora?", "posso ir terça mais tarde?"])
async def test_another_time_is_no_question_about_her_request(stage, chat, words):
    assert "Maria pediu" not in (await stage.say(chat, words))[0]


async def test_everyone_is_warned_once_of_a_request_that_is_near_and_unanswered(bench, stage, chat):
    bench.system.move(bench.system.ours()[0], at(4, "10:00"), status="pending")
    heard = len(chat.received)
    await stage.advance(A_WHILE)
    stage.clock.now = at(3, "09:00")
    await stage.advance(A_WHILE)
    assert chat.received[heard:] == []
    await stage.advance(timedelta(hours=3))
    [warning], [card], [exam] = chat.received[heard:], await rows(stage, transfers), await stage.appointments()
    assert "ainda não aprovado" in warning and "04/03" in warning and "segue sem resposta" in chat.notes[-1]
    assert card.appointment_id == exam.id and exam.is_pending
    await host_says(bench, stage, "accepted")
    assert chat.received[-1].startswith("[mudanca] confirmado")


async def test_at_night_the_warning_waits_until_she_would_set_out(stage):
    stage.clock.now = at(1, "22:00")
    await stage.say(chat := await up_to_the_read_back(stage), "sim")
    await stage.advance(at(2, "05:55") - stage.clock())
    assert WAITS in chat.received[-1]
    await stage.advance(timedelta(minutes=10))
    assert "ainda não respondeu" in chat.received[-1] and "08:00" in chat.received[-1]


async def test_a_warning_that_waited_is_dropped_once_the_host_has_answered(bench, stage, chat):
    stage.clock.now = at(1, "12:00")
    await do_periodic_work(stage.program.services)
    await host_says(bench, stage, "accepted")
    assert [row.error for row in await rows(stage, outbox) if row.payload.get("about") == "pending"] == ["changed"]


@pytest.mark.parametrize(("words", "day"), [("quero sim", "02/03"), ("pode ser quinta?", "04/03")])
async def test_her_answer_to_a_rejection_searches_for_the_same_visit(bench, stage, chat, words, day):
    await host_says(bench, stage, "rejected")
    assert day in (await stage.say(chat, words))[0]
    for text in ("o segundo", "sim"):
        [reply] = await stage.say(chat, text)
    assert WAITS in reply and [exam.patient.name for exam in await stage.appointments()] == [MARIA.name]


@pytest.mark.parametrize("words", ["não, obrigada", "qual o endereço?"])
async def test_she_need_not_choose_another_time_after_a_rejection(bench, stage, chat, words):
    await host_says(bench, stage, "rejected")
    assert "às 0" not in (await stage.say(chat, words))[0]
