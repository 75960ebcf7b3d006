"""Which entry of a new version continues which of the old."""

from pathlib import Path

import pytest

from scheduling import parse_clinic
from scheduling.clinic._ids import Ids
from scheduling.registry._renames import follow
from tests.clinics.setting import BETO, BETO_LINES, EXAM, IPE, JOANA, MARRIED, edited, swapped

UNITS = IPE[IPE.index("units:") : IPE.index("insurances:")]
NO_UNITS = edited(UNITS, "address: Rua A, 1\n", ", unit: Centro", "")
LINS = f"{JOANA} Lins"


def ids_after(*versions):
    ids = Ids()
    for text in versions:
        ids = follow(ids, parse_clinic(text, Path("ipe.yaml")))
    return ids


def present(id_map):
    return {entry.name: entry.ids for entry in id_map.entries if not entry.removed}


@pytest.mark.parametrize("name", ["DRA JOANA PRADO", "Dra. Joana Prádo", "Doutora Joana Prado", "Joana Prado"])
def test_another_spelling_is_the_same_doctor(name):
    assert ids_after(IPE, edited(JOANA, name)).doctor.id_of(name) == JOANA


def test_a_rename_lasts_after_its_alias_is_dropped_and_can_be_undone():
    plain = edited(JOANA, LINS)
    doctors = ids_after(IPE, MARRIED, plain).doctor
    assert (doctors.id_of(LINS), doctors.current_name(JOANA)) == (JOANA, LINS)
    assert present(ids_after(IPE, MARRIED, plain, IPE).doctor)[JOANA] == (JOANA,)


def test_an_alias_can_become_the_name():
    before = edited(JOANA, f"{JOANA}\n    aliases: Dra. Jô")
    assert ids_after(before, edited(JOANA, "Dra. Jô")).doctor.id_of("Dra. Jô") == JOANA


def test_a_successor_is_not_taken_for_a_rename():
    before = edited(JOANA, f"{JOANA}\n    aliases: obstetra")
    doctors = ids_after(before, edited(JOANA, "Dra. Rute Dias", text=before)).doctor
    assert doctors.is_removed(JOANA) and doctors.name_of(JOANA) == JOANA


def test_a_freed_name_gets_a_fresh_id():
    reused = edited(JOANA, LINS, BETO_LINES, BETO_LINES + BETO_LINES.replace(BETO, JOANA))
    doctors = ids_after(IPE, MARRIED, reused).doctor
    assert present(doctors) == {LINS: (JOANA,), BETO: (BETO,), JOANA: (f"{JOANA}-2",)}
    assert doctors.current_name(JOANA) == JOANA


def test_two_doctors_swap_names_in_steps():
    second = edited(JOANA, LINS, BETO, f"{JOANA}\n    aliases: {BETO}")
    third = edited(f"name: {BETO}", f"name: {BETO}\n    aliases: {LINS}", text=swapped(JOANA, BETO))
    assert present(ids_after(IPE, MARRIED, second, third).doctor) == {BETO: (JOANA,), JOANA: (BETO,)}


def test_a_doctor_who_comes_back_has_her_id():
    assert present(ids_after(IPE, edited(BETO_LINES, ""), IPE).doctor)[BETO] == (BETO,)


def test_units_keep_their_addresses_when_they_swap_names_and_their_names_when_they_move():
    assert present(ids_after(IPE, swapped("Centro", "Lago")).unit) == {"Lago": ("Centro",), "Centro": ("Lago",)}
    assert present(ids_after(IPE, edited("Rua A", "Rua C")).unit) == {"Centro": ("Centro",), "Lago": ("Lago",)}


def test_a_clinic_opens_its_second_unit_and_closes_it():
    assert present(ids_after(NO_UNITS, IPE).unit) == {"Centro": ("",), "Lago": ("Lago",)}
    assert present(ids_after(IPE, NO_UNITS).unit) == {"": ("Centro",)}


@pytest.mark.parametrize(
    ("after", "rooms"),
    [
        (swapped("Sala 1", "Sala 2"), {"Sala 2": ("Sala 1",), "Sala 1": ("Sala 2",)}),
        (edited("Sala 1", "Azul", EXAM, EXAM.upper()), {"Azul": ("Sala 1",), "Sala 2": ("Sala 2",)}),
        (edited("Sala 1", "Sala 2"), {"Sala 2": ("Sala 2", "Sala 1")}),
        (edited("Sala 1", "[Anexo, Sala 1]"), {"Anexo": ("Anexo",), "Sala 1": ("Sala 1",), "Sala 2": ("Sala 2",)}),
    ],
)
def test_a_room_is_known_by_its_exams(after, rooms):
    assert present(ids_after(IPE, after).rooms["Centro"]) == rooms


def test_a_room_is_renamed_in_one_unit_only():
    after = edited(
        "room: Sala 1", "room: [Sala 1, Azul]", 'A, 1"', 'A, 1", rooms: Azul', 'B, 2"', 'B, 2", rooms: [Sala 1, Sala 2]'
    )
    rooms = ids_after(IPE, after).rooms
    assert (rooms["Centro"].name_of("Sala 1"), rooms["Lago"].name_of("Sala 1")) == ("Azul", "Sala 1")
