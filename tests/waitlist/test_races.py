"""Workers, the staff and patients, all at once."""

import asyncio
import random
from collections import Counter
from dataclasses import replace

import pytest

from storage import appointments, waitlist_offers
from tests.delivery.setting import ANA, at, rows
from tests.waitlist.setting import MINUTE, fill, free, on, wait

CPFS = ("52998224725", "11144477735", "39053344705", "12345678909", "98765432100")
DAYS = (3, 4, 5)


@pytest.mark.parametrize("seed", range(2))
async def test_no_time_is_held_for_two_and_no_hold_is_left_behind(stage, seed, caplog):
    draw = random.Random(seed)
    taken = [await fill(stage, at(day, "10:00")) for day in DAYS]
    chats = [await wait(stage, replace(ANA, cpf=cpf), wishes=on(*DAYS)) for cpf in CPFS]
    for _ in range(8):
        stage.clock.now += draw.choice([1, 1, 16, 30]) * MINUTE
        answers = [chat.patient_writes(draw.choice(["sim", "sim", "sim", "não"])) for chat in chats if chat.received]
        cancels = [free(stage, taken.pop(), settle=False)] if taken else []
        await asyncio.gather(*cancels, *map(stage.post, answers), *(stage.settle() for _ in range(3)))
        await stage.settle()
        held = [offer for offer in await rows(stage, waitlist_offers) if not offer.ended_at]
        holds = {row.id for row in await rows(stage, appointments) if row.kind == "hold"}
        assert {row for offer in held for row in offer.held} == holds
        assert max(Counter(offer.starts_at for offer in held).values(), default=1) == 1
    booked = [exam.patient.cpf for exam in await stage.appointments()]
    assert booked and len(booked) == len(set(booked))
    assert not [record for record in caplog.records if record.levelname == "ERROR"]
