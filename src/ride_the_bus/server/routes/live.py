"""The live socket: a page's screen on connecting, and again after every save of its room."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from time import time

from aiohttp import WSCloseCode, web

from ... import ui
from ...rooms.model import Room
from ...ui.request import Accepted, Request
from ..errors import Refusal
from ..guards.bodies import read_query
from ..guards.cookies import Cookies
from ..guards.gate import Gate
from ..guards.origins import address_of, require_own_origin
from ..running.feeds import Feed
from .prefix import watched_path
from .problems import problem_for
from .screens import load_phone_room, load_room, present_device, redirected, screen_request

_HEARTBEAT_SECONDS = 20
_CLOSING_SECONDS = 1


class Sockets:
    """The open sockets of one server."""

    def __init__(self, gate: Gate) -> None:
        self._gate = gate
        self._open: set[web.WebSocketResponse] = set()

    async def serve(self, http: web.Request) -> web.StreamResponse:
        gate, settings = self._gate, self._gate.settings
        address = address_of(http, settings)
        path = watched_path(http.path, settings.prefix)
        request = screen_request(http, path, Cookies(http, settings), settings)
        socket = web.WebSocketResponse(
            timeout=_CLOSING_SECONDS,
            heartbeat=_HEARTBEAT_SECONDS,
            compress=False,  # It would more than double the memory of a socket.
            max_msg_size=settings.limits.message_bytes + 1,  # The first size that is refused.
            writer_limit=0,  # Wait for a slow reader at once, instead of buffering old screens.
        )
        try:
            require_own_origin(http, settings)
            request = replace(request, fields=read_query(http), fragment=True)
            with gate.sockets.hold(address), suppress(ConnectionError):
                room = await load_room(gate, request, address)
                changed = asyncio.Event()
                with gate.registry.feeds.watch(room, changed.set) as feed:
                    if room:  # It may have been saved again before the watch began.
                        await gate.registry.newest(room.id)
                    await _shake_hands(socket, http)
                    await self._talk(socket, request, feed, changed)
        except Refusal as refusal:
            return problem_for(refusal)
        return socket if socket.prepared else web.Response()

    async def close_all(self, _app: web.Application) -> None:
        closings = [socket.close(code=WSCloseCode.GOING_AWAY) for socket in self._open]
        with suppress(TimeoutError):  # A phone that has stopped reading must not delay the stop.
            await asyncio.wait_for(asyncio.gather(*closings), _CLOSING_SECONDS)

    async def _talk(
        self, socket: web.WebSocketResponse, request: Request, feed: Feed, changed: asyncio.Event
    ) -> None:
        self._open.add(socket)
        try:
            async with asyncio.TaskGroup() as tasks:
                pushing = tasks.create_task(
                    _push_screens(self._gate, socket, request, feed, changed)
                )
                await self._answer_pings(socket, request, feed)
                pushing.cancel()
        except* (ConnectionError, Refusal):
            pass  # The phone has gone, or its room has. A page that is still open reconnects.
        finally:
            self._open.remove(socket)

    async def _answer_pings(
        self, socket: web.WebSocketResponse, request: Request, feed: Feed
    ) -> None:
        """A page's script cannot see the protocol's own pings, so it sends the word instead."""
        async for message in socket:
            # Queued messages arrive with no pause, so a flood would keep everyone else waiting.
            await asyncio.sleep(0)
            if message.data == "ping":
                await socket.send_str("pong")
                if feed.room:
                    await self._gate.presence.note_heard(feed.room, present_device(request))


async def _shake_hands(socket: web.WebSocketResponse, http: web.Request) -> None:
    try:
        await socket.prepare(http)
    except ValueError:
        raise Refusal("unreadable", "The handshake's headers are not ASCII.") from None


async def _push_screens(
    gate: Gate, socket: web.WebSocketResponse, request: Request, feed: Feed, changed: asyncio.Event
) -> None:
    """However many saves happen while a send waits for a slow phone, one screen follows."""
    while True:
        changed.clear()
        request.now = time()
        phone_room = await load_phone_room(gate, request)
        await socket.send_str(_screen(request, feed.room, phone_room))
        await changed.wait()


def _screen(request: Request, room: Room | None, phone_room: Room | None) -> str:
    while isinstance(shown := ui.show(request, room, phone_room), Accepted):
        request = redirected(request, shown)
    return shown.body
