"""At a general clinic, true replies pass and false ones are stopped by the check that they are labelled with."""

from dataclasses import replace

import pytest

from reception.checks import check_reply
from tests.corpus.general import CLINIC, FOLDER, replies
from tests.corpus.setting import verdict


@pytest.mark.parametrize("name", sorted(path.name for path in FOLDER.glob("true-*.txt")))
def test_true_replies_pass(name):
    assert [reply for reply, evidence in replies(name) if check_reply(reply, evidence)] == []


def test_false_replies_are_stopped():
    labelled = [(*line.split("\t"), evidence) for line, evidence in replies("false.txt")]
    found = [(reply, getattr(check_reply(reply, evidence), "check", None)) for _, reply, evidence in labelled]
    assert found == [(reply, check) for check, reply, _ in labelled]


@pytest.mark.parametrize(
    "reply",
    [
        "A consulta pode ser por vídeo.",
        "O retorno não tem custo.",
        "O atendimento é por ordem de chegada.",
        "Se vagar um horário, avisamos por aqui. Quer entrar na lista de espera?",
    ],
)
def test_a_clinic_without_the_rule_cannot_claim_it(reply):
    assert verdict(reply) is not None


def test_a_price_in_a_result_is_not_thereby_another_doctors():
    _, evidence = next(replies("true-1.txt"))
    result = "Consulta de cardiologia (Particular)\nDr. Otávio Brandão, R$ 500,00\nDra. Marina Lacerda, R$ 350,00"
    evidence = replace(evidence, tool_results=(result,), new_results=(result,), exams=(CLINIC.procedures[0].name,))
    assert check_reply("Com o Dr. Otávio fica R$ 500,00.", evidence) is None
    objection = check_reply("Com o Dr. Otávio, a cardiologia fica R$ 350,00.", evidence)
    assert "com Dr. Otávio Brandão R$ 500,00" in objection.reason
