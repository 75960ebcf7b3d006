from functools import lru_cache

import httpx

from otimus.service.app import create_app


@lru_cache(maxsize=4)
def web_client(stage):
    """A client of the stage's whole web application. It keeps its cookies and headers from one call to the next."""
    return httpx.AsyncClient(transport=httpx.ASGITransport(create_app(stage.program)), base_url="http://stage.invalid")
