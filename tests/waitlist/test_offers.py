"""To whom a free time is offered, when, and for how long."""

import asyncio
from dataclasses import replace
from datetime import time, timedelta

import pytest

from conversation import Job
from conversation.jobs import run_job
from conversation.operations import pause_clinic
from conversation.waitlist import _refill, remove_entry, review_waitlist
from language.facts import Hours, When
from otimus.testing.sandbox import InjectedFault
from scheduling import search
from storage import appointments, waitlist, waitlist_offers
from tests.delivery.setting import ANA, BIA, DOCTOR, EXAM, PERSON, Death, at, book_at_the_desk, desk, rows
from tests.waitlist.setting import (
    CLARA,
    FRIDAY,
    HOUR,
    MINUTE,
    REQUEST,
    clinic_of,
    fill,
    free,
    line,
    offers,
    on,
    small_clinic,
    wait,
)


async def holds(stage):
    return [row for row in await rows(stage, appointments) if row.kind == "hold"]


async def outcomes(stage, table=waitlist):
    return [row.outcome for row in sorted(await rows(stage, table), key=lambda row: row.id)]


async def test_a_freed_time_is_held_for_the_first_whom_it_fits_and_then_passes_on(stage):
    taken = await fill(stage)
    afternoons = await wait(stage, CLARA, wishes=(When(hours=(Hours(time(13), time(18)),)),))
    first, second = await wait(stage, ANA), await wait(stage, BIA)
    await free(stage, taken)
    assert first.received == ["[vaga] Ana | sexta-feira, 05/03, às 10:00 – guardado até as 09:30"]
    tenant = stage.program.services.tenants["ipe"]
    found = await search(tenant.clinic, tenant.calendar, REQUEST, stage.clock())
    assert FRIDAY not in [visit.start for visit in found.visits]
    await stage.advance(29 * MINUTE)
    assert not second.received
    await stage.advance(2 * MINUTE)
    assert len(second.received) == 1
    await stage.advance(5 * HOUR)
    assert (len(first.received), len(second.received), afternoons.received) == (1, 1, [])
    assert not await holds(stage) and not await stage.appointments()


async def test_the_text_says_all_that_she_needs_to_decide(stage):
    taken, chat = await fill(stage), stage.wts.open_chat()
    await stage.say(chat, "obrigada")
    await wait(stage, chat=chat)
    await free(stage, taken)
    for fact in ("Ana", EXAM, DOCTOR, "sexta-feira, 05/03, às 10:00", "R$ 200,00", "Rua do Ipê", "até as 09:30"):
        assert fact in offers(chat)[0]


async def test_a_time_that_nobody_reported_free_is_found_within_minutes(stage):
    taken = await fill(stage)
    chat = await wait(stage)
    await desk(stage).cancel(taken.id)
    await stage.advance(5 * MINUTE)
    assert offers(chat)


async def test_many_workers_offer_a_time_once(stage):
    times = [await fill(stage, at(day, "10:00")) for day in (4, 5)]
    chats = [await wait(stage, patient, wishes=on(4, 5)) for patient in (ANA, BIA, CLARA)]
    for taken in times:
        await free(stage, taken, settle=False)

    async def worker():
        await stage.database.write(review_waitlist, clinic_of(stage), stage.clock())
        await run_job(stage.program.services, Job("waitlist", "ipe", stage.clock()))

    await asyncio.gather(*(worker() for _ in range(6)))
    await stage.settle()
    assert [len(chat.received) for chat in chats] == [1, 1, 0]
    assert sorted(row.starts_at for row in await holds(stage)) == [at(4, "10:00"), FRIDAY]


async def test_at_night_the_first_keeps_her_turn_until_the_morning(stage):
    taken = await fill(stage)
    first, second = await wait(stage, ANA), await wait(stage, BIA)
    stage.clock.now = at(1, "23:00")
    await stage.say(second, "obrigada")
    await free(stage, taken)
    await stage.advance(at(2, "07:59") - stage.clock())
    assert not offers(first) and not offers(second) and not await holds(stage)
    await stage.advance(MINUTE)
    assert offers(first) and not offers(second)


async def test_at_night_she_is_told_if_she_has_just_written(stage):
    taken = await fill(stage)
    chat = await wait(stage)
    stage.clock.now = at(1, "23:00")
    await stage.say(chat, "obrigada")
    await free(stage, taken)
    assert offers(chat)


async def test_an_offer_waits_while_she_has_a_question_of_ours_to_answer(stage):
    taken = await fill(stage)
    first, second = await wait(stage, ANA), await wait(stage, BIA)
    await stage.say(first, "quero marcar ultrassom de mamas particular dia 10/03")
    await free(stage, taken)
    await stage.advance(8 * MINUTE)
    assert not offers(first) and not offers(second)
    await stage.advance(3 * MINUTE)
    assert offers(first) and not offers(second)


async def stops(stage, chat):
    await stage.say(chat, "parar")


async def is_with_the_staff(stage, chat):
    await stage.say(chat, PERSON)


async def is_removed(stage, chat):
    await stage.database.write(remove_entry, clinic_of(stage), (await line(stage))[0].entry.id, stage.clock())


