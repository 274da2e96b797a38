"""Uvicorn's protocols, with a bound on what they would otherwise let one connection hold.

Uvicorn has no setting for these bounds, and does not document the classes extended here. That is
why pyproject.toml caps its version.
"""

import asyncio
import re
from collections.abc import Callable
from weakref import WeakMethod

import httptools
from uvicorn.protocols.http.flow_control import FlowControl
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import CloseCode, Frame
from websockets.http11 import Request
from websockets.protocol import State

_HEADER_BYTES = 65_536
_HEADER_FIELDS = 128
_REQUEST_SECONDS = 30
_SLICE_BYTES = 1_024
_WAITING_MESSAGES = 100

# A blank line ends the headers, and a chunked body too. Its start may have come in an earlier read.
_BLANK_LINE = re.compile(rb"\A[\r\n]+|\n\r\n")

Push = Callable[[Callable[[], str]], None]
"""Sends a socket whatever text the function then gives, if any. See `BoundedWebSocket.push`."""


class _OneWrite:
    """A transport that holds an answer's head back, so that it leaves with the body."""

    def __init__(self, transport: asyncio.Transport) -> None:
        self._write, self._head = transport.write, b""
        self.close, self.is_closing = transport.close, transport.is_closing

    def write(self, data: bytes) -> None:
        if self._head:
            self.write = self._write  # type: ignore[method-assign]
            self._write(self._head + data)
        else:
            self._head = data


class _Backlog(FlowControl):
    """Bytes that were read before their turn. While there are any, nothing more is read."""

    def __init__(self, transport: asyncio.Transport) -> None:
        super().__init__(transport)
        self.unparsed = bytearray()

    def resume_reading(self) -> None:
        if not self.unparsed:
            super().resume_reading()


class BoundedHttp(HttpToolsProtocol):
    """One request at a time, with headers that end, and all of it in time.

    Uvicorn would parse and queue all the requests that a client sends. Here the parser is fed no
    further than the end of one, until that has been answered.
    """

    flow: _Backlog
    _header_bytes = 0
    """All of this request that is not its body: the framing of chunks and trailers count too."""
    _body_left: int | None = None
    """None until the headers end. Not above zero for a chunked body, whose length is unknown."""
    _cutoff: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.flow = _Backlog(transport)
        self._start_clock()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_clock()
        self._unset_keepalive_if_required()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self.flow.unparsed += data
        self._parse()

    def on_response_complete(self) -> None:
        super().on_response_complete()
        self._parse()

    def resume_writing(self) -> None:
        super().resume_writing()
        self._parse()

    def on_header(self, name: bytes, value: bytes) -> None:
        if len(self.headers) == _HEADER_FIELDS:
            raise ValueError("too many headers")
        if self._body_left is None:  # Uvicorn would add trailers to the headers.
            super().on_header(name, value)

    def on_headers_complete(self) -> None:
        self._body_left = int(dict(self.headers).get(b"content-length", 0))
        if not self._offers_other_protocol():
            super().on_headers_complete()
            has_a_body = self.scope["method"] != "HEAD" and not self.parser.should_upgrade()
            if has_a_body and not self.expect_100_continue:
                self.cycle.transport = _OneWrite(self.transport)  # type: ignore[assignment]

    def on_body(self, body: bytes) -> None:
        self._header_bytes -= len(body)
        self._body_left = (self._body_left or 0) - len(body)
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._header_bytes, self._body_left = 0, None
        if self.parser.should_upgrade():
            return
        self._stop_clock()
        if self.cycle.response_complete:  # It was answered early, so uvicorn no longer times it.
            self._start_clock()
        super().on_message_complete()

    def _parse(self) -> None:
        unparsed = self.flow.unparsed
        while unparsed and not self.transport.is_closing():
            if self._must_wait():
                return self.flow.pause_reading()
            if not (piece := unparsed[: self._next_length()]):
                return self.send_400_response("The request's headers are too large.")
            del unparsed[: len(piece)]
            self.flow.resume_reading()
            self._feed(piece)
        return None

    def _must_wait(self) -> bool:
        """Whether a new request would begin while the last answer is still on its way out."""
        is_answering = self.cycle is not None and not self.cycle.response_complete
        return self._body_left is None and (is_answering or self.flow.write_paused)

    def _next_length(self) -> int:
        """As many bytes as can pass neither the end of the request nor the limit on headers."""
        if self._body_left and self._body_left > 0:
            return self._body_left
        allowed = _HEADER_BYTES - self._header_bytes
        blank_line = _BLANK_LINE.search(self.flow.unparsed, 0, allowed)
        return blank_line.end() if blank_line else allowed

    def _feed(self, piece: bytearray) -> None:
        self._unset_keepalive_if_required()
        self._start_clock()
        self._header_bytes += len(piece)
        try:
            self.parser.feed_data(piece)
        except httptools.HttpParserError:
            self.send_400_response("The request is not valid HTTP, or has too many headers.")
        except httptools.HttpParserUpgrade:
            if self._should_upgrade():
                self._become_socket()
            elif self._offers_other_protocol():
                self._decline_offer()
            else:
                self.send_400_response("This server is no proxy.")

    def _offers_other_protocol(self) -> bool:
        is_upgrade = self.parser.should_upgrade() and b"upgrade" in dict(self.headers)
        return is_upgrade and not self._should_upgrade()

    def _decline_offer(self) -> None:
        """The parser skips the body of a request that offers h2c, so it is fed again without."""
        version = self.parser.get_http_version().encode()
        lines = [b"%s %s HTTP/%s" % (self.parser.get_method(), self.url, version)]
        lines += [b":".join(header) for header in self.headers if header[0] != b"upgrade"]
        self.flow.unparsed[:0] = b"\r\n".join([*lines, b"\r\n"])
        self.parser = httptools.HttpRequestParser(self)

    def _become_socket(self) -> None:
        self._stop_clock()
        self.flow.unparsed.clear()  # A client may send nothing before the handshake is answered.
        self.flow.resume_reading()
        self.handle_websocket_upgrade()
        del self.parser  # It refers to this protocol, which would make a cycle of garbage.

    def _start_clock(self) -> None:
        self._cutoff = self._cutoff or self.loop.call_later(_REQUEST_SECONDS, self.transport.abort)

    def _stop_clock(self) -> None:
        if self._cutoff:
            self._cutoff.cancel()
            self._cutoff = None


