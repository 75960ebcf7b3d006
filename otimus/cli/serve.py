"""`otimus serve` and `otimus worker`."""

from typing import Annotated

from typer import Option

Host = Annotated[str, Option(help="The address to listen on.")]


def serve(
    host: Host = "127.0.0.1",
    port: Annotated[int, Option(min=1, max=65535)] = 8000,
    web_only: Annotated[bool, Option("--web-only", help="Leave the turns to `otimus worker`.")] = False,
) -> None:
    """Run the webhook, the console and a worker in one process."""
    _run(host, port, web=True, worker=not web_only)


def worker(
    host: Host = "127.0.0.1",
    port: Annotated[int | None, Option(min=1, max=65535, help="Serve /healthz and /metrics here.")] = None,
) -> None:
    """Run turns and deliveries, beside `otimus serve --web-only`."""
    _run(host, port, web=False, worker=True)


def _run(host: str, port: int | None, *, web: bool, worker: bool) -> None:
    import uvloop

    from otimus.service.run import run_service
    from otimus.settings import load_settings

    uvloop.run(run_service(load_settings(), host, port, web=web, worker=worker))
