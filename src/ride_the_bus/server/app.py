"""The routes."""

from functools import partial

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount, Route, Router, WebSocketRoute
from starlette.types import ASGIApp

from .errors import Unavailable
from .guards.gate import Gate
from .routes.api import create_api
from .routes.live import serve_socket
from .routes.pages import Pages
from .routes.prefix import under_prefix
from .routes.problems import problem_for
from .routes.responses import respond
from .routes.static import serve_asset


def create_app(gate: Gate) -> ASGIApp:
    """With no middleware: pages and sockets answer their own errors, and every tap would pay."""
    router = Router(
        [
            Mount("/api", create_api(gate)),
            Route("/healthz", partial(_health, gate)),
            Route("/static/{fingerprint}/{name:path}", serve_asset),
            WebSocketRoute("/live/{path:path}", partial(serve_socket, gate)),
            Route("/{path:path}", Pages(gate), methods=["GET", "POST"]),
        ]
    )
    return under_prefix(gate.settings.prefix, router)


async def _health(gate: Gate, _request: Request) -> Response:
    try:
        await gate.registry.store.ping()
    except Unavailable as error:
        return problem_for(error)
    return respond("ok\n")
