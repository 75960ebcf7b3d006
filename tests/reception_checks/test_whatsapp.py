import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reception.checks import to_whatsapp
from training.claims import replies


@pytest.mark.parametrize(
    ("markdown", "shown"),
    [
        ("Tenho **terça** e __quinta__.", "Tenho *terça* e *quinta*."),
        ("***Atenção***", "*_Atenção_*"),
        ("**Preparo: **jejum", "*Preparo:* jejum"),
        ("~~R$ 300~~", "~R$ 300~"),
        ("## **Horários**\n+ terça", "*Horários*\n- terça"),
        ("[mapa](https://example.org/a)", "mapa (https://example.org/a)"),
        ("[example.org](https://example.org)", "https://example.org"),
        ("Oi\n\n---\n\nTchau", "Oi\n\nTchau"),
        ("```text\nterça\n```", "terça"),
        ("R\\$ 200<br>Pix", "R$ 200\nPix"),
        ("| Dia | Hora |\n|---|---|\n| terça | 8h |", "*Dia – Hora*\n- terça – 8h"),
    ],
)
def test_markdown_becomes_whatsapp_formatting_once(markdown, shown):
    assert to_whatsapp(markdown) == shown
    assert to_whatsapp(shown) == shown


@pytest.mark.parametrize(
    "text", ["*terça* _às_ ~8h~", "CPF ***.***.247-25", "CPF ***.982.247-**", "+55 19", "#1 da fila", "2 * 3"]
)
def test_other_marks_are_left_alone(text):
    assert to_whatsapp(text) == text


def test_true_replies_without_markdown_come_back_unchanged():
    plain = [reply for reply in replies("true_reply") if not any(mark in reply for mark in ("**", "#", "|"))]
    assert list(map(to_whatsapp, plain)) == plain


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from([*"*_~#|-+[]()\\\n a8", "**", "```", "<br>"])).map("".join))
def test_converting_twice_is_converting_once(text):
    once = to_whatsapp(text)
    assert to_whatsapp(once) == once
