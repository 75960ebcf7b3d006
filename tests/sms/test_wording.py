import re
from dataclasses import replace
from datetime import timedelta

import pytest
from pydantic import ValidationError

from conversation.sms._wording import write_sms
from scheduling import Appointment, Approval, Patient
from tests.delivery.setting import ANA, DOCTOR, EXAM, clinic_with
from tests.sms.setting import PHONE, SMS, VISIT

HERS = Appointment(1, "v", EXAM, DOCTOR, VISIT, VISIT + timedelta(hours=2), "PARTICULAR", ANA, PHONE, PHONE)
KINDS = ["reminder", "booked", "moved", "cancelled", "absence", "kept", "pending"]
UNITS = [{"name": name, "address": "Rua A, 1"} for name in ("São João", "Oncologia")]
DOCTORS = [{"name": DOCTOR, "procedures": [EXAM], "hours": {"days": "mon", "times": "08:00-12:00", "unit": "São João"}}]


@pytest.mark.parametrize("approval", list(Approval))
@pytest.mark.parametrize("kind", KINDS)
def test_with_the_longest_name_it_is_one_plain_segment_with_no_health_detail(kind, approval):
    clinic = clinic_with(sms=SMS | {"name": "Saúde & Vida – São José 💙"})
    patient = Patient("Conceição D’Ávila", "", None)
    text = write_sms(clinic, kind, [replace(HERS, patient=patient, approval=approval, start=VISIT - timedelta(3))], [])
    assert len(text) <= 160 and re.fullmatch(r"[A-Za-z0-9 &:,./()-]+", text)
    assert text.startswith("Saude & Vida Sao Jose") and "Conceicao" in text and "segunda 01/03 as 10:00" in text
    assert not re.search("Ultrassom|mamas|Lia|Torres|desodorante", text)


@pytest.mark.parametrize(
    ("kind", "changes", "said"),
    [
        ("reminder", {"by_arrival": True}, "quinta 04/03 das 10:00 as 12:00, por ordem de chegada"),
        ("moved", {"remote": True}, "mudou para quinta 04/03 as 10:00, por video."),
        ("moved", {"unit": "São João"}, "10:00, unidade Sao Joao."),
        ("moved", {"unit": "Oncologia"}, "10:00, confira o local conosco."),
        ("booked", {"approval": Approval.ACCEPTED}, "Confirmamos"),
        ("cancelled", {"approval": Approval.REJECTED}, "Nao conseguimos marcar"),
    ],
)
def test_it_says_what_she_must_know(kind, changes, said):
    assert said in write_sms(clinic_with(sms=SMS, units=UNITS, doctors=DOCTORS), kind, [replace(HERS, **changes)], [])


def test_a_series_gives_its_first_and_last_day_and_the_clinic_may_give_another_phone():
    sessions = [replace(HERS, id=n, visit_id=str(n), start=VISIT + timedelta(weeks=n)) for n in range(3)]
    text = write_sms(clinic_with(sms=SMS | {"phone": "(19) 99876-5432"}), "cancelled", sessions, [])
    assert "04/03 as 10:00 (e mais 2, ate 18/03)" in text and text.endswith("(19) 99876-5432")


@pytest.mark.parametrize(
    "name", ["Ipê Ginecologia", "Dra. Lia", "Consultório Lia Torres", "OncoVida", "Ipê Ultrassom", "Centro Ortopédico"]
)
def test_a_name_that_tells_of_her_health_is_refused(name):
    with pytest.raises(ValidationError, match="no speciality, procedure or doctor"):
        clinic_with(sms=SMS | {"name": name})
