"""`otimus demo` as a user runs it. It has the real clock, so nothing here names a date."""

import os
import re
import select
import signal
import socket
import subprocess
import sys
from pathlib import Path

import httpx

CLINIC = Path(__file__).parents[1] / "conversations/plain_clinic.yaml"
BOOKING = "quero marcar ultrassom de mamas, particular\r\n1\r\n\r\nMaria Souza, 529.982.247-25, 12/03/1990\r\nsim\r\n"


def start(folder, *arguments, **settings):
    (folder / "temp").mkdir()
    clean = {name: value for name, value in os.environ.items() if not name.startswith(("OTIMUS_", "OPENAI_", "WTS_"))}
    return subprocess.Popen(
        [Path(sys.executable).with_name("otimus"), "demo", *arguments],
        cwd=folder,
        env=clean | {"TMPDIR": str(folder / "temp")} | settings,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )


def test_a_piped_conversation_books_and_touches_nothing_of_the_operator_s(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as real:
        place = f"127.0.0.1:{real.getsockname()[1]}"
        settings = {
            "OTIMUS_DATA_DIR": str(tmp_path / "data"),
            "OTIMUS_DATABASE_URL": f"postgresql://otimus@{place}/otimus",
            "REDIS_URL": f"redis://{place}",
            "WTS_BASE_URL": f"http://{place}",
            "WTS_TOKEN": "real",
            "WTS_WEBHOOK_SECRET": "real",
        }
        with start(tmp_path, CLINIC, **settings) as demo:
            output, _ = demo.communicate(f"\ufeff/tools\n{BOOKING}/agenda\n/staff Oi!\nobrigada\n/again\noi\n", 180)
        assert not select.select([real], [], [], 0)[0]

    assert demo.returncode == 0, output
    in_order = [
        "guided mode, which is rule-based",
        "consultar_horarios",
        "Agendamento confirmado",
        r"In the agenda: [^\n]*Ultrassom de mamas[^\n]*Maria Souza",
        "Reason: after_booking",
        "Note for the staff",
        r"\*[^\n]*Dra. Júlia Prado +Maria Souza",
        "You: obrigada\nNo reply",
        "You: oi\n.*assistente virtual",
    ]
    assert re.search(".*".join(in_order), output, re.S), output
    assert [each.name for each in tmp_path.rglob("*")] == ["temp"]


def test_the_link_signs_in_and_an_interrupt_cleans_up(tmp_path):
    with start(tmp_path) as demo:
        link = next(line.split()[-1] for line in demo.stdout if line.startswith("Staff console"))
        with httpx.Client(follow_redirects=True, trust_env=False, timeout=60) as browser:
            page = browser.get(link)
        demo.send_signal(signal.SIGTERM)
        demo.wait(60)

        assert "Traceback" not in demo.stdout.read()
    assert page.status_code == 200
    assert "Demonstração" in page.text
    assert list((tmp_path / "temp").iterdir()) == []


def test_a_wrong_clinic_file_is_named_without_a_traceback(tmp_path):
    with start(tmp_path, "missing.yaml") as demo:
        output, _ = demo.communicate("", 180)

    assert (demo.returncode, output) == (1, "missing.yaml: cannot be read: No such file or directory\n")
