"""The live socket: a page's screen on connecting, and again after every save of its room."""

from contextlib import suppress
from dataclasses import replace
from time import time

from starlette.websockets import WebSocket, WebSocketDisconnect

from ... import ui
from ...rooms.model import Room
from ...ui.request import Accepted
from ...ui.request import Request as ScreenRequest
from ..errors import Refusal
from ..guards.bodies import read_fields
from ..guards.gate import Caller, Gate
from ..guards.origins import address_of, require_own_origin
from ..running.feeds import Feed
from ..running.protocols import Push
from .problems import problem_for
from .visits import attending, redirected, visit_of


async def serve_socket(gate: Gate, socket: WebSocket) -> None:
    address = address_of(socket)
    try:
        require_own_origin(socket, gate.settings)
        visit = _visit_of(socket, gate)
        with gate.sockets.hold(address):
            room = await gate.find(ui.room_key(visit), Caller(address, attending(visit)))
            page = _OpenPage(visit, socket.scope["extensions"]["push"]())
            with gate.registry.feeds.watch(room, page.refresh) as feed:
                if room:  # It may have been saved again before the watch began.
                    await gate.registry.newest(room.id)
                await socket.accept()
                page.follow(feed)
                await _answer_pings(socket, gate, feed, attending(visit))
    except Refusal as refusal:
        await socket.send_denial_response(problem_for(refusal))


def _visit_of(socket: WebSocket, gate: Gate) -> ScreenRequest:
    return replace(
        visit_of(socket, gate.settings),
        path="/" + socket.path_params["path"],
        fields=read_fields(socket.scope["query_string"]),
        fragment=True,
    )


class _OpenPage:
    """A page at the other end of a socket, and the revision that it was last sent."""

    __slots__ = ("_feed", "_push", "_shown", "_visit")

    def __init__(self, visit: ScreenRequest, push: Push) -> None:
        self._visit = visit
        self._push = push
        self._feed: Feed | None = None
        self._shown: Room | None = None

    def follow(self, feed: Feed) -> None:
        self._feed = feed
        self.refresh()

    def refresh(self) -> None:
        if self._feed:
            self._push(self._news)

    def _news(self) -> str:
        assert self._feed
        shown, self._shown = self._shown, self._feed.room
        room = self._shown
        if room and room is shown:
            return ""
        self._visit.now = time()
        return _screen(self._visit, room)


async def _answer_pings(socket: WebSocket, gate: Gate, feed: Feed, device: str) -> None:
    while (message := await socket.receive())["type"] == "websocket.receive":
        if message.get("text") == "ping":
            # Sending to a socket that has just closed fails. Receiving reports the close.
            with suppress(WebSocketDisconnect, RuntimeError):
                await socket.send_text("pong")
            if feed.room:
                await gate.presence.greet(feed.room, device)


def _screen(visit: ScreenRequest, room: Room | None) -> str:
    shown = ui.show(visit, room)
    return _screen(redirected(visit, shown), room) if isinstance(shown, Accepted) else shown.body
