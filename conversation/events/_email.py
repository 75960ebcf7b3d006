"""Notifications by e-mail. A repeat has the same Message-ID."""

import asyncio
from collections.abc import Mapping
from datetime import datetime
from typing import Any

import aiosmtplib

from conversation._parcel import Failed, Outcome, Parcel, Retry, Sent
from conversation._services import Services
from conversation.events._letter import write_letter
from scheduling import Clinic

_DEADLINE_SECONDS = 15


async def send_email(services: Services, parcel: Parcel) -> Outcome:
    return await email(services, parcel.tenant.clinic, parcel.payload, parcel.row.created_at)


async def email(services: Services, clinic: Clinic, payload: Mapping[str, Any], happened: datetime) -> Outcome:
    if (smtp := services.smtp) is None:
        return Failed("OTIMUS_SMTP_URL is not set")
    if not any(payload["to"] in each.email for each in clinic.notifications):
        return Failed("the clinic file no longer has this address")
    try:
        async with asyncio.timeout(_DEADLINE_SECONDS):
            await aiosmtplib.send(
                write_letter(clinic, payload, happened, smtp.sender),
                hostname=smtp.host,
                port=smtp.port,
                username=smtp.username,
                password=smtp.password,
                use_tls=smtp.implicit_tls,
                # A password never goes in the clear. Without one, TLS is used if the server offers it.
                start_tls=True if smtp.username and not smtp.implicit_tls else None,
            )
    except aiosmtplib.SMTPRecipientsRefused as error:
        return _refused(error.recipients[0].code)
    except aiosmtplib.SMTPResponseException as error:
        return _refused(error.code)
    except (aiosmtplib.SMTPException, OSError) as error:
        return Retry(f"the mail server: {str(error) or type(error).__name__}")
    return Sent()


def _refused(code: int) -> Outcome:
    """The server's own words are left out, as a filter may quote the message."""
    hint = ": check the login in OTIMUS_SMTP_URL" if code in (530, 535) else ""
    return (Failed if code >= 500 else Retry)(f"the mail server answered {code}{hint}")
