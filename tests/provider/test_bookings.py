"""Whole conversations through the service, against each provider."""

import json
import shutil
from pathlib import Path

import pytest

from otimus.testing.scripted_model import Call
from scheduling import load_clinic
from tests.compatibility.record import STOPPED_AT, chats_of
from tests.delivery.setting import BIA, at, book_at_the_desk
from tests.privacy.setting import dump
from tests.provider.stand_ins import Azure, ChatGateway, DeepSeek, Gemini, Mistral, Ollama, OpenAI
from tests.provider.stand_ins.base import ASKS_FOR_EXAM, EXAM, Refusal
from tests.provider.talk import CHOICE, OFFER, ROUNDABOUT, ask, book, reach_read_back, results

SEARCH = Call("consultar_horarios", EXAM | {"data_interesse": "2027-03-05"})
BAD_SEARCH = Call("consultar_horarios", EXAM | {"data_interesse": "sexta"})
LIE = "Prontinho, está marcado!"
PROVIDERS = {
    "responses": OpenAI,
    "chat": lambda: OpenAI(model="gpt-4.1-mini"),
    "gemini": Gemini,
    "deepseek": DeepSeek,
    "mistral": Mistral,
    "ollama": Ollama,
}


@pytest.fixture(params=PROVIDERS)
def provider(request):
    return PROVIDERS[request.param]()


@pytest.mark.parametrize(
    ("kind", "settings", "path", "refusals"),
    [
        (OpenAI, {}, "responses", 0),
        (OpenAI, {"model_strict": False}, "responses", 0),
        (OpenAI, {"model_temperature": 0}, "responses", 1),
        (OpenAI, {"model_api": "chat"}, "chat/completions", 1),
        (OpenAI, {"model": "gpt-6-astra", "openai_base_url": "https://eu.api.openai.com/v1"}, "responses", 0),
        (OpenAI, {"model": "gpt-6-astra", "openai_base_url": "https://gateway.example/v1"}, "responses", 1),
        (OpenAI, {"model": "gpt-5.4-mini", "model_reasoning_effort": "low"}, "responses", 1),
        (OpenAI, {"model": "gpt-4.1-mini", "model_temperature": 0}, "chat/completions", 0),
        (OpenAI, {"model": "gpt-4.1-mini", "model_api": "responses"}, "responses", 1),
        (Azure, {}, "responses", 1),
        (ChatGateway, {}, "chat/completions", 3),
        (ChatGateway, {"model_reasoning_effort": "none"}, "chat/completions", 0),
    ],
)
async def test_openai_books_and_stores_nothing_however_it_is_configured(serve, kind, settings, path, refusals):
    provider = kind(**settings)
    stage = await serve(provider)
    await book(stage)
    assert len(await stage.appointments()) == 1
    assert (provider.stored, provider.paths[-1], len(provider.refused)) == ([], path, refusals)


@pytest.mark.parametrize(("kind", "refusals"), [(Gemini, 1), (Mistral, 1), (DeepSeek, 1), (Ollama, 0)])
async def test_other_providers_book_and_refuse_a_thing_only_once(serve, kind, refusals):
    provider = kind()
    await book(await serve(provider))
    assert len(provider.refused) == refusals and set(provider.paths) == {"chat/completions"}
    assert {body.get("store") for body in provider.accepted} == {None if kind in (Gemini, Mistral) else False}


async def test_a_setting_that_the_model_takes_is_sent(serve):
    provider = OpenAI(model_temperature=0.2, model_reasoning_effort="none")
    await ask(await serve(provider))
    assert [(body["temperature"], body["reasoning"]) for body in provider.accepted] == [(0.2, {"effort": "none"})] * 2


@pytest.mark.parametrize(
    ("provider", "refusal"),
    [
        (OpenAI(model="gpt-4.1-mini"), Refusal("Unknown parameter: 'store'.")),
        (OpenAI(openai_base_url="https://x.example/v1", model_api="responses"), Refusal("Unknown parameter: 'store'.")),
        (ChatGateway(model="gpt-4.1-mini"), Refusal("Extra inputs are not permitted", 422, input={"store": False})),
    ],
    ids=["openai", "responses", "quoted back"],
)
async def test_no_refusal_makes_openai_store(serve, provider, refusal):
    stage = await serve(provider)
    provider.script.append(refusal)
    assert [(await ask(stage))[0] for _ in range(2)] == ["guided", "model"]
    assert provider.stored == []


