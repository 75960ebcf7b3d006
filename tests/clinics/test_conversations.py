"""A conversation that is under way when names change."""

import pytest

from tests.clinics.setting import EXAM, JOANA
from tests.clinics.test_renames import ALL_RENAMED, LINS
from tests.delivery.setting import CONFIRMED, reach_read_back


async def hers(site):
    return [
        (each.doctor, each.procedure, each.unit) for each in await site.stage.appointments() if each.source == "agent"
    ]


async def test_a_yes_books_what_was_read_back_under_its_old_names(site):
    await reach_read_back(site.stage, chat := site.stage.wts.open_chat())
    await site.save(ipe=ALL_RENAMED)
    [reply] = await site.stage.say(chat, "sim")
    assert CONFIRMED in reply and LINS in reply and EXAM not in reply
    assert await hers(site) == [(LINS, "Ecografia mamária", "Matriz")]


async def test_an_option_can_still_be_chosen(site):
    chat = site.stage.wts.open_chat()
    [offers] = await site.stage.say(chat, "quero marcar ultrassom de mamas pela unimed com a dra joana no centro")
    assert JOANA in offers
    await site.save(ipe=ALL_RENAMED)
    await site.stage.say(chat, "1")
    [read_back] = await site.stage.say(chat, "Ana Ribeiro Melo, 111.444.777-35, 20/05/1990")
    assert all(name in read_back for name in (LINS, "Ecografia mamária", "Unimed Campinas"))


class Killed(BaseException):
    pass


@pytest.mark.parametrize("written", [False, True])
async def test_a_booking_that_a_crash_cut_short_is_made_once(site, written):
    await reach_read_back(site.stage, chat := site.stage.wts.open_chat())
    services, keys = site.stage.program.services, []
    calendar = services.tenants["ipe"].calendar
    book = calendar.book

    async def dying(booking):
        keys.append(booking.key)
        if written:
            await book(booking)
        raise Killed

    calendar.book = dying
    with pytest.raises((Killed, BaseExceptionGroup)):
        await site.stage.say(chat, "sim")
    await site.save(ipe=ALL_RENAMED)
    await site.stage.advance(services.lease * 2)
    assert CONFIRMED in chat.received[-1] and LINS in chat.received[-1]
    assert [each.visit_id for each in await site.stage.appointments() if each.source == "agent"] == keys
