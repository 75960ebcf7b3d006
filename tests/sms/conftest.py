import pytest

from tests.calendars.wire import Wire
from tests.delivery.conftest import stage_of  # noqa: F401
from tests.delivery.setting import NOW, clinic_with
from tests.sms.fake_twilio import TOKEN, Twilio
from tests.sms.setting import EVE, SMS


@pytest.fixture
def twilio():
    return Twilio()


@pytest.fixture
def wire(twilio):
    return Wire(twilio.transport, twilio.is_write)


@pytest.fixture
def outbound(wire):
    return wire.outbound(secret=TOKEN, hosts=["api.twilio.com"], clinic="ipe")


@pytest.fixture
def stage_with(stage_of, twilio, outbound):  # noqa: F811
    async def open_(now=NOW, sms=(), **keys):
        stage = await stage_of(
            clinic_with(**{"sms": SMS | dict(sms), "reminders": EVE} | keys), now=now, outbound=outbound
        )
        twilio.clock = stage.clock
        return stage

    return open_


@pytest.fixture
async def stage(stage_with):
    return await stage_with()
