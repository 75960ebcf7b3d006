import pytest

from language.intent._spelling import spell


@pytest.mark.parametrize(
    ("typed", "spelled"),
    [
        ("Ñ TÔ sangrano!!!", "nao estou sangrando"),
        ("siiiim, *pfv*", "sim , por favor"),
        ("o nenem n meche", "o bebe nao mexe"),
        ("emorragia\ncomvulsão", "hemorragia . convulsao"),
        ("atendnete??", "atendente ?"),
        ("ok 👍🏽 rsrs", "ok 👍 kkk"),
    ],
)
def test_short_forms_and_slips_are_mended(typed, spelled):
    assert spell(typed) == spelled


@pytest.mark.parametrize("word", ["passado", "coloca", "pressa", "sentido", "algum", "confiro", "reembolso", "correio"])
def test_a_real_word_is_not_mended_into_a_key_word(word):
    assert spell(word) == word
