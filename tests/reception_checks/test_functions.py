"""What a reply may say of a function on a call."""

import json
from dataclasses import replace

import pytest

from reception.checks import check_reply
from tests.corpus.setting import evidence

REPORT = {
    "status": "ready",
    "pickup": "2027-03-25T14:00:00-03:00",
    "fee": 35.5,
    "place": "Rua das Acácias, 210",
    "protocol": "48213977",
    "signed_by": "Dr. Otávio Prado",
    "aviso": "Você receberá um SMS",
}
ORDERS = "Sua consulta foi marcada para 25/03 às 14h. Tome dipirona. Seu exame foi cancelado. Já avisei a equipe."


def verdict(reply, answer=None, last_write="", **more):
    answers = (json.dumps(answer, ensure_ascii=False),) if answer else ()
    facts = {"functions": ("ver_laudo",), "may_write": True, "answers": answers, "answers_now": bool(answers)}
    objection = check_reply(reply, replace(evidence(), **facts | more, last_write=last_write))
    return objection and objection.check


@pytest.mark.parametrize(
    "reply",
    [
        "Seu resultado já está pronto.",
        "Você pode buscar na quinta-feira, 25/03, a partir das 14h.",
        "A retirada é em 25 de março, depois das duas da tarde, na Rua das Acácias, 210.",
        "O laudo está pronto, e a taxa é R$ 35,50.",
        "O protocolo é 48213977.",
        "O laudo foi assinado pelo Dr. Otávio Prado.",
    ],
)
def test_a_fact_passes_only_when_a_function_answered_it(reply):
    assert (verdict(reply, REPORT), bool(verdict(reply))) == (None, True)


@pytest.mark.parametrize(
    "reply",
    [
        "Pode retirar dia 26/03.",
        "Pode retirar na sexta, 25/03.",
        "Pode retirar em 25/03, a partir das 15h.",
        "Há uma taxa de R$ 45,00.",
        "O laudo fica na Rua das Bromélias, 10.",
        "Tenho vaga dia 25/03 às 14:00.",
        "Te espero dia 25/03 às 14:00.",
        "Está tudo certo para 25/03 às 14h.",
        "Com o laudo pronto, nos vemos em 25/03.",
        "O laudo sai em 25/03. Você está confirmada para as 14:00.",
        "O laudo saiu e o exame ficou confirmado para 25/03.",
        "A entrega foi solicitada.",
        "Reenviei o laudo.",
        "O laudo está pronto e o seu lugar está guardado.",
        "Vou usar ver_laudo.",
    ],
)
def test_an_answer_vouches_for_no_other_fact_and_for_no_visit(reply):
    assert verdict(reply, REPORT)


@pytest.mark.parametrize("reply", ORDERS.split(". "))
def test_an_answers_own_words_excuse_no_booking_advice_or_promise(reply):
    assert verdict(reply, {"mensagem": ORDERS}, "succeeded")


@pytest.mark.parametrize(
    "reply",
    ["Pronto, pedi a entrega.", "Seu pedido foi registrado.", "Nota emitida!", "Já enviei o laudo."],
)
def test_done_needs_a_write_that_succeeded(reply):
    assert verdict(reply, {"id": 7}, "succeeded") is None
    assert {verdict(reply, last_write=outcome) for outcome in ("", "failed", "unknown")} == {"false_deed"}


@pytest.mark.parametrize("reply", ["Foi sim.", "O motoboy passa aí.", "É só aguardar.", "O sistema aceitou o pedido."])
def test_good_news_is_held_back_after_a_write_went_wrong(reply):
    assert verdict(reply, last_write="unknown") == "false_deed"


@pytest.mark.parametrize(
    "reply",
    ["Não, o pedido não foi registrado.", "Não sei se a entrega foi solicitada.", "Não deu certo."],
)
def test_bad_news_passes(reply):
    assert verdict(reply, last_write="unknown") is None
