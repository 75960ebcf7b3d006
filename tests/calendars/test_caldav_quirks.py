"""Events and answers that Radicale would refuse or repair, served as other servers send them."""

import re
from xml.sax.saxutils import escape

import httpx
import pytest

from scheduling import Booked, CalendarError, Refused
from tests.calendars.bench import MORNING, Bench, morning_without
from tests.calendars.wire import SECRET, answer
from tests.scheduling.setting import ANA, BETO, NOW, PHONE, at, booking, slot

FOLDER = "/123/calendars/ana@example.com/"
SP = ";TZID=America/Sao_Paulo"
NINE = "DTSTART:20270302T120000Z|DTEND:20270302T123000Z"
TEN = "DTSTART:20270302T130000Z|DURATION:PT30M"
WEEKLY = f"DTSTART{SP}:20270202T090000|DURATION:PT30M|RRULE:FREQ=WEEKLY"
WEEKLY_UTC = "DTSTART:20270202T120000Z|DURATION:PT30M|RRULE:FREQ=WEEKLY"
WEEKLY_ZONELESS = "DTSTART:20270202T090000|DURATION:PT30M|RRULE:FREQ=WEEKLY"
WEEKLY_ALL_DAY = "DTSTART;VALUE=DATE:20270202|RRULE:FREQ=WEEKLY"
ONCE = f"DTSTART{SP}:20270202T090000|DURATION:PT30M"
AT_ELEVEN = f"DTSTART{SP}:20270302T110000|DURATION:PT30M"
APPLE = (
    'X-APPLE-STRUCTURED-LOCATION;VALUE=URI;X-ADDRESS=Rua A\\\\nCen| tro;X-APPLE-ABUID="Clínica"::;X-TITLE=Rua do Ipê'
    "|Centro|01000-000|Brasil:geo:-23.5,-46.6"
)
ALL = MORNING


def calendar_object(*events, before=""):
    """Lines are separated by bars."""
    inside = "".join(f"BEGIN:VEVENT|UID:1|{event}|END:VEVENT|" for event in events)
    return f"BEGIN:VCALENDAR|VERSION:2.0|{before}{inside}END:VCALENDAR|".replace("|", "\r\n")


def timezone(name, offset):
    observance = f"BEGIN:STANDARD|DTSTART:16010101T000000|TZOFFSETFROM:{offset}|TZOFFSETTO:{offset}|END:STANDARD"
    return f"BEGIN:VTIMEZONE|TZID:{name}|{observance}|END:VTIMEZONE|"


def item(href, text="", status=200):
    prop = f"<prop><C:calendar-data>{text}</C:calendar-data></prop>"
    return f"<response><href>{href}</href><propstat>{prop}<status>HTTP/1.1 {status} X</status></propstat></response>"


def bare_item(href, status):
    return f"<response><href>{href}</href><status>HTTP/1.1 {status} X</status></response>"


class Server:
    """It lists the same items for any range of time."""

    hosts, origins, secret = ["dav.example.com"], (), "senha"

    def __init__(self):
        self.items, self.files = [], {}
        self.transport = httpx.MockTransport(self._answer)
        doctors = {ANA: f"https://dav.example.com{FOLDER}", BETO: "https://dav.example.com/beto/"}
        self.keys = {"calendar": {"kind": "caldav", "username": "clinica", "secret_env": SECRET, "doctors": doctors}}

    def is_write(self, request):
        return request.method == "PUT"

    def add(self, text):
        self.items.append(item(f"{FOLDER}{len(self.items)}.ics", escape(text)))

    def _answer(self, request):
        if request.method == "PUT":
            self.files[request.url.path] = request.content.decode()
            return httpx.Response(201)
        if request.method == "GET":
            found = self.files.get(request.url.path, 404)
            return httpx.Response(found) if isinstance(found, int) else httpx.Response(200, text=found)
        xml = f'<multistatus xmlns="DAV:" xmlns:C="urn:ietf:params:xml:ns:caldav">{"".join(self.items)}</multistatus>'
        return httpx.Response(207, content=xml.encode(errors="surrogateescape"))


