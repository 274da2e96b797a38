"""Bounds on the memory that one connection holds, where aiohttp's options leave a gap."""

from aiohttp import web
from aiohttp.typedefs import Handler

from ..routes.responses import respond

_HEADER_BYTES = 65_536
_UNREAD_ANSWER_BYTES = 262_144
_UNREAD_SOCKET_BYTES = 1_024
_NEVER_FULL = 2**30


def is_socket(request: web.Request) -> bool:
    return request.headers.get("upgrade", "").lower() == "websocket"


@web.middleware
async def bound_connection(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Limit the size of a request's headers, and close a connection whose answers pile up.

    A WebSocket can simply wait for a slow reader. An HTTP connection must not: while aiohttp waits
    to write an answer, it goes on to read up to 32 more requests, of up to a megabyte each.
    """
    if sum(len(name) + len(value) for name, value in request.raw_headers) > _HEADER_BYTES:
        refusal = respond("The request's headers are too large.", 400)
        refusal.force_close()
        return refusal
    transport = request.transport
    if transport is None:  # The client has already gone.
        return await handler(request)
    transport.set_write_buffer_limits(_UNREAD_SOCKET_BYTES if is_socket(request) else _NEVER_FULL)
    is_behind = transport.get_write_buffer_size() > _UNREAD_ANSWER_BYTES
    response = await handler(request)
    if is_behind:
        response.force_close()
    return response