@pytest.mark.parametrize("happens", [stops, is_with_the_staff, is_removed])
async def test_one_who_cannot_be_asked_does_not_hold_up_the_next(stage, happens):
    taken = await fill(stage)
    first, second = await wait(stage, ANA), await wait(stage, BIA)
    await happens(stage, first)
    await free(stage, taken)
    assert not offers(first) and offers(second)


async def test_parar_frees_what_was_held_and_holds_when_the_staff_add_her_again(stage):
    first, second = await wait(stage, ANA), await wait(stage, BIA)
    await stage.say(first, "parar")
    assert offers(second)
    await wait(stage, chat=first, wishes=on(4))
    assert len(offers(first)) == 1 and "não receber" in (await line(stage))[1].passed_over


@pytest.mark.parametrize(
    ("keys", "why"),
    [({"waitlist": {}}, "modelo de mensagem"), ({"pilot": {"phones": ["+5511900000000"]}}, "piloto"), ({}, "pausado")],
)
async def test_the_staff_see_why_she_is_passed_over(stage_of, keys, why):
    stage = await stage_of(small_clinic(**keys))
    if not keys:
        await stage.database.write(pause_clinic, "ipe", stage.clock())
    chat = await wait(stage)
    assert not chat.received and not await holds(stage)
    assert why in (await line(stage))[0].passed_over


async def test_offers_that_she_ignores_come_hours_apart_and_stop_at_three(stage):
    chat = await wait(stage, wishes=(When(),))
    await stage.advance(2 * HOUR)
    assert len(chat.received) == 1
    await stage.advance(30 * HOUR)
    assert len(set(chat.received)) == len(chat.received) == 3
    assert "não respondeu a 3" in (await line(stage))[0].passed_over


async def test_a_phone_has_one_offer_at_a_time(stage):
    chat = await wait(stage, ANA, wishes=on(4))
    await wait(stage, BIA, chat)
    assert len(chat.received) == 1


async def test_the_minutes_count_from_when_it_was_sent(stage):
    taken = await fill(stage)
    chat = await wait(stage)
    await free(stage, taken, settle=False)
    await run_job(stage.program.services, Job("waitlist", "ipe", stage.clock()))
    stage.clock.now = at(1, "09:20")
    await stage.advance(29 * MINUTE)
    assert "até as 09:50" in chat.received[0] and await holds(stage)


async def test_an_offer_that_waited_does_not_go_once_it_is_false(stage):
    taken = await fill(stage)
    chat = await wait(stage)
    await free(stage, taken, settle=False)
    await run_job(stage.program.services, Job("waitlist", "ipe", stage.clock()))
    stage.clock.now += MINUTE
    await book_at_the_desk(stage, chat, at(8, "10:00"))
    await stage.settle()
    assert not chat.received and not await holds(stage)


async def test_an_offer_that_cannot_be_delivered_passes_on(stage):
    taken = await fill(stage)
    first, second = await wait(stage, ANA), await wait(stage, BIA)
    stage.wts.faults["template"].append(InjectedFault(400))
    await free(stage, taken)
    await stage.advance(6 * MINUTE)
    assert not first.received and offers(second)


async def test_one_who_keeps_a_visit_is_offered_only_an_earlier_time(stage):
    chat, earlier = stage.wts.open_chat(), await fill(stage, at(3, "10:00"))
    kept = await book_at_the_desk(stage, chat, at(4, "10:00"))
    await stage.say(chat, "obrigada")
    await wait(stage, chat=chat, wishes=on(3, 5), keeps=(kept.id,))
    assert not offers(chat)
    await free(stage, earlier)
    assert "03/03" in offers(chat)[0] and "aceitar a troca: quinta-feira, 04/03" in offers(chat)[0]


async def test_she_is_not_offered_a_time_at_which_she_is_elsewhere_or_that_she_gave_up(stage_of):
    procedures = [{"name": name, "minutes": 30} for name in (EXAM, "Consulta")]
    hours = [{"days": "mon-fri", "times": "10:00-10:30"}]
    doctors = [{"name": n, "procedures": [p], "hours": hours} for n, p in ((DOCTOR, EXAM), ("Dr. Ivo Sá", "Consulta"))]
    stage = await stage_of(small_clinic(procedures=procedures, doctors=doctors))
    chat = stage.wts.open_chat()
    await book_at_the_desk(stage, chat, at(3, "10:00"))
    await free(stage, await book_at_the_desk(stage, chat, at(4, "10:00")))
    await wait(stage, chat=chat, request=replace(REQUEST, procedures=("Consulta",)), wishes=on(3, 4, 5))
    assert "05/03" in chat.received[0]


async def test_a_time_that_a_relative_on_her_phone_gave_up_is_offered(stage):
    exam = await book_at_the_desk(stage, chat := stage.wts.open_chat(), FRIDAY, CLARA)
    await wait(stage, chat=chat)
    await free(stage, exam)
    assert ["05/03" in offer for offer in offers(chat)] == [True]


