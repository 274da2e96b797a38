"""The routes."""

from functools import partial

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount, Route, WebSocketRoute

from ..engine.errors import RideTheBusError
from .api import api_router
from .errors import Refusal
from .gate import Gate
from .live import serve_socket
from .pages import serve_page
from .problems import answer_with_problem
from .responses import respond
from .static import serve_asset


def create_app(gate: Gate) -> Starlette:
    routes = [
        Mount("/api", api_router(gate)),
        Route("/healthz", partial(_health, gate)),
        Route("/static/{fingerprint}/{name:path}", serve_asset),
        WebSocketRoute("/live/{path:path}", partial(serve_socket, gate)),
        Route("/{path:path}", partial(serve_page, gate), methods=["GET", "POST"]),
    ]
    errors = (HTTPException, Refusal, RideTheBusError, Exception)
    return Starlette(routes=routes, exception_handlers=dict.fromkeys(errors, answer_with_problem))


async def _health(gate: Gate, _request: Request) -> Response:
    await gate.registry.store.ping()
    return respond("ok\n")