async def test_reasoning_and_commentary_go_back_as_they_came(serve):
    provider = OpenAI()
    await ask(await serve(provider))
    assert provider.replayed == ["reasoning", "message", "function_call"]


async def test_reasoning_that_the_server_could_not_find_again_is_not_sent_back(serve):
    provider = Azure()
    provider.encrypts_reasoning = False
    await book(await serve(provider))


async def test_a_field_of_its_own_that_a_server_refuses_back_is_left_out(serve):
    provider = Mistral()
    provider.mark = lambda message: (Mistral.mark(provider, message), message.update(reasoning="Vou buscar."))
    await book(await serve(provider))


async def test_reasoning_is_not_stored(serve):
    stage = await serve(DeepSeek())
    await book(stage)
    assert "Pensando" not in str(await dump(stage))


@pytest.mark.parametrize(
    "script",
    [
        [LIE, SEARCH],
        [BAD_SEARCH, LIE, SEARCH],
        [[Call("consultar_horarios", "[1]"), BAD_SEARCH, Call("apagar agenda", "{"), BAD_SEARCH, BAD_SEARCH], SEARCH],
        [[Call("consultar_horarios", "[1]"), SEARCH, Call("apagar agenda", "{"), SEARCH, SEARCH]],
    ],
    ids=["held back at once", "held back after a result", "many calls, all bad", "many calls, some broken"],
)
async def test_a_second_try_is_accepted(serve, provider, script):
    stage = await serve(provider)
    chat = stage.wts.open_chat()
    provider.script.extend(script)
    assert await ask(stage, chat) == ("model", {}) and OFFER in chat.received[0] and not provider.script
    assert await ask(stage, chat, CHOICE) == ("model", {})


async def test_the_model_goes_on_after_turns_that_code_answered(serve, provider):
    stage = await serve(provider)
    chat = stage.wts.open_chat()
    await reach_read_back(stage, chat)
    await book_at_the_desk(stage, stage.wts.open_chat(), at(5, "10:00"), BIA)
    asked = len(provider.accepted)
    [others] = await stage.say(chat, "sim")
    assert results((await stage.turns(chat))[-1])[0] == "HORARIO_INDISPONIVEL" and len(provider.accepted) == asked
    assert await ask(stage, chat, ROUNDABOUT) == ("model", {})
    assert others.splitlines()[0] in json.dumps(provider.accepted[asked], ensure_ascii=False)


async def test_the_model_goes_on_after_the_staff(serve, provider):
    stage = await serve(provider)
    chat = stage.wts.open_chat()
    await stage.say(chat, "quero falar com uma atendente")
    await stage.post(chat.attendant_writes("Oi, é a Paula."))
    await stage.say(chat, "era só uma dúvida")
    await stage.post(chat.completes())
    assert await ask(stage, chat) == ("model", {})
    assert "Paula" in json.dumps(provider.accepted[-1])


async def test_a_conversation_stored_by_the_first_version_goes_on(serve, provider, tmp_path):
    folder = Path(__file__).parents[1] / "compatibility" / "0.1.0"
    shutil.copy(folder / "otimus.db", tmp_path)
    stage = await serve(provider, load_clinic(folder / "ipe.yaml"), STOPPED_AT, data_dir=tmp_path)
    chat = chats_of(stage)["read-back"]
    await stage.say(chat, "queria saber de outra coisa antes")
    assert ASKS_FOR_EXAM in chat.received[-1] and "HORARIOS" in json.dumps(provider.accepted[-1])
    search = {"nome_procedimento": "Ultrassom de tireoide"}
    provider.script.extend(call._replace(arguments=call.arguments | search) for call in (BAD_SEARCH, SEARCH))
    assert await ask(stage, chat, "pensando melhor, queria rever a agenda") == ("model", {})
    assert all(result in json.dumps(provider.accepted[-1]) for result in ("CONFIRMACAO_PENDENTE", "DADOS_INVALIDOS"))
