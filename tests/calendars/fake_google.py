"""Google Calendar v3 as its documentation describes it."""

import json
from datetime import UTC, datetime, timedelta
from functools import cache
from urllib.parse import parse_qs
from uuid import uuid4

import httpx
import jwt
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa

from tests.calendars.wire import SECRET
from tests.scheduling.setting import ANA, BETO

IDS = {ANA: "ana@example.com", BETO: "beto@example.com"}


@cache
def account(name="ours"):
    key = rsa.generate_private_key(65537, 2048)
    pem = key.private_bytes(serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return json.dumps({"client_email": f"{name}@example.com", "private_key": pem.decode()}), key.public_key()


def error(status, reason):
    return httpx.Response(status, json={"error": {"code": status, "errors": [{"domain": "global", "reason": reason}]}})


def _span(start):
    return {"start": {"dateTime": start.isoformat()}, "end": {"dateTime": (start + timedelta(minutes=30)).isoformat()}}


def _moments(event):
    return [datetime.fromisoformat(event[edge]["dateTime"]) for edge in ("start", "end")]


class Google:
    hosts, origins = ["www.googleapis.com", "oauth2.googleapis.com"], ()

    def __init__(self):
        self.secret = account()[0]
        self.transport = httpx.MockTransport(self._answer)
        self.calendars = {each: {} for each in IDS.values()}
        self.tokens = set()
        self.keys = {"calendar": {"kind": "google", "secret_env": SECRET, "doctors": IDS}}

    def is_write(self, request):
        return request.method == "POST" and request.url.path.endswith("/events")

    def is_cancellation(self, request):
        return request.method == "DELETE"

    def occupy(self, doctor, start, **more):
        event = {"id": uuid4().hex, "status": "confirmed", **_span(start), **more}
        self.calendars[IDS[doctor]][event["id"]] = event

    def ours(self):
        events = (event for calendar in self.calendars.values() for event in calendar.values())
        return [event for event in events if "summary" in event and event["status"] != "cancelled"]

    def places(self):
        ours = self.ours()
        return [(doctor, _moments(e)[0]) for doctor in IDS for e in self.calendars[IDS[doctor]].values() if e in ours]

    def cancel(self, event):
        event["status"] = "cancelled"

    def move(self, event, start):
        event.update(_span(start))

    def _answer(self, request):
        if request.headers["host"] == "oauth2.googleapis.com":
            return self._token(parse_qs(request.content.decode())["assertion"][0])
        if request.headers["authorization"].removeprefix("Bearer ") not in self.tokens:
            return error(401, "authError")
        match request.url.path.split("/")[3:]:
            case ["freeBusy"]:
                query = json.loads(request.content)
                diaries = {each["id"]: self._free_busy(each["id"], query) for each in query["items"]}
                return httpx.Response(200, json={"calendars": diaries})
            case ["calendars", calendar, "events"] if calendar in self.calendars:
                return (self._list if request.method == "GET" else self._insert)(self.calendars[calendar], request)
            case ["calendars", calendar, "events", name] if event := self.calendars.get(calendar, {}).get(name):
                return httpx.Response(200, json=event) if request.method == "GET" else self._delete(event)
        return error(404, "notFound")

    def _token(self, assertion):
        unclocked = {"verify_exp": False, "verify_iat": False}
        try:
            claims = jwt.decode(
                assertion, account()[1], ["RS256"], unclocked, audience="https://oauth2.googleapis.com/token"
            )
        except jwt.PyJWTError:
            return httpx.Response(400, json={"error": "invalid_grant"})
        assert claims["scope"] == "https://www.googleapis.com/auth/calendar"
        assert claims["exp"] - claims["iat"] <= 3600
        self.tokens.add(token := uuid4().hex)
        return httpx.Response(200, json={"access_token": token, "expires_in": 3599})

    def _within(self, events, query):
        first, last = (datetime.fromisoformat(query[edge]) for edge in ("timeMin", "timeMax"))
        standing = (event for event in events.values() if event["status"] != "cancelled")
        return [event for event in standing if _moments(event)[0] < last and first < _moments(event)[1]]

    def _free_busy(self, calendar, query):
        if calendar not in self.calendars:
            return {"errors": [{"domain": "global", "reason": "notFound"}], "busy": []}
        events = [each for each in self._within(self.calendars[calendar], query) if "transparency" not in each]
        spans = ([moment.astimezone(UTC).isoformat() for moment in _moments(each)] for each in events)
        return {"busy": [{"start": start, "end": end} for start, end in spans]}

    def _list(self, events, request):
        """One event a page: Google may send fewer than `maxResults`."""
        found, page = self._within(events, request.url.params), int(request.url.params.get("pageToken", 0))
        following = {"nextPageToken": str(page + 1)} if page + 1 < len(found) else {}
        return httpx.Response(200, json={"kind": "calendar#events", "items": found[page : page + 1], **following})

    def _insert(self, events, request):
        event = json.loads(request.content) | {"status": "confirmed"}
        if "attendees" in event:
            return error(403, "forbiddenForServiceAccounts")
        if not set(event["id"]) <= set("0123456789abcdefghijklmnopqrstuv"):
            return error(400, "invalid")
        if events.setdefault(event["id"], event) is not event:  # a deleted event keeps its id
            return error(409, "duplicate")
        return httpx.Response(200, json=event)

    def _delete(self, event):
        if event["status"] == "cancelled":
            return error(410, "deleted")
        self.cancel(event)
        return httpx.Response(204)
