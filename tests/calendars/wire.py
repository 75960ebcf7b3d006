"""The network between us and a calendar, where a test can make things go wrong."""

import httpx

from integrations import Outbound, Policy

SECRET = "OTIMUS_TOOL_SECRET_AGENDA"
PUBLIC = "93.184.216.34"
"""What every name resolves to. Nothing connects to it, as the transport is always a test's own."""


async def resolve(host):
    return [PUBLIC]


class Wire(httpx.AsyncBaseTransport):
    def __init__(self, server, is_write=lambda request: False):
        self.server = server
        self.is_write = is_write
        self.requests = []
        self.pauses = []
        self._faults = []

    def fail(self, fault, *, only=lambda request: True, times=1_000):
        """`fault(request, forward)` answers in the server's place."""
        self._faults += [[fault, only, times]]

    def fail_writes(self, fault, times=1_000):
        self.fail(fault, only=self.is_write, times=times)

    def mend(self):
        self._faults.clear()

    @property
    def writes(self):
        return list(filter(self.is_write, self.requests))

    async def handle_async_request(self, request):
        self.requests.append(request)
        for entry in self._faults:
            if entry[2] and entry[1](request):
                entry[2] -= 1
                return await entry[0](request, self.server.handle_async_request)
        return await self.server.handle_async_request(request)

    def outbound(self, *, secret, hosts, origins=(), clinic="clinic"):
        async def pause(seconds):
            self.pauses.append(seconds)

        bindings = {SECRET: {"clinic": clinic, "hosts": hosts}}
        policy = Policy(
            live_clinics=[clinic], hosts=hosts, origins=origins, bindings=bindings, secrets={SECRET: secret}
        )
        return Outbound(policy, resolver=resolve, transport=self, pause=pause)


def answer(status=200, **parts):
    async def fault(request, forward):
        return httpx.Response(status, **parts)

    return fault


def acts_then(fault):
    async def both(request, forward):
        await (await forward(request)).aclose()
        return await fault(request, forward)

    return both


async def times_out(request, forward):
    raise httpx.ReadTimeout("")


async def is_down(request, forward):
    raise httpx.ConnectError("refused")
