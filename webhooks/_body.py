"""Reads a request's JSON within fixed limits."""

import json
from typing import Any

from fastapi import HTTPException, Request

BODY_BYTES = 2**20
NESTING = 32


async def read_json(request: Request) -> Any:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > BODY_BYTES:
            raise HTTPException(413, "the body is larger than 1 MiB")
    too_deep = HTTPException(400, f"the JSON is nested more than {NESTING} levels deep")
    try:
        payload = json.loads(body, strict=False)
    except RecursionError:
        raise too_deep from None
    except ValueError as error:
        raise HTTPException(400, f"the body is not JSON: {error}") from None
    if _is_too_deep(payload):
        raise too_deep
    return payload


def _is_too_deep(payload: Any) -> bool:
    level = [payload]
    for _ in range(NESTING):
        level = [
            child
            for value in level
            if isinstance(value, dict | list)
            for child in (value.values() if isinstance(value, dict) else value)
        ]
        if not level:
            return False
    return any(isinstance(value, dict | list) for value in level)
