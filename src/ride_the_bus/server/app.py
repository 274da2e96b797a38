"""The routes."""

from functools import partial

from aiohttp import web

from .errors import Unavailable
from .guards.connections import bound_connection, is_socket
from .guards.gate import Gate
from .routes.api import create_api
from .routes.live import Sockets
from .routes.pages import serve_page
from .routes.problems import problem_for
from .routes.responses import respond
from .routes.static import serve_asset

_ANY_PATH = r"/{path:[\s\S]*}"


def create_app(gate: Gate) -> web.Application:
    app = web.Application(
        middlewares=[bound_connection], client_max_size=gate.settings.limits.body_bytes
    )
    sockets = Sockets(gate)
    app.on_shutdown.append(sockets.close_all)

    # A proxy may strip the public URL's path or pass it on, so both forms have routes.
    for root in {"", gate.settings.prefix}:
        app.add_subapp(f"{root}/api/v1", create_api(gate))
        app.router.add_get(f"{root}/healthz", partial(_health, gate))
        app.router.add_get(root + "/static/{fingerprint:[0-9a-f]+}/{name:.+}", serve_asset)

    async def page_or_socket(request: web.Request) -> web.StreamResponse:
        if is_socket(request):
            return await sockets.serve(request)
        return await serve_page(gate, request)

    app.router.add_get(_ANY_PATH, page_or_socket)
    app.router.add_post(_ANY_PATH, partial(serve_page, gate))
    return app


async def _health(gate: Gate, _request: web.Request) -> web.Response:
    try:
        await gate.registry.store.ping()
    except Unavailable as error:
        return problem_for(error)
    return respond("ok\n")
