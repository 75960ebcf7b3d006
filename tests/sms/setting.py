"""A clinic with a Twilio account, whose WhatsApp templates are missing unless a test adds them."""

from datetime import timedelta

from conversation.notices import tell_of_change
from storage import outbox
from tests.calendars.wire import SECRET
from tests.delivery.setting import at, book_at_the_desk, desk, rows
from tests.sms.fake_twilio import ACCOUNT, SENDER
from tests.waitlist.setting import clinic_of

SMS = {"status": "active", "name": "Clínica Ipê", "account": ACCOUNT, "sender": SENDER, "secret_env": SECRET}
EVE = {"before": [{"days": 1, "at": "10:00"}]}
CHANGE = {"id": "mudanca", "parameters": {"o_que": "change", "quando": "when"}}
PHONE, VISIT = "+5511987650001", at(4, "10:00")
A_WHILE = timedelta(minutes=20)


async def tell(stage, exams, change):
    await stage.database.write(tell_of_change, clinic_of(stage), exams, change, stage.clock())


async def book(stage, phone=PHONE, start=VISIT):
    return await book_at_the_desk(stage, stage.wts.open_chat(phone), start)


async def book_and_tell(stage, phone=PHONE, start=VISIT):
    await tell(stage, [exam := await book(stage, phone, start)], "booked")
    return exam


async def cancel_and_tell(stage, exam):
    await tell(stage, await desk(stage).cancel(exam.id), "cancelled")


async def fates(stage):
    return [(row.status, row.error) for row in await rows(stage, outbox) if row.kind == "sms"]
