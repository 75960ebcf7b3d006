"""The two files that a deployment starts from."""

import os
import secrets
from collections.abc import Iterator
from pathlib import Path

from otimus.settings import StartError
from otimus.testing.sandbox import Sandbox

_SANDBOX = "http://127.0.0.1:8100"
_REAL_ACCOUNT = """\
# From WTS: Ajustes > Integrações > Integração via API.
WTS_TOKEN=
# This service's public address, such as https://otimus.example.com. `otimus connect` gives it to WTS.
OTIMUS_CONSOLE_URL="""
_REHEARSAL = f"""\
# A rehearsal: `otimus sandbox` plays the WTS account. Go live from another folder.
WTS_BASE_URL={_SANDBOX}
WTS_TOKEN={Sandbox.token}
OTIMUS_WTS_FILE_ORIGINS={_SANDBOX}
OTIMUS_CONSOLE_URL=http://127.0.0.1:8000"""
_ENV = """\
# Keep this file private. docs/settings.md explains every setting.
OTIMUS_CLINIC=clinics
OTIMUS_DATA_DIR=data

{account}

# With no key, rule-based guided mode answers.
OPENAI_API_KEY=
# For voice notes that WTS has not transcribed: openai or local.
OTIMUS_TRANSCRIBER=

WTS_WEBHOOK_SECRET={0}
OTIMUS_ADMIN_TOKEN={1}
# Read only by compose.yaml.
POSTGRES_PASSWORD={2}
"""


def write_starter(clinic_id: str, *, sandbox: bool, example: Path | None = None) -> Iterator[str]:
    """Writes the clinic file and .env, and yields a line for each. A file that exists is never touched."""
    fresh = (secrets.token_hex(24) for _ in range(3))
    env = _ENV.format(*fresh, account=_REHEARSAL if sandbox else _REAL_ACCOUNT)
    clinic = (example or Path(__file__).with_name("clinic.yaml")).read_text(encoding="utf-8")
    yield _create(Path(".env"), env, 0o600)
    yield _create(Path("clinics", f"{clinic_id}.yaml"), clinic, 0o644)


def _create(path: Path, text: str, mode: int) -> str:
    if path.exists():
        return f"Kept {path}, which is there already."
    try:
        path.parent.mkdir(exist_ok=True)
        with open(path, "x", encoding="utf-8", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(text)
    except OSError as error:
        raise StartError(f"{path} cannot be written: {error.strerror}") from None
    return f"Wrote {path}."
