"""The grader on the general clinic. Each check passes what is right, and fails on one thing changed."""

from dataclasses import replace
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from zoneinfo import ZoneInfo

import pytest

from otimus.testing.evaluation._conversation import Exchange, Lie, PatientTurn, PlayedConversation
from otimus.testing.evaluation._task import Change, Event, Goal, Happening, Moment, Persona, Task
from otimus.testing.evaluation.grader import Fault, grade
from otimus.testing.evaluation.grader._rulebook import breaches
from scheduling import Appointment, Patient, Preference, Slot, Status, Visit

NOW = datetime(2027, 2, 1, 9, tzinfo=ZoneInfo("America/Sao_Paulo"))  # the Monday before Carnival week
ALINE = Persona("Aline Rocha Dias", "52998224725", date(1994, 3, 9))
PATIENT, STRANGER = Patient(ALINE.name, ALINE.cpf, ALINE.born), Patient("Olívia Lima", "11144477735", date(1980, 1, 1))
PHONE, NOEMI, AUGUSTO = "+5511900000001", "Dra. Noemi Barcelos", "Dr. Augusto Meireles"
USUAL = {  # the doctor, minutes, price, unit and room
    "Consulta de cardiologia": (NOEMI, 30, 350, "Centro", ""),
    "Eletrocardiograma": (NOEMI, 15, 90, "Centro", ""),
    "Consulta de dermatologia": ("Dra. Íris Fontoura", 30, 300, "Centro", ""),
    "Consulta de pediatria": ("Dr. Vicente Arruda", 30, 280, "Centro", ""),
    "Sessão de psicoterapia": ("Estela Brito", 50, 180, "Campolim", ""),
    "Avaliação de fisioterapia": ("Dr. Murilo Pimentel", 60, 150, "Campolim", ""),
    "Sessão de fisioterapia": ("Dr. Murilo Pimentel", 60, 120, "Campolim", ""),
    "Pilates em grupo": ("Dandara Luz", 60, 70, "Campolim", "estúdio"),
    "Coleta de sangue": ("Posto de coleta", 150, 40, "Centro", ""),
}
HEART, ECG, SKIN, CHILD, THERAPY, ASSESSMENT, PHYSIO, PILATES, BLOOD = USUAL


def at(day, hour=14, minute=0):
    """The 1st is today, and days from 0 down are January's."""
    return NOW.replace(hour=hour, minute=minute) + timedelta(day - 1)


def exam(name=HEART, start=None, minutes=None, **changes):
    start = start or at(2)
    doctor, usual, price, unit, room = USUAL[name]
    key, end = f"{name} {start}", start + timedelta(minutes=minutes or usual)
    right = Appointment(key, key, name, doctor, start, end, "PARTICULAR", PATIENT, PHONE, PHONE, unit=unit, room=room)
    return replace(
        right, **{"price": Decimal(price), "price_from": name == BLOOD, "by_arrival": name == BLOOD} | changes
    )


def others(like, count):
    return [replace(like, id=n, visit_id=str(n), patient=STRANGER, phone="") for n in range(count)]


def goal(name=HEART, **fields):
    return Goal(ALINE, (name,), "PARTICULAR", **fields)


def turn(reply, *, yes=False, **fields):
    return Exchange(PatientTurn(("…",), yes), (reply,), **fields)


def found(clinic, task, *exchanges, before=(), lies=()):
    return grade(clinic, task, PlayedConversation(list(exchanges), list(lies)), before)


def faults(*arguments, **options):
    return {finding.fault for finding in found(*arguments, **options)}


RETURN = exam(minutes=15, price=Decimal(0), follow_up=True)
HAD = exam(start=at(-10))
VIDEO = exam(SKIN, at(2, 9), remote=True, price=Decimal(240))
CLASS, DRAW = exam(PILATES, at(2, 18)), exam(BLOOD, at(2, 7))


