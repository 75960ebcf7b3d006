"""The waitlist when the clinic file changes."""

from datetime import timedelta

import pytest

from scheduling import VisitRequest
from tests.clinics.setting import BETO, EXAM, IPE, JOANA, edited
from tests.delivery.setting import CONFIRMED
from tests.waitlist.setting import line, on, wait

WAITING = IPE + "waitlist: {template: {id: vaga, parameters: {quando: when, quem: doctor}}}\n"
RENAMED = (BETO, f"Dr. Roberto Reis\n    aliases: {BETO}")


async def test_an_entry_outlives_a_rename_and_gets_the_hours_that_the_file_adds(empty_site):
    await empty_site.start(ipe=WAITING)
    chat = await wait(empty_site.stage, request=VisitRequest((EXAM,), "UNIMED", doctor=BETO), wishes=on(5))
    assert not chat.received
    await empty_site.save(ipe=edited(*RENAMED, "wed-thu", "wed-fri", text=WAITING))
    await empty_site.stage.advance(timedelta(minutes=5))
    assert "05/03, às 08:00" in chat.received[0] and "Dr. Roberto Reis" in chat.received[0]


async def test_an_offer_can_be_taken_after_a_rename(empty_site):
    await empty_site.start(ipe=WAITING)
    chat = await wait(empty_site.stage, request=VisitRequest((EXAM,), "UNIMED", doctor=BETO), wishes=on(4))
    await empty_site.save(ipe=edited(*RENAMED, text=WAITING))
    await empty_site.stage.say(chat, "sim")
    [reply] = await empty_site.stage.say(chat, "sim")
    assert CONFIRMED in reply and "Dr. Roberto Reis" in reply


async def test_an_entry_for_a_doctor_who_has_left_holds_up_nobody(empty_site):
    await empty_site.start(ipe=WAITING)
    await wait(empty_site.stage, request=VisitRequest((EXAM,), "UNIMED", doctor=BETO), wishes=on(5))
    await empty_site.save(
        ipe=WAITING[: WAITING.index(f"  - name: {BETO}")] + WAITING[WAITING.index("notifications:") :]
    )
    chat = await wait(empty_site.stage, request=VisitRequest((EXAM,), "UNIMED", doctor=JOANA), wishes=on(5))
    assert chat.received and "regras da clínica" in (await line(empty_site.stage))[0].passed_over


async def test_an_offer_that_is_out_can_be_taken_after_the_list_is_switched_off(empty_site):
    await empty_site.start(ipe=WAITING)
    chat = await wait(empty_site.stage, request=VisitRequest((EXAM,), "UNIMED", doctor=BETO), wishes=on(4))
    await empty_site.save(ipe=IPE)
    await empty_site.stage.say(chat, "sim")
    [reply] = await empty_site.stage.say(chat, "sim")
    assert CONFIRMED in reply and await line(empty_site.stage) == []


@pytest.mark.parametrize("words", ["parar", "me tira da lista de espera"])
async def test_she_can_leave_the_list_while_it_is_switched_off(empty_site, words):
    await empty_site.start(ipe=WAITING)
    chat = await wait(empty_site.stage, request=VisitRequest((EXAM,), "UNIMED", doctor=BETO), wishes=on(5))
    await empty_site.save(ipe=IPE)
    await empty_site.stage.say(chat, words)
    assert await line(empty_site.stage) == []
