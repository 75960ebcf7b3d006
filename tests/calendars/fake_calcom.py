"""Cal.com's API v2 as its reference and its public source describe it."""

import json
import re
from datetime import UTC, datetime, timedelta
from uuid import uuid4

import httpx

from tests.calendars.wire import SECRET
from tests.scheduling.setting import ANA, BETO, NOW

KEY = "cal_live_inventada"
EVENT_TYPES = {ANA: {"Consulta": 11, "Transvaginal": 12, "Morfológico": 13}, BETO: {"Transvaginal": 22}}
HOSTS = {number: doctor for doctor, hers in EVENT_TYPES.items() for number in hers.values()}
BOOKING_VERSIONS = {"2024-08-13", "2026-02-25", "2026-05-01"}
TAKEN = "User either already has booking at this time or is not available"
HALF_HOUR = timedelta(minutes=30)


class Refusal(Exception):
    """Its status and its message."""


def error(status, message):
    return httpx.Response(status, json={"status": "error", "error": {"code": "Exception", "message": message}})


def _success(data, status=200, **more):
    return httpx.Response(status, json={"status": "success", "data": data, **more})


def _only(given, *known):
    for name in set(given) - set(known):
        raise Refusal(400, f"{name} property is wrong,property {name} should not exist ")


def _utc(text):
    if not text.endswith("Z"):
        raise Refusal(400, "start must be a valid ISO 8601 date string")
    return datetime.fromisoformat(text)


def _shown(booking):
    times = {name: f"{booking[name].astimezone(UTC):%Y-%m-%dT%H:%M:%S.000Z}" for name in ("start", "end")}
    return booking | times


