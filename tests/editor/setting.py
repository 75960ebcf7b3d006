"""A manager who fills the editor's forms in as a browser would, over HTTP."""

import html
import re
from html.parser import HTMLParser

import pytest

from otimus.console.editor.topics import digest
from otimus.console.staff import StaffContext, drafts
from otimus.console.staff.accounts import Accounts, Role, User
from tests.console.setting import PASSWORD, signed_in, words_of

on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


class Form(HTMLParser):
    """What one form of a page would send."""

    def __init__(self, client, response, action):
        super().__init__()
        self.client, self.response, self.values = client, response, {}
        self._wanted, self._inside, self._control, self.action = action, False, None, None
        self.feed(re.sub(r"(?s)<template>.*?</template>", "", response.text))
        assert self.action, f"no form posts to {action}"

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "form":
            self._inside = bool(re.search(self._wanted, given.get("action", ""))) and not self.action
            self.action = given["action"] if self._inside else self.action
        elif self._inside and tag == "input" and (given["type"] != "checkbox" or "checked" in given):
            self.values.setdefault(given["name"], []).append(given["value"])
        elif self._inside and tag in ("select", "textarea"):
            self._control, self.values[given["name"]] = given["name"], [""]
        elif self._control and tag == "option" and "selected" in given and "value" in given:
            self.values[self._control] = [given["value"]]

    def handle_data(self, data):
        if self._control and (self.lasttag == "textarea" or self.get_starttag_text() == "<option selected>"):
            self.values[self._control] = [data.replace("\n", "\r\n")] if data.strip() else self.values[self._control]

    def handle_endtag(self, tag):
        if tag in ("select", "textarea"):
            self._control = None

    async def send(self, typed=()):
        return await self.client.post(self.action, data=self.values | dict(typed))


class Manager:
    def __init__(self, site, client):
        self.site, self.client = site, client

    async def read(self, address):
        response = await self.client.get(f"/clinica{address}")
        return words_of(response.raise_for_status())

    async def form(self, address, name=""):
        address = f"/clinica/{address}" + (f"/{digest((name, 0))}" if name else "")
        return Form(self.client, (await self.client.get(address)).raise_for_status(), "^/clinica")

    def again(self, response):
        return Form(self.client, response, "^/clinica")

    async def save(self, address, name="", typed=()):
        response = await (await self.form(address, name)).send(typed)
        assert response.status_code == 303, problems_in(response) or words_of(response)

    async def remove(self, address, name):
        return await self.client.post(f"/clinica/{address}/{digest((name, 0))}/remover")

    async def publish(self):
        return await (await self.form("revisar")).send()

    async def draft(self):
        return await drafts.read(StaffContext(self.site.stage.program, self.site.tenants["ipe"], ""))


async def manager_of(site, login, role=Role.MANAGER, clinic="ipe"):
    await Accounts(site.stage.database).add(User(login, login.title(), clinic, role), PASSWORD)
    return Manager(site, await signed_in(site.stage, login))


def problems_in(response):
    """By the name of the input that each stands beside."""
    found = re.findall(r'class="problem" id="([^"]+)-note">([^<]+)', response.text)
    return {name: html.unescape(text) for name, text in found}


def rows(key, *typed):
    """Replaces a list's rows."""
    numbers = [str(100 + number) for number in range(len(typed))]
    cells = {
        f"{key}.{number}.{name}": value
        for number, row in zip(numbers, typed, strict=True)
        for name, value in row.items()
    }
    return {key: numbers} | cells
