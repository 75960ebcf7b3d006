"""An answer reaches the patient whole and once, or not at all."""

import httpx2
import pytest

from otimus.testing.scripted_model import Call, completion
from tests.provider.stand_ins import Cut, Gemini, OpenAI
from tests.provider.stand_ins.base import ASKS_FOR_EXAM
from tests.provider.talk import ROUNDABOUT, ask

HALF = "No dia, traga o pedido médico e não"
TRANSFER = Call("transferir_atendimento", {"motivo": "Nota fiscal: quer a de"})
QUESTION = "queria saber uma coisa"


@pytest.mark.parametrize("answer", [HALF, TRANSFER], ids=["text", "call"])
@pytest.mark.parametrize(
    ("kind", "reason"),
    [
        (OpenAI, "length"),
        (OpenAI, "content_filter"),
        (OpenAI, "reasoning_deadline_exceeded"),
        (Gemini, "length"),
        (Gemini, "content_filter: PROHIBITED_CONTENT"),
        (Gemini, "error"),
    ],
)
async def test_an_answer_that_ended_early_is_neither_sent_nor_run(serve, kind, reason, answer):
    provider = kind()
    stage = await serve(provider)
    chat = stage.wts.open_chat()
    provider.script.append(Cut(answer, reason))
    author, failure = await ask(stage, chat, QUESTION)
    assert (author, failure["error"]) == ("guided", "filtered" if "filter" in reason else "cut off")
    assert HALF not in chat.received[0] and not chat.transfers
    assert await ask(stage, chat, ROUNDABOUT) == ("model", {})


def responds(*output):
    return httpx2.Response(200, json=OpenAI.response(list(output)))


def completes(content, **fields):
    body = completion(content)
    body["choices"][0]["message"].update(fields)
    return httpx2.Response(200, json=body)


FINAL = OpenAI.message(ASKS_FOR_EXAM, "final_answer")
COMMENTARY = OpenAI.message("Vou perguntar o exame.", "commentary")


@pytest.mark.parametrize(
    ("kind", "script"),
    [
        (OpenAI, [responds(COMMENTARY, FINAL)]),
        (OpenAI, [responds(OpenAI.message("Que exame você quer?", "final_answer"), FINAL)]),
        (OpenAI, [responds(*[FINAL | {"phase": None}] * 3)]),
        (OpenAI, [responds(COMMENTARY), responds(FINAL)]),
        (Gemini, [completes(ASKS_FOR_EXAM * 2)]),
        (Gemini, [completes(f"{ASKS_FOR_EXAM}\n\n{ASKS_FOR_EXAM}\n")]),
    ],
    ids=["commentary", "two final answers", "no phase", "commentary alone", "joined", "joined by a blank line"],
)
async def test_the_patient_reads_the_answer_once(serve, kind, script):
    provider = kind()
    stage = await serve(provider)
    chat = stage.wts.open_chat()
    await stage.say(chat, "bom dia")
    provider.script.extend(script)
    assert await stage.say(chat, QUESTION) == [ASKS_FOR_EXAM]


@pytest.mark.parametrize(
    ("kind", "response"),
    [
        (OpenAI, responds(FINAL | {"content": [*FINAL["content"], {"type": "refusal", "refusal": "Não posso."}]})),
        (OpenAI, responds(FINAL | {"status": "incomplete"})),
        (Gemini, completes(ASKS_FOR_EXAM, refusal="Não posso.")),
    ],
)
async def test_a_refusal_or_an_unfinished_item_is_not_sent(serve, kind, response):
    provider = kind()
    provider.script.append(response)
    assert (await ask(await serve(provider), words=QUESTION))[0] == "guided"
