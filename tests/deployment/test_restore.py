"""`otimus restore`. Whatever else has the database open is another process, as locks belong to processes."""

import asyncio
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from datetime import timedelta
from itertools import count
from pathlib import Path

import pytest

from conversation.jobs import pending_jobs, run_job
from otimus.deployment import restore
from otimus.deployment.backup import back_up
from otimus.settings import Settings, StartError
from otimus.testing.sandbox import InjectedFault
from otimus.testing.stage import open_stage
from tests.delivery.setting import NOW, clinic_with

ROOT = Path(__file__).parents[2]
SERVICE = """
import asyncio, sys
from storage import Database
database = Database(f"sqlite:///{sys.argv[1]}")
asyncio.run(database.write(lambda sql: sql.exec_driver_sql("UPDATE users SET name = 'Present'")))
print("open", flush=True)
sys.stdin.read()
"""


@pytest.fixture
def live(folder):
    (folder / "data").mkdir()
    return Path(shutil.copyfile(ROOT / "tests/compatibility/0.1.0/otimus.db", folder / "data/otimus.db"))


@pytest.fixture
def backup(live, folder):
    back_up(Settings(data_dir=live.parent), folder / "backup.db")
    execute(folder / "backup.db", "UPDATE users SET name = 'Backed up'")  # unlike the database without its log
    return folder / "backup.db"


@contextmanager
def service(live):
    """Renames the manager, stays open and idle, and is killed, which leaves that change in the log."""
    command = [sys.executable, "-c", SERVICE, live]
    with subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout.readline() == b"open\n"
            yield
        finally:
            process.kill()


@pytest.fixture
def crashed(live, backup):
    with service(live):
        pass
    assert live.with_name("otimus.db-wal").stat().st_size


def run(backup, live):
    return restore.restore_backup(Settings(data_dir=live.parent), backup, NOW)


def manager_in(path):
    with closing(sqlite3.connect(path)) as database:
        assert database.execute("PRAGMA integrity_check").fetchone() == ("ok",)
        return database.execute("SELECT name FROM users WHERE login = 'gil'").fetchone()[0]


def files_of(folder):
    return {file: file.is_file() and file.read_bytes() for file in folder.rglob("*")}


