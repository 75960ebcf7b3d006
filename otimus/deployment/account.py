"""A client for setting a WTS account up, and what its failures mean to the operator."""

from contextlib import aclosing

import httpx

from otimus.settings import MAIN_ACCOUNT, Account
from otimus.wiring import wall_clock
from wts_client import Allowance, WtsError, WtsSetup

NO_ACCOUNT = "Set WTS_TOKEN and WTS_WEBHOOK_SECRET in .env. To rehearse with no account, see `otimus init --sandbox`."
LOOPBACK = ("127.0.0.1", "localhost")
_MOST_CALLS = {300: 200}


def open_account(name: str, account: Account, transport: httpx.AsyncBaseTransport | None) -> aclosing[WtsSetup]:
    allowance = Allowance(name, _MOST_CALLS, wall_clock)
    return aclosing(WtsSetup(str(account.base_url), account.token.get_secret_value(), allowance, transport))


def is_rehearsal(account: Account) -> bool:
    return account.base_url.scheme == "http" and account.base_url.host in LOOPBACK


def advise(name: str, account: Account, error: WtsError) -> str:
    token, base = ("WTS_TOKEN", "WTS_BASE_URL") if name == MAIN_ACCOUNT else (f"{name}'s token", f"{name}'s base_url")
    if str(error).startswith(("HTTP 401", "HTTP 403")):
        return f"Copy {token} again from Ajustes > Integrações > Integração via API. A wrong {base} looks the same."
    if is_rehearsal(account):
        return "Start `otimus sandbox` in another terminal, in this folder."
    return f"See that {base} is right and that this machine can reach it, and try again."