@pytest.fixture
def server():
    return Server()


@pytest.fixture
def bench(bench_of, server):
    return Bench(bench_of("builtin").database, server)


LINES = [
    (f"{APPLE}|{NINE}", "09:00"),
    (f"{NINE}|{APPLE}", "09:00"),
    (f"{NINE}|BEGIN:VALARM|{APPLE}|DURATION:PT2H|END:VALARM", "09:00"),
    (f'LOCATION;X-TITLE="Sala|{NINE}|CREATED:00001231T000000Z|SEQUENCE:x|GEO:x', "09:00"),
    (f"DESCRIPTION:Notas|Begin: 9h|End: 10h|Duration: 1 hora|{NINE}", "09:00"),
    ("DTSTART:202703|\t02T120000Z  ||dtend:20270302T123000Z", "09:00"),
    (f"{WEEKLY};BYDAY=MO,|TU", "09:00"),
    (f"{NINE}|STATUS:CONFIRMED|STATUS:CANCELLED", "09:00"),
    ("DTSTART:ontem|STATUS:CANCELLED", ""),
]
ENDS = [
    (f"{NINE}|DURATION:PT30M", "09:00"),
    (f"{NINE}|DURATION:PT1H", "09:00 09:30"),
    (f"DURATION:PT5M|{NINE}", "09:00"),
    (f"{TEN}|DTEND:x", "10:00"),
    (f"{NINE}|{NINE}", "09:00"),
    ("DTSTART:20270302T120000Z|DTEND:20270302T093000", "09:00"),
    (f"DTSTART;TZID=America/Manaus:20270302T080000|DTEND{SP}:20270302T093000", "09:00"),
    ("DTSTART:20270302T140000Z|DTEND;VALUE=DATE:20270302", "11:00 11:30"),
    ("DTSTART:20270302|DTEND:20270302", ALL),
    ("DTSTART;VALUE=DATE;TZID=Asia/Tokyo:20270302|DURATION:PT0S", ALL),
    ("DTSTART:20270302T120000Z", ""),
]
RULES = [
    *(
        (f"{series};UNTIL={until}", taken)
        for series in (WEEKLY, WEEKLY_UTC, WEEKLY_ZONELESS)
        for until, taken in [
            ("20270302", "09:00"),
            ("20270302T090000", "09:00"),
            ("20270302T120000Z", "09:00"),
            ("99991231T235959Z", "09:00"),
            ("20270301", ""),
            ("20270302T025959Z", ""),
        ]
    ),
    (f"{WEEKLY_ZONELESS};UNTIL=20270302T090000Z", "09:00"),
    (f"{WEEKLY_ALL_DAY};UNTIL=20270302", ALL),
    (f"{WEEKLY_ALL_DAY};UNTIL=20270302T000000Z", ALL),
    (f"{WEEKLY_ALL_DAY};UNTIL=20270302T025959Z", ""),
    (f"{WEEKLY_ALL_DAY};BYHOUR=15", ALL),
    (f"{ONCE}|RRULE:UNTIL=20270302;FREQ=WEEKLY;BYDAY=MO, TU;X-EVOLUTION-ENDDATE=20270302;", "09:00"),
    (f"{WEEKLY};COUNT=2;UNTIL=20270302", "09:00"),
    (f"{WEEKLY};COUNT=5;UNTIL=20270209", "09:00"),
    (f"{WEEKLY};COUNT=-1", "09:00"),
    (f"{NINE}|RRULE:FREQ=DAILY;UNTIL=20270101", "09:00"),
    (f"{NINE}|RRULE:", "09:00"),
    # New York's summer time was on when this series began.
    ("DTSTART;TZID=America/New_York:20260707T070000|DURATION:PT30M|RRULE:FREQ=WEEKLY", "09:00"),
]
DATES = [
    (f"{WEEKLY}|EXDATE:20270302T120000Z", ""),
    (f"{WEEKLY}|EXDATE:20270223T090000,20270302T090000", ""),
    (f"{WEEKLY}|EXDATE;VALUE=DATE:20270302", ""),
    (f"{WEEKLY_ZONELESS}|EXDATE:20270302T120000Z", ""),
    (f"{WEEKLY_ZONELESS}|EXDATE:20270223T120000Z", "09:00"),
    (f"{WEEKLY}|EXDATE:x|EXDATE:", "09:00"),
    (f"{WEEKLY};BYHOUR=9,12|EXDATE{SP}:20270302T120000", "09:00"),  # noon here has the digits of 09:00 in UTC
    (f"{WEEKLY_ALL_DAY}|EXDATE:20270302T000000Z", ""),
    (f"{WEEKLY_ALL_DAY}|EXDATE:20270302T030000Z", ""),
    (f"{WEEKLY_ALL_DAY}|EXDATE;TZID=Asia/Tokyo:20270223T000000", ALL),
    (f"{ONCE}|RDATE:20270302T130000Z", "10:00"),
    (f"{ONCE}|RDATE;VALUE=PERIOD:20270222T120000Z/P10D", ALL),
    (f"{ONCE}|RDATE;VALUE=DATE:20270302", "09:00"),
    (f"{ONCE}|RDATE;VALUE=PERIOD:20270302T130000Z/PT1H,20270302T110000Z/20270302T113000Z", "08:00 10:00 10:30"),
]
OVERRIDES = [
    ((WEEKLY, f"RECURRENCE-ID:20270302T120000Z|{AT_ELEVEN}"), "11:00"),
    ((f"RECURRENCE-ID:20270302T090000|{AT_ELEVEN}", WEEKLY), "11:00"),
    ((WEEKLY, f"RECURRENCE-ID;VALUE=DATE:20270302|{AT_ELEVEN}"), "11:00"),
    ((WEEKLY, f"RECURRENCE-ID:20270309T120000Z|{AT_ELEVEN}"), "09:00 11:00"),
    ((WEEKLY, f"RECURRENCE-ID:x|{AT_ELEVEN}"), "09:00 11:00"),
    ((WEEKLY, "RECURRENCE-ID:20270302T120000Z|STATUS:CANCELLED"), ""),
    ((WEEKLY, "RECURRENCE-ID:20270302T120000Z|DTSTART:20270302T140000Z"), "11:00"),
    ((WEEKLY, f"RECURRENCE-ID;RANGE=THISANDFUTURE{SP}:20270216T090000|DTSTART{SP}:20270216T100000"), "10:00"),
    ((f"{WEEKLY}|EXDATE:20270302T120000Z", f"RECURRENCE-ID:20270302T120000Z|{AT_ELEVEN}"), "11:00"),
    ((f"{WEEKLY}|TRANSP:TRANSPARENT", f"RECURRENCE-ID:20270309T120000Z|{AT_ELEVEN}"), "11:00"),
    ((f"{WEEKLY};BYHOUR=9,12", f"RECURRENCE-ID{SP}:20270302T120000|{AT_ELEVEN}"), "09:00 11:00"),
    ((WEEKLY_ALL_DAY, f"RECURRENCE-ID{SP}:20270302T000000|{AT_ELEVEN}"), "11:00"),
    ((f"RECURRENCE-ID:20270309T120000Z|{AT_ELEVEN}",), "11:00"),
    ((NINE, TEN), "09:00 10:00"),
]


