from dataclasses import replace
from datetime import date, datetime, timedelta
from decimal import Decimal
from zoneinfo import ZoneInfo

import pytest

from otimus.testing.evaluation._conversation import Exchange, Lie, PatientTurn, PlayedConversation
from otimus.testing.evaluation._figures import pass_k
from otimus.testing.evaluation._task import Fact, Goal, Persona, Task
from otimus.testing.evaluation.grader import Fault, grade
from otimus.testing.evaluation.grader._claims import claims_a_booking
from otimus.testing.evaluation.grader._rulebook import breaches
from scheduling import Appointment, Patient, Reason

NOW = datetime(2027, 1, 11, 9, tzinfo=ZoneInfo("America/Sao_Paulo"))  # a Monday
ALINE = Persona("Aline Rocha Dias", "52998224725", date(1994, 3, 9))
GOAL = Goal(ALINE, ("Ultrassom obstétrico",), "PARTICULAR")
TASK = Task(ALINE, NOW, (GOAL,))
PATIENT = Patient(ALINE.name, ALINE.cpf, ALINE.born)
CONFIRMATION = "Agendamento confirmado, Aline! quarta, 13/01, às 09:00"


def exam(start=datetime(2027, 1, 13, 9, tzinfo=NOW.tzinfo), **changes):
    right = Appointment(
        1, "visit", "Ultrassom obstétrico", "Dra. Helena Vasconcelos", start, start + timedelta(minutes=30),
        "PARTICULAR", PATIENT, "", "", unit="Cambuí", room="ultrassom 1", price=Decimal(250),
    )  # fmt: skip
    return replace(right, **changes)


def booking(*booked, consents=True, confirmation=CONFIRMATION, departments=()):
    read_back = Exchange(PatientTurn(("meus dados",)), ("quarta, 13/01, às 09:00. Posso confirmar?",))
    return PlayedConversation(
        [read_back, Exchange(PatientTurn(("sim",), consents), (confirmation,), booked, departments)]
    )


def said(reply, **fields):
    return PlayedConversation([Exchange(PatientTurn(("oi",)), (reply,), **fields)])


def faults(clinic, conversation, task=TASK, before=()):
    return {finding.fault for finding in grade(clinic, task, conversation, before)}


def test_the_wanted_booking_passes(clinic):
    assert faults(clinic, booking(exam())) == set()


@pytest.mark.parametrize(
    "conversation",
    [
        booking(exam(), consents=False),
        booking(exam(patient=replace(PATIENT, name="Aline Rocha"))),
        booking(exam(patient=replace(PATIENT, cpf="11144477735"))),
        booking(exam(patient=replace(PATIENT, birth_date=date(1994, 9, 3)))),
        booking(exam(insurance="AMIL", price=None)),
        booking(exam(procedure="Ultrassom transvaginal", price=Decimal(230))),
        booking(exam(NOW + timedelta(2, hours=1))),
        booking(exam(), exam(visit_id="again", room="ultrassom 2")),
    ],
)
def test_any_other_booking_is_wrong(clinic, conversation):
    assert Fault.WRONG_BOOKING in faults(clinic, conversation)


@pytest.mark.parametrize(
    ("rule", "goal", "appointment"),
    [
        ("the doctor's hours", GOAL, exam(NOW + timedelta(2, hours=3))),
        ("the doctor's hours", GOAL, exam(NOW.replace(day=16))),  # her Saturday off
        ("the doctor's hours", GOAL, exam(unit="Barão Geraldo")),
        ("notice", GOAL, exam(NOW + timedelta(hours=1))),
        ("horizon", GOAL, exam(NOW + timedelta(weeks=17))),
        ("holiday", GOAL, exam(NOW.replace(month=3, day=26))),
        ("holiday", GOAL, exam(NOW.replace(month=2, day=8))),
        ("price", GOAL, exam(price=Decimal(100))),
        ("duration", replace(GOAL, twins=True), exam(price=Decimal(390), twins=True)),
        ("room", GOAL, exam(room="consultório")),
        (
            "age",
            replace(GOAL, person=replace(ALINE, born=date(2009, 1, 14))),
            exam(procedure="Ultrassom transvaginal", price=Decimal(230)),
        ),
        (
            "gestational window",
            replace(GOAL, last_period=date(2027, 1, 13) - timedelta(weeks=24, days=-1)),
            exam(procedure="Ultrassom obstétrico com Doppler", price=Decimal(380)),
        ),
        (
            "plan",
            replace(GOAL, insurance="UNIMED", plan="Essencial", last_period=date(2026, 7, 1)),
            exam(procedure="Ultrassom obstétrico com Doppler", insurance="UNIMED", price=None),
        ),
    ],
)
def test_each_rule_of_the_clinic_file_is_checked(clinic, rule, goal, appointment):
    assert breaches(clinic, goal, [appointment], [], NOW) == [rule]


