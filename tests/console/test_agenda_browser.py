"""The agenda in Chromium: what depends on the page's own scripts."""

from playwright.async_api import expect

from tests.console.general import AUGUSTO, GP, HEART, TERESA, THERAPY, book, someone, stage, starts
from tests.console.test_browser import button, enter, new_page, pytestmark, site

__all__ = ["enter", "new_page", "pytestmark", "site", "stage"]


async def begin_booking(page, procedure):
    await button(page, "Agendar").click()
    await page.get_by_label("Exame ou consulta").select_option(procedure)
    await page.get_by_label("Convênio").select_option("PARTICULAR")
    await page.get_by_label("Nome completo").fill("Joana D'Ávila")


async def close(page):
    await page.keyboard.press("Escape")
    await expect(page.get_by_role("dialog")).to_be_hidden()


async def test_a_visit_with_two_doctors_is_booked_dragged_found_and_corrected(stage, enter):
    page = await enter("rita", "/agenda?dia=2027-03-03")
    await begin_booking(page, GP)
    await page.keyboard.press("Escape")  # asks first, and Playwright answers no
    await page.get_by_text("Mais de um na mesma visita").click()
    await page.get_by_label("Segundo exame").select_option(HEART)
    await page.get_by_role("group", name=f"{TERESA} e {AUGUSTO}").get_by_role("button", name="08:00").click()
    await button(page, "Salvar agendamento").click()
    await expect(page.get_by_text("A confirmação não foi enviada")).to_be_visible()
    await close(page)

    second = page.locator(".ec-event").filter(has_text=HEART)
    await second.scroll_into_view_if_needed()
    box = await second.bounding_box()
    await page.mouse.move(box["x"] + 40, box["y"] + 10)
    await page.mouse.down()
    await page.mouse.move(box["x"] + 40, box["y"] + 10 + 3 * box["height"], steps=5)
    await page.mouse.up()
    await button(page, "Salvar novo horário").click()
    await expect(page.get_by_role("dialog")).to_contain_text("10:00 às 10:30")
    assert await starts(stage) == ["03/03 09:30", "03/03 10:00"]
    await close(page)

    await page.get_by_role("searchbox").fill("DAVILA")
    await page.locator("#found .row").first.click()
    await button(page, "Corrigir dados").click()
    await page.get_by_label("Celular com DDD").fill("11 98765-0002")
    await button(page, "Salvar correção").click()
    await expect(page.locator("#found .row").filter(has_text="98765-0002")).to_have_count(2)


async def test_a_series_is_previewed_and_two_rules_are_overridden_in_one_more_save(stage, enter):
    page = await enter("rita", "/agenda?dia=2027-04-14")
    await begin_booking(page, THERAPY)
    await button(page, "15:00").click()
    await page.get_by_label("Número de sessões").fill("3")
    await page.keyboard.press("Tab")
    await expect(page.locator("#planned")).to_contain_text("21/04/2027, 15:00: Feriado (Tiradentes)")
    await button(page, "Salvar agendamento").click()
    await expect(page.get_by_text("3 sessões agendadas.")).to_be_visible()
    assert await starts(stage) == ["14/04 15:00", "28/04 15:00", "05/05 15:00"]
    await close(page)

    await begin_booking(page, GP)
    await page.get_by_label("Dia", exact=True).last.fill("2027-04-21")
    await page.get_by_label("Hora", exact=True).fill("20:00")
    await button(page, "Salvar agendamento").click()
    await page.get_by_label("Marcar mesmo assim").check()
    await page.locator("#unit").select_option("Centro")
    await button(page, "Salvar agendamento").click()
    await expect(page.get_by_text("Exceção de rita. É feriado nesse dia. Está fora do horário")).to_be_visible()


async def test_a_sick_doctors_day_is_closed_and_its_patients_told_from_a_phone(stage, rita, enter):
    await book(rita, GP, "03/03 08:00")
    await book(rita, GP, "03/03 09:00", **someone(1) | {"phone": ""})
    page = await enter("rita", "/agenda?dia=2027-03-10", viewport={"width": 360, "height": 740})
    await button(page, "Bloquear horário").click()
    await page.locator("#doctor").select_option(TERESA)
    await page.get_by_label("Do dia").fill("2027-03-03")
    await page.get_by_role("button", name="Bloquear", exact=True).click()
    await expect(page.get_by_role("dialog")).to_contain_text("quarta-feira, 03/03/2027, o dia todo")

    await button(page, "Avisar 1 paciente").click()
    await expect(page.get_by_text("1 aviso a caminho.")).to_be_visible()
    await stage.settle()
    await page.locator(".person").filter(has_text="Sem telefone").get_by_role("button", name="Já avisei").click()
    await expect(page.locator(".person .tag")).to_have_text(["Não respondeu", "Equipe telefonou"])
    await close(page)
    await expect(button(page, "2 pacientes sem novo horário")).to_be_visible()
    assert await page.evaluate("() => document.documentElement.scrollWidth") <= 360