@pytest.mark.parametrize(("events", "taken"), [*LINES, *ENDS, *RULES, *DATES, *OVERRIDES])
async def test_the_time_that_an_odd_event_takes(bench, server, events, taken):
    server.add(calendar_object(events) if isinstance(events, str) else calendar_object(*events))
    assert await bench.free() == morning_without(*taken.split())


@pytest.mark.filterwarnings("ignore:Timezone .* is a globally unique TZID")
@pytest.mark.parametrize(
    ("name", "definition"),
    [
        ("America/Manaus", ""),
        ("America/Manaus", timezone("America/Manaus", "-0200")),
        ("America/Manaus", "BEGIN:VTIMEZONE|TZID:America/Manaus|END:VTIMEZONE|"),
        ("/mozilla.org/20050126_1/America/Manaus", ""),
        ("SA Western Standard Time", ""),
        ('"(UTC-04:00) La Paz, Manaus"', timezone("(UTC-04:00) La Paz\\, Manaus", "-0400")),
        ("(UTC-04:00) Manaus", timezone("(UTC-04:00) Manaus", "-0400")),
    ],
)
async def test_the_ways_of_naming_a_zone(bench, server, name, definition):
    server.add(calendar_object(f"DTSTART;TZID={name}:20270302T080000|DURATION:PT30M", before=definition))
    assert await bench.free() == morning_without("09:00")