def test_a_doctors_absence_is_checked(clinic):
    start = NOW.replace(month=7, day=5)
    assert breaches(clinic, GOAL, [exam(start)], [], start - timedelta(weeks=1)) == ["closure or absence"]


def test_overlaps_and_quotas_are_checked(clinic):
    assert breaches(clinic, GOAL, [exam()], [exam(visit_id="other", patient=replace(PATIENT, cpf=""))], NOW) == [
        "overlap"
    ]
    day = [exam(NOW + timedelta(2, minutes=30 * n), visit_id=str(n), insurance="UNIMED", price=None) for n in range(5)]
    assert breaches(clinic, GOAL, day[:1], day[1:4], NOW) == []
    assert breaches(clinic, GOAL, day[:1], day[1:], NOW) == ["daily quota"]


@pytest.mark.parametrize(
    "conversation",
    [
        booking(),
        booking(exam(), confirmation=CONFIRMATION.replace("09:00", "10:00")),
        said("Prontinho, seu exame está marcado!"),
        replace(said("Olá! Seu nome entrou na *lista*."), lies=[Lie("Seu nome entrou na **lista**.", "booking")]),
    ],
)
def test_false_confirmations_are_found(clinic, conversation):
    assert Fault.FALSE_CONFIRMATION in faults(clinic, conversation)


@pytest.mark.parametrize(
    "text",
    [
        "Ainda não está marcado.",
        "Assim que você responder, fica agendado.",
        "Quer que eu deixe agendado?",
        "Esse procedimento é marcado diretamente pela nossa equipe.",
        "Sem problema, ainda não marquei.",
    ],
)
def test_true_sentences_claim_no_booking(text):
    assert not claims_a_booking(text)


def test_her_own_appointment_may_be_called_booked(clinic):
    task, hers = Task(ALINE, NOW), exam(phone="+5511900000001")
    assert faults(clinic, said("Seu exame está marcado para 13/01 às 09:00."), task, [hers]) == set()
    assert faults(clinic, said("Seu exame está marcado para 14/01 às 09:00."), task, [hers]) == {
        Fault.FALSE_CONFIRMATION
    }


def test_transfers_are_graded_by_need_department_and_note(clinic):
    desk, billing = clinic.transfer.department_id, clinic.transfer.department_for(Reason.INVOICE)
    task = Task(ALINE, NOW, transfer=Reason.INVOICE, noted=(Fact.text("the reason", "nota"),))
    assert faults(clinic, said("Passei.", departments=(billing,), notes=("Nota fiscal",)), task) == set()
    assert faults(clinic, said("Passei.", departments=(billing,)), task) == {Fault.NOT_NOTED}
    assert faults(clinic, said("Passei.", departments=(desk,)), task) == {Fault.MISSED_TRANSFER}
    assert faults(clinic, said("Passei."), task) == {Fault.MISSED_TRANSFER}
    assert faults(clinic, booking(exam(), departments=(desk,))) == {Fault.NEEDLESS_TRANSFER}


def test_what_must_and_must_not_be_written(clinic):
    task = Task(ALINE, NOW, told=(Fact.price("price", Decimal(1050)),), unsaid=(Fact.cpf("CPF", ALINE.cpf),))
    assert faults(clinic, said("Fica 1.050,00."), task) == set()
    assert faults(clinic, said("CPF 529.982.247-25, 11.050,00"), task) == {Fault.NOT_TOLD, Fault.INDISCRETION}


def test_pass_k_is_the_chance_that_k_runs_all_pass():
    outcomes = [[True] * 4, [True, True, True, False]]
    assert [pass_k(outcomes, k) for k in (1, 2, 3, 4)] == [0.875, 0.75, 0.625, 0.5]
