"""WTS, as the channel that a turn talks through."""

from dataclasses import dataclass

from reception import Transfer
from wts_client import WtsClient, WtsError, WtsUnknown


@dataclass(frozen=True)
class WtsChannel:
    client: WtsClient

    async def transfer(self, session_id: str, department_id: str) -> Transfer:
        try:
            await self.client.transfer(session_id, department_id)
        except WtsUnknown:
            return await self._look_for_transfer(session_id, department_id)
        except WtsError:
            return Transfer.REFUSED
        return Transfer.ACCEPTED

    async def _look_for_transfer(self, session_id: str, department_id: str) -> Transfer:
        try:
            session = await self.client.session(session_id)
        except WtsError:
            return Transfer.UNKNOWN
        return Transfer.ACCEPTED if session.is_open_in(department_id) else Transfer.NOT_SEEN