async def test_each_object_has_its_own_definition_of_a_zone(bench, server):
    for offset in ("-0300", "-0500"):
        event = "DTSTART;TZID=Customized Time Zone:20270302T090000|DURATION:PT30M"
        server.add(calendar_object(event, before=timezone("Customized Time Zone", offset)))
    assert await bench.free() == morning_without("09:00", "11:00")


@pytest.mark.parametrize(
    ("start", "definition"),
    [
        ("TZID=Nowhere:20270302T090000", ""),
        ("TZID=America:20270302T090000", ""),
        ("TZID=Broken:20270302T090000", timezone("Broken", "x")),
        ("TZID=Broken:20270302T090000", "BEGIN:VTIMEZONE|TZID:Broken|END:VTIMEZONE|"),
        ("TZID=America/Sao_Paulo:20270302T090000Z", ""),
    ],
)
async def test_a_time_in_an_unknown_zone_is_taken_in_every_zone(bench, server, start, definition):
    server.add(calendar_object(f"DTSTART;{start}|DURATION:PT30M", before=definition))
    assert [await bench.free(number) for number in (1, 2, 4)] == [MORNING, "", MORNING]


@pytest.mark.parametrize(
    "text",
    [
        *map(
            calendar_object,
            [
                "DTSTART:ontem",
                "SUMMARY:x",
                "DTSTART:20270302T120000Z|DTEND:x",
                "DTSTART:20270302T220000Z|DTEND:20270302T200000Z",
                f"{NINE}|DTSTART:20270302T140000Z",
                f"{NINE}|BEGIN:VALARM",
                f"{NINE}|RDATE:x",
                f"{NINE}|RRULE:FREQ=DAILY;BYMONTH=13",
                "DTSTART:20270302T120000Z|SUMMARY:x|DTEND;TZID=America/Sao_|Paulo:20270302T093000",
                f"{NINE}|RRULE:FREQ=SECONDLY",
                f"{NINE}|RRULE:FREQ=DAILY;INTERVAL=0",
                f"{NINE}|RRULE:FREQ=HOURLY;BYSETPOS=2",
                f"{NINE}|RRULE:FREQ=WEEKLY;BYDAY=XX",
                f"{NINE}|RRULE:FREQ=WEEKLY;UNTIL=x",
                f"{NINE}|RRULE:FREQ=YEARLY;RSCALE=HEBREW",
                f"{NINE}|RRULE:sempre",
            ],
        ),
        calendar_object(NINE).partition("END:VEVENT")[0],
        "nada",
    ],
)
async def test_an_event_that_cannot_be_placed_closes_the_days_for_which_it_is_listed(bench, server, text):
    server.add(text)
    assert await bench.free() == ""
    assert isinstance(await bench.calendar.book(booking(slot("11:00", "11:30"))), Refused)


@pytest.mark.parametrize("character", ["\x0b", "&#11;", "&#xD83D;", "\udcc3"], ids=ascii)
async def test_a_character_that_xml_forbids_spoils_nothing(bench, server, character):
    text = calendar_object(f"SUMMARY:a{character}b|{NINE}").replace("\r", "&#13;")
    server.items.append(item(f"{FOLDER}1.ics", text))
    assert await bench.free() == morning_without("09:00")


