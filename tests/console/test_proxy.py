"""Whose word on a client's address is taken, under compose.yaml. A loopback address plays Docker's gateway."""

from ipaddress import ip_address, ip_network
from pathlib import Path

import httpx
import pytest
from ruamel.yaml import YAML

from otimus.service.app import create_app
from otimus.service.server import listen, serving
from storage import sign_in_attempts
from tests.console.setting import try_password
from tests.delivery.setting import rows

COMPOSE = YAML(typ="safe").load(Path(__file__).parents[2] / "compose.yaml")
GATEWAY, CONTAINER = "127.0.0.2", "127.0.0.3"


def test_only_this_host_reaches_the_port():
    ports = [port for service in COMPOSE["services"].values() for port in service.get("ports", ())]
    assert ports == ["127.0.0.1:8000:8000"]


@pytest.mark.parametrize(
    ("peer", "forwarded", "counted"),
    [
        (GATEWAY, "203.0.113.7", "203.0.113.7"),
        (GATEWAY, "198.51.100.1, 203.0.113.7", "203.0.113.7"),
        (CONTAINER, "203.0.113.7", CONTAINER),
    ],
    ids=["through the proxy", "forged through the proxy", "forged beside the proxy"],
)
async def test_a_wrong_password_counts_against_the_true_address(stage, monkeypatch, peer, forwarded, counted):
    [network] = COMPOSE["networks"]["default"]["ipam"]["config"]
    assert ip_address(network["gateway"]) in ip_network(network["subnet"])
    trusted = COMPOSE["services"]["web"]["environment"]["FORWARDED_ALLOW_IPS"].replace("${FORWARDED_ALLOW_IPS:-}", "")
    assert trusted.strip(",") == network["gateway"]
    monkeypatch.setenv("FORWARDED_ALLOW_IPS", trusted.replace(network["gateway"], GATEWAY))
    with listen("127.0.0.1", 0) as listener:
        client = httpx.AsyncClient(
            base_url=f"http://127.0.0.1:{listener.getsockname()[1]}",
            transport=httpx.AsyncHTTPTransport(local_address=peer),
            headers={"X-Forwarded-For": forwarded},
        )
        async with serving(create_app(stage.program), listener), client:
            assert (await try_password(client, "gil", "uma senha errada")).status_code == 401
    assert [attempt.address for attempt in await rows(stage, sign_in_attempts)] == [counted]