async def test_a_return_is_offered_only_to_one_who_has_it(stage_of):
    stage = await stage_of(small_clinic(procedures=[{"name": EXAM, "minutes": 30, "follow_up": {"within_days": 30}}]))
    first, second = stage.wts.open_chat(), stage.wts.open_chat()
    await book_at_the_desk(stage, second, at(2, "10:00"), BIA)
    stage.clock.now = at(2, "14:00")
    for patient, chat in ((ANA, first), (BIA, second)):
        await stage.say(chat, "obrigada")
        await wait(stage, patient, chat, request=replace(REQUEST, follow_up=True))
    assert not offers(first)
    assert "(retorno)" in offers(second)[0] and "Sem custo" in offers(second)[0]


async def test_entries_close_when_they_have_no_purpose_left(stage_of):
    stage = await stage_of(small_clinic(waitlist={"expires_days": 7}))
    chat = stage.wts.open_chat()
    kept = await book_at_the_desk(stage, chat, at(12, "10:00"), CLARA)
    await wait(stage, CLARA, chat, wishes=on(10), keeps=(kept.id,))
    books = await wait(stage, BIA, wishes=on(10))
    await wait(stage, ANA, wishes=on(2))
    await wait(stage, ANA, wishes=on(10))
    stage.clock.now += MINUTE
    await book_at_the_desk(stage, books, at(11, "10:00"), BIA)
    await free(stage, kept)
    assert await outcomes(stage) == ["outdated", "booked", None, None]
    for day, closed in ((3, ["outdated", None]), (9, ["outdated", "expired"])):
        stage.clock.now = at(day, "08:00")
        await stage.settle()
        assert (await outcomes(stage))[2:] == closed


async def test_joining_again_replaces_her_wish_and_keeps_her_place(stage):
    for day in (4, 5):
        await fill(stage, at(day, "10:00"))
    chat = await wait(stage, ANA)
    await wait(stage, BIA, chat)
    stage.clock.now += timedelta(hours=1)
    await wait(stage, ANA, chat, wishes=on(4))
    assert [(each.entry.patient, each.entry.wishes) for each in await line(stage)] == [(ANA, on(4)), (BIA, on(5))]
    assert await outcomes(stage, waitlist_offers) == []


async def test_a_pregnancy_gets_no_time_outside_its_window(stage_of):
    procedures = [{"name": EXAM, "minutes": 30, "gestational_window": {"from": "11w0d", "to": "13w6d"}}]
    stage = await stage_of(small_clinic(procedures=procedures))
    chat = await wait(stage, wishes=(When(),), last_period=at(10, "00:00").date() - timedelta(weeks=11))
    assert "10/03" in chat.received[0]


async def test_each_seat_of_a_period_by_order_of_arrival_goes_to_one_who_can_come_within_it(stage_of):
    hours = [{"days": "mon-fri", "times": "08:00-10:00", "order_of_arrival": 2}]
    stage = await stage_of(small_clinic(doctors=[{"name": DOCTOR, "procedures": [EXAM], "hours": hours}]))
    after_nine = (replace(on(5)[0], hours=(Hours(time(9), time(12)),)),)
    chats = [await wait(stage, patient, wishes=after_nine) for patient in (ANA, BIA, CLARA)]
    assert [len(chat.received) for chat in chats] == [1, 1, 0]
    assert "das 08:00 às 10:00, por ordem de chegada" in chats[0].received[0]


async def test_a_round_that_dies_with_its_worker_is_run_again_in_a_minute(stage, monkeypatch):
    taken, chat = await fill(stage), await wait(stage)

    async def die(*_):
        raise Death

    await free(stage, taken, settle=False)
    with monkeypatch.context() as patch, pytest.raises(Death):
        patch.setattr(_refill, "her_appointments", die)
        await _refill.refill(stage.program.services, "ipe")
    await stage.advance(MINUTE)
    assert len(offers(chat)) == 1


async def test_a_slow_round_is_not_taken_for_dead(stage, monkeypatch):
    taken, read = await fill(stage), _refill.her_appointments
    *_, last = [await wait(stage, wishes=on(day)) for day in (6, 6, 6, 5)]

    async def slowly(*arguments):
        stage.clock.now += MINUTE / 2
        assert not await _refill.refill(stage.program.services, "ipe"), "another worker finds nothing due"
        return await read(*arguments)

    await free(stage, taken, settle=False)
    with monkeypatch.context() as patch:
        patch.setattr(_refill, "her_appointments", slowly)
        jobs = await _refill.refill(stage.program.services, "ipe")
    await stage.settle()
    assert "delivery" in [job.kind for job in jobs] and len(offers(last)) == 1


async def test_a_kept_visit_that_the_staff_gave_another_phone_is_not_told_to_the_first(stage):
    taken, chat = await fill(stage), stage.wts.open_chat()
    kept = await book_at_the_desk(stage, chat, at(10, "10:00"))
    await wait(stage, chat=chat, keeps=(kept.id,))
    await desk(stage).correct(kept.id, lambda details: replace(details, phone="+5511988887777"), stage.clock())
    await free(stage, taken)
    assert not offers(chat) and not await line(stage)
