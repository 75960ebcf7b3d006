"""Two edits of one clinic: each keeps what it changed, and the later wins where both did."""

import pytest

from otimus.clinics.editing import edit, written
from otimus.clinics.merging import merge
from tests.clinics.setting import EXAM, IPE, JOANA, MARRIED, edited

PRICE, HOURS, ABSENCES = ("procedures", 0, "price"), ("doctors", 0, "hours"), ("doctors", 0, "absences")
SATURDAY = {"days": "sat", "times": "08:00-10:00", "unit": "Centro"}


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        ({PRICE: "250"}, {("procedures", 1, "price"): "350"}),
        ({PRICE: "250"}, {("procedures", 0, "minutes"): "20"}),
        ({("booking", "horizon_days"): "30"}, {("booking", "min_notice_hours"): "4"}),
        ({("doctors", 1): None}, {(*HOURS, "times"): "09:00-12:00"}),
        ({(*HOURS, "days"): "mon"}, {(*HOURS, "times"): "09:00-12:00"}),
        ({(*HOURS, 1): SATURDAY}, {(*HOURS, 0, "times"): "09:00-12:00"}),
        ({("insurances", 2): {"name": "AMIL"}}, {("insurances", 1, "bring"): "A carteirinha."}),
    ],
)
def test_changes_to_different_values_both_stay(earlier, later):
    merged, overruled = merge(IPE, edit(IPE, earlier), edit(IPE, later))
    assert (written(merged), overruled) == (written(edit(edit(IPE, later), earlier)), ())


def test_what_both_add_to_a_list_stays():
    merged, _ = merge(IPE, edit(IPE, {ABSENCES: ["01/04/2027"]}), edit(IPE, {ABSENCES: "02/04/2027"}))
    assert written(merged)["doctors"][0]["absences"] == ["02/04/2027", "01/04/2027"]


@pytest.mark.parametrize(
    ("earlier", "later", "place"),
    [
        ({PRICE: "250"}, {PRICE: "260"}, f"procedures: {EXAM}: price"),
        ({("doctors", 0): None}, {(*HOURS, "days"): "mon"}, f"doctors: {JOANA}"),
        ({(*HOURS, "days"): "mon"}, {("doctors", 0): None}, f"doctors: {JOANA}"),
        ({(*HOURS, "times"): ["08:00-10:00"]}, {(*HOURS, "times"): ["09:00-11:00"]}, f"doctors: {JOANA}: hours: times"),
        ({HOURS: [SATURDAY]}, {HOURS: [SATURDAY | {"days": "sun"}]}, f"doctors: {JOANA}: hours"),
    ],
)
def test_the_later_wins_where_both_changed_and_says_so(earlier, later, place):
    assert merge(IPE, edit(IPE, earlier), edit(IPE, later)) == (edit(IPE, later), (place,))


def test_a_renamed_doctor_gets_the_other_edit_and_the_later_text_keeps_its_comments():
    later = "# Revisado.\n" + edited("mon-fri", "mon-thu", "timezone", "Timezone")
    merged, overruled = merge(IPE, MARRIED, later)
    joana = written(merged)["doctors"][0]
    assert (joana["name"], joana["hours"]["days"], overruled) == (f"{JOANA} Lins", "mon-thu", ())
    assert merged.startswith("# Revisado.\n")
