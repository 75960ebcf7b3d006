"""The calls that read and set up an account. None of them reaches a patient."""

from collections.abc import Collection
from itertools import count
from typing import Any

from pydantic import RootModel

from wts_client._client import WtsClient, parse
from wts_client._models import ChannelInfo, Id, Payload, Text


class NamedItem(Payload):
    id: Text = ""
    name: Text = ""


class ApprovedTemplate(NamedItem):
    params: tuple[NamedItem, ...] = ()
    file_type: str = "UNDEFINED"


class _Templates(Payload):
    items: list[ApprovedTemplate]
    has_more_pages: bool = False


class _Subscribed(Payload):
    event: str


class Subscription(Payload):
    id: Id
    name: Text = ""
    url: Text = ""
    enabled: bool = False
    events: tuple[_Subscribed, ...] = ()

    def lacks(self, events: Collection[str]) -> list[str]:
        return sorted(set(events) - {each.event for each in self.events})


class WtsSetup(WtsClient):
    async def channels(self) -> list[ChannelInfo]:
        return parse(RootModel[list[ChannelInfo]], await self._call("GET", "/chat/v1/channel")).root

    async def departments(self) -> list[NamedItem]:
        return parse(RootModel[list[NamedItem]], await self._call("GET", "/core/v2/department")).root

    async def templates(self, channel_id: str) -> list[ApprovedTemplate]:
        query = {"ChannelId": channel_id, "ApprovedOnly": "true", "IncludeDetails": "All", "PageSize": "100"}
        approved = []
        for number in count(1):
            answer = await self._call("GET", "/chat/v1/template", params=query | {"PageNumber": str(number)})
            page = parse(_Templates, answer)
            approved += page.items
            if not (page.items and page.has_more_pages):
                break
        return approved

    async def subscriptions(self) -> list[Subscription]:
        return parse(RootModel[list[Subscription]], await self._call("GET", "/core/v1/webhook/subscription")).root

    async def subscribe(self, name: str, url: str, events: Collection[str]) -> None:
        body = {"name": name, "url": url, "events": list(events), "enabled": True}
        await self._call("POST", "/core/v1/webhook/subscription", json=body)

    async def change_subscription(self, subscription_id: str, **changes: Any) -> None:
        """Of `url`, `events` and `enabled`."""
        body = {"fields": [name.capitalize() for name in changes], **changes}
        await self._call("PUT", f"/core/v1/webhook/subscription/{subscription_id}", json=body)