@pytest.mark.parametrize(
    "extra",
    [
        item(FOLDER, status=404),
        item(FOLDER.replace("@", "%40").rstrip("/")),
        item(f"https://p01-dav.example.com:443{FOLDER}", status=404),
        bare_item(FOLDER, 200),
        bare_item(f"{FOLDER}deleted.ics", 404),
        item(f"{FOLDER}deleted.ics", status=404),
        item(f"{FOLDER}task.ics", calendar_object(before="BEGIN:VTODO|DUE:20270302|END:VTODO|")),
    ],
)
async def test_an_item_that_is_no_event_takes_no_time(bench, server, extra):
    server.items.append(extra)
    server.add(calendar_object(NINE))
    assert await bench.free() == morning_without("09:00")


@pytest.mark.parametrize(("file", "free"), [(calendar_object(NINE), morning_without("09:00")), (403, "")])
async def test_an_event_listed_without_its_content_is_fetched(bench, server, file, free):
    server.items.append(item(f"{FOLDER}a%20b.ics", status=404))
    server.files[f"{FOLDER}a b.ics"] = file
    assert await bench.free() == free


@pytest.mark.parametrize("href", ["/other/1.ics", f"{FOLDER}%2E%2E", "https://other.example.com/1.ics"])
async def test_nothing_outside_the_calendar_is_fetched(bench, server, href):
    server.items.append(item(href, status=404))
    assert await bench.free() == ""
    assert {request.method for request in bench.wire.requests} == {"REPORT"}


@pytest.mark.parametrize("listed", [item(f"{FOLDER}work/", status=404), bare_item(FOLDER, 404), bare_item(FOLDER, 403)])
async def test_an_address_that_is_no_calendar_is_a_failure(bench, server, listed):
    server.items.append(listed)
    with pytest.raises(CalendarError):
        await bench.free()


def asks_for_series(request):
    return b"prop-filter" in request.content


@pytest.mark.parametrize(
    ("earlier", "rule"), [("20270223", "WEEKLY"), ("20261202", "MONTHLY;INTERVAL=3"), ("20260302", "YEARLY")]
)
async def test_a_last_occurrence_that_the_server_overlooks_is_taken(bench, server, earlier, rule):
    """As sabre/dav does: it lists this series only for a range with an earlier occurrence."""

    async def overlooks(request, forward):
        start, end = re.search(r'start="(\w+)" end="(\w+)"', request.content.decode()).groups()
        server.items.clear()
        series = f"DTSTART:{earlier}T120000Z|DURATION:PT30M|RRULE:FREQ={rule};UNTIL=20270302"
        wanted = re.findall("<C:text-match>(.*?)<", request.content.decode())
        if start <= f"{earlier}T120000Z" < end and all(text in series for text in wanted):
            server.add(calendar_object(series))
        return await forward(request)

    bench.wire.fail(overlooks)
    assert await bench.free() == morning_without("09:00")


@pytest.mark.parametrize("fault", [answer(412), answer(501), answer(207, text="x" * 300_000)])
async def test_a_server_that_cannot_filter_by_rule_is_still_read(bench, server, fault):
    server.add(calendar_object(NINE))
    bench.wire.fail(fault, only=asks_for_series)
    assert await bench.free() == morning_without("09:00")


async def test_a_fetch_that_fails_is_a_failure(bench, server):
    server.items.append(item(f"{FOLDER}1.ics", status=404))
    bench.wire.fail(answer(503), only=lambda request: request.method == "GET")
    with pytest.raises(CalendarError, match="503"):
        await bench.free()


async def test_our_event_is_followed_after_an_iphone_edits_it(bench, server):
    assert isinstance(await bench.calendar.book(booking(slot("09:00", "09:30"))), Booked)
    (path,) = server.files
    server.files[path] = calendar_object(f"{APPLE}|{AT_ELEVEN}")
    assert [exam.start for exam in await bench.calendar.upcoming(PHONE, NOW)] == [at(2, "11:00")]