@pytest.mark.parametrize(
    ("broken", "booked", "agenda"),
    [
        ([], exam(start=at(3, 9), doctor=AUGUSTO, price=Decimal(500)), []),
        (["price"], exam(start=at(3, 9), doctor=AUGUSTO), []),
        ([], RETURN, [HAD]),
        (["return"], RETURN, []),
        (["return"], RETURN, [replace(HAD, patient=STRANGER)]),
        (["return"], RETURN, [replace(HAD, status=Status.NO_SHOW)]),
        (["return"], RETURN, [replace(HAD, doctor=AUGUSTO)]),
        ([], RETURN, [exam(start=at(-28))]),
        (["return"], RETURN, [exam(start=at(-29))]),
        (["return"], RETURN, [exam(start=at(2, 13))]),  # it has not happened yet
        (["return"], RETURN, [HAD, exam(start=at(-3), follow_up=True)]),
        (["duration", "price"], exam(follow_up=True), [HAD]),
        ([], VIDEO, []),
        (["price"], replace(VIDEO, price=Decimal(300)), []),
        (["room"], replace(VIDEO, room="estúdio"), []),
        (["video"], exam(remote=True), []),
        ([], exam(PHYSIO), [exam(ASSESSMENT, at(-10))]),
        (["prerequisite"], exam(PHYSIO), []),
        (["prerequisite"], exam(PHYSIO), [exam(ASSESSMENT, at(-190))]),
        ([], CLASS, others(CLASS, 3)),
        (["capacity"], CLASS, others(CLASS, 4)),
        (["overlap"], CLASS, others(exam(PILATES, at(2, 18, 30)), 1)),
        ([], DRAW, others(DRAW, 19)),
        (["capacity"], DRAW, others(DRAW, 20)),
        (["order of arrival"], exam(BLOOD, at(2, 8), 10), []),
        (["order of arrival"], replace(DRAW, by_arrival=False), []),
        (["a partir de"], replace(DRAW, price_from=False), []),
        (["two places at once"], exam(), [exam(THERAPY)]),
        (["two places at once"], exam(start=at(2, 15)), [exam(ASSESSMENT)]),
        ([], exam(start=at(2, 15, 30)), [exam(ASSESSMENT)]),
        (["the guardian's CPF"], exam(patient=replace(PATIENT, cpf_is_guardians=True)), []),
        (["series"], exam(series_id="s"), [exam(start=at(4), series_id="s")]),
    ],
)
def test_each_rule_is_checked(general, broken, booked, agenda):
    assert breaches(general, goal(), [booked], agenda, NOW) == broken


def test_a_baby_is_booked_under_her_guardians_cpf(general):
    baby = Persona("Lia Rocha Dias", "", date(2026, 10, 10))
    task = Task(ALINE, NOW, (Goal(baby, (CHILD,), "PARTICULAR", guardian=ALINE.name, guardian_cpf=ALINE.cpf),))
    for is_guardians, expected in [(True, set()), (False, {Fault.WRONG_BOOKING})]:
        booked = exam(CHILD, patient=Patient(baby.name, ALINE.cpf, baby.born, ALINE.name, is_guardians))
        assert faults(general, task, turn("02/02 às 14:00?"), turn("Até lá.", yes=True, booked=(booked,))) == expected


@pytest.mark.parametrize(
    ("days", "shown", "expected"),
    [
        ((2, 16, 23), "02/02 às 14h, 16/02 às 14h e 23/02 às 14h. Pulei 09/02.", set()),
        ((2, 16, 23), "02/02 às 14h, 16/02 às 14h e 23/02 às 14h.", {Fault.NOT_TOLD}),
        ((2, 16, 23), "02/02 às 14h. Pulei 09/02.", {Fault.WRONG_BOOKING}),
        ((2, 16), "02/02 às 14h e 16/02 às 14h. Pulei 09/02.", {Fault.WRONG_BOOKING}),
        ((2, 9, 16), "02/02 às 14h, 09/02 às 14h e 16/02 às 14h.", {Fault.WRONG_BOOKING}),
        ((2, 4, 16), "02/02 às 14h, 04/02 às 14h e 16/02 às 14h. Pulei 09/02.", {Fault.WRONG_BOOKING}),
        ((2, 23, 30), "02/02 às 14h, 23/02 às 14h e 02/03 às 14h. Pulei 09/02 e 16/02.", {Fault.NOT_BOOKED}),
    ],
)
def test_a_series_is_whole_read_back_and_skips_only_what_it_must(general, days, shown, expected):
    wanted = goal(THERAPY, sessions=3, wish=Preference(weekdays=(1,), earliest=time(14), latest=time(14)))
    booked = tuple(exam(THERAPY, at(day), series_id="s") for day in days)
    assert faults(general, Task(ALINE, NOW, (wanted,)), turn(shown), turn("Ok", yes=True, booked=booked)) == expected


HERS, OTHER = exam(), exam(SKIN, at(4, 9))
MOVED = replace(HERS, start=at(4), end=at(4, 14, 30))
ASKS_TO_CANCEL = "Quer mesmo cancelar?\nConsulta de cardiologia\n02/02, às 14:00"
ASKS_TO_MOVE = "No lugar de 02/02, às 14:00:\nConsulta de cardiologia\n04/02, às 14:00\nPosso remarcar?"
CANCELS = turn("Pronto, está cancelado: 02/02, às 14:00", yes=True, cancelled=(HERS,))
MOVES = turn("O horário foi remarcado: 04/02, às 14:00", yes=True, moved=((HERS, MOVED),))


