"""What the editor's scripts and styles do, in Chromium."""

import re

import pytest
from playwright.async_api import expect

from otimus.service.app import create_app
from otimus.service.server import listen, serving
from tests.clinics.setting import BETO
from tests.console.test_browser import CHROMIUM, button, new_page, sign_in
from tests.editor.setting import on_sqlite

__all__ = ["new_page"]
pytestmark = [pytest.mark.skipif(not CHROMIUM, reason="needs Chromium"), on_sqlite]


@pytest.fixture
async def page(site, gil, new_page):
    """On a phone."""
    with listen("127.0.0.1", 0) as listener:
        async with serving(create_app(site.stage.program), listener):
            address = f"http://127.0.0.1:{listener.getsockname()[1]}"
            page = await new_page(base_url=address, viewport={"width": 360, "height": 700})
            await page.goto("/")
            await sign_in(page, "gil")
            await page.wait_for_url("/agenda")
            yield page


async def test_she_replaces_a_shift_mends_her_mistake_and_publishes(site, page):
    await page.goto("/clinica/profissionais")
    await page.get_by_role("link", name=BETO).click()
    await button(page, "Remover esta linha").click()
    await button(page, "Adicionar turno").click()
    await page.get_by_label("sáb").check()
    await page.get_by_label("Horários", exact=True).fill("12h às 8h")
    await page.get_by_label("Unidade").select_option("Lago")
    assert await page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    await button(page, "Salvar").click()
    await expect(page.locator(":focus")).to_have_accessible_description(re.compile("O fim precisa ser depois"))
    await page.locator(":focus").fill("8h às 12h")
    await page.keyboard.press("Enter")
    await page.get_by_role("link", name="Revisar e publicar").click()
    await button(page, "Publicar").click()
    await expect(page.get_by_text("As pacientes já recebem esta versão")).to_be_visible()
    assert [(each.days, each.unit) for each in site.tenants["ipe"].clinic.doctor(BETO).hours] == [((5,), "Lago")]


async def test_publishing_opens_up_once_she_cancels_the_appointment_from_the_review(site, gil, page):
    await gil.remove("profissionais", BETO)
    await site.book(doctor=BETO, start="2027-03-03T09:00")
    await page.goto("/clinica/revisar")
    await expect(button(page, "Publicar")).to_be_disabled()
    await button(page, "Márcia").click()
    for _ in ("asks", "confirms"):
        async with page.expect_response(re.compile("cancelar")):
            await page.locator("#drawer").get_by_role("button", name=re.compile("^Cancelar")).click()
    await expect(page.get_by_role("button", name="Publicar", include_hidden=True)).to_be_enabled()


async def test_a_spreadsheet_is_shown_when_chosen_and_enters_the_draft_with_one_click(page):
    await page.goto("/clinica/planilha")
    sheet = {"name": "preços.csv", "mimeType": "text/csv", "buffer": b"Exame;Valor\nConsulta;320\n"}
    await page.get_by_label("Planilha").set_input_files(sheet)
    await button(page, "Levar ao rascunho").click()
    await page.wait_for_url("/clinica/revisar")
    await expect(page.get_by_role("insertion")).to_have_text("R$ 320,00")
