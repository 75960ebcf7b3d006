"""Twilio's Messages API as its reference describes it."""

import re
from base64 import b64encode
from datetime import UTC
from email.utils import format_datetime
from urllib.parse import parse_qsl
from uuid import uuid4

import httpx

ACCOUNT, TOKEN, SENDER, SERVICE = "AC" + "0" * 32, "token-inventado", "+5511940000000", "MG" + "1" * 32


def error(status, code, message):
    return httpx.Response(status, json={"code": code, "message": message, "status": status})


class Twilio:
    def __init__(self):
        self.transport = httpx.MockTransport(self._answer)
        self.clock = None
        self.messages, self.blocked = [], set()
        self.token, self.account = TOKEN, {"status": "active", "type": "Full"}
        self.receipt = {"status": "delivered"}
        """What a message becomes after its first answer."""

    @property
    def texts(self):
        return [each["body"] for each in self.messages]

    def is_write(self, request):
        return request.method == "POST"

    def _answer(self, request):
        login = b64encode(f"{ACCOUNT}:{self.token}".encode()).decode()
        route, query = request.url.path.removeprefix(f"/2010-04-01/Accounts/{ACCOUNT}"), request.url.params
        if request.headers.get("authorization") != f"Basic {login}" or route == request.url.path:
            return error(401, 20003, "Authenticate")
        by_sid = {f"/Messages/{each['sid']}.json": each for each in self.messages}
        match request.method, route:
            case "POST", "/Messages.json":
                is_form = request.headers["content-type"] == "application/x-www-form-urlencoded"
                return self._create(dict(parse_qsl(request.content.decode())) if is_form else {})
            case "GET", "/Messages.json":
                return httpx.Response(
                    200, json={"messages": [m for m in self.messages[::-1] if m["to"] == query["To"]]}
                )
            case "GET", ".json":
                return httpx.Response(200, json=self.account)
            case "GET", "/IncomingPhoneNumbers.json":
                owned = (
                    [{"phone_number": SENDER, "capabilities": {"sms": True}}] if query["PhoneNumber"] == SENDER else []
                )
                return httpx.Response(200, json={"incoming_phone_numbers": owned})
            case "GET", _ if route in by_sid:
                return httpx.Response(200, json=by_sid[route])
        return error(404, 20404, "The requested resource was not found")

    def _create(self, form):
        to = form.get("To", "")
        refusals = {
            21604: not to,
            21602: not form.get("Body"),
            21606: form.get("From") != SENDER and form.get("MessagingServiceSid") != SERVICE,
            21614: not re.fullmatch(r"\+55\d\d9\d{8}", to),
            21610: to in self.blocked,
            90007: not 1 <= int(form.get("ValidityPeriod", 36000)) <= 36000,
        }
        if code := next((code for code, applies in refusals.items() if applies), None):
            return error(400, code, f"The message to {to} cannot be sent")
        created = format_datetime(self.clock().astimezone(UTC))
        message = {
            "sid": f"SM{uuid4().hex}",
            "to": to,
            "body": form["Body"],
            "date_created": created,
            "error_code": None,
        }
        self.messages.append(message | self.receipt)
        return httpx.Response(201, json=message | {"status": "queued"})
