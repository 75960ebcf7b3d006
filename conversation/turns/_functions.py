"""Runs a function for the model on a call, once all that allowed it has been checked again."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection

from conversation._chats import CallState
from conversation._services import Services
from conversation.turns._lease import Lease
from integrations import Forbidden, InvalidInput, Result, write_key
from scheduling import Clinic, Function


@dataclass(frozen=True)
class FunctionsOfCall:
    """It implements `reception.state.CallFunctions`."""

    services: Services
    lease: Lease
    clinic: Clinic
    """In the version that the turn began with."""

    def key(self, function: Function, values: Mapping[str, Any]) -> str | None:
        return write_key(self.clinic, function, values, self.lease.row.id)

    async def run(self, function: Function, values: Mapping[str, Any]) -> Result:
        try:
            await self._check(function)
            return await self.services.functions.call(self.clinic, function, values, self.lease.row.id)
        except (Forbidden, InvalidInput) as refusal:
            return Result(outcome="failed", error=str(refusal))

    async def result_of(self, key: str) -> Result:
        return await self.services.functions.result_of(key)

    async def _check(self, function: Function) -> None:
        await self.services.catch_up()
        tenant = self.services.tenants.get(self.clinic.id)
        if tenant is None or tenant.missing or function not in tenant.clinic.functions:
            raise Forbidden(f"the published version has changed or withdrawn {function.name}")
        if not await self.services.database.write(self._is_live):
            raise Forbidden("the call is over")

    def _is_live(self, connection: Connection) -> bool:
        call = self.lease.held(connection)
        return call is not None and call.call_state == CallState.OPEN
