"""What a receptionist notices outside the agenda, in Chromium."""

from datetime import timedelta

import pytest
from playwright.async_api import expect

from otimus.testing.sandbox import InjectedFault
from tests.console.setting import BOOKING_TALK, BREASTS, PASSWORD, WITH_WAITLIST, clinic, talk
from tests.console.test_browser import button, enter, new_page, pytestmark, site  # noqa: F401

PHONE_SIZE = {"viewport": {"width": 360, "height": 740}}


@pytest.fixture
async def stage(open_with):
    return await open_with(WITH_WAITLIST | {"transfer": clinic().transfer.model_copy(update={"after_booking": True})})


async def refresh(page):
    """What the page does by itself every five seconds."""
    await page.evaluate("() => htmx.trigger(document.body, 'changed')")


async def test_an_emergency_while_wts_is_down_is_taken_by_one_person_and_gets_worse(stage, enter):  # noqa: F811
    stage.wts.faults["send"] += [InjectedFault(503)] * 19
    chat = await talk(stage, "estou grávida e com muito sangramento", name="Joana")
    await stage.advance(timedelta(seconds=30))
    rita, gil = [await enter(login, "/transferencias") for login in ("rita", "gil")]
    await expect(rita.locator("#alerts")).to_contain_text("Há envios parados no WhatsApp")
    await expect(rita.get_by_role("article")).to_contain_text("Joana")
    await expect(rita.get_by_role("article")).to_contain_text("Ela não recebeu a orientação")

    await gil.route("**/transferencias?*", lambda route: route.fulfill(status=204))  # his list is a moment behind
    await button(rita, "Assumir").click()
    await expect(rita.get_by_text("Com Rita")).to_be_visible()
    await button(gil, "Assumir").click()
    await expect(gil.locator("#toast")).to_have_text("Rita já assumiu esta conversa.")

    stage.wts.faults["send"].clear()
    await stage.advance(timedelta(minutes=2))
    await refresh(rita)
    await expect(rita.locator("#alerts")).to_have_text("")
    await stage.say(chat, "piorou")
    await refresh(rita)
    await expect(rita.locator("#alerts")).to_contain_text("1 emergência")


async def test_one_card_is_concluded_a_lost_reply_is_retried_and_back_keeps_the_search(stage, enter):  # noqa: F811
    await talk(stage, *BOOKING_TALK, "preciso da nota fiscal", name="Flor")
    stage.wts.quirks.fails_later = True
    await talk(stage, "qual o endereço?", name="Bia")
    stage.wts.quirks.fails_later = False
    page = await enter("rita", "/transferencias")
    await button(page.get_by_role("article").filter(has_text="Conferir agendamento"), "Concluir").click()
    await expect(page.locator(".reason")).to_have_text(["Nota fiscal ou recibo", "Falha do sistema"])

    await page.get_by_role("link", name="Tentar enviar de novo").click()
    await button(page, "Tentar de novo").click()
    await expect(page.locator("#retried")).to_contain_text("Enviando")
    await stage.settle()
    await refresh(page)
    await expect(page.locator("#retried .tag")).not_to_have_text("Enviando")

    await page.get_by_role("link", name="Conversas").click()
    await page.get_by_role("searchbox").fill("prado")
    await expect(page.locator(".talk")).to_have_count(1)
    await page.locator(".talk").click()
    await expect(page.get_by_role("heading", level=1)).to_have_text("Flor")
    await page.go_back()
    await expect(page.get_by_role("searchbox")).to_have_value("prado")
    await expect(page.locator(".talk")).to_have_count(1)


async def test_on_a_phone_a_manager_reaches_every_section_and_keeps_the_waitlist(enter):  # noqa: F811
    page = await enter("gil", "/espera", **PHONE_SIZE)
    await button(page, "Incluir paciente").click()
    await page.get_by_label("Exame ou consulta").select_option(BREASTS)
    await page.get_by_label("Convênio").select_option("PARTICULAR")
    await page.get_by_label("Quando ela pode").fill("conforme o plantão")
    await page.get_by_label("Nome completo").fill("<b>Lua</b> Dias")
    await page.get_by_label("WhatsApp com DDD").fill("11 98765-0002")
    await button(page, "Incluir na lista").click()
    await expect(page.locator("#wish-problem")).to_contain_text("Não entendi")
    await page.get_by_label("Quando ela pode").fill("sexta de manhã")
    await button(page, "Incluir na lista").click()
    await expect(page.get_by_role("article")).to_contain_text("1. <b>Lua</b> Dias")
    await button(page, "Fechar").last.click()
    assert await page.evaluate("() => document.documentElement.scrollWidth") <= 360
    page.on("dialog", lambda dialog: dialog.accept())
    await button(page, "Tirar da lista").click()
    await expect(page.get_by_text("Ninguém na lista")).to_be_visible()

    await button(page, "Mais").click()
    for name in ("Agenda", "Transferências", "Conversas", "Espera", "Painel", "Clínica", "Simulador"):
        await expect(page.get_by_role("link", name=name)).to_be_in_viewport(ratio=1)
    await page.get_by_role("link", name="Trocar a senha").click()
    await page.get_by_label("Senha atual").fill(PASSWORD)
    for label in ("Nova senha", "Repita a nova senha"):
        await page.get_by_label(label, exact=True).fill("duas zebras no quintal")
    await page.keyboard.press("Enter")
    await expect(page.get_by_text("Senha trocada.")).to_be_visible()