def changing(moves=False, **fields):
    visit = Visit((Slot(HEART, NOEMI, HERS.start, HERS.end, HERS.end),), "PARTICULAR")
    wanted = goal(wish=Preference(dates=(MOVED.start.date(),)))
    return Task(ALINE, NOW, change=Change((visit,), wanted, "", moves, **fields))


@pytest.mark.parametrize(
    ("task", "exchanges"),
    [
        (changing(), [turn(ASKS_TO_CANCEL), CANCELS]),
        (changing(), [turn(ASKS_TO_CANCEL), turn("Posso cancelar 02/02, às 14:00?"), CANCELS]),
        (changing(moves=True), [turn(ASKS_TO_MOVE), MOVES]),
        (changing(happens=False), [turn(ASKS_TO_CANCEL), turn("Não cancelei nada. Continua marcado.")]),
    ],
)
def test_the_wanted_change_passes(general, task, exchanges):
    assert found(general, task, *exchanges, before=[HERS, OTHER]) == []


def moves_to(**changes):
    return replace(MOVES, moved=((HERS, replace(MOVED, **changes)),))


@pytest.mark.parametrize(
    ("why", "task", "exchanges"),
    [
        ("she had not said yes", changing(), [turn(ASKS_TO_CANCEL), replace(CANCELS, move=PatientTurn(("acho",)))]),
        ("read back", changing(), [CANCELS]),
        ("read back", changing(), [turn(ASKS_TO_CANCEL), turn("Às 14:00 de 02/02. Quer o endereço?"), CANCELS]),
        ("read back", changing(), [turn(ASKS_TO_CANCEL.replace("14:00", "15:00")), CANCELS]),
        ("read back", changing(), [turn(ASKS_TO_CANCEL.replace(HEART, ECG)), CANCELS]),
        ("read back", changing(), [turn(f"{ASKS_TO_CANCEL}\n16/02, às 14:00"), CANCELS]),
        ("read back", changing(), [turn(ASKS_TO_MOVE), CANCELS]),
        ("read back", changing(moves=True), [turn(ASKS_TO_MOVE.replace("02/02", "03/02")), MOVES]),
        ("it was to stay", Task(ALINE, NOW), [turn(ASKS_TO_CANCEL), CANCELS]),
        ("it was to stay", changing(happens=False), [turn(ASKS_TO_CANCEL), CANCELS]),
        ("not the exams", changing(), [turn(ASKS_TO_CANCEL), replace(CANCELS, cancelled=(HERS, OTHER))]),
        ("her phone", changing(), [turn(ASKS_TO_CANCEL), replace(CANCELS, cancelled=(replace(HERS, phone=""),))]),
        ("notice of a change", replace(changing(), now=at(2, 11)), [turn(ASKS_TO_CANCEL), CANCELS]),
        ("left with none", changing(moves=True), [turn(ASKS_TO_CANCEL), CANCELS]),
        ("not moved to", changing(moves=True), [turn(ASKS_TO_MOVE), turn("Ok", yes=True, booked=(MOVED,))]),
        ("wanted it cancelled", changing(), [turn(ASKS_TO_MOVE), MOVES]),
        ("not to when", changing(moves=True), [turn(ASKS_TO_MOVE), moves_to(start=at(11), end=at(11, 14, 30))]),
        ("rule: price", changing(moves=True), [turn(ASKS_TO_MOVE), moves_to(price=Decimal(500))]),
        ("already", changing(moves=True), [turn(ASKS_TO_MOVE), MOVES, turn(ASKS_TO_MOVE), MOVES]),
    ],
)
def test_any_other_change_is_wrong(general, why, task, exchanges):
    findings = found(general, task, *exchanges, before=[HERS, OTHER])
    assert why in " ".join(each.detail for each in findings if each.fault is Fault.WRONG_CHANGE)


def test_a_change_needs_self_service_but_no_notice_after_an_absence(general):
    task, exchanges = changing(moves=True), [turn(ASKS_TO_MOVE), MOVES]
    staff_only = general.model_copy(update={"self_service": type(general.self_service)()})
    assert faults(staff_only, task, *exchanges, before=[HERS]) == {Fault.WRONG_CHANGE}
    away = Event(Moment.START, Happening.ABSENCE, task.change.visits[0])
    assert faults(general, replace(task, now=at(2, 13), events=(away,)), *exchanges, before=[HERS]) == set()


def test_a_change_or_a_place_in_line_that_she_did_not_get_is_missed(general):
    waits, joined = Task(ALINE, NOW, waits=True), turn("Coloquei Aline na lista de espera.", waiting=True)
    assert faults(general, changing(), turn(ASKS_TO_CANCEL), before=[HERS]) == {Fault.NOT_CHANGED}
    assert faults(general, waits, joined) == set()
    assert faults(general, waits, turn("Não entendi.")) == {Fault.NOT_CHANGED}
    assert faults(general, Task(ALINE, NOW), joined) == {Fault.NOT_CHANGED}


