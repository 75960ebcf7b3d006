"""The staff's journeys, in Chromium. A script's error or a breach of the content security policy fails any of them."""

import asyncio
import re
import shutil
from contextlib import AsyncExitStack
from datetime import timedelta

import pytest
from playwright.async_api import async_playwright, expect

from otimus.demo.service import open_demo
from otimus.service.app import create_app
from otimus.service.server import listen, serving
from otimus.settings import Settings
from tests.console.setting import (
    ANA,
    BOOKING_TALK,
    BREASTS,
    FILE,
    PASSWORD,
    PHONE,
    book,
    clinic,
    id_of,
    talk,
)

CHROMIUM = shutil.which("chromium")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs Chromium")
expect.set_options(timeout=30_000)


@pytest.fixture
async def new_page():
    """Each page is another person's browser, and none is in the clinic's time zone."""
    faults = []
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM)

        async def opened(**options):
            page = await browser.new_page(locale="pt-BR", timezone_id="Asia/Tokyo", **options)
            page.on("pageerror", faults.append)
            page.on("console", lambda message: "Security Policy" in message.text and faults.append(message.text))
            return page

        yield opened
        await browser.close()
    assert faults == []


@pytest.fixture
async def site(stage):
    async with AsyncExitStack() as stack:
        listener = stack.enter_context(listen("127.0.0.1", 0))
        await stack.enter_async_context(serving(create_app(stage.program), listener))
        yield f"http://127.0.0.1:{listener.getsockname()[1]}"


@pytest.fixture
def enter(site, new_page):
    async def entered(login, path="/agenda", **options):
        page = await new_page(base_url=site, **options)
        await page.goto("/")
        await sign_in(page, login)
        await page.wait_for_url("/agenda")
        await page.goto(path)
        return page

    return entered


async def sign_in(page, login, password=PASSWORD):
    await page.get_by_label("Usuário").fill(login)
    await page.get_by_label("Senha").fill(password)
    await page.keyboard.press("Enter")


def button(page, name):
    return page.get_by_role("button", name=name)


async def test_a_link_from_wts_leads_through_signing_in_and_out(stage, site, new_page):
    address = f"{site}/conversas/{id_of(await talk(stage, 'oi'))}"
    page = await new_page()
    await page.goto(address)
    await sign_in(page, "rita", "senha errada")
    await expect(page.get_by_role("alert")).to_have_text("Usuário ou senha incorretos.")
    await sign_in(page, "rita")
    await expect(page.get_by_role("heading", level=1)).to_have_text("Márcia")

    await button(page, "Sair").click()
    await expect(page.get_by_label("Senha")).to_be_visible()
    await page.goto(address)
    await expect(page.get_by_label("Senha")).to_be_visible()


async def test_a_booking_in_the_demos_chat_appears_on_the_agenda(new_page):
    async with open_demo(Settings(), clinic(), FILE, port=0, seeded=False) as demo:
        page, chat = await new_page(), demo.wts.open_chat(name="Márcia")
        await page.goto(demo.console_link)
        await page.get_by_role("link", name="Conversas").click()
        for turn, text in enumerate(BOOKING_TALK, 1):
            await demo.wts.webhook(chat.patient_writes(text))
            await page.goto(f"{demo.console_link.partition('/entrar')[0]}/conversas/{id_of(chat)}")
            await expect(page.locator(".bubble.agent").filter(has_not_text="Enviando")).to_have_count(turn)
        await page.locator(".exam-button").click()
        await page.get_by_role("link", name="Ver o dia").click()
        await expect(page.locator(".ec-event")).to_contain_text(f"Márcia Souza Prado{BREASTS}")


async def test_a_transfer_arrives_by_itself_is_taken_and_its_appointment_moved(stage, enter):
    chat = await talk(stage, *BOOKING_TALK, phone=PHONE)
    page = await enter("rita", "/transferencias")
    await expect(page.get_by_text("Ninguém esperando")).to_be_visible()
    await stage.say(chat, "preciso remarcar meu exame")

    await expect(page).to_have_title("(1) Transferências · otimus")
    await button(page, "Assumir").click()
    await expect(page.get_by_text("Com Rita")).to_be_visible()
    await button(page, BREASTS).click()
    await button(page, "Remarcar").click()
    await page.get_by_label("Dia", exact=True).fill("2027-03-05")
    await page.get_by_role("button", name="10:30", exact=True).click()
    await button(page, "Salvar novo horário").click()
    await expect(page.get_by_text("Agendamento remarcado.")).to_be_visible()

    await stage.settle()
    await expect(page.locator("#told")).to_contain_text("enviado")
    assert [f"{exam.start:%d/%m %H:%M}" for exam in await stage.appointments()] == ["05/03 10:30"]
    assert "05/03" in chat.received[-1] and "10:30" in chat.received[-1]


