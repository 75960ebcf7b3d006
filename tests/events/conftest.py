import asyncio
from email import message_from_bytes, policy

import pytest
from aiosmtpd.smtp import SMTP


class Mailbox:
    """A real SMTP server's handler. `refusals` answer the next recipients."""

    def __init__(self):
        self.letters, self.recipients, self.refusals = [], [], []
        self.options = {}

    async def handle_RCPT(self, server, session, envelope, address, options):
        if self.refusals:
            return self.refusals.pop(0)
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        self.recipients += envelope.rcpt_tos
        self.letters.append(message_from_bytes(envelope.content, policy=policy.default))
        return "250 OK"


@pytest.fixture
async def mailbox():
    box = Mailbox()
    loop = asyncio.get_running_loop()
    async with await loop.create_server(
        lambda: SMTP(box, hostname="mail.example.com", **box.options), "127.0.0.1", 0
    ) as server:
        box.address = f"127.0.0.1:{server.sockets[0].getsockname()[1]}"
        yield box
