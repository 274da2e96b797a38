"""A server from start to stop."""

import asyncio
import logging
import socket
import sys
from collections.abc import Callable
from contextlib import AsyncExitStack, aclosing

from aiohttp import web
from aiohttp.http import HttpProcessingError

from ..app import create_app
from ..guards.gate import Gate
from ..settings import Settings
from ..storage import open_database
from ..storage.store import Store
from .network import BACKLOG, allow_many_sockets
from .upkeep import upkeep

# Caddy reuses an idle connection for two minutes. If we closed it first, a tap could be lost.
_IDLE_SECONDS = 150
# What aiohttp raises over a malformed request, an unfinished one, or a header that is not UTF-8.
_CLIENT_ERRORS = (HttpProcessingError, web.RequestPayloadError, ConnectionError, UnicodeEncodeError)


def run_server(listener: socket.socket, settings: Settings, on_ready: Callable[[], None]) -> None:
    """Serve until a signal comes. `on_ready` is called once nothing can stop the start."""
    _set_up_logging()
    allow_many_sockets()
    web.run_app(
        _open_app(settings),
        sock=listener,
        backlog=BACKLOG,
        loop=_new_event_loop(),
        print=lambda _: on_ready(),
        access_log=logging.getLogger("aiohttp.access") if settings.access_log else None,
        access_log_format='%a %{X-Forwarded-For}i "%r" %s',
        keepalive_timeout=_IDLE_SECONDS,
        shutdown_timeout=2,
        max_headers=64,
        max_field_size=16_384,  # The cookies of every program on this host share one header.
        read_bufsize=16_384,
        auto_decompress=False,
    )


async def _open_app(settings: Settings) -> web.Application:
    """The app, with its database open and its upkeep running until the app is cleaned up."""
    resources = AsyncExitStack()
    database = await resources.enter_async_context(aclosing(await open_database(settings.database)))
    gate = Gate(Store(database), settings)
    await resources.enter_async_context(upkeep(gate.registry, gate.presence, settings.limits))
    app = create_app(gate)
    app.on_cleanup.append(lambda _: resources.aclose())
    return app


def _new_event_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        # The default loop there stops listening for good if one client hangs up early.
        return asyncio.SelectorEventLoop()
    import uvloop

    return uvloop.new_event_loop()


def _set_up_logging() -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("aiohttp.access").setLevel(logging.INFO)
    # A client's bad input is answered and not logged: anyone could fill the log, and a bad
    # header can hold a token.
    logging.getLogger("aiohttp.server").addFilter(_is_our_fault)
    logging.getLogger("aiohttp.websocket").setLevel(logging.ERROR)


def _is_our_fault(record: logging.LogRecord) -> bool:
    error = record.exc_info[1] if record.exc_info else None
    return not isinstance(error, _CLIENT_ERRORS)
