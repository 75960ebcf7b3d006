import shutil
import threading
from wsgiref.simple_server import WSGIRequestHandler, make_server

import pytest
import radicale
import radicale.config

from storage import Database
from tests.calendars.bench import OUTSIDE, Bench
from tests.calendars.fake_calcom import CalCom
from tests.calendars.fake_feegow import Feegow
from tests.calendars.fake_google import Google
from tests.calendars.systems import PASSWORD, Example, Radicale


class _Quiet(WSGIRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def radicale_origin(tmp_path_factory):
    folder = tmp_path_factory.mktemp("radicale")
    (folder / "users").write_text(f"clinica:{PASSWORD}")
    auth = {
        "type": "htpasswd",
        "htpasswd_filename": str(folder / "users"),
        "htpasswd_encryption": "plain",
        "delay": "0",
    }
    storage = {"filesystem_folder": str(folder / "calendars")}
    configuration = radicale.config.load()
    configuration.update({"auth": auth, "storage": storage}, "tests")
    with make_server("127.0.0.1", 0, radicale.Application(configuration), handler_class=_Quiet) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture
async def bench_of(request, tmp_path, migrated):
    """Opens a clinic's calendar on a system of that kind."""
    database = Database(f"sqlite:///{shutil.copy(migrated, tmp_path)}")
    opened = []

    def open_(kind, **keys):
        if kind == "caldav":
            opened.append(system := Radicale(request.getfixturevalue("radicale_origin")))
        else:
            system = {"builtin": lambda: None, "http": Example, "google": Google, "feegow": Feegow, "calcom": CalCom}[
                kind
            ]()
        return Bench(database, system, **keys)

    yield open_
    for system in opened:
        system.staff.close()
        await system.transport.aclose()
    database.close()


@pytest.fixture(params=["builtin", *OUTSIDE])
def bench(request, bench_of):
    return bench_of(request.param)


@pytest.fixture(params=OUTSIDE)
def outside(request, bench_of):
    return bench_of(request.param)