def execute(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        database.execute(statement)


def test_a_stale_log_goes_with_the_replaced_database_which_can_be_put_back(otimus, live, backup, crashed):
    original, said = backup.read_bytes(), otimus("restore", str(backup)).output
    [replaced] = live.parent.glob("replaced-*/otimus.db")
    assert str(replaced) in said and set(live.parent.iterdir()) == {live, replaced.parent}
    assert manager_in(live) == "Backed up" and backup.read_bytes() == original
    assert live.stat().st_mode & 0o077 == replaced.parent.stat().st_mode & 0o077 == 0

    assert manager_in(run(replaced, live)) == "Backed up" and manager_in(live) == "Present"


def test_a_log_beside_the_backup_is_not_applied_to_it(live, backup, crashed):
    shutil.copy(f"{live}-wal", f"{backup}-wal")
    run(backup, live)
    assert manager_in(live) == "Backed up"


@pytest.mark.parametrize("state", ["damaged", "deleted"])
def test_the_present_database_need_not_open(live, backup, crashed, state):
    live.write_bytes(b"rubbish" * 999) if state == "damaged" else live.unlink()
    before = {file.name: file.read_bytes() for file in live.parent.iterdir() if file.name != "otimus.db-shm"}
    replaced = run(backup, live)
    assert manager_in(live) == "Backed up"
    assert {file.name: file.read_bytes() for file in replaced.parent.iterdir()} == before


@pytest.mark.parametrize("deleted", [False, True])
def test_a_running_service_is_left_alone(live, backup, deleted):
    with service(live):
        if deleted:
            live.unlink()
        before = files_of(live.parent)
        with pytest.raises(StartError, match="in use; stop the service"):
            run(backup, live)
        assert files_of(live.parent) == before


def test_a_service_that_starts_meanwhile_cannot_write_to_the_old_file(live, backup):
    with closing(sqlite3.connect(live)) as starting:  # it takes no lock until it reads
        run(backup, live)
        with pytest.raises(sqlite3.DatabaseError, match="not a database"):
            starting.execute("SELECT * FROM users")
    assert manager_in(live) == "Backed up"


def overwrite_a_page(path):
    with path.open("r+b") as file:
        file.seek(path.stat().st_size // 8192 * 4096)
        file.write(b"\xff" * 4096)


BAD_FILES = {
    "missing": (Path.unlink, "no such file"),
    "empty": (lambda path: path.write_bytes(b""), "not a backup"),
    "pg_dump": (lambda path: path.write_bytes(b"PGDMP" + bytes(5000)), "not a backup"),
    "half": (lambda path: os.truncate(path, path.stat().st_size // 2), "cut short"),
    "a byte short": (lambda path: os.truncate(path, path.stat().st_size - 1), "cut short"),
    "overwritten": (overwrite_a_page, "damaged"),
    "foreign": (lambda path: (path.unlink(), execute(path, "CREATE TABLE alembic_version (v)")), "another program's"),
    "partial": (lambda path: execute(path, "DROP TABLE pauses"), "no table pauses"),
    "newer": (lambda path: execute(path, "UPDATE alembic_version SET version_num = '9999'"), "newer version"),
}


@pytest.mark.parametrize(("spoil", "cause"), BAD_FILES.values(), ids=BAD_FILES)
def test_a_bad_file_changes_nothing(live, backup, spoil, cause):
    spoil(backup)
    before = files_of(live.parent)
    with pytest.raises(StartError, match=f"was not restored: .*{cause}"):
        run(backup, live)
    assert files_of(live.parent) == before


def test_what_it_cannot_do_is_named(live, backup):
    with pytest.raises(StartError, match="pg_restore"):
        restore.restore_backup(Settings(database_url="postgresql://db.invalid/otimus"), backup, NOW)
    with pytest.raises(StartError, match="it is the present database"):
        run(live, live)
    with restore._work_folder(live.parent), pytest.raises(StartError, match="another restore"):
        run(backup, live)


@pytest.mark.skipif(os.geteuid() != 0, reason="needs root")
def test_under_sudo_the_database_keeps_its_owner(live, backup):
    os.chown(live, 10001, 10001)
    run(backup, live)
    assert live.stat().st_uid == 10001


def test_a_crash_at_any_step_leaves_one_whole_database_and_loses_neither(live, backup, crashed, folder, monkeypatch):
    """The folder is copied before each step that changes it, which is what a kill there would leave."""
    numbers = count()

    def copying_first(step):
        def copy_and_step(*arguments, **options):
            subprocess.run(["cp", "-a", live.parent, folder / f"crash{next(numbers)}"], check=True)
            return step(*arguments, **options)

        return copy_and_step

    with monkeypatch.context() as patch:
        for name in ("fsync", "unlink", "replace"):
            patch.setattr(os, name, copying_first(getattr(os, name)))
        run(backup, live)

    found = []
    for left in (folder / f"crash{number}" for number in range(next(numbers))):
        found.append(manager_in(left / "otimus.db"))
        assert found[-1] == "Present" or [manager_in(each) for each in left.glob("replaced-*/otimus.db")] == ["Present"]
    assert set(found) == {"Present", "Backed up"}

    run(backup, folder / "crash0/otimus.db")
    assert manager_in(folder / "crash0/otimus.db") == "Backed up" and not (folder / "crash0/.restoring").exists()


async def test_what_waited_in_the_backup_goes_only_if_it_has_not_gone_since(folder):
    settings, backup = Settings(data_dir=folder / "data"), folder / "backup.db"
    async with open_stage(clinic_with(), now=NOW, data_dir=settings.data_dir) as stage:
        chats = [stage.wts.open_chat(), stage.wts.open_chat()]
        stage.wts.faults["send"] += [InjectedFault(429)] * 40
        for chat in chats:
            await stage.say(chat, "oi")
        back_up(settings, backup)
        stage.wts.faults["send"].clear()
        stage.clock.now += timedelta(minutes=10)
        await run_job(stage.program.services, (await stage.database.read(pending_jobs, stage.clock()))[0])
        wts, now = stage.wts, stage.clock() + timedelta(hours=1)
    assert sorted(len(chat.received) for chat in chats) == [0, 1]
    await asyncio.to_thread(restore.restore_backup, settings, backup, now)
    async with open_stage(clinic_with(), now=now, data_dir=settings.data_dir) as stage:
        stage.wts.chats.update(wts.chats)
        await stage.settle()
    assert [len(chat.received) for chat in chats] == [1, 1]
