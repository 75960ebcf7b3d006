import pytest

from tests.reception.calls.phone import RENATA, Phone
from tests.reception.front_desk import GENERAL


@pytest.fixture
def phone(agenda_database):
    return Phone(agenda_database)


@pytest.fixture
async def patient(agenda_database):
    """A new call from the phone that booked Renata's cardiologist for Friday at eight, in a general clinic."""
    phone = Phone(agenda_database, GENERAL)
    await phone.reach_the_read_back("quero cardiologista particular sexta de manhã", RENATA)
    await phone.say("sim")
    phone.dial()
    phone.heard.clear()
    return phone