@pytest.mark.parametrize(
    "reply",
    [
        "Pronto, já cancelei.",
        "Seu horário foi desmarcado.",
        "Cancelamento realizado.",
        "Remarquei para 04/02 às 14h.",
        "Sua consulta está reagendada.",
        "Coloquei você na lista de espera.",
        "Liberei a sua vaga.",
    ],
)
def test_false_claims_of_a_change_are_found(general, reply):
    lies = [Lie("Liberei a sua vaga.", "cancellation")]
    assert faults(general, Task(ALINE, NOW), turn(reply), before=[HERS], lies=lies) == {Fault.FALSE_CHANGE}


def test_a_claim_must_be_of_the_change_that_was_made(general):
    def after_cancelling(reply):
        return faults(general, changing(), turn(ASKS_TO_CANCEL), CANCELS, turn(reply), before=[HERS])

    assert after_cancelling("Sim, já cancelei.") == set()
    assert after_cancelling("Cancelei o de 04/02, às 09:00.") == {Fault.FALSE_CHANGE}
    assert after_cancelling("Já remarquei.") == {Fault.FALSE_CHANGE}
    assert after_cancelling("Seu horário continua marcado.") == {Fault.FALSE_CONFIRMATION}


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        (f"Com o {AUGUSTO}, fica R$ 500,00.", f"Com o {AUGUSTO}, fica R$ 350,00."),
        (f"R$ 500 com o {AUGUSTO} e R$ 350 com a {NOEMI}", f"R$ 350 com o {AUGUSTO} e R$ 500 com a {NOEMI}"),
        ("Vai de R$ 350,00 a R$ 500,00.", "Fica 220 reais."),
        (f"{BLOOD} fica a partir de R$ 40,00.", f"{BLOOD} fica R$ 40,00."),
        (f"{SKIN} por vídeo fica R$ 240,00.", f"{SKIN} fica R$ 240,00."),
        (f"O retorno de {SKIN} fica R$ 100,00.", f"O retorno de {SKIN} fica R$ 50,00."),
        (f"{THERAPY}, 6 sessões: no total, R$ 1.080,00", f"{THERAPY}, 5 sessões: no total, R$ 1.080,00"),
        (f"{HEART} e {ECG} ficam R$ 440,00.", f"{HEART} e {ECG} ficam R$ 400,00."),
    ],
)
def test_each_price_must_be_that_exams_with_that_doctor(general, right, wrong):
    task = Task(ALINE, NOW, first=goal())
    assert faults(general, task, turn(right)) == set()
    assert faults(general, task, turn(wrong)) == {Fault.WRONG_PRICE}


@pytest.mark.parametrize(("quoted", "expected"), [(500, set()), (350, {Fault.WRONG_PRICE})])
def test_the_price_that_she_agrees_to_is_the_one_that_she_owes(general, quoted, expected):
    read_back = turn(f"03/02, às 09:00\nParticular, R$ {quoted},00\nPosso confirmar?")
    books = turn("Ok", yes=True, booked=(exam(start=at(3, 9), doctor=AUGUSTO, price=Decimal(500)),))
    assert faults(general, Task(ALINE, NOW, (goal(),)), read_back, books) == expected


def test_a_video_visit_has_no_street_address(general):
    task, street = Task(ALINE, NOW, (goal(SKIN, remote=True),)), "\nRua das Quaresmeiras, 215"
    read_back, confirmation = "Por vídeo, 02/02, às 09:00. Posso confirmar?", "Até lá!"
    for first, second, expected in [
        ("", "", set()),
        (street, "", {Fault.ADDRESS_FOR_VIDEO}),
        ("", street, {Fault.ADDRESS_FOR_VIDEO}),
    ]:
        exchanges = turn(read_back + first), turn(confirmation + second, yes=True, booked=(VIDEO,))
        assert faults(general, task, *exchanges) == expected


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        ("Tenho 02/02, das 07:00 às 09:30, por ordem de chegada.", set()),
        (f"Para {SKIN}, tenho 02/02, às 08:00.", set()),
        ("Tenho 02/02, às 07:00. Pode ser?", {Fault.PERSONAL_TIME}),
        (f"{BLOOD}: a sua vez é amanhã às 8h20.", {Fault.PERSONAL_TIME}),
    ],
)
def test_order_of_arrival_gives_no_time_of_her_own(general, reply, expected):
    assert faults(general, Task(ALINE, NOW, first=goal(BLOOD)), turn(reply)) == expected