async def test_of_two_people_saving_the_same_time_one_is_told_and_loses_nothing(stage, enter):
    pages = {name: await enter(login, "/agenda?dia=2027-03-03") for name, login in [("Ester", "rita"), ("Lua", "gil")]}
    for name, page in pages.items():
        await button(page, "Agendar").click()
        await page.get_by_label("Exame ou consulta").select_option(BREASTS)
        await page.get_by_label("Convênio").select_option("PARTICULAR")
        await button(page, "09:00").click()
        await page.get_by_label("Nome completo").fill(name)

    await asyncio.gather(*(button(page, "Salvar agendamento").click() for page in pages.values()))
    for page in pages.values():
        await expect(page.get_by_text(re.compile("Agendamento feito|já está ocupado"))).to_be_visible()
    (exam,) = await stage.appointments()
    await expect(pages.pop(exam.patient.name).locator(".ec-event")).to_contain_text(exam.patient.name)

    ((name, late),) = pages.items()
    await late.get_by_role("button", name="09:30", exact=True).click()  # the agenda behind may show 09:00 – 09:30
    await button(late, "Salvar agendamento").click()
    await expect(late.get_by_text("Agendamento feito.")).to_be_visible()
    assert [each.patient.name for each in await stage.appointments()] == [exam.patient.name, name]


async def test_after_handing_back_the_agent_answers(stage, enter):
    chat = await talk(stage, "quero falar com uma atendente", "alô?")
    page = await enter("rita", f"/conversas/{id_of(chat)}")
    stage.clock.now += timedelta(seconds=1)
    await button(page, "Devolver ao assistente").click()
    await expect(page.get_by_text("Com o assistente", exact=True)).to_be_visible()

    await stage.say(chat, BOOKING_TALK[0])
    await expect(page.locator(".bubble").last).to_contain_text(ANA)
    await expect(page.get_by_text("Procurou horários")).to_be_hidden()
    await page.get_by_label("Mostrar o porquê").check()
    await expect(page.get_by_text("Procurou horários")).to_be_visible()


async def test_the_calendar_takes_a_click_a_drag_and_the_keyboard_on_the_clinics_clock(stage, rita, enter):
    await book(rita)
    page = await enter("rita", "/agenda?dia=2027-03-03")
    event = page.locator(".ec-event")
    await event.focus()
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("dialog")).to_contain_text("09:00 às 09:30")
    await page.keyboard.press("Escape")
    await expect(event).to_be_focused()

    box = await event.bounding_box()
    x, y, half_hour = box["x"] + 40, box["y"] + 10, box["height"]
    await page.mouse.click(x, y + half_hour)
    await expect(page.get_by_label("Hora", exact=True)).to_have_value("09:30")
    await expect(page.locator("#doctor")).to_have_value(ANA)
    await page.keyboard.press("Escape")

    await page.mouse.move(x, y)
    await page.mouse.down()
    await page.mouse.move(x, y + 2 * half_hour, steps=5)
    await page.mouse.up()
    await expect(page.get_by_role("heading", name="Remarcar")).to_be_visible()
    await expect(page.get_by_label("Hora", exact=True)).to_have_value("10:00")
    assert (await stage.appointments())[0].start.hour == 9


async def test_every_page_fits_a_phone_and_shows_patients_text_as_text(stage, rita, enter):
    markup = "<img src=x class=planted>\"'></script>" + "a" * 80
    await book(rita, patient_name=markup, note=markup)
    chat = await talk(stage, f"*{markup}* quero falar com uma atendente", name=markup)
    page = await enter("gil", viewport={"width": 360, "height": 740})
    agenda = [f"/agenda?dia=2027-03-03&ver={view}" for view in ("dia", "semana", "lista")]

    for path in (
        *agenda,
        "/transferencias",
        "/conversas",
        f"/conversas/{id_of(chat)}",
        "/painel",
        "/registro",
        "/simulador",
    ):
        await page.goto(path)
        if path == "/simulador":
            await page.get_by_placeholder("Mensagem").fill(markup)
            await page.keyboard.press("Enter")
            await expect(page.locator(".bubble.agent")).to_be_visible()
        await expect(page.locator("main")).to_contain_text(re.compile("class=planted|Conversas e agendamentos|agendou"))
        assert await page.locator(".planted").count() == 0, path
        assert await page.evaluate("() => document.documentElement.scrollWidth") <= 360, path


async def test_a_lost_connection_and_an_ended_session_are_noticed(stage, enter):
    page = await enter("rita", "/transferencias")
    await page.context.set_offline(True)
    await expect(page.locator("#toast")).to_contain_text("Sem conexão")
    stage.clock.now += timedelta(hours=12)
    await page.context.set_offline(False)
    await expect(page.get_by_label("Senha")).to_be_visible()
