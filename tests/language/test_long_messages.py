"""What keeps the reading of a long or strange message in proportion to its length."""

from datetime import date

import pytest

from language import fold
from language.facts import Asked, Days, read_facts
from language.intent import Emergency, _emergency, read_emergency

TODAY = date(2027, 3, 1)


@pytest.mark.parametrize("char", ["\ufdfa", "⑽", "½", "…", "ﬃ"])
def test_characters_that_unfold_do_not_multiply_a_text(char):
    text = f"{char * 2000} DESMAIEI, não é nada? {char * 2000}"
    assert len(fold(text)) == len(text)
    assert " desmaiei, nao e nada? " in fold(text)
    assert read_emergency(f"{char * 2000} minha mãe desmaiou. {char * 2000}") is Emergency.GENERAL


def test_a_few_of_them_are_spelled_out():
    assert fold("Ela ﬁcou com 39℃… É sério‼") == "ela ficou com 39°c... e serio!!"


def test_a_message_is_searched_for_an_emergency_once(monkeypatch):
    text, read, literal = "hoje estou com cólica, queria marcar um exame", [], _emergency.literal
    monkeypatch.setattr(_emergency, "literal", lambda text: read.append(text) or literal(text))
    assert read_emergency(text) is read_emergency(text, pregnant=False, unmistakable=True) is None
    assert read == [text]


def test_a_span_gives_way_to_each_day_inside_it():
    days = read_facts("semana que vem, dia 9, dia 11, dia 9, de 20/03 a 25/03", TODAY).when.days
    assert days == tuple(Days(date(2027, 3, a), date(2027, 3, b)) for a, b in [(9, 9), (11, 11), (20, 25)])


def test_hundreds_of_letters_are_no_name():
    assert read_facts("Ana " + "Souza" * 700, TODAY, Asked.IDENTITY).identity.name is None


@pytest.mark.parametrize("particle", ["da", "do", "das", "dos"])
def test_a_name_may_be_cut_off_after_a_particle(particle):
    assert read_facts(f"Ana Souza {particle}", TODAY, Asked.IDENTITY).identity.name == "Ana Souza"


@pytest.mark.parametrize("piece", ["12/03 8h ", "dia 7 ", "sexta, "])
def test_a_flood_of_days_is_asked_about_and_its_cpf_still_read(piece):
    facts = read_facts(f"cpf 529.982.247-25. {piece * 200}", TODAY)
    assert (facts.when_is_unclear, bool(facts.when), facts.identity.cpf) == (True, False, "52998224725")