class BoundedWebSocket(WebSocketsSansIOProtocol):
    """The app finds a weak reference to `push` in its scope, as the extension of that name."""

    _held_back: Callable[[], str] | None = None

    def push(self, news: Callable[[], str]) -> None:
        """Send with no task to wake. For a slow reader, `news` is called once it has caught up."""
        if self.conn.state is not State.OPEN or self.transport.is_closing():
            return
        if not self.writable.is_set():
            self._held_back = news
            return
        try:
            text = news()
        except Exception:
            self._fail(CloseCode.INTERNAL_ERROR, "no screen")
            raise
        if text:
            self.conn.send_text(text.encode())
            self.transport.write(b"".join(self.conn.data_to_send()))

    def resume_writing(self) -> None:
        super().resume_writing()
        news, self._held_back = self._held_back, None
        if news:
            self.loop.call_soon(self.push, news)

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        event.headers.clear()  # The app has a copy, and these would last as long as the socket.
        if not self.transport.is_closing():
            self.scope["extensions"]["push"] = WeakMethod(self.push)  # type: ignore[assignment]
            # Uvicorn fails on frames that come before the app has accepted, which resumes reading.
            self.read_paused = True
            self.transport.pause_reading()

    def connection_lost(self, exc: Exception | None) -> None:
        """The suspended parser refers to its own protocol, which would make a cycle of garbage."""
        super().connection_lost(exc)
        self.conn.parser.close()
        self._held_back = None

    def data_received(self, data: bytes) -> None:
        """In slices, as one read can hold tens of thousands of messages."""
        for start in range(0, len(data), _SLICE_BYTES):
            if self.transport.is_closing():
                return
            super().data_received(data[start : start + _SLICE_BYTES])

    def send_receive_event_to_app(self) -> None:
        """Uvicorn would queue any number of messages, and log a traceback for bad text."""
        if self.queue.qsize() >= _WAITING_MESSAGES:
            self._fail(CloseCode.POLICY_VIOLATION, "too many messages")
        elif self.curr_msg_data_type == "text" and not _is_utf8(b"".join(self.frames)):
            self._fail(CloseCode.INVALID_DATA, "not UTF-8")
        super().send_receive_event_to_app()

    def handle_ping(self) -> None:
        """Pongs are not queued for a peer that does not read them."""
        if self.writable.is_set():
            super().handle_ping()
        else:
            self.conn.data_to_send()

    def handle_cont(self, event: Frame) -> None:
        """Empty fragments count toward no limit, so they are not kept."""
        if event.data or event.fin:
            super().handle_cont(event)

    def _fail(self, code: CloseCode, reason: str) -> None:
        if not self.close_sent:
            self.close_sent = True
            self.conn.fail(code, reason)
            self.transport.write(b"".join(self.conn.data_to_send()))
            self.transport.close()


def _is_utf8(data: bytes) -> bool:
    try:
        data.decode()
    except UnicodeDecodeError:
        return False
    return True
