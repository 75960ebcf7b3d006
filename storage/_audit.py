"""Writes the audit log, inside the transaction that makes the change."""

from datetime import datetime

from sqlalchemy import Connection

from storage._console import audit


def write_audit(
    connection: Connection, clinic_id: str, actor: str, action: str, now: datetime, subject: str = "", detail: str = ""
) -> None:
    """`subject` is an id such as `appointment:12`. Neither it nor `detail` may name a patient."""
    entry = {"actor": actor, "action": action, "subject": subject, "detail": detail}
    connection.execute(audit.insert(), entry | {"clinic_id": clinic_id, "at": now})
