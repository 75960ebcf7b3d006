"""An outside calendar follows a renamed doctor."""

import pytest

from scheduling.calendars._remote import key_of
from scheduling.clinic._ids import Ids
from scheduling.registry import ClinicRecord
from scheduling.registry._renames import follow
from storage import audit
from tests.calendars.bench import Bench
from tests.calendars.fake_feegow import Feegow
from tests.calendars.fake_google import Google
from tests.delivery.setting import rows
from tests.scheduling.setting import ANA, NOW, PHONE, ask, at, booking, clinic_with, clocks, day, offers_on, slot

PRADO = f"{ANA} Prado"


def rename(bench, **changes):
    """The calendar's own section goes on naming her by her old name, which is an alias."""
    after = clinic_with(**bench.system.keys | changes)
    ids = follow(follow(Ids(), bench.clinic), after)
    bench.clinic = ClinicRecord.of("clinic", ("clinic",), "", after, ids).identify(after)
    bench.restart()


@pytest.mark.parametrize("system", [Google, Feegow])
async def test_her_appointment_is_still_found_and_its_move_is_audited(database, system):
    bench = Bench(database, system())
    await bench.calendar.book(booking(slot("08:00", "08:30")))
    rename(bench, ana={"name": PRADO, "aliases": ANA})
    await bench.staff_move(at(2, "10:00"))
    for _ in range(2):
        [exam] = await bench.calendar.upcoming(PHONE, NOW)
        assert (exam.doctor, exam.start) == (PRADO, at(2, "10:00"))
    assert "09:30 10:30" in clocks(await offers_on(bench.clinic, ask(doctor=PRADO), day(2), bench.calendar))
    [_, entry] = await rows(bench, audit)
    assert (entry.actor, entry.action, entry.subject) == ("(agenda externa)", "move", f"appointment:{exam.id}")


async def test_a_renamed_exam_keeps_its_key_and_its_cancellation_is_audited(database):
    bench = Bench(database, Google())
    [exam] = (await bench.calendar.book(booking(slot("08:00", "08:30")))).appointments
    rename(bench, consulta={"name": "Consulta médica", "aliases": "Consulta"})
    [renamed] = await bench.calendar.upcoming(PHONE, NOW)
    assert (renamed.procedure, key_of(bench.clinic, renamed)) == ("Consulta médica", exam.external_id)
    await bench.staff_cancel()
    assert await bench.calendar.upcoming(PHONE, NOW) == []
    assert [entry.action for entry in await rows(bench, audit)] == ["book", "cancel"]