class CalCom:
    hosts, origins, secret = ["api.cal.com"], (), KEY

    def __init__(self):
        self.transport = httpx.MockTransport(self._answer)
        self.bookings = {}
        self.taken_status, self.page_size = 409, 50
        questions = [
            {"slug": "name", "required": True},
            {"slug": "email", "required": False, "hidden": True},
            {"slug": "attendeePhoneNumber", "required": True},
            {"slug": "notes", "required": False},
        ]
        self.event_types = {n: {"id": n, "lengthInMinutes": 30, "bookingFields": questions, "price": 0} for n in HOSTS}
        self.event_types[13] |= {"lengthInMinutes": 60, "lengthInMinutesOptions": [60, 90]}
        self.keys = {"calendar": {"kind": "calcom", "secret_env": SECRET, "doctors": EVENT_TYPES}}

    def is_write(self, request):
        return (request.method, request.url.path) == ("POST", "/v2/bookings")

    def is_cancellation(self, request):
        return request.url.path.endswith("/cancel")

    def require_approval(self, *numbers):
        """As by default there, a request leaves its time on offer."""
        for number in numbers or HOSTS:
            self.event_types[number]["confirmationPolicy"] = {"type": "always"}

    def occupy(self, doctor, start):
        self._add(EVENT_TYPES[doctor]["Transvaginal"], start, start + HALF_HOUR, status="accepted", metadata={})

    def ours(self):
        return [
            each for each in self.bookings.values() if each["metadata"] and each["status"] in ("accepted", "pending")
        ]

    def places(self):
        return [(HOSTS[each["eventTypeId"]], each["start"]) for each in self.ours()]

    def cancel(self, booking):
        booking["status"] = "cancelled"

    def move(self, booking, start, status="accepted"):
        kept = {name: booking[name] for name in ("metadata", "attendees")}
        end = start + (booking["end"] - booking["start"])
        new = self._add(booking["eventTypeId"], start, end, status=status, rescheduledFromUid=booking["uid"], **kept)
        booking.update(status="cancelled", rescheduledToUid=new["uid"])

    def _add(self, number, start, end, **fields):
        uid = uuid4().hex[:22]
        self.bookings[uid] = {"uid": uid, "eventTypeId": number, "start": start, "end": end, **fields}
        return self.bookings[uid]

    def _answer(self, request):
        path, version = request.url.path.removeprefix("/v2"), request.headers.get("cal-api-version")
        routes = [
            ("GET /slots", {"2024-09-04"}, self._slots),
            (r"GET /event-types/(\d+)", {"2024-06-14"}, self._get_event_type),
            ("GET /bookings", BOOKING_VERSIONS, self._list),
            ("POST /bookings", BOOKING_VERSIONS, self._create),
            (r"GET /bookings/(\w+)", BOOKING_VERSIONS, self._get),
            (r"POST /bookings/(\w+)/cancel", BOOKING_VERSIONS, self._cancel),
        ]
        for pattern, versions, handler in routes:
            if (found := re.fullmatch(pattern, f"{request.method} {path}")) and version in versions:
                if path != "/slots" and request.headers.get("authorization") != f"Bearer {KEY}":
                    return error(401, "ApiAuthStrategy - api key - Your api key is not valid")
                try:
                    return handler(request, *found.groups())
                except Refusal as refusal:
                    return error(*refusal.args)
        return error(404, f"Cannot {request.method} /v2{path}")

    def _is_free(self, number, start, end):
        hers = (each for each in self.bookings.values() if HOSTS[each["eventTypeId"]] == HOSTS[number])
        is_busy = any(each["status"] == "accepted" and each["start"] < end and start < each["end"] for each in hers)
        return not is_busy and 7 <= start.astimezone(NOW.tzinfo).hour < 19

    def _slots(self, request):
        query, days = request.url.params, {}
        _only(query, "eventTypeId", "start", "end", "timeZone", "duration", "format", "bookingUidToReschedule")
        start, number = _utc(query["start"]), int(query["eventTypeId"])
        while number in self.event_types and start <= _utc(query["end"]):
            length = timedelta(minutes=int(query.get("duration", self.event_types[number]["lengthInMinutes"])))
            if self._is_free(number, start, start + length):
                local = start.astimezone(NOW.tzinfo)
                days.setdefault(f"{local:%F}", []).append({"start": local.isoformat(timespec="milliseconds")})
            start += HALF_HOUR
        return _success(days)

    def _event_type(self, number):
        if number not in self.event_types:
            raise Refusal(404, f"Event type with id {number} not found.")
        return self.event_types[number]

    def _get_event_type(self, request, number):
        return _success(self._event_type(int(number)))

    def _create(self, request):
        body = json.loads(request.content)
        _only(body, "eventTypeId", "start", "attendee", "bookingFieldsResponses", "metadata", "lengthInMinutes")
        _only(attendee := body["attendee"], "name", "timeZone", "language", "email", "phoneNumber")
        kind, metadata = self._event_type(body["eventTypeId"]), body.get("metadata", {})
        if any(len(key) > 40 or len(value) > 500 for key, value in metadata.items()):
            raise Refusal(400, "metadata property is wrong")
        if not re.fullmatch(r"\+55\d\d(9\d|[2-5])\d{7}", attendee.get("phoneNumber", "")) and "email" not in attendee:
            raise Refusal(400, "responses - {attendeePhoneNumber}invalid_number")
        answers = {**attendee, "attendeePhoneNumber": attendee.get("phoneNumber"), **body["bookingFieldsResponses"]}
        for question in kind["bookingFields"]:
            if question["required"] and not answers.get(question["slug"]):
                raise Refusal(400, f"responses - {{{question['slug']}}}error_required_field")
        if "lengthInMinutes" in body and body["lengthInMinutes"] not in kind.get("lengthInMinutesOptions", ()):
            raise Refusal(400, "Can't specify 'lengthInMinutes' because event type does not have multiple lengths.")
        start = _utc(body["start"])
        end = start + timedelta(minutes=body.get("lengthInMinutes", kind["lengthInMinutes"]))
        if not self._is_free(kind["id"], start, end):
            raise Refusal(self.taken_status, TAKEN)
        status = "pending" if "confirmationPolicy" in kind else "accepted"
        attendees = [attendee | {"absent": False}]
        return _success(
            _shown(self._add(kind["id"], start, end, status=status, metadata=metadata, attendees=attendees)), 201
        )

    def _booking(self, uid):
        if uid not in self.bookings:
            raise Refusal(404, f"Booking with uid={uid} was not found in the database")
        return self.bookings[uid]

    def _get(self, request, uid):
        return _success(_shown(self._booking(uid)))

    def _cancel(self, request, uid):
        booking, body = self._booking(uid), json.loads(request.content)
        _only(body, "cancellationReason")
        if not body.get("cancellationReason"):
            raise Refusal(400, "Cancellation reason is required")
        if booking["status"] == "cancelled":
            raise Refusal(400, f"Can't cancel booking with uid={uid} because it has been cancelled already.")
        self.cancel(booking)
        return _success(_shown(booking))

    def _list(self, request):
        query, found = request.url.params, list(self.bookings.values())
        if "eventTypeId" in query:
            found = [each for each in found if each["eventTypeId"] == int(query["eventTypeId"])]
        if "afterStart" in query:
            found = [
                e for e in found if e["start"] >= _utc(query["afterStart"]) and e["end"] <= _utc(query["beforeEnd"])
            ]
        if request.headers["cal-api-version"] != "2026-05-01":
            return _success(list(map(_shown, found)), pagination={"hasNextPage": False})
        first = int(query.get("cursor", 0))
        last = first + int(query.get("limit", self.page_size))
        paging = {"nextCursor": str(last) if last < len(found) else None, "hasMore": last < len(found)}
        return _success(list(map(_shown, found[first:last])), pagination=paging)
